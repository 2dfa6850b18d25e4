// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"cmp"
	"maps"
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

// Complete adds to some lines of a program those that make their resources, and returns all in their order.
func Complete(lines []string, keep func(index int) bool) string {
	text, needed := "", map[string]bool{}
	for i, c := range slices.Backward(parse(strings.Join(lines, ""))) {
		isKept := keep(i) || needed[c.Result]
		for v := range c.Values() {
			isKept = isKept || needed[v.Result]
		}
		if !isKept {
			continue
		}
		text = lines[i] + text
		for v := range c.Values() {
			if name := reference.FindString(v.Text); v.Kind == progtext.Word && name != "" {
				needed[name] = true
			}
		}
	}
	return text
}

// After writes trials after a program, whose resources they take.
func (b *Builder) After(text string, trials ...Step) *Program {
	w := &writer{Builder: b, helpers: map[*helper]string{}}
	w.adopt(text)
	return w.finish(trials)
}

// Has says whether a program makes a resource.
func (b *Builder) Has(text, resource string) bool {
	w := &writer{Builder: b}
	w.adopt(text)
	return w.latest(resource) != ""
}

// Splice joins programs. Each goes on with the descriptors of those before it, and repeats none of their calls.
func (b *Builder) Splice(texts ...string) string {
	w := &writer{Builder: b}
	for _, text := range texts {
		w.adopt(text)
	}
	if len(w.lines) == 0 {
		return ""
	}
	return w.finish(nil).Text
}

// output is where a call names a resource that it makes.
type output struct {
	name     *string
	resource string
}

// adopt appends a program's calls, with a new name for each resource that they make, used or not.
func (w *writer) adopt(text string) {
	names, own := map[string]string{}, map[string][]string{}
	for _, c := range parse(text) {
		outputs := w.outputs(c)
		var written []string
		for _, out := range outputs {
			written, *out.name = append(written, *out.name), ""
		}
		for v := range c.Values() {
			if name := reference.FindString(v.Text); v.Kind == progtext.Word && name != "" {
				v.Text = cmp.Or(names[name], "0x0") + v.Text[len(name):]
			}
		}
		key := c.String()
		if w.Scope.Calls[c.Name] != nil && w.Scope.Calls[c.Name].Type != nil && w.Descriptor(c.Name) == "" {
			key = c.Name // It opens something, with whatever flags.
		}
		now, isRepeated := w.adopted[key]
		if _, isSecond := own[key]; !isRepeated || isSecond {
			now = nil
			for _, out := range outputs {
				*out.name = w.newName()
				now, w.variables = append(now, *out.name), append(w.variables, variable{*out.name, out.resource})
			}
			w.lines = append(w.lines, c.String())
		}
		own[key] = now
		for i, name := range now[:min(len(now), len(written))] {
			names[written[i]] = name
		}
	}
	maps.Copy(own, w.adopted)
	w.adopted = own
}

func (w *writer) outputs(c *progtext.Call) (outputs []output) {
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
	args, d := new(syzlang.Type), w.Scope.Calls[c.Name]
	if d != nil {
		args = w.Args(c.Name)
	}
	walk(args, &progtext.Value{Kind: progtext.Struct, Kids: c.Args}, "in")
	if d != nil && d.Type != nil {
		outputs = append(outputs, output{&c.Result, d.Type.Text})
	} else if c.Result != "" {
		outputs = append(outputs, output{&c.Result, ""})
	}
	return outputs
}

// kidOf gives the type of a value's part, which has no kind if that is unknown, and its own direction if it has one.
func kidOf(t *syzlang.Type, v *progtext.Value, i int) (*syzlang.Type, string) {
	if v.Kind == progtext.Union {
		i = slices.IndexFunc(t.Members, func(m *syzlang.Member) bool { return m.Name == v.Text })
	}
	switch {
	case v.Any:
	case t.Elem != nil:
		return t.Elem, t.Dir
	case i >= 0 && i < len(t.Members):
		return t.Members[i].Type, t.Members[i].Dir
	}
	return new(syzlang.Type), ""
}
