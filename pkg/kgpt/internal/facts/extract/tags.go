// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Where a tag decides what the rest of an argument means, the argument is a union with a form for each meaning. A form
// is built from a run in which the tag has one value. Values that give the same form share it.

// variant is the values of a tag that have one form, and the run with the first.
type variant struct {
	values []iface.Const
	trace  *flow.Trace
	form   *iface.Type
	makes  bool // It must be a call of its own.
}

// tagged builds a type of the current call, with its forms if it has such.
func (b *builder) tagged(build func() *iface.Type) *iface.Type {
	const maxTags, maxTries = 2, 4
	// syzkaller does not count on a resource that is made in a union, so a form that makes one must be a call of its own.
	tags, makes := len(b.call.trace.Tags()), b.givesOut(b.call.trace)
	if tags >= maxTags || makes && (tags != 0 || b.apart == nil) {
		return build()
	}
	places := b.tagPlaces()
	for _, at := range places[:min(len(places), maxTries)] {
		variants := b.variants(at, build)
		anyMakes := makes || slices.ContainsFunc(variants, func(v *variant) bool { return v.makes })
		if variants != nil && (!anyMakes || b.canPart(variants)) {
			return b.forms(at, variants, build)
		}
	}
	return build()
}

func (b *builder) givesOut(trace *flow.Trace) bool {
	return slices.ContainsFunc((&call{trace: trace}).made(), b.circulates)
}

// isMaker says whether a variant gives out a new resource, and does not merely tell of one.
func (b *builder) isMaker(v *variant) bool {
	return b.makesResource(&iface.Type{Dir: iface.Out, Elem: v.form}) &&
		slices.ContainsFunc((&call{trace: v.trace}).made(),
			func(token *flow.Token) bool { return token.Pos.File != "" && b.circulates(token) })
}

// canPart says whether the tag decides if a resource is made.
func (b *builder) canPart(variants []*variant) bool {
	return slices.ContainsFunc(variants, func(v *variant) bool { return v.makes }) &&
		slices.ContainsFunc(variants, func(v *variant) bool { return v.values != nil && !v.makes })
}

// withVariants builds the argument of the current call. It returns that call, and one for each form that stands apart.
func (b *builder) withVariants(build func() *iface.Type) []*iface.Call {
	b.apart = &[]*iface.Field{}
	defer func() { b.apart = nil }()
	b.call.Arg = b.tagged(build)
	calls := []*iface.Call{&b.call.Call}
	for _, form := range *b.apart {
		other := b.call.Call
		other.Variant, other.Arg = other.Variant+"_"+form.Name, form.Type
		calls = append(calls, &other)
	}
	return calls
}

// tagValues lists the named values that the code singles out for a slot, and says whether it refuses all others.
func (b *builder) tagValues(slot *flow.Slot) (facts []flow.Fact, closed bool) {
	facts = usageOf(slot).facts(flow.Accepts)
	if closed = len(facts) != 0; closed {
		return facts, true
	}
	for _, fact := range usageOf(slot).facts(flow.Equals) {
		if !isMeasure(b.bound(fact)) && usageOf(slot).admits(fact.Value) &&
			!slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Value == fact.Value }) {
			facts = append(facts, fact)
		}
	}
	return facts, false
}

// tagPlaces lists those that may hold a tag, in the order in which the code comes to them.
func (b *builder) tagPlaces() []flow.Place {
	trace := b.call.trace
	places := []flow.Place{{Behind: true}}
	for _, key := range trace.Order {
		if lastWord(key.Field) != "family" || b.call.Command != nil {
			places = append(places, flow.Place{Key: key}, flow.Place{Key: key, Behind: true})
		}
	}
	return slices.DeleteFunc(places, func(at flow.Place) bool {
		const most = 160
		if trace.At(at) == nil || len(usageOf(trace.At(at)).facts(flow.Must, flow.HasBits, flow.Counts)) != 0 {
			return true
		}
		facts, _ := b.tagValues(trace.At(at))
		return len(facts) < 2 || len(facts) > most ||
			!slices.ContainsFunc(facts, func(f flow.Fact) bool { return !isMeasure(b.bound(f)) })
	})
}

