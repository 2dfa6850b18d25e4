// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// value compares two types that stand in the same place.
func (c *comparison) value(theirs *syzlang.Type, ours *iface.Type, at spot, evidence iface.Evidence) {
	evidence = why(ours, evidence)
	switch {
	case ours.Kind == iface.Pointer && theirs.Kind == "ptr":
		c.pointer(theirs, ours, at, evidence)
	case ours.Kind == iface.Array && theirs.Kind == "array":
		at.isElement = true
		c.value(theirs.Elem, ours.Elem, at, evidence)
	case ours.Kind == iface.Record && theirs.Kind == "union":
		for _, m := range theirs.Members {
			if baseName(m.Type) == c.Group.Struct(ours.Name).CName {
				c.value(m.Type, ours, at, evidence)
			}
		}
	case ours.Kind == iface.Record && theirs.Kind == "struct":
		if s := c.Group.Struct(ours.Name); !s.Union && c.alike(theirs, s) && !c.seen[[2]string{theirs.Name, s.Name}] {
			c.seen[[2]string{theirs.Name, s.Name}] = true
			c.record(theirs, s, at.dir)
		}
	case at.dir == "out":
	case theirs.Kind == "len" && ours.Kind <= iface.Range && at.measuresNumber:
		c.add(Warning, "length", at, evidence, "it is the length of the number %v, and so never changes", theirs.Path[0])
	case !isSure(ours):
	case ours.Kind == iface.Pointer && theirs.Kind == "int":
		c.add(errorIf(!at.isElement && !c.isVariant && !isAnyValue(at.name)), "pointer", at, evidence,
			"it is a number, and the kernel follows it as a pointer")
	case ours.Kind == iface.Range && theirs.Kind == "const", theirs.Kind == "int":
		if severity, message := compareRanges(c.scope, theirs, ours); message != "" && !c.isVariant {
			c.add(severity, "range", at, evidence, "%v", message)
		}
	case ours.Kind == iface.Fixed && theirs.Kind == "const":
		c.constant(theirs, ours.Values[0], at, evidence)
	case ours.Kind == iface.Flags && theirs.Kind == "flags" && c.scope.Flags[theirs.Name] != nil:
		c.flags(theirs, ours, evidence)
	}
}

// isAnyValue tells a field that is likely a pointer for some requests, and a number for others.
var isAnyValue = regexp.MustCompile(`\.(value|val|data|arg|param)$`).MatchString

func (c *comparison) constant(theirs *syzlang.Type, ours iface.Const, at spot, evidence iface.Evidence) {
	mask := uint64(math.MaxUint64) >> (64 - 8*min(max(theirs.Size, 1), 4))
	if value, ok := c.scope.Value(theirs.Values[0]); ok && value&mask != uint64(ours.Value)&mask {
		want := cmp.Or(ours.Name, fmt.Sprint(ours.Value))
		c.add(Error, "constant", at, evidence, "it is %v, and the kernel insists on %v", theirs.Values[0], want).fix =
			replace(at.pos, `const\[`+regexp.QuoteMeta(theirs.Values[0].Text)+`\b`, "const["+want)
	}
}

// flags finds the named values that a set lacks. One that has none of the kernel's is for another purpose.
func (c *comparison) flags(theirs *syzlang.Type, ours *iface.Type, evidence iface.Evidence) {
	values, all, isMask := existing.Values(c.scope, theirs), uint64(0), true
	for _, v := range values {
		all, isMask = all|v.Value, isMask && v.Value&(v.Value-1) == 0
	}
	var missing []string
	shared := 0
	for _, k := range ours.Values {
		value := uint64(k.Value)
		isSame := func(v existing.Value) bool { return uint32(v.Value) == uint32(value) || v.Name == k.Name }
		if slices.ContainsFunc(values, isSame) {
			shared++
		} else if k.Name != "" && k.Expr == "" && value != 0 && strings.Contains(k.Header, "uapi/") &&
			(!isMask || value&^all != 0 && value&(value-1) == 0) {
			missing = append(missing, k.Name)
		}
	}
	d := c.scope.Flags[theirs.Name]
	if missing == nil || shared == 0 {
		return
	}
	// The facts also have the constants that are only declared beside those in the code.
	words := c.text.Tokens(c.text.Whole(evidence.File))
	named := slices.DeleteFunc(slices.Clone(missing), func(name string) bool { return !slices.Contains(words, name) })
	at := spot{name: d.Name, pos: d.Pos}
	if list := strings.Join(named, ", "); list != "" {
		c.add(Warning, "missing-flag", at, evidence, "it lacks %v", list).fix =
			replace(d.Pos, `(\S)(\s*)$`, "${1}, "+list+"${2}")
	} else {
		c.add(Note, "missing-flag", at, evidence, "its header also has %v, which this file does not name",
			strings.Join(missing, ", "))
	}
}

