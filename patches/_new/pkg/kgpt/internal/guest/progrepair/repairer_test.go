// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/prog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const descriptions = "../../../../../sys/linux"

var open = sync.OnceValues(func() (Repairer, error) { return Open("amd64", descriptions) })

func newLinux(t testing.TB) *repairer {
	m, err := open()
	require.NoError(t, err)
	return m.(*repairer)
}

const (
	ppp  = "r0 = openat$ppp(0xffffffffffffff9c, &AUTO='/dev/ppp\\x00', 0x2, 0x0)\n"
	unit = "ioctl$PPPIOCNEWUNIT(r0, 0xc004743e, &AUTO=0x1)\n"
)

// Each is the two calls above, as somebody might write them.
var slips = map[string]string{
	"constants":     strings.NewReplacer("0x2,", "O_RDWR|O_RDONLY,", "0xc004743e", "PPPIOCNEWUNIT").Replace(ppp + unit),
	"fences":        "Sure! It opens (the) device:\n```syz\n" + ppp + unit + "```\nThen it's done.\n",
	"no variant":    strings.NewReplacer("$ppp", "", "$PPPIOCNEWUNIT", "").Replace(ppp + unit),
	"wrong variant": strings.NewReplacer("$ppp", "$dev_ppp", "$PPPIOCNEWUNIT", "$PPP_NEW").Replace(ppp + unit),
	"missing":       strings.Replace(ppp, ", 0x0)", ")", 1) + strings.Replace(unit, " 0xc004743e,", "", 1),
	"extra":         ppp + strings.Replace(unit, "0x1)", "0x1, 0x4)", 1),
	"brackets":      strings.Replace(ppp, ")", "", 1) + strings.Replace(unit, "0x1)", "0x1}))", 1),
	"undefined":     strings.TrimPrefix(ppp, "r0 = ") + unit,
	"no address":    strings.ReplaceAll(ppp+unit, "&AUTO=", ""),
	"cut off":       ppp + unit + "ioctl$PPPIO",
	"mail": "On Monday, somebody wrote:\n> " + strings.NewReplacer("\n", "\n> ", " 0x2,", "\n> 0x2,", "r0 = ",
		"r0 =\n> ").Replace(ppp+unit),
	"C": "int fd = openat(AT_FDCWD, \"/dev/ppp\", O_RDWR, 0);\nioctl(fd, PPPIOCNEWUNIT, &1);\n",
}

func TestSlips(t *testing.T) {
	m := newLinux(t)
	want, err := m.Canonical(ppp + unit)
	require.NoError(t, err)
	for name, text := range slips {
		result := m.Repair(text, Options{})
		got, err := m.Canonical(result.Text)
		assert.NoError(t, err, name)
		assert.Equal(t, want, got, name)
		assert.NotEmpty(t, result.Changes, name)
		assert.Empty(t, result.Faults, name)
	}
}

func TestMakerIsAdded(t *testing.T) {
	result := newLinux(t).Repair(unit, Options{})
	assert.Regexp(t, `^r0 = openat\$ppp.*\nioctl\$PPPIOCNEWUNIT\(r0,`, result.Text)
}

func TestMeaningOfC(t *testing.T) {
	for text, want := range map[string]string{
		`mkdir("cafe", 0755)`:                                    `mkdir(&AUTO='cafe\x00', 0755)`,
		`openat(AT_FDCWD, "/dev/input/event3", O_RDWR)`:          `syz_open_dev$evdev(&AUTO='/dev/input/event#\x00', 3, 0x2)`,
		`syz_open_dev$loop(&AUTO='/dev/loop3\x00', 0x0, O_RDWR)`: `syz_open_dev$loop(&AUTO='/dev/loop#\x00', 3, 0x2)`,
	} {
		assert.Equal(t, want+"\n", newLinux(t).Repair(text, Options{}).Text)
	}
}

