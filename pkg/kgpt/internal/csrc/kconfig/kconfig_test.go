// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kconfig

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

const options = `
-- Kconfig --
source "arch/$(SRCARCH)/Kconfig"
config EXPERT
	bool "Expert"
config COMPILE_TEST
	bool "Only compile"
config SHED
	bool "Sheds" if EXPERT
	default y
	help
	  A help text may hold what looks like an option:
	  config FAKE
	  depends on NEVER

menuconfig TOOLS
	tristate "Tools"
	depends on SHED && \
		HAS_HANDS # A comment.
if TOOLS
config SAW
	tristate "Saw"
	depends on RAKE || !RAKE
	depends on $(cc-option,-fsharp=$(shell,echo 1)) && CC_VERSION >= 9
	select BLADE
config RAKE
	tristate "Rake"
	depends on OTHER_ARCH || COMPILE_TEST || GARDEN
config DRILL
	bool "Drill"
	depends on BLADE && QUIET=n
config MUFFLER
	bool "Muffler"
	depends on QUIET
endif
config BLADE
	bool
config GARDEN
	bool "Garden"
config QUIET
	bool "Quiet"
menu "Rare"
	depends on GARDEN
	visible if EXPERT
choice
	prompt "Gnome"
config RED
	bool "Red"
config BLUE
	bool "Blue"
endchoice
endmenu
config HOSE
	bool "Hose"
	depends on GARDEN=y || GARDEN=SHED
config PILLOW
	bool "Pillow"
	select QUIET
config NARROW
	bool "Narrow"
	depends on !64BIT
config MODULE_ONLY
	tristate "Module"
	depends on m
config HEN
	bool
	default EGG
config EGG
	bool
	default HEN
-- arch/toy/Kconfig --
config TOY
	def_bool y
	select HAS_HANDS
config HAS_HANDS
	bool
`

func parse(t *testing.T, archive string) (*Menu, error) {
	files, err := txtar.FS(txtar.Parse([]byte(archive)))
	require.NoError(t, err)
	return Parse(func(name string) ([]byte, error) { return fs.ReadFile(files, name) }, "toy")
}

func TestFragments(t *testing.T) {
	for _, text := range []string{options, strings.ReplaceAll(options, "\n", "\r\n")} {
		menu, err := parse(t, strings.ReplaceAll(text, "--\r", "--"))
		require.NoError(t, err)
		for wanted, settings := range map[string]Settings{
			"SAW":   {"SAW": true, "TOOLS": true, "SHED": true},
			"RAKE":  {"RAKE": true, "GARDEN": true, "TOOLS": true, "SHED": true},
			"DRILL": {"DRILL": true, "QUIET": false, "SAW": true, "TOOLS": true, "SHED": true},
			"RED":   {"RED": true, "GARDEN": true, "EXPERT": true},
			"HOSE":  {"HOSE": true, "GARDEN": true},
			"TOY":   {}, "NARROW": nil, "MODULE_ONLY": nil, "HEN": nil, "FAKE": nil,
		} {
			assert.Equal(t, settings, menu.NewFragment(Settings{"64BIT": true}).Plan(wanted), wanted)
		}
	}
}

func TestConflictChangesNothing(t *testing.T) {
	menu, err := parse(t, options)
	require.NoError(t, err)
	f := menu.NewFragment(Settings{})
	require.Empty(t, f.Add("DRILL"))
	assert.Equal(t, "PILLOW", f.Add("PILLOW"))
	assert.Equal(t, "BLUE", f.Add("RED", "BLUE"))
	assert.Equal(t, "MUFFLER", f.Add("GARDEN", "MUFFLER"))
	assert.Equal(t, []string{"CONFIG_DRILL=y", "# CONFIG_QUIET is not set", "CONFIG_SAW=y", "CONFIG_SHED=y",
		"CONFIG_TOOLS=y"}, f.Lines())
}

func TestBrokenTree(t *testing.T) {
	_, err := parse(t, "-- Kconfig --\nsource \"gone/Kconfig\"\n")
	assert.ErrorContains(t, err, "gone/Kconfig")
	_, err = parse(t, "-- Kconfig --\nsource \"Kconfig\"\n")
	assert.ErrorContains(t, err, "includes itself")
}
