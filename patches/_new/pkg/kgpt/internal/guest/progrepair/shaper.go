// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/prog"
)

type value = progtext.Value

func word(text string) *value { return &value{Text: text} }

// shaper makes the values of one call fit its types.
type shaper struct {
	*mending
	at *progtext.Call
	// dry is set to get a score only. plain gives up addresses and conditional fields, which can spoil a whole call.
	dry, plain      bool
	changes, faults []progtext.Note
	outputs         []*variable
	// harm counts the changes that lose something. selected and denied count the values that are just what the
	// description asks for, and those that it has no place for.
	score, sameKind, harm, selected, denied int
}

type place struct {
	path string
	dir  prog.Dir
	// wraps counts the types that have been entered since a part of the text was last used.
	wraps, depth int
}

func (at place) field(field prog.Field) place {
	return place{strings.TrimPrefix(at.path+"."+field.Name, "."), field.Dir(at.dir), 0, at.depth + 1}
}

func (f *shaper) note(path, format string, args ...any) {
	if path != "" {
		path += ": "
	}
	if !f.dry {
		f.changes = append(f.changes, progtext.Note{Line: f.at.Line, Text: path + fmt.Sprintf(format, args...)})
	}
}

func (f *shaper) lose(score int) { f.score, f.harm = f.score+score, f.harm+1 }

func (f *shaper) replace(at place, old, now *value, why string) *value {
	if !f.dry {
		f.note(at.path, "changed %v to %v, since %v", progtext.Quote(old.String()), progtext.Quote(now.String()), why)
	}
	return now
}

func (f *shaper) fail(at place, format string, args ...any) {
	f.faults = append(f.faults, progtext.Note{Line: f.at.Line, Text: at.path + ": " + fmt.Sprintf(format, args...)})
}

func (f *shaper) call(meta *prog.Syscall) *progtext.Call {
	out := &progtext.Call{Name: meta.Name, Tail: f.at.Tail}
	if meta.Name != f.at.Name {
		f.note("", "changed %v to %v", progtext.Quote(f.at.Name), meta.Name)
	}
	out.Args = f.fields(meta.Args, f.deviceArgs(meta), place{dir: prog.DirIn})
	f.score += f.sameKind
	if result, ok := meta.Ret.(*prog.ResourceType); ok {
		f.output(result.Desc.Kind, f.at.Result, &out.Result)
	} else if f.at.Result != "" {
		f.note("", "removed %v, since the call returns no resource", progtext.Quote(f.at.Result))
	}
	return out
}

// fields fits the arguments of a call or the fields of a struct.
func (f *shaper) fields(fields []prog.Field, values []*value, at place) (out []*value) {
	fields = slices.DeleteFunc(slices.Clone(fields), func(field prog.Field) bool { return prog.IsPad(field.Type) })
	matched, extra := f.match(fields, values)
	var missing []string
	for i, field := range fields {
		if matched[i] == nil {
			missing, out = append(missing, field.Name), append(out, f.missing(field.Type, at.field(field)))
		} else {
			out = append(out, f.fit(field.Type, matched[i], at.field(field)))
		}
	}
	if missing != nil {
		if f.note(at.path, "added %v", strings.Join(missing, ", ")); at.depth == 0 {
			f.lose(loss)
		} else if len(values) != 0 {
			f.score += loss // It does no harm, since syzkaller itself leaves out the last fields if they are plain.
		}
	}
	for _, v := range extra {
		f.lose(loss)
		f.note(at.path, "removed %v, for which there is no place", progtext.Quote(v.String()))
	}
	return out
}

// match pairs values with fields: by their labels, or else in turn, passing over what is plainly missing or extra.
func (f *shaper) match(fields []prog.Field, values []*value) (matched, extra []*value) {
	matched = make([]*value, len(fields))
	next := 0
	for i, v := range values {
		spare := len(fields) - next - (len(values) - i)
		labelled := slices.IndexFunc(fields, func(field prog.Field) bool { return field.Name == v.Label })
		if labelled >= 0 {
			next = labelled
		} else if next < len(fields) && f.clashes(fields[next].Type, v) {
			if spare < 0 && !f.clashes(fields[next].Type, values[i+1]) {
				extra = append(extra, v)
				continue
			}
			next += max(0, slices.IndexFunc(fields[next:next+max(0, spare)+1],
				func(field prog.Field) bool { return !f.clashes(field.Type, v) }))
		}
		if next >= len(fields) || matched[next] != nil {
			extra = append(extra, v)
		} else {
			matched[next], next = v, next+1
		}
	}
	return matched, extra
}

