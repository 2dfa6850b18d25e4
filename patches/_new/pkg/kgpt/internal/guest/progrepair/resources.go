// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/prog"
)

// variable is a resource that a call makes.
type variable struct {
	kind    []string // Nil in squashed data.
	written string
	// name is where it stands in the mended call. It is empty until something needs it.
	name *string
}

var (
	reference  = regexp.MustCompile(`^([a-z_]\w*)((/\w+)?(\+\w+)?)$`)
	isNumbered = regexp.MustCompile(`^r\d+$`).MatchString
)

func (w *mending) declare(outputs []*variable) {
	w.made = append(w.made, outputs...)
	for _, v := range outputs {
		if v.written != "" {
			w.named[v.written] = v
		}
	}
}

// newName returns one that neither the source nor the mended program has.
func (f *shaper) newName() string {
	for n := 0; ; n++ {
		name := fmt.Sprint("r", n)
		if !strings.Contains(f.source, name) &&
			!slices.ContainsFunc(slices.Concat(f.made, f.outputs), func(v *variable) bool { return *v.name == name }) {
			return name
		}
	}
}

// output notes a resource that the call makes, under the name that it was given, if any.
func (f *shaper) output(kind []string, written string, name *string) {
	if *name = written; written != "" && written[0] != 'r' && !f.dry {
		*name = f.newName()
		f.note("", "renamed %v to %v", progtext.Quote(written), *name)
	}
	f.outputs = append(f.outputs, &variable{kind, written, name})
}

// variableIn returns the name in a word that means a variable, and the arithmetic after it.
func (f *shaper) variableIn(v *value, isResource bool) (name, ops string) {
	if v.Kind != progtext.Word {
		return "", ""
	}
	m := reference.FindStringSubmatch(strings.ReplaceAll(v.Text, " ", ""))
	if m == nil || m[1] == "nil" {
		return "", ""
	}
	if _, isConst := f.ConstMap[m[1]]; f.lookup(m[1]) != nil || isNumbered(m[1]) || isResource && !isConst {
		return m[1], m[2]
	}
	return "", ""
}

// lookup also finds what an earlier argument of the same call sets, as syzkaller does.
func (f *shaper) lookup(written string) *variable {
	for _, v := range slices.Backward(f.outputs) {
		if v.written == written {
			return v
		}
	}
	return f.named[written]
}

func (f *shaper) resource(t *prog.ResourceType, v *value, at place) *value {
	out := word("0x0")
	name, ops := f.variableIn(v, true)
	switch known := f.lookup(name); {
	case at.dir == prog.DirOut && name != "" && v.Result == "" && known == nil:
		f.note(at.path, "a result is written <%v=>0x0", name)
		v = &value{Result: name}
	case name == "":
		if out = f.number(t, v, at); at.dir == prog.DirOut && out.Text != "nil" && !f.isAny(out, 0, t.Default()) {
			out = f.replace(at, v, word("0x0"), "it is an output")
		}
	case known != nil:
		if out = word(*known.name + ops); slices.Equal(known.kind, t.Desc.Kind) && len(t.Desc.Kind) > 1 {
			f.sameKind = sameResource
		} else if !derives(known.kind, t.Desc.Kind) && !derives(t.Desc.Kind, known.kind) {
			f.score, f.denied = f.score+loss, f.denied+1
		}
	default:
		if out = word(f.supply(t, name)); !f.dry {
			f.note(at.path, "%v is not defined; it is now %v, of an earlier call", progtext.Quote(name), out.Text)
		}
	}
	if at.dir != prog.DirIn {
		f.output(t.Desc.Kind, v.Result, &out.Result)
	} else if v.Result != "" {
		f.note(at.path, "removed <%v=>, since this is an input", v.Result)
	}
	return out
}

func derives(kind, base []string) bool {
	return len(kind) >= len(base) && slices.Equal(kind[:len(base)], base)
}

// supply finds or makes a resource, which the source may have a name for.
func (f *shaper) supply(t *prog.ResourceType, written string) string {
	const maxChain = 3
	fits := func(v *variable) bool { return derives(v.kind, t.Desc.Kind) }
	if !f.dry && f.making < maxChain && !slices.ContainsFunc(f.made, fits) {
		f.addMaker(t.Desc)
	}
	// What has no name is the likeliest to be meant.
	var found *variable
	for _, v := range f.made {
		if fits(v) && (found == nil || *found.name != "" || *v.name == "") {
			found = v
		}
	}
	if found == nil || f.dry {
		return fmt.Sprintf("%#x", t.Default())
	}
	if *found.name == "" {
		if *found.name = written; !isNumbered(written) {
			*found.name = f.newName()
		}
	}
	if written != "" {
		f.named[written] = found
	}
	return *found.name
}

// addMaker adds the simplest call that makes a resource.
func (f *shaper) addMaker(desc *prog.ResourceDesc) {
	var best *prog.Syscall
	least := 0
	for _, ctor := range desc.Ctors {
		result, _ := ctor.Call.Ret.(*prog.ResourceType)
		cost := len(ctor.Call.Name)
		prog.ForeachCallType(ctor.Call, func(t prog.Type, ctx *prog.TypeCtx) {
			if _, ok := t.(*prog.ResourceType); ok && ctx.Dir != prog.DirOut {
				cost += 100
			}
		})
		if result == nil || result.Desc.Name != desc.Name {
			cost += 150
		}
		if ctor.Precise && f.usable(ctor.Call) && !ctor.Call.Attrs.NoGenerate && !ctor.Call.Attrs.Automatic &&
			(best == nil || cost < least) {
			best, least = ctor.Call, cost
		}
	}
	if best == nil {
		return
	}
	f.making++
	maker := &shaper{mending: f.mending, at: &progtext.Call{Line: f.at.Line, Name: best.Name}}
	call := maker.call(best)
	f.making--
	f.lines = append(f.lines, &line{call, maker.at})
	if _, err := f.parse(f.print()); err != nil {
		f.lines = f.lines[:len(f.lines)-1]
		return
	}
	f.declare(maker.outputs)
	f.Changes = append(f.Changes, progtext.Note{Line: f.at.Line,
		Text: fmt.Sprintf("added %v before it, to make %v", best.Name, desc.Name)})
}

// squashed copies data that has no types, and only sees to its variables.
func (f *shaper) squashed(v *value, at place) *value {
	out := &value{Kind: v.Kind, Text: v.Text, Size: v.Size}
	if name, ops := f.variableIn(v, false); name != "" && f.lookup(name) != nil {
		out.Text = *f.lookup(name).name + ops
	} else if name != "" {
		out = f.replace(at, v, word("0x0"), "it is not defined")
	}
	for _, kid := range v.Kids {
		out.Kids = append(out.Kids, f.squashed(kid, at))
	}
	if v.Result != "" {
		f.output(nil, v.Result, &out.Result)
	}
	return out
}