// variants sorts the values of a tag by their forms. It returns nil if those are not worth telling apart.
func (b *builder) variants(at flow.Place, build func() *iface.Type) (variants []*variant) {
	defer func(structs []*iface.Struct) { b.group.Structs = structs }(slices.Clip(b.group.Structs))
	facts, closed := b.tagValues(b.call.trace.At(at))
	for _, fact := range facts {
		v := &variant{values: []iface.Const{b.bound(fact)}, trace: b.call.trace.With(b.Code, flow.Tag{Place: at, Fact: fact})}
		if v.trace.Refused {
			continue
		}
		if v.form = b.form(at, &variant{values: []iface.Const{{}}, trace: v.trace}, build); v.form == nil {
			return nil
		}
		if i := slices.IndexFunc(variants, func(w *variant) bool { return iface.SameType(v.form, w.form) }); i >= 0 {
			variants[i].values = append(variants[i].values, v.values...)
		} else {
			v.makes, variants = b.apart != nil && len(v.trace.Tags()) == 1 && b.isMaker(v), append(variants, v)
		}
	}
	if !b.areWorthForms(variants, closed) {
		return nil
	}
	// The records of a stream follow each other, so there is no room for one whose size is not known.
	if !closed && (!at.Behind || !b.call.trace.At(flow.Place{Key: at.Key}).Pointee.Cursor) {
		variants = append(variants, &variant{trace: b.call.trace})
	}
	return variants
}

// areWorthForms says whether variants differ in more than their limits, or else are few and small.
func (b *builder) areWorthForms(variants []*variant, closed bool) bool {
	const maxForms, maxFields = 4, 12
	if len(variants) < 2 {
		return false
	}
	fields := 0
	for _, s := range b.group.Reach([]*iface.Type{variants[0].form}, nil) {
		fields += len(s.Fields)
	}
	return closed && len(variants) <= maxForms && fields <= maxFields ||
		slices.ContainsFunc(variants, func(v *variant) bool { return !b.sameShape(v.form, variants[0].form) })
}

// sameShape says whether two types differ at most in the values of their integers.
func (b *builder) sameShape(x, y *iface.Type) bool {
	isNumber := func(t *iface.Type) bool { return t.Kind <= iface.Range }
	switch {
	case x == nil || y == nil:
		return x == y
	case isNumber(x) || isNumber(y):
		return isNumber(x) && isNumber(y)
	case x.Kind == iface.Record && y.Kind == iface.Record && x.Name != y.Name:
		return slices.EqualFunc(b.group.Struct(x.Name).Fields, b.group.Struct(y.Name).Fields,
			func(f, g *iface.Field) bool { return f.Name == g.Name && b.sameShape(f.Type, g.Type) })
	}
	return x.Kind == y.Kind && x.Size == y.Size && b.sameShape(x.Elem, y.Elem)
}

// form builds the current call's type for one variant.
func (b *builder) form(at flow.Place, v *variant, build func() *iface.Type) *iface.Type {
	defer func(c *call, tags map[*flow.Slot][]iface.Const) { b.call, b.tags = c, tags }(b.call, b.tags)
	if v.values == nil {
		return build()
	}
	tags := map[*flow.Slot][]iface.Const{v.trace.At(at): v.values}
	for _, tag := range b.call.trace.Tags() {
		tags[v.trace.At(tag.Place)] = b.tags[b.call.trace.At(tag.Place)]
	}
	delete(tags, nil)
	b.call, b.tags = new(*b.call), tags
	b.call.untagged = cmp.Or(b.call.untagged, b.call.trace)
	b.call.trace, b.call.form = v.trace, cmp.Or(v.values[0].Name, b.call.form)
	return build()
}

// forms builds the union.
func (b *builder) forms(at flow.Place, variants []*variant, build func() *iface.Type) *iface.Type {
	defer func(older []*iface.Struct) { b.older = older }(b.older)
	b.older = slices.Clone(b.group.Structs)
	var options []*iface.Field
	var named []iface.Const
	for _, v := range variants {
		named = append(named, slices.DeleteFunc(slices.Clone(v.values), func(c iface.Const) bool { return c.Name == "" })...)
	}
	for _, v := range variants {
		option, deeper := &iface.Field{Name: "other"}, build
		if len(v.values) == 1 {
			deeper = func() *iface.Type { return b.tagged(build) }
		}
		if v.values != nil && v.values[0].Name != "" {
			option.Name = strings.ToLower(strings.TrimPrefix(v.values[0].Name, commonPrefix(named)))
		}
		if option.Name == "" || option.Name[0] <= '9' {
			option.Name = "v" + option.Name
		}
		if option.Type = b.form(at, v, deeper); option.Type != nil && v.makes {
			*b.apart = append(*b.apart, option)
		} else if option.Type != nil {
			options = append(options, option)
		}
	}
	if len(options) == 1 {
		return options[0].Type
	}
	facts, _ := b.tagValues(b.call.trace.At(at))
	tag := at.Key.Field
	if at.Behind {
		tag = "tag"
	}
	return b.factor(options, tag, evidence(facts[0].Pos, "tells these forms apart"), true)
}

