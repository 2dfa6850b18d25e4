// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

var reference = regexp.MustCompile(`^r\d+`)

// parse reads the calls of a valid program.
func parse(text string) []*progtext.Call {
	return slices.DeleteFunc(progtext.Parse(text, func(string) bool { return true }).Calls,
		func(c *progtext.Call) bool { return c.Name == "" })
}

// Lines returns the calls of a valid program, each with its line end, and no comments.
func Lines(text string) []string {
	var lines []string
	for _, c := range parse(text) {
		c.Tail, _, _ = strings.Cut(c.Tail, " #")
		lines = append(lines, c.String()+"\n")
	}
	return lines
}

// Strays says whether a call of a program has another number for a constant argument. A fuzzer changes those too,
// and an ioctl with another command says nothing of the call whose name it has.
func (b *Builder) Strays(text string) bool {
	for _, c := range parse(text) {
		if b.Scope.Calls[c.Name] == nil {
			continue
		}
		for i, m := range b.Args(c.Name).Members[:min(len(c.Args), len(b.Args(c.Name).Members))] {
			value, err := strconv.ParseUint(c.Args[i].Text, 0, 64)
			// A plain 0 only fills a place.
			if allowed := b.Allowed(m.Type); m.Type.Kind == "const" && err == nil && len(allowed) == 1 &&
				(allowed[0] != 0 || m.Type.Values[0].Kind == syzlang.Ident) && uint32(value) != uint32(allowed[0]) {
				return true
			}
		}
	}
	return false
}

// output is where a call names a resource that it makes.
type output struct {
	name     *string
	resource string
}

// Written is one call of a program's text.
type Written struct {
	line      string
	isOpener  bool
	variables map[string]*variable // Those of its whole program.
	made      []string             // Resources.
}

func (w *Written) opens() bool { return w != nil && w.isOpener }

// Steps turns a valid program into a recipe.
func (b *Builder) Steps(text string) (recipe Recipe) {
	variables := map[string]*variable{}
	for _, line := range Lines(text) {
		c := parse(line)[0]
		d := b.Scope.Calls[c.Name]
		w := &Written{line: line, variables: variables, isOpener: d != nil && d.Type != nil && b.Descriptor(c.Name) == ""}
		for _, out := range b.outputs(c) {
			variables[*out.name], w.made = &variable{*out.name, out.resource}, append(w.made, out.resource)
		}
		recipe = append(recipe, Step{Call: c.Name, Written: w})
	}
	delete(variables, "")
	return recipe
}

// Provides says whether the written calls of a recipe make a resource, or it has sockets of that kind which are linked.
func (b *Builder) Provides(recipe Recipe, resource string) bool {
	return slices.ContainsFunc(recipe, func(s Step) bool {
		return s.ToBound && slices.Contains(b.Scope.Ancestry(b.Descriptor(recipe[len(recipe)-1].Call)), resource) ||
			s.Written != nil && slices.ContainsFunc(s.Written.made,
				func(made string) bool { return b.standsFor(made, resource) })
	})
}

// written appends a call, with a new name for each resource that it makes, used or not. Where the call that made one
// of its inputs has been left out, it takes the latest of that kind.
func (w *writer) written(step Step) Line {
	from := step.Written
	c := parse(from.line)[0]
	slots := w.numbers(c, step)
	for v := range c.Values() {
		if name := reference.FindString(v.Text); v.Kind == progtext.Word && name != "" {
			old := cmp.Or(from.variables[name], new(variable))
			if now := cmp.Or(w.renamed[old], w.latest(old.resource, 0)); now != "" {
				v.Text = now + v.Text[len(name):]
			} else {
				v.Text = "0x0"
			}
		}
	}
	for _, out := range w.outputs(c) {
		name := w.newName()
		w.renamed[from.variables[*out.name]], *out.name = name, name
		w.variables = append(w.variables, variable{name, out.resource})
	}
	w.lines = append(w.lines, c.String())
	return Line{Index: len(w.lines) - 1, Slots: slots}
}

// numbers lists those that a written call passes in, and puts in the step's values. Of an array, it takes the start.
func (w *writer) numbers(c *progtext.Call, step Step) []Slot {
	const few = 3
	if w.Scope.Calls[c.Name] == nil {
		return nil
	}
	filler := &call{writer: w, Step: step, isMessage: w.IsMessage(c.Name)}
	var walk func(t *syzlang.Type, v *progtext.Value, at place)
	walk = func(t *syzlang.Type, v *progtext.Value, at place) {
		if value, err := strconv.ParseUint(v.Text, 0, 64); err == nil && v.Kind == progtext.Word && at.dir != "out" &&
			slices.Contains([]string{"int", "flags", "const", "len"}, t.Kind) {
			v.Text = fmt.Sprintf("%#x", filler.slot(t, at, value).Value)
		}
		for i, kid := range v.Kids {
			kidType, dir := kidOf(t, v, i)
			below := at.below(fmt.Sprint(i))
			if m := memberOf(t, v, i); m != nil {
				below = at.member(t, m)
			}
			if below.dir = cmp.Or(dir, at.dir); v.Kind != progtext.Array || i < few || filler.isMessage {
				walk(kidType, kid, below)
			}
		}
	}
	for i, m := range w.Args(c.Name).Members[:min(len(c.Args), len(w.Args(c.Name).Members))] {
		walk(m.Type, c.Args[i], place{path: m.Name, field: m.Name, dir: "in", isArg: true})
	}
	return filler.line.Slots
}

func (b *Builder) outputs(c *progtext.Call) (outputs []output) {
	var walk func(t *syzlang.Type, v *progtext.Value, dir string)
	walk = func(t *syzlang.Type, v *progtext.Value, dir string) {
		if t.Kind == "fmt" {
			t = t.Elem
		}
		if t.Kind == "resource" && dir != "in" && v.Kind == progtext.Word && v.Text != "nil" {
			outputs = append(outputs, output{&v.Result, t.Name})
		} else if v.Result != "" {
			outputs = append(outputs, output{&v.Result, ""})
		}
		for i, kid := range v.Kids {
			kidType, kidDir := kidOf(t, v, i)
			walk(kidType, kid, cmp.Or(kidDir, dir))
		}
	}
	args, d := new(syzlang.Type), b.Scope.Calls[c.Name]
	if d != nil {
		args = b.Args(c.Name)
	}
	walk(args, &progtext.Value{Kind: progtext.Struct, Kids: c.Args}, "in")
	if d != nil && d.Type != nil {
		outputs = append(outputs, output{&c.Result, d.Type.Text})
	} else if c.Result != "" {
		outputs = append(outputs, output{&c.Result, ""})
	}
	return outputs
}

// memberOf gives the field or the option that a value's part is for, or nil.
func memberOf(t *syzlang.Type, v *progtext.Value, i int) *syzlang.Member {
	if v.Kind == progtext.Union {
		i = slices.IndexFunc(t.Members, func(m *syzlang.Member) bool { return m.Name == v.Text })
	}
	if v.Any || t.Elem != nil || i < 0 || i >= len(t.Members) {
		return nil
	}
	return t.Members[i]
}

// kidOf gives the type of a value's part, which has no kind if that is unknown, and its own direction if it has one.
func kidOf(t *syzlang.Type, v *progtext.Value, i int) (*syzlang.Type, string) {
	if m := memberOf(t, v, i); m != nil {
		return m.Type, m.Dir
	} else if t.Elem != nil && !v.Any {
		return t.Elem, t.Dir
	}
	return new(syzlang.Type), ""
}
