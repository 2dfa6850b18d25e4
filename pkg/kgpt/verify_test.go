// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (w *workshop) verify(repair bool, selectors ...string) (string, error) {
	var out bytes.Buffer
	cfg := w.cfg
	cfg.Selectors, cfg.Log = selectors, &out
	err := Verify(w.Context(), cfg, &out, w.url, repair)
	return out.String(), err
}

func (w *workshop) verdicts() map[string]*verdict.Verdict {
	return handlerNamed(w.T, w.cfg, "lathe").Verdicts
}

func (w *workshop) outcomes() map[string]verdict.Outcome {
	outcomes := map[string]verdict.Outcome{}
	for call, v := range w.verdicts() {
		outcomes[strings.TrimPrefix(call, "ioctl$LATHE_")] = v.Outcome
	}
	return outcomes
}

func (w *workshop) description() string {
	return strings.Join(strings.Fields(read(w.T, w.cfg.Out, latheFile)), " ")
}

var firstOutcomes = map[string]verdict.Outcome{"openat$lathe": verdict.Succeeded, "START": verdict.Succeeded,
	"SETUP": verdict.Refused, "POWER": verdict.Succeeded, "POLISH": verdict.Refused, "TURNS": verdict.Succeeded}

func TestVerdicts(t *testing.T) {
	w := newWorkshop(t)
	before := contents(t, w.cfg.Out)
	out, err := w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	assert.Equal(t, firstOutcomes, w.outcomes())
	assert.Equal(t, before, contents(t, w.cfg.Out))
	assert.Regexp(t, `LATHE_SETUP +refused .*errno 22.*lathe_setup.key must be 0x51a7e`, out)
	assert.Contains(t, out, "6 calls: 4 succeeded, 2 refused")
	assert.Regexp(t, `^r0 = openat\$lathe.*\nioctl\$LATHE_POWER.*\nioctl\$LATHE_START.*\n$`,
		w.verdicts()["ioctl$LATHE_START"].Program)

	var explained bytes.Buffer
	require.NoError(t, Explain(w.cfg, &explained, "LATHE_POLISH"))
	assert.Regexp(t, `In a kernel: refused. errno 22 .* perhaps at drivers/lathe/lathe.c:34: if \(!lathe->has_grit`,
		explained.String())
	seeds := contents(t, filepath.Join(w.cfg.Workdir, "seeds"))
	assert.Len(t, seeds, 2, "the others are parts of these")
	assert.Regexp(t, `^# requires: arch=amd64\n.*\n\nr0 = openat`, seeds["dev_lathe_kgpt_ioctl_lathe_start"])

	generate(t, w.cfg, "lathe")
	assert.Equal(t, firstOutcomes, w.outcomes(), "verdicts hold while the description is the same")
	replace(t, filepath.Join(w.cfg.SourceDir, "include/uapi/linux/lathe.h"), "speed", "pace")
	generate(t, w.cfg, "lathe")
	assert.Empty(t, w.outcomes())
}

func TestProgramsDoNotRelyOnEarlierOnes(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.isShared, w.isOn = true, true })
	_, err := w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	assert.Regexp(t, `^r0 = openat\$lathe.*\nioctl\$LATHE_POWER.*\nioctl\$LATHE_START.*\n$`,
		w.verdicts()["ioctl$LATHE_START"].Program)
}

func TestCrashInAFreshGuest(t *testing.T) {
	w := newWorkshop(t)
	w.crashesAlone = "ioctl$LATHE_TURNS"
	out, err := w.verify(false, "lathe")
	require.ErrorIs(t, err, ErrFindings)
	assert.Regexp(t, `LATHE_TURNS +crashed`, out)
}

func TestVerifyResumesInFreshGuests(t *testing.T) {
	w := newWorkshop(t)
	w.cannotReboot = true
	_, err := w.verify(false, "lathe")
	require.ErrorContains(t, err, "cannot reboot")
	assert.NoDirExists(t, filepath.Join(w.cfg.Workdir, "seeds"))
	first := 0
	w.change(func() { first, w.runs, w.cannotReboot = w.runs, 0, false })
	_, err = w.verify(false, "lathe")
	require.ErrorIs(t, err, ErrFindings)
	assert.NotEmpty(t, contents(t, filepath.Join(w.cfg.Workdir, "seeds")))
	w.change(func() { assert.Less(t, w.runs, first/2) })
}

