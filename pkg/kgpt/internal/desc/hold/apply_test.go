// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// toyGroup has ioctl$A and ioctl$B on one struct, and ioctl$C with no argument.
func toyGroup() *iface.Group {
	proven := []iface.Evidence{{By: iface.ByClang}}
	number := func(size int64) *iface.Type { return &iface.Type{Size: size} }
	record := func(name string, size int64) *iface.Type {
		return &iface.Type{Kind: iface.Record, Name: name, Size: size}
	}
	call := func(name string, arg *iface.Type) *iface.Call {
		return &iface.Call{Syscall: "ioctl", Variant: name, Command: &iface.Const{Value: int64(name[0])}, Arg: arg}
	}
	pointer := &iface.Type{Kind: iface.Pointer, Size: 8, Dir: iface.InOut, Elem: record("req", 32)}
	return &iface.Group{Name: "toy", Kind: iface.Device, Handlers: []*iface.Handler{{Name: "toy", Resource: "fd",
		Outcome: iface.Described, Calls: []*iface.Call{call("A", pointer), call("B", pointer), call("C", nil)}}},
		Structs: []*iface.Struct{
			{Name: "req", CName: "req", Own: true, Size: 32, Align: 8, Fields: []*iface.Field{
				{Name: "op", Type: &iface.Type{Kind: iface.Flags, Name: "ops", Size: 4, Evidence: proven,
					Values: []iface.Const{{Name: "T_ONE", Value: 1}, {Name: "T_TWO", Value: 2}}}},
				{Name: "level", BitOffset: 32, Type: &iface.Type{Kind: iface.Range, Size: 4, Evidence: proven,
					Values: []iface.Const{{}, {Value: 100}}}},
				{Name: "big", BitOffset: 64, Type: number(8)},
				{Name: "port", BitOffset: 128, Type: &iface.Type{Size: 4, BigEndian: true}},
				{Name: "pad", BitOffset: 160, Type: &iface.Type{Kind: iface.Fixed, Size: 4, Values: []iface.Const{{}},
					Evidence: []iface.Evidence{{Guess: true}}}},
				{Name: "u", BitOffset: 192, Type: record("req_u", 8)},
				{Name: "payload", BitOffset: 256, Type: iface.Raw(0)}}},
			{Name: "req_u", CName: "req_u", Own: true, Union: true, Size: 8, Align: 8, Fields: []*iface.Field{
				{Name: "small", Type: number(2)}, {Name: "large", Type: number(8)}}},
		}}
}

// try takes statements as "name: type" or as declarations. It returns the file on one line, and the rejections.
func try(t *testing.T, lines ...string) (text, reasons string) {
	return tryOn(t, toyGroup, lines...)
}

func tryOn(t *testing.T, group func() *iface.Group, lines ...string) (text, reasons string) {
	g := group()
	values := map[string]int64{"T_ONE": 1, "T_TWO": 2, "T_HUGE": 1000, "T_MAX": 3}
	ctx := &facts{Sketch: emit.NewSketch(g, g.Handlers[0].Calls[0].Types(), func(int) bool { return true }),
		Constants: func(names []string) map[string]iface.Const {
			found := map[string]iface.Const{}
			for _, name := range names {
				if value, ok := values[name]; ok {
					found[name] = iface.Const{Name: name, Value: value}
				}
			}
			return found
		},
		Family: func(prefix string) []string {
			return map[string][]string{"T_": {"T_ONE", "T_TWO", "T_HUGE", "T_MAX"}}[prefix]
		},
		Record: func(name string) *ctree.Type {
			unit := &ctree.Unit{Types: []*ctree.Type{{Kind: ctree.Int, Size: 4}, {Kind: ctree.Struct, Size: 32},
				{Kind: ctree.Struct, Size: 8, Fields: []ctree.Field{{Name: "a"}, {Name: "next", BitOffset: 32}}}}}
			unit.Link()
			return map[string]*ctree.Type{"req": unit.Types[1], "item": unit.Types[2]}[name]
		},
		Suggest: func(string) string { return "" },
	}
	compile := func(g *iface.Group) (*emit.File, []*syzlang.Error) {
		file := emit.Draft(&iface.Kernel{Arch: "amd64"}, g)
		_, errs := emit.Check(validate.Validator{Arch: "amd64"}, []*syzlang.Source{syzlang.Core()}, file)
		return file, errs
	}
	ctx.Check = (&Holder{Facts: &iface.Kernel{Arch: "amd64"}}).check
	var statements []*iface.Statement
	for _, line := range lines {
		s := &iface.Statement{Kind: iface.SaysDeclare, Name: strings.FieldsFunc(strings.TrimPrefix(line, "resource ")+" ?",
			func(r rune) bool { return r == ' ' || r == '[' })[0], Value: line}
		if name, value, ok := strings.Cut(line, ": "); ok {
			s = &iface.Statement{Kind: iface.SaysSet, Name: name, Value: value}
		}
		s.Evidence = iface.Evidence{By: iface.ByModel, File: "toy.c", Statement: s}
		statements = append(statements, s)
	}
	result := apply(g, statements, nil, ctx)
	require.Equal(t, group(), g, "the facts are left alone")
	file, errs := compile(result.Group)
	require.Empty(t, errs, "%q", lines)
	for _, r := range result.Rejected {
		require.NotContains(t, r.Reason, internalFault, "%q", lines)
		reasons += r.Name + ": " + r.Reason + "\n"
	}
	_, text, _ = strings.Cut(string(syzlang.Format(file.Syntax)), "meta")
	return strings.Join(strings.Fields(text), " "), reasons
}

