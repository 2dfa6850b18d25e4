// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file say which attributes a message or a nest has: first those that it needs, and then any number
// of the others.

// attrRun is a run of attributes that is being typed.
type attrRun struct {
	// code is what the code does with it, and needs the same in the run that says what is required. Either may be nil.
	code, needs *flow.Attrs
	policies    []*ctree.Decl
	// elements is the policy of each of its attributes, if it is an array of nests.
	elements *ctree.Decl
	name     string
	// inKind is unset where a kind's call has only what is required, and what the kind reads.
	inKind bool
	// highest, if set, is the last type that the policy around it lets through.
	highest int64
	// around has the policies of the runs that it is in.
	around []*ctree.Decl
}

// attrEntry is one type of attribute in a run.
type attrEntry struct {
	number iface.Const
	// isAny is set if its type is only a place in an array.
	isAny bool
	rule  *policyRule // Empty if the policy has none.
	uses  []*flow.Attr
	// elsewhere is how another call reads it, if this one does not.
	elsewhere *flow.Attr
	// isNeeded is set if it is always sent, and isPayload if it is what a kind reads.
	isNeeded, isPayload bool
	// isInnerKind is set if it names a kind of the call's own registry, within the payload of the call's own kind.
	isInnerKind bool
	typ         *iface.Type
}

func (e *attrEntry) has(is func(*flow.Attr) bool) bool { return slices.ContainsFunc(e.uses, is) }

func (e *attrEntry) name() string {
	if e.isAny {
		return "element"
	}
	return cmp.Or(e.number.Name, fmt.Sprint("attr", e.number.Value))
}

func (e *attrEntry) site() flow.Pos {
	if len(e.uses) != 0 {
		return e.uses[0].Pos
	}
	return e.rule.site
}

// entries lists the attributes that the code reads. Where it cannot all be seen, those are all of the policy's.
func (b *builder) entries(run attrRun) (entries []*attrEntry) {
	code := cmp.Or(run.code, &flow.Attrs{Open: true})
	entry := func(number int64) *attrEntry {
		i := slices.IndexFunc(entries, func(e *attrEntry) bool { return e.number.Value == number })
		if i < 0 {
			i, entries = len(entries), append(entries, &attrEntry{number: iface.Const{Value: number}, rule: new(policyRule)})
		}
		return entries[i]
	}
	var anyOne []*flow.Attr
	for _, a := range code.List {
		if len(a.Types) == 0 && (a.Read || a.Lost || a.Nest != nil || a.Getters != nil) {
			anyOne = append(anyOne, a)
		}
		for _, fact := range a.Types {
			e := entry(fact.Value)
			if e.uses = append(e.uses, a); e.number.Name == "" {
				e.number = b.bound(fact)
			}
		}
	}
	rules := b.rulesOf(run.policies)
	isEachTested := slices.ContainsFunc(code.List, func(a *flow.Attr) bool { return len(a.Types) == 0 && a.IsTested() })
	for _, rule := range rules {
		e := entry(rule.number.Value)
		if e.rule = rule; rule.number.Name != "" {
			e.number = rule.number
		}
	}
	entries = slices.DeleteFunc(entries, func(e *attrEntry) bool {
		return !run.takes(e, code.Open || anyOne != nil || isEachTested && e.rule.kind == "FLAG")
	})
	for _, e := range entries {
		b.orderUses(e, anyOne)
	}
	slices.SortFunc(entries, func(x, y *attrEntry) int { return cmp.Compare(x.number.Value, y.number.Value) })
	isOfAnyType := slices.ContainsFunc(anyOne, func(a *flow.Attr) bool { return a.Getters != nil || a.Nest != nil })
	if len(rules) == 0 && (isOfAnyType || anyOne != nil && len(entries) == 0 || len(entries) == 0 && run.elements != nil) {
		entries = append(entries, &attrEntry{isAny: true, uses: anyOne, rule: new(policyRule)})
	}
	return entries
}

// takes says whether an entry can make a difference to a message that succeeds. With isOpen, the code may read it
// without naming it.
func (run attrRun) takes(e *attrEntry, isOpen bool) bool {
	isPadding := e.number.Value == 0 && e.rule.init == nil && (run.code == nil || !run.code.Walked)
	if e.rule.kind == "REJECT" || e.number.Value < 0 || run.highest != 0 && e.number.Value > run.highest || isPadding {
		return false
	}
	return e.has((*flow.Attr).IsUsed) || isOpen && e.rule.init != nil && !e.has((*flow.Attr).IsRefused)
}