func plain(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// namesake returns the member that stands for a field of a struct, by its name. That may lack the kernel's prefix.
func namesake(members []*syzlang.Member, s *iface.Struct, f *iface.Field) *syzlang.Member {
	const longestPrefix = 3
	names := []string{f.Name}
	if prefix, short, _ := strings.Cut(f.Name, "_"); len(prefix) <= longestPrefix &&
		!slices.ContainsFunc(s.Fields, func(other *iface.Field) bool { return other.Name == short }) {
		names = append(names, short)
	}
	for _, name := range names {
		i := slices.IndexFunc(members, func(m *syzlang.Member) bool { return plain(m.Name) == plain(name) })
		if i >= 0 && !isReserved(name) {
			return members[i]
		}
	}
	return nil
}

func baseName(t *syzlang.Type) string {
	base, _, _ := strings.Cut(t.Name, "$")
	return base
}

// isOtherForm tells a struct that the kernel has too, as another version or a part of the one that was seen.
func (c *comparison) isOtherForm(theirs *syzlang.Type, s *iface.Struct) bool {
	name := baseName(theirs)
	return name != s.CName && (strings.HasPrefix(name, s.CName+"_") || strings.HasPrefix(s.CName, name+"_")) &&
		len(c.index.Files(index.Type, name)) != 0
}

// alike says whether a struct is meant to be the kernel's: by its name, or by those of its fields.
func (c *comparison) alike(theirs *syzlang.Type, s *iface.Struct) bool {
	named := len(slices.DeleteFunc(slices.Clone(s.Fields),
		func(f *iface.Field) bool { return namesake(theirs.Members, s, f) == nil }))
	return baseName(theirs) == s.CName || named >= 2 && 2*named >= len(s.Fields) && !c.isOtherForm(theirs, s)
}

// fixedPart returns the members that have offsets.
func fixedPart(t *syzlang.Type) []*syzlang.Member {
	for i, m := range t.Members {
		if slices.ContainsFunc(m.Attrs, func(e *syzlang.Expr) bool { return e.Text == "if" || e.Text == "out_overlay" }) {
			return t.Members[:i]
		} else if m.Type.Varlen {
			return t.Members[:i+1]
		}
	}
	return t.Members
}

func end(m *syzlang.Member) int64 { return m.BitOffset + cmp.Or(m.Type.Bits, 8*m.Type.Size) }

// record compares fields up to the first that is out of place, since those after it are too.
func (c *comparison) record(theirs *syzlang.Type, s *iface.Struct, dir string) {
	members := fixedPart(theirs)
	for _, f := range s.Fields {
		m, evidence := namesake(theirs.Members, s, f), s.Evidence
		if m != nil && !slices.Contains(members, m) || c.Group.IsVarlen(f.Type) && m == nil {
			return
		} else if m == nil || isCoincidence(members, m, f) {
			if isMissing(theirs, f) {
				c.add(errorIf(dir != "out"), "missing-field", spot{name: theirs.Name + "." + f.Name, pos: theirs.Pos},
					why(f.Type, evidence), "no field covers bytes %v to %v", f.BitOffset/8, (f.BitOffset+bits(f.Type)-1)/8)
			}
			continue
		}
		at := spot{name: theirs.Name + "." + m.Name, pos: m.Pos, dir: cmp.Or(m.Dir, dir)}
		if m.BitOffset != f.BitOffset && f.Type.Bits == 0 && m.Type.Bits == 0 {
			c.add(errorIf(dir != "out"), "offset", at, evidence, "it is at byte %v, and at %v in the kernel", m.BitOffset/8,
				f.BitOffset/8)
			return
		}
		at.measuresNumber = m.Type.Name == "len" && slices.ContainsFunc(members, func(other *syzlang.Member) bool {
			return slices.Equal(m.Type.Path, []string{other.Name}) && isNumber(other.Type)
		})
		c.field(members, m, f, s, at)
		if f.Dir == iface.Out {
			at.dir = "out"
		}
		c.value(m.Type, f.Type, at, evidence)
		if m.Type.Varlen {
			return
		}
	}
}

// isCoincidence tells a member that has a field's name, but is a piece of it or of another, as the third byte of
// "config" is, or the data that follows an opcode.
func isCoincidence(members []*syzlang.Member, m *syzlang.Member, f *iface.Field) bool {
	if m.Type.Varlen {
		return slices.ContainsFunc(members, func(other *syzlang.Member) bool {
			return other != m && other.BitOffset == f.BitOffset
		})
	}
	return m.BitOffset != f.BitOffset && m.Type.Size < f.Type.Size && strings.ContainsAny(m.Name, "0123456789")
}

// isMissing tells a field that falls into a hole. The rest of a struct that is filled up to a size is none.
func isMissing(theirs *syzlang.Type, f *iface.Field) bool {
	const mostPadding = 56
	members := fixedPart(theirs)
	if isReserved(f.Name) || theirs.Varlen || len(members) != len(theirs.Members) || gap(members, f) != bits(f.Type) {
		return false
	}
	last := end(members[len(members)-1])
	return f.BitOffset < last || f.BitOffset < 8*theirs.Size && 8*theirs.Size-last <= mostPadding
}

// gap counts the bits of a field that no member covers.
func gap(members []*syzlang.Member, f *iface.Field) int64 {
	left := bits(f.Type)
	for _, m := range members {
		left -= max(0, min(end(m), f.BitOffset+bits(f.Type))-max(m.BitOffset, f.BitOffset))
	}
	return left
}

// field compares the sizes of numbers. A field may be split in two, or stand for several.
func (c *comparison) field(members []*syzlang.Member, m *syzlang.Member, f *iface.Field, s *iface.Struct, at spot) {
	if f.Type.Kind > iface.Resource || f.Type.Bits != 0 || m.Type.Bits != 0 || len(m.Type.Members) != 0 ||
		m.Type.Varlen || m.Type.Size == f.Type.Size {
		return
	}
	overlaps := slices.ContainsFunc(s.Fields, func(other *iface.Field) bool {
		return other.BitOffset > f.BitOffset && other.BitOffset < end(m) &&
			namesake(members, s, other) != nil
	})
	if gap(members, f) != 0 || overlaps {
		severity := errorIf(at.dir != "out" && (overlaps || m.Type.Kind != "const"))
		c.add(severity, "size", at, s.Evidence, "it has %v bytes, and %v in the kernel", m.Type.Size, f.Type.Size).fix =
			replace(m.Pos, `\bint(8|16|32|64|ptr)`, fmt.Sprint("int", 8*f.Type.Size))
	}
}
