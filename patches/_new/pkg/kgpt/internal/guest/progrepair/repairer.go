// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/ast"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/reload/descset"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/generated"
	"github.com/google/syzkaller/sys/linux"
	"github.com/google/syzkaller/sys/targets"
)

type repairer struct {
	*prog.Target
	variants map[string][]*prog.Syscall // By the names of their system calls.
	places   map[string]ast.Pos
}

var registered store.Memo[string, bool]

// register gives prog a target to derive ours from. Package sys would do that too, but it has the built-in
// descriptions of all systems, and only once they have been generated.
func register(arch string) {
	registered.Get(arch, func() bool {
		if _, err := prog.GetTarget(targets.Linux, arch); err != nil {
			generated.Register(targets.Linux, arch, "", linux.InitTarget, embed.FS{})
		}
		return true
	})
}

// Open is an Opener.
func Open(arch string, folders ...string) (Repairer, error) {
	if targets.List[targets.Linux][arch] == nil {
		return nil, fmt.Errorf("syzkaller has no architecture %q; give -arch one such as amd64", arch)
	}
	files := descset.Files{}
	for _, folder := range folders {
		more, err := readDescriptions(folder)
		if err != nil {
			return nil, err
		}
		maps.Copy(files, more)
	}
	compiled, errs := descset.Compile(files, targets.Linux, arch, nil)
	if len(errs) != 0 {
		return nil, fmt.Errorf("%w; mend the descriptions in %v first", errs[0], strings.Join(folders, " and "))
	}
	register(arch)
	m := &repairer{Target: compiled.Target(), variants: map[string][]*prog.Syscall{}, places: compiled.Calls}
	for _, call := range m.Syscalls {
		m.variants[call.CallName] = append(m.variants[call.CallName], call)
	}
	return m, nil
}

func readDescriptions(path string) (descset.Files, error) {
	if strings.HasSuffix(path, ".tar.gz") {
		return descset.ReadArchive(path)
	}
	return descset.ReadDir(path)
}

func (m *repairer) parse(text string) (p *prog.Prog, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			p, err = nil, fmt.Errorf("%v", fault)
		}
	}()
	return m.Deserialize([]byte(text), prog.Strict)
}

func (m *repairer) Canonical(text string) (string, error) {
	p, err := m.parse(text)
	if err != nil {
		return "", err
	}
	return string(p.Serialize()), nil
}

func (m *repairer) Repair(text string, opts Options) *Result {
	if p, err := m.parse(text); err == nil && len(p.Calls) != 0 && opts.Enabled == nil && !opts.Constants {
		return &Result{Text: text}
	}
	return m.mend(text, opts)
}

// mending is the work on one program.
type mending struct {
	*repairer
	Options
	Result
	source string
	lines  []*line
	made   []*variable
	named  map[string]*variable // By the names in the source.
	making int                  // How many calls wait for one that is being added.
	kept   int
	steps  int // How many more values may be looked at.
}

// The steps for a call, and for a look at whether it is another.
const maxSteps, glance = 1 << 18, 1 << 8

// line is a call that is mended, and what it was.
type line struct{ now, was *progtext.Call }

func (m *repairer) mend(text string, opts Options) *Result {
	parsed := progtext.Parse(text, func(call string) bool { return m.SyscallMap[call] != nil || m.variants[call] != nil })
	w := &mending{repairer: m, Options: opts, source: text, named: map[string]*variable{},
		Result: Result{Changes: parsed.Changes, Faults: parsed.Faults}}
	for _, c := range parsed.Calls {
		if c.Name == "" {
			w.lines = append(w.lines, &line{c, c})
		} else if w.kept > progtext.MaxCalls { // They are all on one line.
			w.fault(c, "this line has too many calls; split the program")
			break
		} else if w.add(c) {
			w.kept++
		}
	}
	if w.kept != 0 {
		w.Text = w.print()
	} else if len(w.Faults) == 0 {
		w.Faults = []progtext.Note{{Line: 1, Text: "there is no call; a program has one on each line, such as getpid()"}}
	}
	for _, notes := range []*[]progtext.Note{&w.Changes, &w.Faults} {
		slices.SortStableFunc(*notes, func(a, b progtext.Note) int { return a.Line - b.Line })
		*notes = slices.Compact(*notes)
	}
	return &w.Result
}

func (w *mending) fault(c *progtext.Call, format string, args ...any) {
	w.Faults = append(w.Faults, progtext.Note{Line: c.Line, Text: fmt.Sprintf(format, args...)})
}

func (w *mending) print() string {
	var text strings.Builder
	for _, l := range w.lines {
		if l.was.Raw != "" && l.now.String() == l.was.String() {
			text.WriteString(l.was.Raw + "\n")
		} else {
			text.WriteString(l.now.String() + "\n")
		}
	}
	return text.String()
}

// add mends a call, and keeps it if syzkaller's parser then takes the program.
func (w *mending) add(c *progtext.Call) bool {
	meta := w.choose(c)
	if meta == nil {
		return false
	}
	var err error
	for _, plain := range []bool{false, true} {
		w.steps = maxSteps
		f := &shaper{mending: w, at: c, plain: plain}
		fitted := f.call(meta)
		w.lines = append(w.lines, &line{fitted, c})
		if _, err = w.parse(w.print()); err == nil {
			w.Changes, w.Faults = append(w.Changes, f.changes...), append(w.Faults, f.faults...)
			w.declare(f.outputs)
			return true
		}
		w.lines = w.lines[:len(w.lines)-1]
	}
	reason, _, _ := strings.Cut(err.Error(), "\n")
	w.fault(c, "syzkaller does not take this call: %.200v", reason)
	return false
}
