// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/prog"
)

const someFile = `'./file0\x00'`

func (f *shaper) scalar(t prog.Type, v *value, at place) *value {
	if v.Kind == progtext.Data {
		if data, _ := progtext.Bytes(v.Text, true); len(data) == 1 {
			return f.scalar(t, f.replace(at, v, word(fmt.Sprintf("%#x", data[0])), "it is a number"), at)
		}
	}
	if v.Kind != progtext.Word {
		return f.unwrap(t, v, at)
	} else if resource, ok := t.(*prog.ResourceType); ok {
		return f.resource(resource, v, at)
	} else if v.Result != "" {
		f.note(at.path, "removed <%v=>, since this is no resource", v.Result)
	}
	if name, _ := f.variableIn(v, false); name != "" {
		return f.giveUp(t, v, at)
	}
	return f.constrain(t, f.number(t, v, at), at)
}

// constrain holds a number against what its type allows.
func (f *shaper) constrain(t prog.Type, v *value, at place) *value {
	_, isLen := t.(*prog.LenType)
	n, err := strconv.ParseUint(v.Text, 0, 64)
	if isLen || err != nil && v.Text != "AUTO" {
		return v
	}
	if at.dir == prog.DirOut && (err != nil || n != t.DefaultArg(at.dir).(*prog.ConstArg).Val) {
		if constant, ok := t.(*prog.ConstType); ok && err != nil && constant.Val == 0 {
			return v
		}
		return f.replace(at, v, word("nil"), "it is an output")
	} else if err != nil || at.dir == prog.DirOut {
		return v
	}
	switch t := t.(type) {
	case *prog.ConstType:
		return f.constant(t, v, n, at)
	case *prog.FlagsType:
		if !t.BitMask && slices.Contains(t.Vals, n) && at.depth == 1 {
			f.score, f.selected = f.score+sameResource, f.selected+int(min(n, 1))
		} else if !t.BitMask && at.depth == 1 {
			f.score, f.denied = f.score+otherValue, f.denied+1
		}
	case *prog.CsumType:
		if n != 0 {
			return f.replace(at, v, word("AUTO"), "it is a checksum")
		}
	case *prog.ProcType:
		if n >= t.ValuesPerProc && n != ^uint64(0) {
			return f.replace(at, v, word(fmt.Sprintf("%#x", (n-t.ValuesStart)%t.ValuesPerProc)),
				fmt.Sprintf("it is added to %v", t.ValuesStart))
		}
	}
	return v
}

func (f *shaper) constant(t *prog.ConstType, v *value, n uint64, at place) *value {
	switch isSame := uint32(n) == uint32(t.Val); {
	case t.Val == 0 && !isSame && at.depth == 1:
		f.denied++
	case t.Val == 0 || isSame && int32(n) < 0 && int32(n) > -4096: // Neither 0 nor AT_FDCWD tells calls apart.
	case isSame:
		f.score, f.selected = f.score+sameConstant, f.selected+1
	case f.Constants:
		f.lose(otherValue)
		return f.replace(at, v, word(fmt.Sprintf("%#x", t.Val)), "it is a constant")
	default:
		f.score, f.denied = f.score+otherValue, f.denied+1
	}
	return v
}

// eval is quick for what is plainly no number, since each of a thousand variants may ask.
func (f *shaper) eval(v *value) (uint64, error) {
	if v.Kind != progtext.Word || v.Text == "nil" || v.Text == "AUTO" {
		return 0, strconv.ErrSyntax
	}
	return progtext.Eval(v.Text, f.ConstMap)
}

func (f *shaper) isAny(v *value, numbers ...uint64) bool {
	n, err := strconv.ParseUint(v.Text, 0, 64)
	return err == nil && slices.Contains(numbers, n)
}

// number turns a word into what syzkaller takes for a number.
func (f *shaper) number(t prog.Type, v *value, at place) *value {
	_, err := strconv.ParseUint(v.Text, 0, 64)
	constant, isConstant := t.(*prog.ConstType)
	switch {
	case v.Text == "nil" || v.Text == "AUTO" && takesAuto(t):
		return word(v.Text)
	case v.Cut && isConstant && !f.isAny(v, constant.Val):
		return f.replace(at, v, word("AUTO"), "it is cut off")
	case err == nil:
		return word(v.Text)
	}
	n, err := progtext.Eval(v.Text, f.ConstMap)
	switch {
	case err == nil:
		// A name is no slip of the pen, so another call is meant.
		if isConstant && constant.Val != 0 && uint32(n) != uint32(constant.Val) {
			f.lose(otherValue)
		}
		if f.note(at.path, "%v is %#x", progtext.Quote(v.Text), n); !f.dry {
			f.changes[len(f.changes)-1].Routine = true
		}
		return word(fmt.Sprintf("%#x", n))
	case isConstant && !v.Cut:
		f.score += loss
		fallthrough
	case takesAuto(t):
		return f.replace(at, v, word("AUTO"), "the description gives its value")
	case v.Text == "AUTO" || v.Cut:
		return f.replace(at, v, f.missing(t, at), "it takes a number")
	}
	if name, ok := errors.AsType[progtext.UnknownName](err); ok && !f.dry {
		f.fail(at, "%v; %vwrite its number", err, phrase.Hint(progtext.Quote(string(name)),
			slices.Collect(maps.Keys(f.ConstMap))))
	} else {
		f.fail(at, "cannot work out %v; write its number", progtext.Quote(v.Text))
	}
	return word("nil")
}