type example struct {
	statements []string
	want       string
}

func accepted() []example {
	return []example{
		{[]string{"req.big: ptr[in, string]"}, "big ptr64[in, string]"},
		{[]string{"req.port: const[T_TWO]"}, "port const[T_TWO, int32be]"},
		{[]string{"req.big: fd"}, "big align64[fd]"},
		{[]string{"req.pad: bool32"}, "pad bool32"},
		{[]string{"req.op: int32"}, "op flags[ops, int32]"},
		{[]string{"levels = T_*", "req.level: flags[levels, int32]"}, "level flags[ops, int32]"},
		{[]string{"req.u: int16[1:2]"}, "req_u_small [ small int16[1:2] ] [size[8]]"},
		{[]string{"req$a.op: const[T_TWO, int32]", "req.big: bool64", "ioctl$A: ptr[in, req$a]"},
			"req_a { op const[T_TWO, int32] level int32[0:100] big bool64"},
		{[]string{"both [ a req$a; any req ]", "req$a.payload: string", "ioctl$B: ptr[inout, both]"},
			"toy_both [ a req_a any req ] [varlen]"},
		{[]string{"item { a int32; next bytesize[parent, int32]; text string[words] } [packed, align[8]]",
			`words = "x", "y#"`,
			"req.payload: array[item, 1:4]"}, "text string[toy_words] } [align[8]] toy_words = \"x\", \"y#\""},
		{[]string{`line { n fmt[dec, int8[0:9]]; sep stringnoz[" "]; all bytesize[req, int8] }`, "req.payload: line"},
			`n fmt[dec, int8[0:9]] sep stringnoz[" "] all bytesize[req, int8]`},
		{[]string{"req$long { op const[T_ONE, int32]; level int32; big int64; port int32; pad int32; " +
			"u req_u; payload string }",
			"ioctl$A: ptr[in, req$long]", "ioctl$B: ptr[in, req$long]"},
			"req_long { op const[T_ONE, int32] level int32[0:100] big int64 port int32be"},
		{[]string{`words = "x ", "yyy "`, "line { word stringnoz[words]; end const[0, int8] }", "req.payload: line"},
			"toy_line { word stringnoz[toy_words] end const[0, int8] } [packed]"},
		{[]string{"item$x.next: const[T_ONE, int32]", "item { a int32; next int32 }", "item.a: bool32",
			"req.payload: item$x"},
			"item_x { a bool32 next const[T_ONE, int32] }"},
		{[]string{"req_u.large: int64[5:9]", "req$a.u: len[payload, int64]", "ioctl$A: ptr[in, req$a]"},
			"u len[payload, int64] payload"},
		{[]string{"req.payload: array[int8, 0]"}, "payload void }"},
		{[]string{"req$a.op: int32", "ioctl$A: ptr[in, req$a]"}, "req_a { op int32 level"},
		{[]string{"resource id[int32]", "req.level: id (inout)", "both [ a req$a; any req ]", "ioctl$A: ptr[inout, both]"},
			"req { op flags[ops, int32] level int32 big"}, // No call could make the first id.
		{[]string{"resource id[int32]", "req.level: id (in)", "ioctl$C.result: id"}, "const[67]) toy_id"},
	}
}

