// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/seeds"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (w *workshop) seeds(opts SeedOptions) (string, error) {
	var out bytes.Buffer
	cfg := Config{Workdir: w.cfg.Workdir, Log: &out, Model: w.cfg.Model, Syzkaller: w.cfg.Syzkaller, Tools: w.cfg.Tools}
	if opts.Syscalls == "" {
		opts.Manager = w.url
	}
	err := Seeds(w.Context(), cfg, &out, opts)
	return out.String(), err
}

func (w *workshop) journal() map[string]*seeds.Entry {
	journal, err := seeds.LoadJournal(filepath.Join(w.cfg.Workdir, "seeding"))
	require.NoError(w, err)
	return journal.Targets
}

// exported gives the calls of each program in the exported corpus.
func (w *workshop) exported() (programs []string) {
	index, err := corpus.Read(strings.NewReader(read(w.T, w.cfg.Workdir, "seeding", "corpus.db")))
	require.NoError(w, err)
	assert.Len(w, contents(w.T, filepath.Join(w.cfg.Workdir, "seeding", "programs")), len(index.Programs()))
	for _, text := range index.Programs() {
		programs = append(programs, strings.ReplaceAll(strings.Join(slices.Collect(progtext.Names(text))[1:], " "),
			"ioctl$LATHE_", ""))
	}
	return programs
}

func TestSeeds(t *testing.T) {
	w := newWorkshop(t)
	w.working = []string{"openat$lathe", "ioctl$LATHE_POWER", "ioctl$LATHE_TURNS"}
	out, err := w.seeds(SeedOptions{})
	require.NoError(t, err)
	assert.Regexp(t, `LATHE_START +no success +first success +setups`, out)
	assert.Regexp(t, `LATHE_SETUP +no success +first success +values`, out)
	assert.Contains(t, out, "3 targets: 2 with a first success, 0 more with new coverage, 1 with nothing")
	assert.Contains(t, out, "the manager's corpus is empty")
	assert.ElementsMatch(t, []string{"SETUP", "POWER START"}, w.exported())
	polish := w.journal()["ioctl$LATHE_POLISH"]
	assert.Equal(t, "errno 22 (invalid argument)", polish.Result)
	assert.Positive(t, polish.Tried["values"])

	w.change(func() { w.working = append(w.working, "ioctl$LATHE_START", "ioctl$LATHE_SETUP") })
	var rounds []int
	for range 7 {
		_, err := w.seeds(SeedOptions{})
		require.NoError(t, err)
		rounds = append(rounds, w.journal()["ioctl$LATHE_POLISH"].Round)
	}
	assert.Equal(t, []int{1, 3, 3, 3, 3, 7, 7}, rounds)
	assert.Len(t, w.exported(), 2)

	grown := read(t, w.cfg.Workdir, "seeding", "corpus.db") + "more"
	write(t, filepath.Join(w.cfg.Workdir, "seeding", "corpus.db"), grown)
	_, err = w.seeds(SeedOptions{})
	assert.ErrorContains(t, err, "would be overwritten")
}

func TestCoverageIsNewOnce(t *testing.T) {
	w := newWorkshop(t)
	w.added = map[string]string{}
	for _, want := range []string{"new coverage", "nothing"} {
		out, err := w.seeds(SeedOptions{Calls: []string{"ioctl$LATHE_POLISH"}})
		require.NoError(t, err)
		assert.Regexp(t, `LATHE_POLISH +named +`+want, out)
		assert.Equal(t, []string{"POLISH"}, w.exported())
	}
}

var polishing = fmt.Sprintf("r0 = openat$lathe(0xffffffffffffff9c, &AUTO=\"%x00\", 0x2, 0x0)\n"+
	"ioctl$LATHE_POWER(r0, 0x6c03)\nioctl$LATHE_POLISH(r0, 0x40046c04, &AUTO=%#x)\n", "/dev/lathe", latheGrit)

func TestSeedsGoOnAfterBadInput(t *testing.T) {
	w := newWorkshop(t)
	db, saved := filepath.Join(t.TempDir(), "corpus.db"), filepath.Join(t.TempDir(), "syscalls.json")
	damaged := string(corpus.Encode([]string{polishing})) + "damage"
	write(t, db, damaged)
	write(t, saved, `{"Calls": [{"Name": "close", "Inputs": 1}]}`)
	var out bytes.Buffer
	err := Seeds(t.Context(), Config{Workdir: w.cfg.Workdir, Log: &out}, &out, SeedOptions{Manager: w.url, Corpus: db,
		Syscalls: saved, Calls: []string{"ioctl$LATHE_POLISH", "ioctl$LATHE_STARD"}})
	require.ErrorIs(t, err, ErrFindings)
	assert.ErrorContains(t, err, "3 faults")
	assert.Contains(t, out.String(), "as from an unpatched manager")
	assert.Regexp(t, `damaged or cut off .* going on with 1 program`, out.String())
	assert.Regexp(t, `no call "ioctl\$LATHE_STARD"; did you mean ioctl\$LATHE_START`, out.String())
	assert.Regexp(t, `LATHE_POLISH +named +first success +corpus`, out.String())
	assert.Equal(t, []string{"POLISH"}, w.exported())
	assert.Equal(t, damaged, read(t, db))

	_, err = w.seeds(SeedOptions{Out: filepath.Dir(db)})
	assert.ErrorContains(t, err, "would be overwritten")
}