// asInC sees to data in double quotes that had no pointer around it: in C that is text, and to syzkaller hex.
func (f *shaper) asInC(t prog.Type, v *value, at place) *value {
	buffer, ok := t.(*prog.BufferType)
	if !ok || v.Kind != progtext.Data || v.Text[0] != '"' {
		return v
	}
	switch data, isHex := progtext.Bytes(v.Text, false); {
	case !isHex || len(data) == 0:
	case isText(buffer) && data[len(data)-1] != 0:
		return f.replace(at, v, &value{Kind: progtext.Data, Text: "'" + strings.Trim(v.Text, `"`) + `\x00'`}, "it is text")
	default:
		f.note(at.path, "took %v for bytes in hex; text has single quotes", progtext.Quote(v.Text))
	}
	return v
}

func isText(t *prog.BufferType) bool {
	return t.Kind == prog.BufferString || t.Kind == prog.BufferFilename || t.Kind == prog.BufferGlob
}

func (f *shaper) buffer(t *prog.BufferType, v *value, at place) *value {
	isText := isText(t)
	switch {
	case v.Kind == progtext.Data && strings.HasPrefix(v.Text, `"$`) && t.IsCompressed() && !f.plain:
		return &value{Kind: progtext.Data, Text: v.Text}
	case t.IsCompressed():
		return f.giveUp(t, v, at)
	case v.Kind == progtext.Word && (v.Text == "AUTO" || v.Cut || f.isNull(v)):
		return f.replace(at, v, f.missing(t, at), "it is data")
	case v.Kind != progtext.Data:
		return f.numbersAsData(t, v, at)
	}
	data, isRight := progtext.Bytes(v.Text, isText)
	out := &value{Kind: progtext.Data, Text: v.Text, Size: v.Size}
	if !isRight {
		if isText && !t.NoZ && !bytes.HasSuffix(data, []byte{0}) {
			data = append(data, 0)
		}
		out.Text = progtext.Literal(data)
	}
	size := uint64(len(data))
	if v.Size != "" {
		var err error
		if size, err = strconv.ParseUint(v.Size, 0, 64); err != nil || size > f.NumPages*f.PageSize/4 && f.plain {
			size, _ = progtext.Eval(v.Size, f.ConstMap)
			out.Size = fmt.Sprint(min(size, 1<<20))
		}
	}
	if isText && at.dir != prog.DirOut {
		f.text(t, out, data, size, at)
	}
	if out.Text != v.Text || out.Size != v.Size {
		f.note(at.path, "changed %v to %v", progtext.Quote(v.String()), progtext.Quote(out.String()))
	}
	return out
}

// text holds a string against those that its type allows.
func (f *shaper) text(t *prog.BufferType, out *value, data []byte, size uint64, at place) {
	bare := strings.TrimRight(string(data), "\x00")
	if !t.Varlen() {
		size = t.Size()
	}
	if clean := path.Clean(bare); t.Kind == prog.BufferFilename && (clean[0] == '/' || strings.HasPrefix(clean, "..")) {
		f.lose(otherValue)
		f.fail(at, "%v is outside the program's folder, and no description opens it", progtext.Quote(bare))
		out.Text, out.Size = someFile, ""
	}
	if len(t.Values) == 0 || t.Kind == prog.BufferFilename || strings.HasPrefix(t.Values[0], "AUTOGENERATED") {
		return
	}
	// The '#' in a device's path stands for a digit.
	pattern := strings.Map(func(c rune) rune { return map[bool]rune{true: '#', false: c}[c >= '0' && c <= '9'] }, bare)
	i := slices.IndexFunc(t.Values, func(known string) bool { return strings.TrimRight(known, "\x00") == bare })
	isSame := i >= 0 && uint64(len(t.Values[i])) == size
	if i < 0 {
		i = slices.IndexFunc(t.Values, func(known string) bool { return strings.TrimRight(known, "\x00") == pattern })
	}
	if i >= 0 {
		f.score, f.selected = f.score+sameString, f.selected+1
	} else if f.lose(otherValue); strings.HasPrefix(t.Values[0], bare) && (len(t.Values) == 1 || bare == "") {
		i = 0 // It is cut off.
	} else if f.denied++; strings.HasPrefix(bare, "/") {
		f.fail(at, "no description opens %v; this one has %v", progtext.Quote(bare), progtext.Literal([]byte(t.Values[0])))
	} else {
		f.fail(at, "%v is none of the strings that it takes, such as %v; use one of those, or another call",
			progtext.Quote(bare), progtext.Literal([]byte(t.Values[0])))
	}
	if !isSame {
		known := t.Values[max(0, i)]
		if out.Size = ""; !t.Varlen() {
			known = known[:min(len(known), len(strings.TrimRight(known, "\x00"))+1)]
		}
		out.Text = progtext.Literal([]byte(known))
	}
}

// numbersAsData takes [0x1, 0x2] for bytes. What a larger number means depends on a size that nothing gives.
func (f *shaper) numbersAsData(t *prog.BufferType, v *value, at place) *value {
	var data []byte
	for _, kid := range v.Kids {
		n, err := progtext.Eval(kid.Text, f.ConstMap)
		if kid.Kind != progtext.Word || err != nil || n > 0xff || v.Kind == progtext.Struct && t.Varlen() {
			return f.giveUp(t, v, at)
		}
		data = append(data, byte(n))
	}
	if v.Kind == progtext.Word {
		return f.giveUp(t, v, at)
	}
	return f.buffer(t, f.replace(at, v, &value{Kind: progtext.Data, Text: fmt.Sprintf(`"%x"`, data)}, "it is data"), at)
}
