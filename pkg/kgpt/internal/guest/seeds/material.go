// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manpage"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/setup"
)

// Material is what has been retrieved for a call.
type Material struct {
	setup.Facts
	Makers []string
	// Related are the calls that its man page names, and Siblings the others on its descriptor.
	Related, Siblings []string
	Examples          []string
}

// Library is where material comes from.
type Library struct {
	*program.Builder
	Calls  map[string]manager.Syscall
	Corpus *corpus.Index
	Facts  map[string]*setup.Facts

	enabled []string
	user    map[string][]string // By resource.
	makers  store.Memo[string, []string]
}

// NewLibrary indexes the enabled calls.
func NewLibrary(scope *syzlang.Scope, calls map[string]manager.Syscall, index *corpus.Index) *Library {
	l := &Library{Calls: calls, Corpus: index, user: map[string][]string{},
		Builder: &program.Builder{Scope: scope,
			Enabled: func(call string) bool { return calls[call].Enabled && scope.Calls[call] != nil }}}
	l.enabled = slices.DeleteFunc(slices.Sorted(maps.Keys(calls)), func(call string) bool { return !l.Enabled(call) })
	for _, call := range l.enabled {
		l.user[l.Descriptor(call)] = append(l.user[l.Descriptor(call)], call)
	}
	// Of the calls that make a resource, those go first that are known to work, and then the simplest.
	cost := func(call string) int {
		takes, makes := l.Resources(call)
		return len(takes) + len(l.Scope.Ancestry(append(makes, "")[0]))
	}
	slices.SortStableFunc(l.enabled, func(a, b string) int {
		return cmp.Or(cmp.Compare(min(calls[b].Successes, 1), min(calls[a].Successes, 1)), cost(a)-cost(b))
	})
	return l
}

func (l *Library) makersOf(resource string) []string {
	return l.makers.Get(resource, func() []string {
		return slices.DeleteFunc(l.Makers(resource, l.enabled),
			func(call string) bool { return !l.Enabled(call) || slices.Contains(l.needs(call), resource) })
	})
}

// Described lists the enabled calls.
func (l *Library) Described() []*existing.Call {
	return slices.DeleteFunc(existing.Calls(l.Scope), func(c *existing.Call) bool { return !l.Enabled(c.Decl.Name) })
}

// needs lists the resources of a call that a builder does not make by itself.
func (l *Library) needs(call string) []string {
	takes, _ := l.Resources(call)
	return slices.DeleteFunc(takes, program.IsCore)
}

func (l *Library) isUsable(text string) bool {
	const longest = 30
	names := slices.Collect(progtext.Names(text))
	return len(names) <= longest && !slices.ContainsFunc(names, func(call string) bool { return !l.Enabled(call) }) &&
		!l.Strays(text)
}

// Retrieve gathers the material for a call.
func (l *Library) Retrieve(call string) *Material {
	const examples, makersEach, maxMakers = 3, 2, 8
	m := new(Material)
	if l.Facts[call] != nil {
		m.Facts = *l.Facts[call]
	}
	users := []string{call}
	for i := 0; i < len(users) && len(users) <= maxMakers; i++ {
		for _, resource := range l.needs(users[i]) {
			makers := l.makersOf(resource)
			for _, maker := range makers[:min(len(makers), makersEach)] {
				if !slices.Contains(users, maker) {
					users = append(users, maker)
				}
			}
		}
	}
	m.Makers = users[1:]
	if descriptor := l.Descriptor(call); descriptor != "" && !program.IsCore(descriptor) {
		m.Siblings = slices.DeleteFunc(slices.Clone(l.user[descriptor]), func(other string) bool { return other == call })
	}
	for _, syscall := range manpage.Related(l.Scope.Calls[call].Syscall()) {
		i := slices.IndexFunc(m.Siblings, func(other string) bool { return l.Scope.Calls[other].Syscall() == syscall })
		if i >= 0 {
			m.Related = append(m.Related, m.Siblings[i])
		} else if l.Enabled(syscall) {
			m.Related = append(m.Related, syscall)
		}
	}
	weights := map[string]int{}
	for i, group := range [][]string{m.Siblings, m.Related, m.Makers, {call}, m.Setups} {
		for _, name := range group {
			weights[name] = 1 << i
		}
	}
	m.Examples = l.Corpus.Best(weights, examples, l.isUsable)
	return m
}

// describe prints calls, and as many of their types as fit, the nearest first.
func (l *Library) describe(calls []string, room int, shown map[*syzlang.Decl]bool) string {
	var queue []*syzlang.Decl
	var text strings.Builder
	for _, call := range calls {
		queue = append(queue, l.Scope.Calls[call])
	}
	for i := 0; i < len(queue); i++ {
		d := queue[i]
		if d == nil || shown[d] {
			continue
		}
		printed := strings.Join(strings.FieldsFunc(d.String(), func(c rune) bool { return c == '\t' }), " ") + "\n"
		if d.Kind != syzlang.Call && len(printed) > room {
			continue
		}
		shown[d], room = true, room-len(printed)
		text.WriteString(printed)
		for e := range d.Exprs() {
			queue = append(queue, cmp.Or(l.Scope.Types[e.Text], l.Scope.Flags[e.Text]))
		}
	}
	return text.String()
}