// factor puts the union where its options begin to differ. Behind a pointer they may have different sizes.
func (b *builder) factor(options []*iface.Field, tag string, why iface.Evidence, mayVary bool) *iface.Type {
	first := options[0].Type
	all := func(test func(t *iface.Type) bool) bool {
		return !slices.ContainsFunc(options, func(o *iface.Field) bool { return !test(o.Type) })
	}
	inner := func(part func(t *iface.Type) *iface.Type, mayVary bool) *iface.Type {
		var parts []*iface.Field
		for _, o := range options {
			parts = append(parts, &iface.Field{Name: o.Name, Type: part(o.Type)})
		}
		return b.factor(parts, tag, why, mayVary)
	}
	isLike := func(t *iface.Type) bool {
		return t.Kind == first.Kind && t.Count == first.Count && t.Size == first.Size
	}
	if (first.Kind == iface.Pointer || first.Kind == iface.Array && !first.IsRaw()) && all(isLike) {
		t := new(*first)
		t.Elem = inner(func(t *iface.Type) *iface.Type { return t.Elem }, first.Kind == iface.Pointer || first.Count == 0)
		if !all(func(t *iface.Type) bool { return t.Dir == first.Dir }) {
			t.Dir = iface.InOut
		}
		return t
	}
	if i := b.onlyDifference(options); i >= 0 {
		s := b.group.Struct(first.Name).Clone()
		s.Fields[i].Type = inner(func(t *iface.Type) *iface.Type { return b.group.Struct(t.Name).Fields[i].Type }, false)
		// It takes the place, and the name, of the forms that were made for this union alone.
		b.group.Structs = slices.DeleteFunc(slices.Clone(b.group.Structs), func(form *iface.Struct) bool {
			return !slices.Contains(b.older, form) && !all(func(t *iface.Type) bool { return t.Name != form.Name })
		})
		return b.intern(s)
	}
	s := &iface.Struct{CName: b.call.title(), Union: true, Own: true, Align: 1, Fields: options, Evidence: why,
		Varlen: mayVary && !all(func(t *iface.Type) bool { return t.Size == first.Size }), Size: first.Size}
	if first.Kind == iface.Record {
		if like := b.group.Struct(first.Name); !s.Varlen {
			s.CName, s.Own, s.Align = like.CName, like.Own, like.Align
		}
	}
	for _, o := range options {
		if s.Varlen {
			s.Size = min(s.Size, o.Type.Size)
		} else {
			s.Size = max(s.Size, o.Type.Size)
		}
	}
	if !strings.Contains(s.CName, "_by_") {
		s.CName += "_by_" + strings.TrimLeft(tag, "_")
	}
	return b.intern(s)
}

// onlyDifference returns the one field in which some forms of a record differ, if that has more than a number, or -1.
func (b *builder) onlyDifference(options []*iface.Field) int {
	differing := map[int]bool{}
	for _, o := range options {
		if o.Type.Kind != iface.Record {
			return -1
		}
		first, s := b.group.Struct(options[0].Type.Name), b.group.Struct(o.Type.Name)
		if s.CName != first.CName || len(s.Fields) != len(first.Fields) || s.Union && len(s.Fields) != 1 {
			return -1
		}
		for i, f := range s.Fields {
			if g := first.Fields[i]; f.Name != g.Name || f.Type.Size != g.Type.Size ||
				!iface.SameType(f.Type, g.Type) && !b.canHoldForms(f.Type, g.Type) {
				return -1
			} else if !iface.SameType(f.Type, g.Type) {
				differing[i] = true
			}
		}
	}
	if len(differing) != 1 {
		return -1
	}
	return slices.Collect(maps.Keys(differing))[0]
}

// canHoldForms says whether a union of two types of a field can take its place.
func (b *builder) canHoldForms(t, other *iface.Type) bool {
	if t.Kind == iface.Array && other.Kind == iface.Array {
		return t.Count == other.Count && t.Elem.Size == other.Elem.Size && b.canHoldForms(t.Elem, other.Elem)
	}
	return t.Kind == other.Kind && (t.Kind == iface.Pointer || t.Kind == iface.Record && !b.group.IsVarlen(t))
}

// tag: the form that is being built is for these values of it.
func (b *builder) tag(_ *ctree.Type, at place, width int64) *iface.Type {
	values, why := b.tags[at.uses.own], at.declaration("the tag of this form")
	if values = distinct(values, width); len(values) == 1 {
		return &iface.Type{Kind: iface.Fixed, Values: values, Evidence: why}
	}
	prefix := commonPrefix(append(values, iface.Const{Name: b.call.form}))
	at.name += "_" + strings.ToLower(strings.TrimPrefix(b.call.form, prefix))
	return flagSet(at, values, width, why)
}
