// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// facts lists what all calls show about a place, of the given kinds.
func (u usage) facts(kinds ...flow.FactKind) []flow.Fact {
	var facts []flow.Fact
	for _, slot := range u.all {
		for _, fact := range slot.Facts {
			if slices.Contains(kinds, fact.Kind) {
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// mine narrows a usage to the current call, if that uses the place at all.
func (u usage) mine() usage {
	if u.own != nil && (u.own.Read || len(u.own.Facts) != 0) {
		return usageOf(u.own)
	}
	return u
}

// hasSeveralMeanings says whether one call takes only some values, and another any number up to a larger one.
func (u usage) hasSeveralMeanings() bool {
	return slices.ContainsFunc(u.all, func(choice *flow.Slot) bool {
		values := usageOf(choice).facts(flow.Equals)
		isAbove := func(limit flow.Fact) bool {
			return !slices.ContainsFunc(values, func(f flow.Fact) bool { return f.Const.Node.Val >= limit.Value/2 })
		}
		return len(values) != 0 && len(usageOf(choice).facts(flow.Closed)) != 0 &&
			slices.ContainsFunc(u.all, func(number *flow.Slot) bool {
				return number != choice && slices.ContainsFunc(usageOf(number).facts(flow.AtMost), isAbove)
			})
	})
}

func (u usage) isRead() bool {
	return slices.ContainsFunc(u.all, func(slot *flow.Slot) bool { return slot.Read })
}

// scalar types an integer or a pointer by the first rule that applies.
func (b *builder) scalar(t *ctree.Type, at place) *iface.Type {
	for _, rule := range []func(*ctree.Type, place) *iface.Type{b.userPointer, b.handle, b.length, b.offset,
		b.namedDescriptor} {
		if found := rule(t, at); found != nil {
			found.Size, found.BigEndian = t.Size, t.BigEndian
			return found
		}
	}
	return b.number(t, at, 8*t.Size)
}

// number types an integer of so many bits that refers to nothing else.
func (b *builder) number(t *ctree.Type, at place, width int64) *iface.Type {
	found := &iface.Type{Kind: iface.Int}
	for _, rule := range []func(*ctree.Type, place, int64) *iface.Type{b.addressFamily, b.fixed, b.flags, b.choices,
		b.bounds, b.reserved} {
		if meaning := rule(t, at, width); meaning != nil {
			found = meaning
			break
		}
	}
	found.Size = t.Size
	found.BigEndian = t.BigEndian && t.Size > 1 && width == 8*t.Size
	if found.BigEndian && found.Kind != iface.Int && len(at.uses.facts(flow.Swapped)) == 0 &&
		slices.ContainsFunc(found.Values, func(c iface.Const) bool { return c.Value != 0 }) {
		// It is compared as it is in memory, with a constant that has been swapped.
		found = &iface.Type{Kind: iface.Int, Size: t.Size, BigEndian: true}
	}
	return found
}

func because(facts []flow.Fact, note string) []iface.Evidence {
	const maxLines = 4
	var list []iface.Evidence
	for _, fact := range facts {
		list = appendNew(list, evidence(fact.Pos, note))
	}
	return list[:min(len(list), maxLines)]
}

func (at place) declaration(note string) []iface.Evidence {
	if at.record == nil {
		return nil
	}
	i := slices.IndexFunc(at.record.Fields, func(f ctree.Field) bool { return f.Name == at.field })
	return []iface.Evidence{evidence(flow.Pos{File: at.record.File, Line: at.record.Fields[i].Line}, note)}
}

// userPointer: a C pointer, or a 64-bit integer that is copied through.
func (b *builder) userPointer(t *ctree.Type, at place) *iface.Type {
	if facts := at.uses.facts(flow.Mapped); len(facts) != 0 && t.Size == 8 {
		return &iface.Type{Kind: iface.Pages, Evidence: because(facts, "pins these pages")}
	}
	buffer := pointee(at.uses)
	if facts := at.uses.facts(flow.Address); len(facts) != 0 && buffer == nil && t.Kind == ctree.Int && t.Size == 8 {
		return &iface.Type{Kind: iface.Pages, Evidence: because(facts, "checks this address")}
	}
	used := slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool { return slot.AsPointer }) || isNamedPointer(t, at)
	if t.Size != 8 || t.Kind != ctree.Pointer && buffer == nil && !used || t.Elem().Kind == ctree.Function ||
		t.Elem().Internal || buffer == nil && isReserved(at.field) {
		return nil
	}
	if buffer == nil {
		buffer = &flow.Buffer{Content: new(flow.Slot)}
	}
	content := *buffer
	if elem := t.Elem(); content.Type == nil && (elem.IsRecord() || elem.Kind == ctree.Int) && elem.Size > 1 {
		content.Type, content.Count = elem, 1
	}
	counted := b.isMeasured(at.record, at.field, func(fact flow.Fact) bool {
		return fact.Scale != 1 || content.Type != nil && !content.Type.IsRecord()
	})
	if (counted || buffer.Pos.File == "") && content.Type != nil && !content.Type.Flexible() {
		content.Count = 0
	}
	var elem *iface.Type
	if hasForms(buffer) {
		elem = b.alternatives(buffer, at.name)
	} else {
		elem = b.content(&content, at.name)
	}
	found := b.pointer(elem, direction(buffer), buffer.Pos, "copies through it")
	found.Wide = t.Kind != ctree.Pointer
	if len(found.Evidence) == 0 {
		found.Evidence = guessed(at.declaration("a pointer"))
	}
	return found
}

// pointee returns what the current call copies through a pointer. For a call that leaves the pointer
// alone it returns what the others do, so that one struct serves them all.
func pointee(u usage) *flow.Buffer {
	for _, slot := range append([]*flow.Slot{u.own}, u.all...) {
		if slot != nil && slot.Pointee != nil {
			return slot.Pointee
		}
	}
	return nil
}

// isMeasured says whether a field of a record gives the size of another, in a way that is accepted.
func (b *builder) isMeasured(record *ctree.Type, field string, accept func(flow.Fact) bool) bool {
	return record != nil && slices.ContainsFunc(record.Fields, func(f ctree.Field) bool {
		facts := b.usage(flow.FieldKey{Record: record.Key, Field: f.Name}).facts(flow.Counts)
		return slices.ContainsFunc(facts, func(fact flow.Fact) bool {
			return accept(fact) && fact.Target.Key == flow.FieldKey{Record: record.Key, Field: field}
		})
	})
}

// handle: a descriptor or an id that the call takes or makes.
func (b *builder) handle(t *ctree.Type, at place) *iface.Type {
	facts := at.uses.mine().facts(flow.Makes, flow.Takes)
	if len(facts) == 0 {
		facts = at.uses.facts(flow.Takes)
	}
	// What the call makes says more than what it looks up, and a table more than a comparison.
	slices.SortStableFunc(facts, func(a, b flow.Fact) int { return tokenRank(b) - tokenRank(a) })
	for _, fact := range facts {
		note := map[flow.FactKind]string{flow.Makes: "makes it", flow.Takes: "looks it up"}[fact.Kind]
		if t.Size >= 4 && !t.BigEndian {
			return b.resource(fact.Token, t.Size, evidence(fact.Pos, note))
		}
	}
	core := map[string]string{"pid_t": "pid", "__kernel_pid_t": "pid", "uid_t": "uid", "__kernel_uid32_t": "uid",
		"gid_t": "gid", "__kernel_gid32_t": "gid"}[t.Name]
	if core != "" {
		return &iface.Type{Kind: iface.Resource, Name: core, Evidence: at.declaration("a " + t.Name)}
	}
	return nil
}

func tokenRank(fact flow.Fact) int {
	switch {
	case fact.Token.Pos.File != "" && fact.Kind == flow.Makes:
		return 3
	case fact.Token.Core != "":
		return 2
	case fact.Token.Pos.File != "":
		return 1
	}
	return 0
}

// resourceDir keeps a call from being taken for the maker of what it only reads, and the reverse.
func (u usage) resourceDir() iface.Dir {
	mine := u.mine()
	switch makes, takes := len(mine.facts(flow.Makes)) != 0, len(mine.facts(flow.Takes)) != 0; {
	case makes && mine.own != nil && len(mine.all) == 1 && (!takes || madeHere(mine)):
		return iface.Out
	case takes || !makes:
		return iface.In
	}
	return ""
}

func madeHere(u usage) bool {
	return slices.ContainsFunc(u.facts(flow.Makes), func(fact flow.Fact) bool { return fact.Token.Pos.File != "" })
}

func (b *builder) resource(token *flow.Token, size int64, why iface.Evidence) *iface.Type {
	t := &iface.Type{Kind: iface.Resource, Name: token.Core, Size: size, Evidence: []iface.Evidence{why}}
	if h := b.byOps[b.opsOf(token)]; h != nil && h.Base != "" {
		t.Name = h.Resource
	}
	if token.Core != "" {
		return t
	}
	// An id belongs to the framework if that makes such ids, so that all its drivers share it.
	t.Owner = b.group.Name
	for h := b.handler.parent; h != nil; h = h.parent {
		if slices.ContainsFunc(h.made(), func(made *flow.Token) bool { return made.Table == token.Table }) {
			t.Owner = h.group
		}
	}
	words := strings.Split(iface.Identifier(t.Owner+"_"+token.Table.Record+"_"+token.Table.Field), "_")
	if strings.Contains(token.Table.Record, ":") {
		words = strings.Split(t.Owner+"_"+iface.Identifier(token.Table.Field), "_")
	}
	words = slices.DeleteFunc(appendNew(nil, words...), func(word string) bool {
		return slices.Contains([]string{"", "idr", "xa", "id", "ids", "xarray"}, word)
	})
	t.Name = strings.Join(append(words, "id"), "_")
	if t.Name[0] <= '9' {
		t.Name = "dev_" + t.Name
	}
	return t
}

// offset: it is added to the address of its own record.
func (b *builder) offset(_ *ctree.Type, at place) *iface.Type {
	facts := at.uses.facts(flow.Offsets)
	if len(facts) == 0 || at.record == nil || at.record.Kind != ctree.Struct || b.nesting != 1 {
		return nil
	}
	return &iface.Type{Kind: iface.Offset, Name: tailOf(at.record), Evidence: because(facts, "an offset from the start")}
}

// tailOf names the field in which the data after a record's fixed part goes.
func tailOf(record *ctree.Type) string {
	if record.Flexible() {
		return cmp.Or(record.Fields[len(record.Fields)-1].Name, "parent")
	}
	return payloadField
}

// length: it is the size of a copy, or the bound of a loop over an array of the same record.
func (b *builder) length(_ *ctree.Type, at place) *iface.Type {
	if at.record == nil || at.record.Kind != ctree.Struct {
		return nil
	}
	if slices.ContainsFunc(at.uses.mine().facts(flow.Must), func(f flow.Fact) bool { return f.Value != at.record.Size }) {
		return nil // This call wants one size, whatever the others measure.
	}
	for _, fact := range at.uses.facts(flow.Counts) {
		if kind, target := b.measured(fact, at); target != "" {
			if target == "parent" { // A header measures the whole message that it starts.
				target += strings.Repeat(":parent", b.nesting-1)
			}
			return &iface.Type{Kind: kind, Name: target, Evidence: because([]flow.Fact{fact}, "gives the size")}
		}
	}
	// An extensible struct starts with its own size, and the kernel asks for a least one.
	for _, fact := range at.uses.facts(flow.AtLeast, flow.Must) {
		sized := fact.Const.Node != nil && fact.Const.Node.Of.Key == at.record.Key
		if (sized || at.record.Fields[0].Name == at.field && isSizeName(at.field)) && fact.Value > 4 &&
			fact.Value <= at.record.Size {
			return &iface.Type{Kind: iface.Bytes, Name: "parent", Evidence: because([]flow.Fact{fact}, "the struct's size")}
		}
	}
	return nil
}

func isSizeName(name string) bool {
	return strings.HasSuffix(name, "size") || strings.HasSuffix(name, "sz") || strings.HasPrefix(name, "len")
}

func (b *builder) measured(fact flow.Fact, at place) (iface.TypeKind, string) {
	kind, key := iface.Len, fact.Target.Key
	if fact.Scale == 1 {
		kind = iface.Bytes
	}
	if i := slices.IndexFunc(at.record.Fields, func(f ctree.Field) bool { return f.Name == key.Field }); i >= 0 &&
		key.Record == at.record.Key && key.Field != at.field {
		switch t := at.record.FieldType(at.record.Fields[i]); {
		case t.Kind == ctree.Array && t.Len == 0 && i == len(at.record.Fields)-1 && fact.Value >= 0,
			t.Kind != ctree.Array && t.Size == 8 && pointee(b.usage(key)) != nil:
			return kind, key.Field
		case t.Kind == ctree.Array && fact.Scale == 1 && fact.Value < 0 && -fact.Value <= at.record.Size:
			return iface.Bytes, "parent" // What is left after the header is copied.
		}
		return kind, ""
	}
	buffer := fact.Target.Pointee
	switch {
	case buffer == nil || buffer.Type == nil || buffer.Type.Key != at.record.Key && !embeds(buffer.Type, at.record):
		return kind, ""
	case fact.Scale == 1 && fact.Value == 0:
		return kind, "parent"
	case at.record.Flexible() || buffer.Tail != nil && b.nesting == 1 && !hasField(at.record, payloadField):
		return kind, tailOf(at.record)
	}
	return kind, ""
}

// text types bytes that are used as a string, if they are. A size of 0 is any.
func (b *builder) text(at place, size int64) *iface.Type {
	facts := at.uses.facts(flow.Text)
	const deviceNameSize, shortest = 16, 8
	if len(facts) == 0 || size != 0 && size < shortest {
		return nil
	}
	t := &iface.Type{Kind: iface.String, Count: size, Size: size, Evidence: because(facts, "used as a string")}
	for _, fact := range facts {
		if fact.Token != nil && (fact.Token.Core != "devname" || size == 0 || size == deviceNameSize) {
			t.Name = fact.Token.Core
		}
	}
	return t
}
