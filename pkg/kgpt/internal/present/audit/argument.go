// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// comparison is of one hand-written call with one of the kernel's.
type comparison struct {
	existing.Site
	scope    *syzlang.Scope
	index    *index.Index
	call     *existing.Call
	findings []*Finding
	seen     map[[2]string]bool
	// foreign is set if the call is for another kernel, in which its command has another number.
	foreign bool
	// isVariant is set if several calls have the command, each with one form of its argument.
	isVariant bool
	text      *excerpt.Text
}

// spot is an argument or a field of a description.
type spot struct {
	name string
	pos  syzlang.Pos
	dir  string
	// isElement is set in an array, whose elements need not all mean the same.
	isElement bool
	// measuresNumber is set for the length of a field that has none.
	measuresNumber bool
}

func (c *comparison) add(severity Severity, kind string, at spot, why iface.Evidence, format string,
	args ...any) *Finding {
	if c.foreign {
		severity = Note
	} else if why.Claimed && severity == Error {
		severity = Warning
	}
	f := newFinding(severity, kind, at.name, c.Handler, at.pos, why, fmt.Sprintf(format, args...))
	c.findings = append(c.findings, f)
	return f
}

func errorIf(isCertain bool) Severity {
	if isCertain {
		return Error
	}
	return Warning
}

// why gives the line from which a type is known, or else one near it.
func why(t *iface.Type, otherwise iface.Evidence) iface.Evidence {
	if i := slices.IndexFunc(t.Evidence, func(e iface.Evidence) bool { return !e.Guess }); i >= 0 {
		return t.Evidence[i]
	}
	return otherwise
}

// isSure tells a meaning that the code shows from one that rests on a name.
func isSure(t *iface.Type) bool { return why(t, iface.Evidence{}).File != "" }

func (c *comparison) run() {
	i, ok := map[string]int{"ioctl": 2, "setsockopt": 3, "getsockopt": 3}[c.call.Syscall]
	at, ours := spot{name: c.call.Decl.Name, pos: c.call.Decl.Pos, dir: "in"}, c.Call.Arg
	// One call for many commands is meant to be rough.
	if !ok || len(c.call.Commands) != 1 || c.Call.Command == nil || !c.command(at) || ours == nil || c.Call.Untyped {
		return
	}
	args, evidence := c.scope.Args(c.call.Decl).Members, why(ours, c.Call.Evidence)
	switch {
	case c.Call.Forwarded && ours.Kind != iface.Pointer:
	case evidence.Claimed && (len(args) <= i || !c.isClaimedStruct(args[i].Type, ours)): // It may be a placeholder.
	case len(args) <= i && isSure(ours) && !isZero(ours):
		c.add(Error, "argument", at, evidence, "it has no argument, and the kernel uses one")
	case len(args) <= i:
	case ours.Kind == iface.Pointer && isNumber(args[i].Type):
		c.add(Error, "argument", at, evidence, "it passes a number, and the kernel takes a pointer")
	case ours.Kind <= iface.Resource && args[i].Type.Kind == "ptr":
		c.add(Error, "argument", at, evidence, "it passes a pointer, and the kernel uses the argument as a number")
	default:
		c.value(args[i].Type, ours, at, evidence)
	}
}

// isClaimedStruct says whether a call points to the struct that its command's macro names.
func (c *comparison) isClaimedStruct(theirs *syzlang.Type, ours *iface.Type) bool {
	return theirs.Kind == "ptr" && ours.Kind == iface.Pointer && ours.Elem.Kind == iface.Record &&
		baseName(theirs.Elem) == c.Group.Struct(ours.Elem.Name).CName
}

// isZero tells a value that must be 0, as one that is left out is.
func isZero(t *iface.Type) bool { return t.Kind == iface.Fixed && t.Values[0].Value == 0 }

// isNumber leaves out 0, which is passed on purpose where a pointer may be null.
func isNumber(t *syzlang.Type) bool {
	return slices.Contains([]string{"int", "flags", "resource"}, t.Kind)
}

// command says whether the call has the kernel's command.
func (c *comparison) command(at spot) bool {
	theirs, ours := c.call.Commands[0], c.Call.Command
	switch {
	case !theirs.Known:
		return false
	case uint32(theirs.Value) == uint32(ours.Value):
		return true
	case theirs.Name == ours.Name:
		c.foreign = true
		c.add(Note, "command", at, c.Call.Evidence, "%v is %#x here, and %#x in this kernel", ours.Name, theirs.Value,
			uint32(ours.Value))
		return true
	case isMisnamed(c.call, c.Site):
		c.add(Error, "command", at, c.Call.Evidence, "it is named after %v, but has %v", ours.Name, theirs.Name).fix =
			replace(at.pos, `\[`+regexp.QuoteMeta(theirs.Name)+`\b`, "["+ours.Name)
	}
	return false
}

// isMisnamed tells a call that has the name of one command, and the number of another.
func isMisnamed(c *existing.Call, s existing.Site) bool {
	ours := s.Call.Command
	return ours != nil && ours.Expr == "" && slices.Contains(namesIn(c), ours.Name) &&
		c.Commands[0].Name != ours.Name && uint32(c.Commands[0].Value) != uint32(ours.Value)
}