// clashes judges by the outside of a value alone.
func (f *shaper) clashes(t prog.Type, v *value) bool {
	variable, _ := f.variableIn(v, false)
	number, err := f.eval(v)
	switch t := t.(type) {
	case *prog.ResourceType:
		return v.Kind != progtext.Word
	case *prog.ConstType:
		return v.Kind != progtext.Word || variable != "" || err == nil && number != t.Val && t.Val != 0
	case *prog.PtrType, *prog.VmaType:
		return v.Kind == progtext.Word && v.Text != "nil" && v.Text != "AUTO" && (err != nil || number != 0)
	case *prog.StructType, *prog.ArrayType, *prog.BufferType, *prog.UnionType:
		return v.Kind == progtext.Word && v.Text != "nil" && v.Text != "AUTO"
	}
	return v.Kind != progtext.Word || variable != ""
}

// missing returns a value for a type that the text has none for.
func (f *shaper) missing(t prog.Type, at place) *value {
	const maxDepth = 5
	if f.dry || at.depth > maxDepth {
		return word("nil")
	}
	switch t := t.(type) {
	case *prog.LenType, *prog.ConstType:
		if _, isLen := t.(*prog.LenType); isLen || at.dir != prog.DirOut {
			return word("AUTO")
		}
	case *prog.IntType, *prog.FlagsType:
		return word(fmt.Sprintf("%#x", t.DefaultArg(at.dir).(*prog.ConstArg).Val))
	case *prog.ResourceType:
		if at.depth == 1 && !t.Optional() {
			return word(f.supply(t, ""))
		}
		return f.resource(t, word("nil"), at)
	case *prog.PtrType:
		if !t.Optional() {
			return &value{Kind: progtext.Pointer, Text: "AUTO",
				Kids: []*value{f.missing(t.Elem, place{at.path, t.ElemDir, 0, at.depth + 1})}}
		}
	case *prog.StructType:
		out := &value{Kind: progtext.Struct}
		for _, field := range t.Fields {
			if !prog.IsPad(field.Type) {
				out.Kids = append(out.Kids, f.missing(field.Type, at.field(field)))
			}
		}
		return out
	case *prog.BufferType:
		if t.Kind == prog.BufferFilename && at.dir != prog.DirOut {
			return &value{Kind: progtext.Data, Text: someFile}
		}
	}
	return word("nil")
}

// giveUp replaces a value that cannot be made to fit.
func (f *shaper) giveUp(t prog.Type, v *value, at place) *value {
	f.lose(2 * loss)
	return f.replace(at, v, f.missing(t, at), "its type is "+t.String())
}

// fit returns a value that syzkaller's parser takes for a type.
func (f *shaper) fit(t prog.Type, v *value, at place) *value {
	const maxWraps = 3
	if f.steps--; f.steps < 0 || at.wraps > maxWraps {
		return f.giveUp(t, v, at)
	}
	if _, isResource := t.(*prog.ResourceType); v.Result != "" && !isResource && len(v.Kids) != 0 {
		f.note(at.path, "removed <%v=>, since this is no resource", v.Result)
	}
	switch t := t.(type) {
	case *prog.PtrType:
		return f.pointer(t, v, at)
	case *prog.VmaType:
		return f.pages(t, v, at)
	case *prog.UnionType:
		return f.union(t, v, at)
	}
	if v.Kind == progtext.Word && v.Text == "nil" && v.Result == "" {
		return word("nil")
	} else if v.Kind == progtext.Pointer || v.Kind == progtext.Union {
		return f.unwrap(t, v, at)
	}
	switch t := t.(type) {
	case *prog.StructType:
		return f.record(t, v, at)
	case *prog.ArrayType:
		return f.array(t, v, at)
	case *prog.BufferType:
		return f.buffer(t, v, at)
	}
	return f.scalar(t, v, at)
}

func (f *shaper) unwrap(t prog.Type, v *value, at place) *value {
	if len(v.Kids) != 1 || v.Any {
		return f.giveUp(t, v, at)
	}
	f.lose(loss)
	f.note(at.path, "kept only what %v holds, since its type is %v", progtext.Quote(v.String()), t)
	return f.fit(t, v.Kids[0], at)
}