func TestSeedsOutliveTheManager(t *testing.T) {
	w := newWorkshop(t)
	w.lifetime = 4
	_, err := w.seeds(SeedOptions{})
	assert.ErrorContains(t, err, "out of order")
	assert.Contains(t, fmt.Sprint(contents(t, filepath.Join(w.cfg.Workdir, "seeding", "untried"))), "LATHE_POWER")
}

func TestExportedSeedsSucceedAlone(t *testing.T) {
	w := newWorkshop(t)
	w.change(func() { w.isShared, w.isOn = true, true })
	_, err := w.seeds(SeedOptions{Calls: []string{"ioctl$LATHE_POWER", "ioctl$LATHE_START"}})
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"POWER", "POWER START"}, w.exported())
}

func TestSeedsSpareACrashingCall(t *testing.T) {
	w := newWorkshop(t)
	w.crashes = "ioctl$LATHE_POLISH"
	out, err := w.seeds(SeedOptions{})
	require.NoError(t, err)
	assert.Contains(t, out, "6 targets: 5 with a first success")
	assert.Contains(t, w.journal()[w.crashes].Trouble, "crashed")
}

func TestSeedsWithoutAManagerAndTriage(t *testing.T) {
	w := newWorkshop(t)
	saved, untried := filepath.Join(t.TempDir(), "syscalls.json"), filepath.Join(w.cfg.Workdir, "seeding", "untried")
	write(t, saved, `{"version": 1, "calls": [{"name": "ioctl$LATHE_START", "enabled": true},
		{"name": "openat$lathe", "enabled": true, "inputs": 1, "successes": 1},
		{"name": "ioctl$LATHE_POWER", "enabled": true, "inputs": 1, "successes": 1}]}`)
	out, err := w.seeds(SeedOptions{Syscalls: saved})
	require.NoError(t, err)
	assert.Contains(t, out, "2 programs for 1 target")
	assert.Zero(t, w.runs)

	w.working = []string{"openat$lathe", "ioctl$LATHE_POWER"}
	write(t, filepath.Join(untried, "binary"), "\x7fELF\x00")
	write(t, filepath.Join(untried, "huge"), strings.Repeat("getpid()\n", 1<<19))
	before := contents(t, untried)
	if inFork {
		w.cfg.Syzkaller = "../.."
	}
	out, err = w.seeds(SeedOptions{Triage: untried})
	assert.ErrorContains(t, err, "2 faults")
	assert.Regexp(t, `binary is binary.*\n.*huge has more than 4 MiB`, out)
	assert.Regexp(t, `(?m)^binary +not tried`, out)
	assert.Regexp(t, `nothing new +ioctl\$LATHE_START\n`, out)
	assert.Equal(t, []string{"POWER START"}, w.exported())
	assert.Equal(t, before, contents(t, untried))
}

func TestProgramsAreRepairedOnlyInTheFork(t *testing.T) {
	cfg := Config{Workdir: t.TempDir(), Model: ModelSettings{Name: "scripted"}}
	assert.ErrorIs(t, RepairProgram(cfg, io.Discard, "program", RepairOptions{}), progrepair.ErrNoFork)
	assert.ErrorIs(t, Seeds(t.Context(), cfg, io.Discard, SeedOptions{}), progrepair.ErrNoFork)
}

func TestRepairProgram(t *testing.T) {
	needFork(t)
	var out, log bytes.Buffer
	cfg, path := Config{Syzkaller: "../..", Workdir: t.TempDir(), Log: &log, Tools: toolchain.Linked()},
		filepath.Join(t.TempDir(), "program")
	const written = "dup(O_RDWR\nclsoe(0x1)\n"
	write(t, path, written)
	err := RepairProgram(cfg, &out, path, RepairOptions{Write: true})
	assert.ErrorContains(t, err, "1 fault could not be mended; -drop")
	assert.Regexp(t, `(?s)program:1: mended: added a missing \).*program:2: there is no call clsoe`, log.String())
	assert.Equal(t, written, read(t, path))
	assert.ErrorIs(t, RepairProgram(cfg, &out, path, RepairOptions{Write: true, Drop: true}), ErrFindings)
	assert.Equal(t, "dup(0x2)\n", read(t, path))
	assert.Empty(t, out.String())
}

func TestSeedsWithAModel(t *testing.T) {
	needFork(t)
	w := newWorkshop(t)
	server := llmtest.New(t, func(r *llmtest.Request) http.HandlerFunc {
		return llmtest.Say(fmt.Sprintf("Try:\n```\nfd = openat(AT_FDCWD, \"%x00\", O_RDWR)\nioctl(fd, LATHE_POLISH, &%#x);",
			w.node, latheGrit+2-r.Number))
	})
	w.cfg.Syzkaller, w.cfg.Model = "../..", ModelSettings{Name: "scripted", BaseURL: server.URL}
	out, err := w.seeds(SeedOptions{Calls: []string{"ioctl$LATHE_POLISH", "ioctl$LATHE_START"}})
	require.NoError(t, err)
	assert.Regexp(t, `LATHE_POLISH +named +first success +model`, out)
	require.Len(t, server.Requests(), 2)
	assert.Regexp(t, `(?s)target is ioctl\$LATHE_POLISH.*openat\$lathe.*has_grit\(number`, server.Requests()[0].Last())
	assert.Regexp(t, `(?s)changed ioctl to ioctl\$LATHE_POLISH.*LATHE_POLISH: errno 22`, server.Requests()[1].Last())
}