// orderUses puts first the use that tells most. If none reads the payload, that is what the code does with any type, or
// else what another call does.
func (b *builder) orderUses(e *attrEntry, anyOne []*flow.Attr) {
	slices.SortStableFunc(e.uses, func(x, y *flow.Attr) int { return cmp.Compare(usefulness(y), usefulness(x)) })
	if e.has(func(a *flow.Attr) bool { return a.Read || a.Nest != nil }) || e.rule.kind == "FLAG" {
		return
	}
	if e.uses = slices.Concat(anyOne, e.uses); anyOne == nil {
		e.elsewhere = b.readings[e.number.Name]
	}
}

// usefulness puts first what the code does with one type alone.
func usefulness(a *flow.Attr) int {
	if a.Read || a.Nest != nil {
		return -len(a.Types)
	}
	return -1 << 16
}

// markKinds finds the attributes that name a kind and hold its payload, which are then always sent.
func (b *builder) markKinds(run attrRun, entries []*attrEntry) {
	namesKind := func(a *flow.Attr) bool { return b.boundKind(a) != nil }
	namesOwn := func(a *flow.Attr) bool { return b.handler.registry != nil && b.boundKind(a) == b.call.route.kinds[0] }
	isNamedHere, isNamedBelow := false, false
	for _, e := range entries {
		isTag := b.isKindsTag(e)
		below := isTag || !run.inKind && e.has(func(a *flow.Attr) bool { return holds(a, namesOwn) })
		e.isNeeded, e.isInnerKind = below || e.has(namesKind), run.inKind && e.has(namesOwn)
		isNamedHere, isNamedBelow = isNamedHere || isTag || e.has(namesOwn), isNamedBelow || below
	}
	if run.inKind || isNamedBelow && !isNamedHere {
		return
	}
	var first *attrEntry
	for _, a := range run.code.List {
		i := slices.IndexFunc(entries, func(e *attrEntry) bool { return slices.Contains(e.uses, a) })
		if i < 0 || !isOfKind(a) || namesOwn(a) {
			continue
		}
		entries[i].isPayload = true
		isData := a.Nest != nil || isNamedHere && entries[i].rule.size() == 0 && a.Read && !isText(a)
		if first == nil && isData {
			first = entries[i]
			first.isNeeded = true
		}
	}
}

func (b *builder) isKindsTag(e *attrEntry) bool {
	return b.handler.registry != nil && e.number.Name != "" && e.number.Name == b.handler.registry.tag
}

func isText(a *flow.Attr) bool { return len(usageOf(a.Value).facts(flow.Text)) != 0 }

// ways marks the entries that every successful message has. It returns the sets of further ones of which it has one.
func ways(needs *flow.Attrs, entries []*attrEntry) (further [][]*attrEntry) {
	if needs == nil {
		return nil
	}
	for _, way := range needs.Ways {
		further = append(further, slices.DeleteFunc(slices.Clone(entries), func(e *attrEntry) bool {
			return e.isAny || !slices.ContainsFunc(way, func(a *flow.Attr) bool { return a.Has(e.number.Value) })
		}))
	}
	for _, e := range entries {
		e.isNeeded = e.isNeeded ||
			further != nil && !slices.ContainsFunc(further, func(way []*attrEntry) bool { return !slices.Contains(way, e) })
	}
	for i := range further {
		if further[i] = slices.DeleteFunc(further[i], func(e *attrEntry) bool { return e.isNeeded }); len(further[i]) == 0 {
			return nil
		}
	}
	return further
}