func rejected() []example {
	return []example{
		{[]string{"req.big: int32[0:1]"}, "req.big: it changes the layout: the place has 8 bytes, and this type 4"},
		{[]string{"req.big: string"}, "the place has 8 bytes, and this type no fixed size"},
		{[]string{"req.op: const[T_ONE, int32]"}, "req.op: the facts settle it"},
		{[]string{"req$a.level: const[T_HUGE, int32]"}, "req$a.level: the facts settle it"},
		{[]string{"mine { op int16; x int16; level int32; rest array[int8] }", "ioctl$A: ptr[in, mine]"},
			"toy_mine.op: it changes the layout"},
		{[]string{"req.level: const[T_HUGE, int32]"}, "req.level: the facts settle it"},
		{[]string{"req.level: const[T_NONE, int32]"}, `no integer constant "T_NONE"`},
		{[]string{"req.levels: bool32"}, "did you mean level? req has no field levels"},
		{[]string{"ioctl$C: intptr"}, "whether ioctl$C has an argument is settled"},
		{[]string{"ioctl$A: ptr[in, int32]"}, "the place holds req"},
		{[]string{"req { x int8 }"}, "req is known"},
		{[]string{"item { a int16; next int16 }", "req.payload: item"},
			"item: it changes the layout: a has 2 bytes, but a has 4 in the kernel\nreq.payload: it needs item"},
		{[]string{"item { a int32; b int8; next int8 }", "req.payload: item"}, "next is at byte 5, but at 4 in the kernel"},
		{[]string{"item { x int32 } [size[8]]", "req.payload: item"}, "no field starts at byte 4"},
		{[]string{"item { x int8; y array[int8] }", "req.payload: item"}, "x has 1 bytes"},
		{[]string{"a [ x b; y b; z b; w b ]", "b [ x c; y c; z c; w c ]", "c [ x d; y d; z d; w d ]",
			"d [ x e; y e; z e; w e ]",
			"e [ x f; y f; z f; w f ]", "f [ x g; y g; z g; w g ]", "g [ x h; y h; z h; w h ]", "h [ x req; y req; z req ]",
			"req.payload: a"}, "it has too many fields"},
		{[]string{"loop { p ptr[in, loop] }", "req.payload: loop"}, "loop: it leads back to itself"},
		{[]string{"req.big: len[nothing, int64]"}, "req.big: len refers to nothing"},
		{[]string{"req.big: proc[1, 2, int64]"}, "proc cannot be used here"},
		{[]string{"none = Q_*"}, "no constant near this code starts with Q_"},
		{[]string{"include <../../etc/passwd>", "define X system(1)", "exit$now(code const[0])"}, "only structs, unions"},
		{[]string{"req.big: int64\nother int8"}, "a statement has one declaration, or one type"},
	}
}

func TestAccepted(t *testing.T) {
	for _, test := range accepted() {
		text, reasons := try(t, test.statements...)
		assert.Empty(t, reasons)
		assert.Contains(t, text, test.want)
	}
}

func TestRejected(t *testing.T) {
	alone, _ := try(t, "req.port: int32[1:2]")
	for _, test := range rejected() {
		text, reasons := try(t, append(test.statements, "req.port: int32[1:2]")...)
		assert.Contains(t, reasons, test.want)
		assert.Equal(t, alone, text, "it costs nothing else")
	}
}

func TestMakerStaysOutOfUnions(t *testing.T) {
	withMaker := func() *iface.Group {
		g := toyGroup()
		level := g.Struct("req").Field("level")
		level.Type, level.Dir = &iface.Type{Kind: iface.Resource, Name: "toy_id", Owner: "toy", Size: 4}, iface.Out
		return g
	}
	_, reasons := tryOn(t, withMaker, "both [ a req$a; any req ]", "req$a.big: bool64", "ioctl$A: ptr[inout, both]")
	assert.Contains(t, reasons, "ioctl$A: it gives out toy_id only in a union")
	_, reasons = tryOn(t, withMaker, "req$a.big: bool64", "ioctl$A: ptr[inout, req$a]")
	assert.Empty(t, reasons)
}

func TestBadSetCostsNoStruct(t *testing.T) {
	text, reasons := try(t, "bad = T_NONE", "item { a flags[bad, int32]; next bool32 }", "req.payload: item")
	assert.Equal(t, 1, strings.Count(reasons, "\n"))
	assert.Contains(t, text, "item { a int32 next bool32 }")
}

// Whatever is said, the result compiles and has clang's layout, which apply asserts.
func TestMangledStatements(t *testing.T) {
	var pool, words []string
	for _, test := range append(accepted(), rejected()...) {
		pool = append(pool, test.statements...)
	}
	for _, line := range pool {
		words = append(words, constant.FindAllString(line, -1)...)
	}
	words = append(words, "none", "void", "opt", "parent", "0", "-1", "0xffffffffffffffff", "vma", "align64", `""`,
		"req_u")
	random := rand.New(rand.NewPCG(1, 0))
	for range 1500 {
		lines := slices.Clone(accepted()[random.IntN(len(accepted()))].statements)
		lines = append(lines, pool[random.IntN(len(pool))], pool[random.IntN(len(pool))])
		for range random.IntN(3) {
			i := random.IntN(len(lines))
			found := constant.FindAllStringIndex(lines[i], -1)
			if len(found) != 0 {
				at := found[random.IntN(len(found))]
				lines[i] = lines[i][:at[0]] + words[random.IntN(len(words))] + lines[i][at[1]:]
			}
		}
		require.NotPanics(t, func() { try(t, lines...) }, "%q", lines)
	}
}

func TestFormCannotTakeTheFactsPlace(t *testing.T) {
	text, reasons := try(t, "req$a.op: const[T_HUGE, int32]", "ioctl$A: ptr[in, req$a]", "ioctl$B: ptr[in, req$a]")
	assert.Contains(t, reasons, "req$a.op: it replaces what the facts say of req for every call")
	assert.Contains(t, text, "op flags[ops, int32]")
}
