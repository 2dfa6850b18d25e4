// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// content is one copy's account of what a buffer holds.
type content struct {
	typ   *ctree.Type
	count int64
}

// chooseTypes gives each buffer the most telling type among those that it was copied as.
func (r *run) chooseTypes() {
	best := map[*Buffer]content{}
	for _, c := range r.copies {
		found := c.content()
		if _, isFixed := c.size.(number); !isFixed && !r.Opaque && found.count == 1 && found.class() == 2 {
			found.typ = extended(found.typ, c.candidates())
		}
		if found.class() == 2 &&
			!slices.ContainsFunc(c.buffer.Views, func(t *ctree.Type) bool { return t.Key == found.typ.Key }) {
			c.buffer.Views = append(c.buffer.Views, found.typ)
		}
		if c.kernel != nil && c.kernel == r.argCopy {
			c.buffer.Views = c.kernel.views
		}
		// A count of bytes that is no multiple of a record is the whole of another form.
		size, isCounted := c.size.(data)
		c.buffer.Loose = c.buffer.Loose || found.class() < 2 && isCounted && size.slot == r.Length && size.plain()
		if c.repeated || c.buffer == r.Arg.Pointee && found.class() != 0 && found.typ.Size == r.lengthUnit {
			found.count = 0
		}
		if old, ok := best[c.buffer]; !ok || found.beats(old) {
			best[c.buffer] = found
			c.buffer.Type, c.buffer.Count, c.buffer.Guessed = found.typ, found.count, c.size == nil
			if c.kernel != nil {
				c.buffer.Into = c.kernel.typ
			}
		}
	}
}

// beats prefers records to scalars and those to bytes. Then it prefers the larger, since code often
// reads a header or a single field first.
func (c content) beats(other content) bool {
	if c.class() != other.class() {
		return c.class() > other.class()
	}
	return c.size() > other.size()
}

func (c content) class() int {
	switch {
	case c.typ == nil || c.typ.Base().Size == 1 && c.count*c.typ.Size != 1:
		return 0
	case c.typ.Base().IsRecord():
		return 2
	}
	return 1
}

func (c content) size() int64 {
	if c.typ == nil {
		return c.count
	}
	return c.typ.Size * c.count
}

// candidates lists the types that the copied memory has had, the most specific first.
func (c copied) candidates() []*ctree.Type {
	var types []*ctree.Type
	if len(c.types) != 0 {
		types = append(types, c.types[0])
	}
	if o := c.kernel; o != nil && !o.carved {
		types = append(types, o.typ)
		// A union on the stack has a member for each command.
		for _, part := range o.parts {
			if slices.ContainsFunc(o.views, isUnion) || o.typ != nil && isUnion(o.typ) {
				types = append(types, part.typ)
			}
		}
		types = append(types, o.views...)
	}
	types = slices.DeleteFunc(append(types, c.types...), func(t *ctree.Type) bool {
		return t == nil || t.Base().Size == 0 && !t.Flexible() || t.Base().Internal || t.Base().Kind == ctree.Function
	})
	slices.SortStableFunc(types, func(a, b *ctree.Type) int { return specificity(b) - specificity(a) })
	return types
}

func isUnion(t *ctree.Type) bool { return t.Kind == ctree.Union }

func specificity(t *ctree.Type) int {
	switch base := t.Base(); {
	case base.Name == "sockaddr" || base.Name == "__kernel_sockaddr_storage" || isUnion(base) && base.Name == "":
		return 1
	case base.IsRecord():
		return 3
	case base.Size > 1 && t == base:
		return 2
	}
	return 0
}

func (c copied) content() content {
	types := c.candidates()
	switch size := c.size.(type) {
	case number:
		return sized(types, size.val)
	case multiple:
		return scaled(types, size.unit)
	case data:
		if size.limit > 0 && size.plain() {
			if found := sized(types, size.limit); found.count == 1 {
				return found
			}
		}
		if size.scale > 1 {
			return scaled(types, size.scale)
		}
	}
	if len(types) == 0 || specificity(types[0]) == 0 && types[0].Base().Size == 1 {
		return content{}
	}
	// Memory that is allocated for a size which the code works out holds any number of integers.
	size, _ := c.size.(data)
	isWorkedOut := c.types != nil && c.kernel != nil && c.kernel.typ == nil && !size.plain()
	if t := types[0]; t.Kind == ctree.Array || t.Kind == ctree.Int && isWorkedOut {
		return content{t.Base(), 0}
	}
	return content{types[0], 1}
}

// extended returns the only one of some types that starts with a header, as a request does, or else the header.
func extended(header *ctree.Type, types []*ctree.Type) *ctree.Type {
	var longer []*ctree.Type
	for _, t := range types {
		if t.Kind == ctree.Struct && len(t.Fields) > 1 && t.FieldType(t.Fields[0]).Key == header.Key {
			longer = appendRecord(longer, t)
		}
	}
	if len(longer) == 1 {
		return longer[0]
	}
	return header
}

// sized finds the type of a copy of a known number of bytes.
func sized(types []*ctree.Type, size int64) content {
	// A union of the kernel's own is only room for the largest argument.
	isRoom := func(t *ctree.Type) bool { return isUnion(t) && strings.HasSuffix(t.File, ".c") }
	for _, mayBeRoom := range []bool{false, true} {
		for _, t := range types {
			if t.Size == size && (mayBeRoom || !isRoom(t)) {
				return content{t, 1}
			}
		}
	}
	for _, t := range types {
		// Only the start of a record is copied when the rest is optional, or output.
		if t.Kind == ctree.Struct && (t.Size > size || t.Flexible()) {
			return content{t, 1}
		}
		if base := t.Base(); base.Size > 1 && size%base.Size == 0 && (t.Kind != ctree.Array || base.Size != 8) {
			return content{base, size / base.Size}
		}
	}
	return content{nil, max(size, 0)}
}

// scaled finds the type of a copy of any number of elements of a given size.
func scaled(types []*ctree.Type, unit int64) content {
	for _, t := range types {
		if t.Kind == ctree.Struct && t.Flexible() {
			return content{t, 1}
		}
		if t.Base().Size == unit {
			return content{t.Base(), 0}
		}
	}
	if unit == 2 || unit == 4 || unit == 8 {
		return content{&ctree.Type{Kind: ctree.Int, Size: unit, Align: unit}, 0}
	}
	return content{}
}