func TestPlantedFaults(t *testing.T) {
	w := newWorkshop(t)
	replace(t, filepath.Join(w.cfg.Out, latheFile), "const[LATHE_POWER]", "const[0x6c09]")
	replace(t, filepath.Join(w.cfg.Out, latheFile), "ptr[out, int32]", "ptr[out, int16]")
	out, err := w.verify(true)
	require.ErrorIs(t, err, ErrFindings)
	assert.Contains(t, out, "has been edited, so it is not repaired")
	assert.Regexp(t, `LATHE_TURNS +not reached .*more bytes`, out)
	// These two have one errno.
	assert.Regexp(t, `LATHE_POWER +not reached .*errno 25`, out)
	assert.Regexp(t, `LATHE_START +refused .*errno 25`, out)
}

func TestRepairByRule(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.node = "/dev/misc/lathe" })
	out, err := w.verify(true)
	require.NoError(t, err, out)
	assert.Contains(t, out, "kept: openat$lathe: the node is /dev/misc/lathe, not /dev/lathe")
	assert.Equal(t, verdict.Succeeded, w.outcomes()["SETUP"])
	repaired := w.description()
	assert.Contains(t, repaired, `"/dev/misc/lathe"`)
	assert.Contains(t, repaired, "key const[0x51a7e, int32] speed int32")
	generate(t, w.cfg, "lathe")
	assert.Equal(t, repaired, w.description())
	var explained bytes.Buffer
	require.NoError(t, Explain(w.cfg, &explained, "LATHE_SETUP"))
	assert.Contains(t, explained.String(), "return key == 0x51a7e;")
}

func TestRepairTakesNoNodeOfAnotherDriver(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.node, w.foreign = "/dev/misc/lathe", true })
	before := w.description()
	out, _ := w.verify(true)
	assert.Contains(t, out, "it may be another driver's node")
	assert.Equal(t, before, w.description())
}

func TestRepairOfAnOpenAlone(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.node, w.probes = "/dev/misc/lathe", true })
	out, err := w.verify(true, "openat$lathe")
	require.NoError(t, err, out)
	assert.Contains(t, w.description(), `"/dev/misc/lathe"`)
}

func TestRepairByModel(t *testing.T) {
	w := newWorkshop(t)
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		if strings.Contains(r.Last(), "This has not helped") {
			return say(r, "set | ioctl$LATHE_POLISH | ptr[in, int32[0x2468a:0x2468b]] | has_grit(number")
		}
		return say(r, "set | ioctl$LATHE_POLISH | ptr[in, int32[7:9]] | has_grit(number")
	})
	w.cfg.Model = ModelSettings{Name: "toy", APIKey: apiKey, BaseURL: server.URL}
	out, err := w.verify(true)
	require.NoError(t, err, out)
	assert.Regexp(t, `(?s)dropped: ioctl\$LATHE_POLISH: .*7:9.*kept: ioctl\$LATHE_POLISH`, out)
	assert.Contains(t, out, "6 calls: 6 succeeded")
	require.Len(t, server.Requests(), 2, "a rule has mended the other call")
	for _, want := range []string{"errno 22", "ioctl$LATHE_POLISH(r0, ", "lathe.c: if (!lathe->has_grit(number))"} {
		assert.Contains(t, server.Requests()[0].Last(), want)
	}
	repaired := w.description()
	w.cfg.Model = ModelSettings{}
	generate(t, w.cfg, "lathe")
	assert.Equal(t, repaired, w.description())
	assert.Contains(t, repaired, "by the language model toy")
}

func TestNothingUnprovenStays(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.stubborn = true })
	before := contents(t, w.cfg.Out)
	_, err := w.verify(true)
	require.ErrorContains(t, err, "the manager has not taken up the changes")
	assert.Equal(t, before, contents(t, w.cfg.Out))
	assert.Equal(t, firstOutcomes, w.outcomes())
}

func TestAdviceThatDoesNotHelpLeavesNoTrace(t *testing.T) {
	for _, stubborn := range []bool{false, true} {
		t.Run(fmt.Sprint("stubborn ", stubborn), func(t *testing.T) {
			w := newWorkshop(t)
			w.change(func() { w.stubborn = stubborn })
			server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
				return say(r, "set | ioctl$LATHE_POLISH | ptr[in, int32[7:9]] | has_grit(number")
			})
			w.cfg.Model = ModelSettings{Name: "toy", APIKey: apiKey, BaseURL: server.URL}
			out, err := w.verify(true)
			assert.Equal(t, stubborn, err != nil, out)
			assert.NotEmpty(t, server.Requests())
			assert.NotRegexp(t, "7:9|language model", w.description())
			w.cfg.Model = ModelSettings{}
			assert.NotContains(t, generate(t, w.cfg, "lathe"), "kept as it is")
		})
	}
}