// pointer compares what two pointers lead to.
func (c *comparison) pointer(theirs *syzlang.Type, ours *iface.Type, at spot, evidence iface.Evidence) {
	switch {
	case theirs.Dir == "out" && ours.Dir != iface.Out && !hasInput(theirs.Elem) && c.isRead(ours):
		c.add(Error, "direction", at, evidence, "it is only an output, and the kernel reads it").fix =
			replace(at.pos, `(ptr(64)?\[)out`, "${1}"+string(ours.Dir))
	case theirs.Dir == "in" && ours.Dir == iface.Out:
		c.add(Warning, "direction", at, evidence, "it is an input, and the kernel only writes it").fix =
			replace(at.pos, `(ptr(64)?\[)in\b`, "${1}out")
	}
	if at.dir = theirs.Dir; at.dir != "out" && isBytes(theirs.Elem) && ours.Elem.Kind == iface.Record &&
		c.isRead(ours) && !c.isVariant {
		c.add(Warning, "untyped", at, evidence, "it is plain bytes, and the kernel checks the fields of a %v",
			c.Group.Struct(ours.Elem.Name).CName)
	}
	before := len(c.findings)
	c.value(theirs.Elem, ours.Elem, at, evidence)
	if !slices.ContainsFunc(c.findings[before:], func(f *Finding) bool { return f.Kind == "offset" }) {
		c.size(theirs.Elem, ours.Elem, at, evidence)
	}
}

func isBytes(t *syzlang.Type) bool {
	return t.Kind == "array" && t.Varlen && t.Elem.Kind == "int" && t.Elem.Size == 1
}

func hasInput(t *syzlang.Type) bool {
	return slices.ContainsFunc(t.Members, func(m *syzlang.Member) bool {
		return m.Dir == "in" || m.Dir == "inout" || hasInput(m.Type)
	})
}

// isRead tells data that the kernel looks at from what it only copies in and out again.
func (c *comparison) isRead(pointer *iface.Type) bool {
	if pointer.Dir == iface.In {
		return true
	} else if pointer.Elem.Kind != iface.Record {
		return false
	}
	s := c.Group.Struct(pointer.Elem.Name)
	return slices.ContainsFunc(s.Fields, func(f *iface.Field) bool {
		if s.Union && f.Type.Kind == iface.Record { // A tag picks one of its forms.
			return c.isRead(&iface.Type{Elem: f.Type})
		}
		// That a field is an enumeration shows in its declaration, and says nothing of its use.
		isUsed := isSure(f.Type) && !strings.Contains(why(f.Type, iface.Evidence{}).File, "uapi/")
		return f.Dir != iface.Out && f.Type.Kind != iface.Int && f.Type.Kind <= iface.Pointer && isUsed && !isZero(f.Type)
	})
}

// size compares all that a pointer leads to.
func (c *comparison) size(theirs *syzlang.Type, ours *iface.Type, at spot, evidence iface.Evidence) {
	size, used := ours.Size, ours.Size
	if ours.Kind == iface.Record {
		s := c.Group.Struct(ours.Name)
		size, used = s.Size, usedSize(s)
		if s.Union || c.isOtherForm(theirs, s) {
			return // A call may have one of its options, or of its versions.
		}
	}
	if theirs.Varlen || c.Group.IsVarlen(ours) || size == 0 || theirs.Size == size || theirs.Size == 0 {
		return
	}
	severity := Warning
	switch encoded := c.Call.Encoded; {
	case c.Call.Level != nil && len(theirs.Members) != 0: // The kernel may take several lengths of an option.
		severity = Note
	case c.isVariant && theirs.Size < size, encoded == theirs.Size && theirs.Size < size:
	case theirs.Size < used && (at.dir != "out" || len(theirs.Members) != 0):
		severity = Error
	case theirs.Size < size:
	case len(theirs.Members) != 0 && (ours.Kind != iface.Record || !c.alike(theirs, c.Group.Struct(ours.Name))) &&
		encoded == size && theirs.Kind == "struct":
		severity = Error // It is another struct.
	case len(theirs.Members) != 0:
		severity = Note // It has a payload, or the fields of a newer kernel.
	case at.dir == "out":
		return
	}
	f := c.add(severity, "size", at, evidence, "%v has %v bytes, and the kernel copies %v", cmp.Or(theirs.Name, "it"),
		theirs.Size, size)
	if theirs.Kind == "int" && ours.Kind <= iface.Resource {
		f.fix = replace(at.pos, `\bint(8|16|32|64|ptr)(\b[^()]*\)?\s*)$`, fmt.Sprintf("int%v${2}", 8*size))
	}
}

var isReserved = regexp.MustCompile(`(?i)pad|reserv|unused|rsv|resv|spare|dummy|filler`).MatchString

// usedSize is where the last field ends that means anything.
func usedSize(s *iface.Struct) (size int64) {
	for _, f := range s.Fields {
		if !isReserved(f.Name) {
			size = max(size, (f.BitOffset+bits(f.Type)+7)/8)
		}
	}
	return size
}

func bits(t *iface.Type) int64 { return cmp.Or(t.Bits, 8*t.Size) }