func TestMeaningStays(t *testing.T) {
	const file, socket = "&AUTO='./file0\\x00'", "r0 = socket$inet_tcp(0x2, 0x1, 0x0)\n"
	const mine = "getxattr(" + file + `, &AUTO=@random={'user.', 'mine\x00'}, 0x0, 0x0)`
	for text, want := range map[string]string{
		"getxattr(" + file + `, &AUTO='user.mine\x00', 0x0, 0x0)`:        mine,
		"getxattr(" + file + `, &AUTO=@known='user.mine\x00', 0x0, 0x0)`: mine,
		"getxattr$x(" + file + `, &AUTO='user.mine\x00', 0x0, 0x0)`:      mine,
		socket + "ioctl$x(r0, 0x1234567, 0x0)":                           socket + "ioctl(r0, 0x1234567, 0x0)",
		socket + "ioctl$x(r0, 0x5421, &AUTO=0x1)":                        socket + "ioctl$int_in(r0, 0x5421, &AUTO=0x1)",
		socket + "setsockopt$x(r0, 0x6, 0x777, 0x0, 0x0)":                socket + "setsockopt(r0, 0x6, 0x777, 0x0, 0x0)",
		"socket$x(0x2, 0x2, 0x77)":                                       "socket$inet(0x2, 0x2, 0x77)",
	} {
		result := newLinux(t).Repair(text, Options{})
		assert.Equal(t, want+"\n", result.Text)
		assert.Empty(t, result.Faults)
	}
	result := newLinux(t).Repair("getxattr("+file+`, &AUTO='my.own\x00', 0x0, 0x0)`, Options{})
	assert.Contains(t, fmt.Sprint(result.Faults), "my.own is none of the strings")
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		ppp + "clsoe(r0)\n":                             "there is no call clsoe; did you mean",
		ppp + strings.Replace(unit, "0x1", "O_RDRW", 1): "O_RDRW is no known constant",
		"\n" + strings.ReplaceAll(ppp, "ppp", "oven"):   "oven",
	} {
		faults := newLinux(t).Repair(text, Options{}).Faults
		require.Len(t, faults, 1, text)
		assert.Equal(t, 2, faults[0].Line)
		assert.Contains(t, faults[0].Text, want)
	}
}

// Repair leaves a valid program alone, so this goes through mend, as the valid lines of a faulty one do.
func TestUpstreamProgramsKeepTheirMeaning(t *testing.T) {
	m, valid := newLinux(t), 0
	paths, _ := filepath.Glob(filepath.Join(descriptions, "test", "*"))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		want, err := m.Canonical(string(data))
		if err != nil || want == "" {
			continue
		}
		valid++
		assert.Equal(t, &Result{Text: string(data)}, m.Repair(string(data), Options{}), path)
		result := m.mend(string(data), Options{})
		got, _ := m.Canonical(result.Text)
		assert.True(t, want == got, "%v: %v %v", path, result.Changes, result.Faults)
	}
	t.Logf("%v of %v programs are valid", valid, len(paths))
	assert.Greater(t, valid, len(paths)/2)
}

func holds(t *testing.T, m *repairer, text string) {
	result := m.Repair(text, Options{})
	if result.Text == "" {
		require.NotEmpty(t, result.Faults, text)
		return
	}
	_, err := m.Deserialize([]byte(result.Text), prog.Strict)
	require.NoError(t, err, text)
}

func TestDamagedPrograms(t *testing.T) {
	m, rnd := newLinux(t), rand.New(rand.NewSource(1))
	calls := slices.DeleteFunc(slices.Clone(m.Syscalls), func(c *prog.Syscall) bool {
		return c.Attrs.Disabled || c.Attrs.NoGenerate
	})
	table := m.EvenChoiceTable(calls)
	pieces := strings.Fields(`( ) { } [ ] , & = @ ' " <r1=> r9 AUTO nil O_RDWR $ / # -1`)
	pieces = append(pieces, "\n", "\n\u00a0", "\v", "\xff")
	for range 100 {
		text := string(m.GenerateCall(calls[rnd.Intn(len(calls))], rnd, table).Serialize())
		if len(text) > 4096 {
			continue
		}
		assert.Equal(t, slices.Collect(progtext.Names(text)), slices.Collect(progtext.Names(m.mend(text, Options{}).Text)))
		for range 3 {
			at := rnd.Intn(len(text))
			text = text[:at] + pieces[rnd.Intn(len(pieces))] + text[min(len(text), at+rnd.Intn(8)):]
			holds(t, m, text)
			holds(t, m, text[:at])
		}
	}
}

func FuzzRepair(f *testing.F) {
	m := newLinux(f)
	for _, text := range slips {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { holds(t, m, text) })
}
