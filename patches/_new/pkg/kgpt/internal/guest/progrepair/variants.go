// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/prog"
)

// What speaks for a variant or an option, and what against it.
const (
	sameName     = 5
	sameString   = 4
	nearName     = 3
	sameConstant = 2
	sameResource = 1
	loss         = -1
	otherValue   = -3
	// enough is the least score for which a call is given another name.
	enough = 2
)

func (w *mending) usable(meta *prog.Syscall) bool {
	return meta != nil && !meta.Attrs.Disabled && (w.Enabled == nil || w.Enabled(meta.Name))
}

// choose returns the description that a call means, or notes a fault.
func (w *mending) choose(c *progtext.Call) *prog.Syscall {
	written := w.SyscallMap[c.Name]
	var best *prog.Syscall
	most := enough - 1
	if w.usable(written) {
		f := w.try(c, written, maxSteps)
		if f.harm == 0 {
			return written
		}
		if best = written; c.Name != written.CallName {
			most = max(most, f.score+nearName)
		}
	}
	syscall, variant, _ := strings.Cut(c.Name, "$")
	best = cmp.Or(w.selected(c, written, w.candidates(strings.ToLower(syscall), variant), most), best)
	if generic := w.SyscallMap[syscall]; best == nil && w.usable(generic) && w.try(c, generic, maxSteps).harm == 0 {
		best = generic
	}
	switch {
	case best != nil:
	case written != nil:
		w.fault(c, "%v is disabled; use another call", c.Name)
	default:
		w.fault(c, "there is no call %v; %vthe calls are those of sys/linux", progtext.Quote(c.Name),
			phrase.Hint(progtext.Quote(c.Name), slices.Collect(maps.Keys(w.SyscallMap))))
	}
	return best
}

// selected returns the candidate that a call's name or its arguments speak for by more than some score, or nil. One
// that people have written goes before a generated one, unless the name is that one's.
func (w *mending) selected(c *progtext.Call, written *prog.Syscall, candidates []*prog.Syscall,
	least int) (best *prog.Syscall) {
	var most []int
	for _, meta := range candidates {
		if meta == written || !w.usable(meta) {
			continue
		}
		f, alike := w.try(c, meta, glance), 0
		if written == nil { // A call that exists is not a slip for another, so only the arguments can speak for that.
			alike = likeness(c.Name, meta.Name)
		}
		isSelected := f.selected != 0 && f.denied == 0
		if f.score+alike <= least && (written != nil || !isSelected || f.harm != 0) || alike == 0 && !isSelected {
			continue
		}
		if rank := []int{alike / sameName, -w.origin(meta), f.score + alike}; slices.Compare(rank, most) > 0 {
			best, most = meta, rank
		}
	}
	return best
}

// origin is 0 for a hand-written call, 1 for one of ours, and 2 for one of syz-declextract's.
func (w *mending) origin(meta *prog.Syscall) int {
	if meta.Attrs.Automatic {
		return 2
	} else if syzlang.IsGenerated(w.places[meta.Name].File) {
		return 1
	}
	return 0
}

func (w *mending) try(c *progtext.Call, meta *prog.Syscall, steps int) *shaper {
	w.steps = steps
	f := &shaper{mending: w, at: c, dry: true}
	f.call(meta)
	return f
}

// candidates lists the calls that a name may stand for. Of two that fit alike, the first is the better.
func (w *mending) candidates(syscall, variant string) []*prog.Syscall {
	calls := slices.Clone(w.variants[syscall])
	for _, family := range [][]string{{"open", "openat", "syz_open_dev"}, {"socket", "syz_init_net_socket"}} {
		for _, other := range family {
			if other != syscall && slices.Contains(family, syscall) {
				calls = append(calls, w.variants[other]...)
			}
		}
	}
	if len(calls) == 0 && variant != "" {
		calls = slices.DeleteFunc(slices.Clone(w.Syscalls),
			func(meta *prog.Syscall) bool { return !strings.HasSuffix(meta.Name, "$"+variant) })
	}
	slices.SortStableFunc(calls, func(a, b *prog.Syscall) int { return len(a.Name) - len(b.Name) })
	return calls
}

// likeness scores two names by what follows the '$', if they have one.
func likeness(written, known string) int {
	a := strings.ToLower(written[strings.Index(written, "$")+1:])
	b := strings.ToLower(known[strings.Index(known, "$")+1:])
	switch {
	case a == b:
		return sameName
	case min(len(a), len(b)) < 4:
		return 0
	case strings.HasSuffix(a, "_"+b) || strings.HasSuffix(b, "_"+a) || a+"_kgpt" == b ||
		max(len(a)-len(b), len(b)-len(a)) <= 1 && phrase.Distance(a, b) <= 1:
		return nearName
	}
	return 0
}

var numberedNode = regexp.MustCompile(`['"]/dev/[^\d#]*(\d+)(\\x00|\\0)?['"]$`)

// deviceArgs moves the number of a node from its path into the argument that syz_open_dev has for it.
func (f *shaper) deviceArgs(meta *prog.Syscall) []*value {
	args := f.at.Args
	if meta.CallName != "syz_open_dev" || len(meta.Args) != 3 {
		return args
	}
	for i, arg := range args[:min(len(args), 2)] {
		m := numberedNode.FindStringSubmatch(arg.String())
		if m == nil {
			continue
		}
		rest := args[i+1:]
		if strings.HasPrefix(f.at.Name, meta.CallName) && len(rest) > 1 {
			rest = rest[1:]
		}
		f.note(meta.Args[1].Name, "it is %v, as in the path", m[1])
		return append([]*value{arg, word(m[1])}, rest[:min(len(rest), 1)]...)
	}
	return args
}