// attrFields types a run, as the fields of a struct.
func (b *builder) attrFields(run attrRun) (fields []*iface.Field) {
	entries := b.entries(run)
	if run.code != nil {
		b.markKinds(run, entries)
	}
	further := ways(run.needs, entries)
	entries = b.typeEntries(run, entries, slices.Concat(further...))
	isWalked := run.code != nil && run.code.Walked
	if len(entries) == 1 && (entries[0].isAny || isWalked && len(run.around) != 0) {
		const few = 3
		if !isWalked && run.elements == nil {
			return []*iface.Field{entries[0].field()}
		}
		return []*iface.Field{{Name: "elements",
			Type: &iface.Type{Kind: iface.Array, Elem: entries[0].typ, Count: 1, MaxCount: few}}}
	}
	var options []*iface.Field
	for _, e := range entries {
		if e.isNeeded {
			fields = append(fields, e.field())
		}
		if isWalked || !e.isNeeded && !isAlternative(e, further) && (run.inKind || e.isPayload || e.number.Name == linkName) {
			options = append(options, e.field())
		}
	}
	if len(further) > 1 {
		fields = append(fields, &iface.Field{Name: "one_of", Type: b.oneOf(run, further)})
	}
	if options != nil {
		fields = append(fields, &iface.Field{Name: "optional",
			Type: &iface.Type{Kind: iface.Array, Elem: b.attrRecord(run.stem()+"_attr", true, options)}})
	}
	return fields
}

// isAlternative tells one of several attributes that each say the same, as a device's index and its name do. The kernel
// refuses a second, or passes over it.
func isAlternative(e *attrEntry, further [][]*attrEntry) bool {
	const pair = 2
	return len(further) == pair && len(further[0]) == 1 && len(further[1]) == 1 && e.number.Name != linkName &&
		slices.Contains(slices.Concat(further...), e) &&
		slices.ContainsFunc(further, func(way []*attrEntry) bool { return strings.HasSuffix(way[0].name(), "NAME") })
}

// typeEntries gives the entries their types, and drops those that the call is better without.
func (b *builder) typeEntries(run attrRun, entries, wanted []*attrEntry) []*attrEntry {
	hasUnboundKind := slices.ContainsFunc(entries, func(e *attrEntry) bool {
		return strings.HasSuffix(e.number.Name, "A_ENCAP_TYPE") && !b.isKindsTag(e) ||
			e.has(func(a *flow.Attr) bool { return registryNamedBy(a) != nil && b.boundKind(a) == nil })
	})
	return slices.DeleteFunc(entries, func(e *attrEntry) bool {
		isWanted := e.isNeeded || slices.Contains(wanted, e)
		if !run.inKind && !isWanted && !e.isPayload && e.number.Name != linkName {
			return true
		}
		if e.typ = b.attribute(run, e); isWanted && len(run.around) == 0 {
			b.narrowDevice(e.typ.Elem)
		}
		isUnknown := e.typ.Elem.IsRaw() && e.typ.Elem.Count+e.typ.Elem.MaxCount == 0
		if isUnknown && e.typ.Nested && !e.has(func(a *flow.Attr) bool { return a.Lost || a.Read && a.Nest == nil }) {
			e.typ.Elem = &iface.Type{Kind: iface.Void} // This message does not look into it.
			return !isWanted
		}
		// The payloads of kinds are in the calls of those.
		return hasUnboundKind && !isWanted && isUnknown
	})
}

func (e *attrEntry) field() *iface.Field { return &iface.Field{Name: e.name(), Type: e.typ} }

func (b *builder) oneOf(run attrRun, further [][]*attrEntry) *iface.Type {
	var options []*iface.Field
	for _, way := range further {
		var fields []*iface.Field
		for _, e := range way {
			fields = append(fields, e.field())
		}
		name := fields[0].Name
		for i := 1; slices.ContainsFunc(options, func(f *iface.Field) bool { return f.Name == name }); i++ {
			name = fmt.Sprint(fields[0].Name, "_", i)
		}
		options = append(options, &iface.Field{Name: name,
			Type: b.attrRecord(strings.ToLower(fields[0].Name)+"_with_others", false, fields)})
	}
	return b.attrRecord(run.stem()+"_one_of", true, options)
}

// attrRecord declares a struct or a union of attributes. One field stands for itself.
func (b *builder) attrRecord(name string, isUnion bool, fields []*iface.Field) *iface.Type {
	const align = 4
	if len(fields) == 0 {
		return &iface.Type{Kind: iface.Void}
	} else if len(fields) == 1 {
		return fields[0].Type
	}
	return b.intern(&iface.Struct{CName: name, Union: isUnion, Own: true, Varlen: true, Align: align, Fields: fields,
		Evidence: b.call.Evidence})
}