func TestProofEndsWithItsLine(t *testing.T) {
	w := newWorkshop(t)
	out, err := w.verify(true)
	require.NoError(t, err, out)
	require.Contains(t, w.description(), "0x51a7e")
	replace(t, filepath.Join(w.cfg.SourceDir, "drivers/lathe/lathe.c"), "0x51a7e", "0x77777")
	assert.Contains(t, generate(t, w.cfg, "lathe"), "the line that needed this value has changed")
	assert.NotContains(t, w.description(), "0x51a7e")
}

func TestCrashIsAFinding(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.crashes = "ioctl$LATHE_SETUP" })
	out, err := w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	assert.Regexp(t, `LATHE_SETUP +crashed .*the report is at `+w.url, out)
	assert.Contains(t, out, "4 succeeded, 1 refused, 1 crashed")
}

func TestNoDevice(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.node = "/dev/other" })
	out, err := w.verify(false)
	require.ErrorContains(t, err, "no call could be tried")
	assert.Regexp(t, `6 calls of lathe +not tried .*no such device`, out)
}

func TestVerifyResumes(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.lifetime = 9 })
	_, err := w.verify(false)
	require.ErrorContains(t, err, "the verdicts so far are kept")
	assert.Equal(t, verdict.Succeeded, w.outcomes()["POWER"])
	assert.NotContains(t, w.outcomes(), "TURNS")
	w.change(func() { w.lifetime = 0 })
	out, err := w.verify(false)
	resumed := w.runs - 10
	require.ErrorIs(t, err, ErrFindings)
	assert.Contains(t, out, "going on with a run that was cut short")
	assert.Equal(t, firstOutcomes, w.outcomes())
	w.change(func() { w.runs = 0 })
	_, err = w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	assert.Less(t, resumed, w.runs)
}

func TestVerifySelectors(t *testing.T) {
	w := newWorkshop(t)
	out, err := w.verify(false, "ioctl$LATHE_TURNS")
	require.NoError(t, err)
	assert.Contains(t, out, "1 call: 1 succeeded")
	_, err = w.verify(false, "lath")
	assert.ErrorContains(t, err, "lathe")
	w.cfg.Workdir = t.TempDir()
	_, err = w.verify(false)
	assert.ErrorContains(t, err, "run 'syz-kgpt generate' first")
}

func TestUnconfiguredCommand(t *testing.T) {
	w := newWorkshop(t)
	source := filepath.Join(w.cfg.SourceDir, latheSource)
	replace(t, source, "	}\n	return -ENOTTY;",
		"#define CONFIG_OIL\n#ifdef CONFIG_OIL\n	case _IO('l', 6):\n		return 0;\n#endif\n"+
			"	case _IO('l', 7):\n		return 0;\n	}\n	return -ENOTTY;")
	generate(t, w.cfg, "lathe")
	out, err := w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	assert.Regexp(t, `0x6c06 +not tried .*lack CONFIG_OIL`, out)
	assert.Regexp(t, `0x6c07 +not reached`, out)
}

func TestRepairOfASelectedPath(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.node = "/dev/misc/lathe" })
	out, err := w.verify(true, "/dev/lathe")
	require.NoError(t, err, out)
	assert.Contains(t, w.description(), `"/dev/misc/lathe"`)
}

func TestRepairSparesWhatALaterRunHasWritten(t *testing.T) {
	w := newWorkshop(t)
	generate(t, w.cfg)
	generate(t, w.cfg, "extra")
	before := read(t, w.cfg.Out, "dev_extra_kgpt.txt")
	replace(t, filepath.Join(w.cfg.SourceDir, "include/uapi/linux/extra.h"), "int value", "int worth")
	out, err := w.verify(true, "dev_lathe_kgpt.txt")
	require.NoError(t, err, out)
	assert.Contains(t, out, "kept: ioctl$LATHE_SETUP")
	assert.Equal(t, before, read(t, w.cfg.Out, "dev_extra_kgpt.txt"))
}

func TestSeedsOfUntriedCallsStay(t *testing.T) {
	w := newWorkshop(t)
	_, err := w.verify(false)
	require.ErrorIs(t, err, ErrFindings)
	before := contents(t, filepath.Join(w.cfg.Workdir, "seeds"))
	w.change(func() { w.node = "/dev/other" })
	_, err = w.verify(false)
	require.ErrorContains(t, err, "no call could be tried")
	assert.Equal(t, before, contents(t, filepath.Join(w.cfg.Workdir, "seeds")))
}
