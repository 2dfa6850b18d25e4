// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/rank"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// yard returns a kernel with a checkout that describes some calls by hand.
func yard(t *testing.T, byHand string) Config {
	t.Parallel()
	cfg := toyKernel(t)
	unpack(t, cfg.SourceDir, "yard.txtar")
	cfg.Syzkaller = t.TempDir()
	write(t, filepath.Join(cfg.Syzkaller, "sys/linux/sys.txt"), string(syzlang.Core().Text)+byHand)
	write(t, filepath.Join(cfg.Syzkaller, "sys/linux/sys.txt.const"),
		"arches = amd64\nCRANE_TURN = 30977\n__NR_ioctl = 16\n")
	return cfg
}

func ranked(t *testing.T, cfg Config, address string) string {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, Rank(t.Context(), cfg, &out, address, false))
	return regexp.MustCompile(` +`).ReplaceAllString(out.String(), " ")
}

func TestRank(t *testing.T) {
	cfg := yard(t, "")
	assert.Equal(t, `HANDLER LINES LACKING IN A GUEST CHANGED SOURCE
crane 16 3 of 3 yes - drivers/yard/crane_main.c
pump 3 1 of 1 no - drivers/yard/pump.c
pps 2 1 of 1 yes, with pps-ktimer - drivers/pps/pps.c
`, ranked(t, cfg, ""))
	require.NoError(t, Review(t.Context(), cfg, io.Discard, ReviewOptions{}))
	assert.Regexp(t, `(?s)crane.*>16<.*pump.*<h2>Subsystems`, read(t, cfg.Workdir, "review/index.html"))

	commit(t, cfg.SourceDir, "import")
	assert.Contains(t, ranked(t, cfg, ""), "crane 16 3 of 3 yes - ", "the first commit changes nothing")
	replace(t, filepath.Join(cfg.SourceDir, "drivers/yard/hook.c"), "*= 2", "*= 3")
	commit(t, cfg.SourceDir, "hook")
	day := strings.TrimSpace(git(t, cfg.SourceDir, "log", "-1", "--format=%cs"))
	assert.Regexp(t, "(?s)yes "+day+" drivers/yard/crane_main.c.*no not since "+day, ranked(t, cfg, ""))
}

func TestRankKnowsOtherInitcalls(t *testing.T) {
	for _, macro := range []string{"__initcall", "late_initcall_sync", "early_initcall"} {
		t.Run(macro, func(t *testing.T) {
			cfg := yard(t, "")
			replace(t, filepath.Join(cfg.SourceDir, "drivers/yard/crane_main.c"), "module_init(crane_init)",
				"#define "+macro+" module_init\n"+macro+"(crane_init)")
			assert.Contains(t, ranked(t, cfg, ""), "crane 16 3 of 3 yes ")
		})
	}
}

func TestRankLeavesOutWhatHandWrittenCallsReach(t *testing.T) {
	cfg := yard(t, "ioctl$CRANE_TURN(fd fd, cmd const[CRANE_TURN])\n")
	assert.Contains(t, ranked(t, cfg, ""), "crane 12 2 of 3", "its case and the motor, which lifting needs too")
}

func TestEmptyRankingSaysWhy(t *testing.T) {
	cfg := yard(t, "")
	var out bytes.Buffer
	require.NoError(t, new(rank.Ranking).Table(&out))
	assert.Contains(t, out.String(), "has a call that the checkout lacks")
	assert.NotContains(t, ranked(t, cfg, ""), "the checkout lacks")
}

func TestRankLeavesOutWhatIsCovered(t *testing.T) {
	w := newWorkshop(t)
	w.cfg.Syzkaller, w.cfg.Selectors = t.TempDir(), []string{"lathe"}
	write(t, filepath.Join(w.cfg.Syzkaller, "sys/linux/sys.txt"), string(syzlang.Core().Text))
	assert.Contains(t, ranked(t, w.cfg, w.url), "lathe 21 ")
	w.change(func() { w.covered = []string{w.at("lathe->on = 1")} })
	assert.Contains(t, ranked(t, w.cfg, w.url), "lathe 18 ")
}

func TestConfigure(t *testing.T) {
	cfg := yard(t, "")
	for selector, want := range map[string]string{
		"crane": "CONFIG_CRANE=y\nCONFIG_CRANE_CLAW=y\nCONFIG_CRANE_HOOK=y\nCONFIG_CRANE_HORN=y\n" +
			"CONFIG_POWER=y\nCONFIG_YARD=y\n",
		"/dev/pps": "CONFIG_EXTRA=y\nCONFIG_PPS_CLIENT_KTIMER=y\n",
		"drivers/yard/pump.c": "# note: pump seems to need hardware, and no virtual device is known for it\n" +
			"CONFIG_PUMP=y\nCONFIG_YARD=y\n",
	} {
		var out bytes.Buffer
		cfg.Selectors = []string{selector}
		require.NoError(t, Configure(t.Context(), cfg, &out))
		assert.Equal(t, "# For Linux 1.2.3 on amd64.\n"+want, out.String())
	}
}

func TestLeftOutDriverNamesItsOptions(t *testing.T) {
	cfg := yard(t, "")
	cfg.KernelConfig = filepath.Join(t.TempDir(), "config")
	write(t, cfg.KernelConfig, "CONFIG_YARD=y\nCONFIG_PUMP=y\n")
	for _, selector := range []string{"drivers/yard/crane_main.c", "crane", "/dev/crane"} {
		cfg.Selectors = []string{selector}
		assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "pass a -config with CONFIG_CRANE=y CONFIG_POWER=y")
	}
	var out bytes.Buffer
	cfg.Selectors, cfg.Log = []string{"drivers/yard"}, &out
	require.NoError(t, List(t.Context(), cfg, io.Discard, false))
	assert.Contains(t, out.String(),
		"not compiled: drivers/yard/crane_main.c, which needs CONFIG_CRANE=y CONFIG_POWER=y\n")
}

func TestReviewRanksWhatWasGenerated(t *testing.T) {
	cfg := yard(t, "")
	generate(t, cfg, "pump")
	require.NoError(t, Review(t.Context(), cfg, io.Discard, ReviewOptions{}))
	assert.Regexp(t, `(?s)out of reach.*This run read only pump.*>pump</a>.*<h2>Subsystems`,
		read(t, cfg.Workdir, "review/index.html"))
}