// stem is what the types of a run are named after: its policy, or else what it is in.
func (run attrRun) stem() string {
	if len(run.policies) == 0 {
		return run.name
	}
	return cmp.Or(strings.Join(slices.DeleteFunc(strings.Split(iface.Identifier(run.policies[0].Name), "_"),
		func(word string) bool {
			return slices.Contains([]string{"", "policy", "pol", "nl", "nla", "genl", "attr", "attrs"}, word)
		}), "_"), run.name)
}

// inner returns the run in an entry, if that is a nest.
func (run attrRun) inner(e *attrEntry) (in attrRun, isNest bool) {
	in = attrRun{name: strings.ToLower(e.name()), inKind: run.inKind || e.isPayload,
		around: append(slices.Concat(run.around, run.policies), nil)}
	if e.isAny {
		in.name = run.name + "_element"
	}
	if i := slices.IndexFunc(e.uses, func(a *flow.Attr) bool { return a.Nest != nil }); i >= 0 {
		in.code, in.needs, in.policies = e.uses[i].Nest, e.uses[i].Nest, slices.Clip(e.uses[i].Nest.Policies)
	}
	if run.needs != nil {
		for _, a := range run.needs.List {
			if a.Nest != nil && (e.isAny && len(a.Types) == 0 || len(a.Types) == 1 && a.Has(e.number.Value)) {
				in.needs = a.Nest
			}
		}
	}
	declared := cmp.Or(e.rule.inner, run.elements)
	if slices.Contains(in.around, declared) && in.code == nil { // A policy may hold itself.
		declared = nil
	} else if e.rule.kind == "NESTED_ARRAY" {
		in.elements = declared
	} else if declared != nil {
		if in.policies = appendNew(in.policies, declared); e.rule.inner != nil {
			in.highest = valueIn(e.rule.init, "len")
		}
	}
	return in, (in.code != nil || declared != nil) && (e.rule.isNest() || e.rule.kind == "" || e.rule.kind == "BINARY")
}

// attribute types an entry.
func (b *builder) attribute(run attrRun, e *attrEntry) *iface.Type {
	t := &iface.Type{Kind: iface.Attribute, Values: []iface.Const{e.number},
		Evidence: []iface.Evidence{evidence(e.site(), "reads the attribute")}}
	if e.isAny {
		t.Values = placesIn(run.code)
	}
	if e.rule.init != nil {
		t.Evidence = append(t.Evidence, evidence(e.rule.site, "its policy"))
	}
	// A strict parser wants the flag on a nest, and refuses it on whatever the policy calls something else.
	mayNest := e.rule.isNest() || e.rule.kind == ""
	if in, isNest := run.inner(e); isNest {
		fields := b.attrFields(in)
		if head := b.headOfNest(e, in); head != nil {
			fields, mayNest = withHeader(head, fields), e.rule.isNest()
		}
		if fields = b.withRegisterFilled(e, fields); fields != nil {
			t.Elem, t.Nested = b.attrRecord(in.name+"_nest", false, fields), mayNest
			t.Strict = mayNest && in.code != nil && in.code.Strict
			return t
		}
	}
	t.Elem, t.Nested = b.payload(e), e.rule.isNest()
	t.BigEndian = !t.Nested && e.has(wantsByteOrder)
	return t
}

// placesIn gives the types of the elements of an array: a number, or the ends of a range.
func placesIn(code *flow.Attrs) []iface.Const {
	const few = 3
	highest := int64(1)
	for _, tag := range cmp.Or(code, new(flow.Attrs)).Tags {
		if upper, ok := usageOf(tag).largest(16); ok {
			highest = max(highest, upper.Value)
		} else if tag.Read || tag.AsValue {
			highest = max(highest, few)
		}
	}
	if highest == 1 {
		return []iface.Const{{Value: 1}}
	}
	return []iface.Const{{}, {Value: highest}}
}

// wantsByteOrder says whether the code tests NLA_F_NET_BYTEORDER.
func wantsByteOrder(a *flow.Attr) bool {
	const flag = 1 << 14
	return slices.ContainsFunc(usageOf(a.Tag).facts(flow.HasBits), func(f flow.Fact) bool { return f.Value == flag })
}

// withHeader puts a record before the fields of a run.
func withHeader(header *iface.Type, fields []*iface.Field) []*iface.Field {
	const align = 4
	if len(fields) != 0 {
		fields[0].BitOffset = 8 * ((header.Size + align - 1) / align * align)
	}
	return append([]*iface.Field{{Name: "header", Type: header}}, fields...)
}
