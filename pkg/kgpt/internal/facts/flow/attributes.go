// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Attrs is a run of netlink attributes: those of a message, or those in a nest.
type Attrs struct {
	Parent *Attr // Nil for those of the message.
	// Policies are the tables that they are parsed with.
	Policies []*ctree.Decl
	List     []*Attr
	// Open is set if the code may read some that it does not name.
	Open bool
	// Walked is set if a loop goes through them, so that one type may come several times.
	Walked bool
	// Tags are the types of those that such loops come to.
	Tags []*Slot
	// Ways are the least sets of them with which the message can succeed, where it has this run at all.
	Ways [][]*Attr
	// Strict is set if their parent must have NLA_F_NESTED.
	Strict bool
	// Behind is set if they follow something else in their parent.
	Behind bool
}

// Attr is what the code does with the attributes of some types.
type Attr struct {
	// Types is empty where the code takes whichever it comes to.
	Types []Fact
	Pos   Pos
	// Value is the payload as a number or a string. If the code swaps its bytes, Swapped is the result.
	Value, Swapped *Slot
	Length, Tag    *Slot
	// Getters are the ends of the names of the functions that read it as a whole, such as "be32" for nla_get_be32.
	Getters []string
	// Copied is how many bytes are copied out of it, if that is a constant.
	Copied int64
	Nest   *Attrs
	// Read is set if the payload is looked at, and Lost if the attribute goes into code that is not followed.
	Read, Lost bool
	// OfKind is set if the code of Message.Kind uses it.
	OfKind bool

	set             *Attrs
	payload         *object
	alone           *limits // Of the paths on which it is there.
	tests, refusals []Pos
	isNamed         bool // The code names its type, other than to refuse it.
}

// Getter is the first of those, or "".
func (a *Attr) Getter() string { return cmp.Or(a.Getters...) }

// Views lists what the payload is cast to.
func (a *Attr) Views() []*ctree.Type { return cmp.Or(a.payload, new(object)).views }

// IsUsed says whether the attribute can make a difference to a message that succeeds.
func (a *Attr) IsUsed() bool {
	return a.Read || a.Lost || a.Nest != nil || a.isNamed && len(a.refusals) == 0 || a.IsTested()
}

// IsTested says whether the code asks if it is there, other than to fail.
func (a *Attr) IsTested() bool { return len(a.tests) > len(a.refusals) }

// IsRefused says whether the code only looks for it in order to fail.
func (a *Attr) IsRefused() bool { return !a.IsUsed() && len(a.refusals) != 0 }

// Has says whether it stands for a type.
func (a *Attr) Has(number int64) bool { return hasValue(a.Types, number) }

func (s *Attrs) attr(pos Pos, types ...Fact) *Attr {
	for _, a := range s.List {
		if slices.EqualFunc(a.Types, types, func(x, y Fact) bool { return x.Value == y.Value }) {
			if len(types) == 1 && a.Types[0].Const.Node.Symbol() == "" {
				a.Types = types
			}
			return a
		}
	}
	a := &Attr{Types: types, Pos: pos, Value: new(Slot), Length: new(Slot), Tag: new(Slot), set: s}
	a.Value.payloadOf = a
	a.payload = &object{mirror: &Buffer{In: true, Content: a.Value, Pos: pos}, payloadOf: a}
	s.List = append(s.List, a)
	return a
}

func (a *Attr) nest() *Attrs {
	if a.Nest == nil {
		a.Nest = &Attrs{Parent: a}
	}
	return a.Nest
}

// attribute is a value that points to one of the user's attributes, or is null if the message has none such.
type attribute struct {
	attr *Attr
	// other is what it points to on another path.
	other *Attr
	// tag is its type, if a walk has come to it.
	tag *Slot
}

// presence tests whether some attributes are there.
type presence struct {
	there  *limits
	attr   *Attr // Set if it is the test of one.
	absent bool
}

func (a attribute) each(do func(*Attr)) {
	if do(a.attr); a.other != nil {
		do(a.other)
	}
}

func (a attribute) there() *limits {
	if a.other != nil {
		return a.attr.there().or(a.other.there())
	}
	return a.attr.there()
}

// testPresence takes an attribute for a truth value.
func (f *frame) testPresence(a attribute, n *ctree.Node) value {
	a.each(func(attr *Attr) { attr.tests = appendNew(attr.tests, f.pos(n)) })
	return presence{there: a.there(), attr: a.attr}
}

// cell returns an element of the array into which attributes have been parsed.
func (f *frame) cell(set *Attrs, index value, n *ctree.Node) *object {
	var a attribute
	switch i := index.(type) {
	case number:
		if !i.stale {
			a.attr = set.attr(f.pos(n), Fact{Kind: Accepts, Value: i.val, Const: i.origin, Pos: f.pos(n)})
		}
	case data:
		if i.slot.tagOf != nil && i.plain() {
			set = i.slot.tagOf
			a = f.narrow(attribute{attr: set.attr(f.pos(n)), tag: i.slot}, n)
		}
	}
	if a.attr == nil {
		a.attr = set.attr(f.pos(n))
	}
	f.touch(n, "")
	a.attr.OfKind = a.attr.OfKind || f.ofKind
	return &object{value: a, stored: true}
}

// indexByType handles an array whose index is the type of the attribute that a walk has come to. The code may sort the
// attributes into it by itself, or have their sizes in it.
func (f *frame) indexByType(array *object, set *Attrs, n *ctree.Node) {
	if n.Type.Elem().Name == "nlattr" && !set.isWithin(array.attrs) {
		array.attrs = set
	}
	if !array.isTable() {
		return
	}
	for _, row := range array.init.Node.Kids {
		for size := range row.Kids[0].All() {
			if len(row.Kids) == 2 && size.Kind == ctree.Const && size.Of != nil && size.Val != 0 && size.Val == size.Of.Size {
				a := set.attr(f.pos(n), Fact{Kind: Accepts, Value: row.Val, Const: Expr{array.init.Unit, row.Kids[1]}})
				a.Read, a.Copied = true, size.Val
				a.payload.view(size.Of)
			}
		}
	}
}

// isWithin says whether a run is nested in another. Code that reads both into one array takes them for the same.
func (s *Attrs) isWithin(outer *Attrs) bool {
	return s.Parent != nil && (s.Parent.set == outer || s.Parent.set.isWithin(outer))
}

// walkAttrs gives the first attribute of a run, which stands for each in turn.
func (f *frame) walkAttrs(set *Attrs, pos Pos) attribute {
	tag := &Slot{tagOf: set}
	set.Tags = append(set.Tags, tag)
	f.pass(set.opening())
	return attribute{attr: set.attr(pos), tag: tag}
}

// narrow gives an attribute that a walk has come to the types that the current paths leave it.
func (f *frame) narrow(a attribute, n *ctree.Node) attribute {
	if a.tag == nil || f.state == nil || f.state.all() == nil {
		return a
	}
	all := f.state.all()
	if i := all.find(a.tag); i >= 0 && !all.spans[i].partial && all.spans[i].values != nil {
		a.attr = a.tag.tagOf.attr(f.pos(n), all.spans[i].values...)
	}
	return a
}

// attrsAt returns the run of attributes that a value points to the start of, or nil.
func attrsAt(v value) *Attrs {
	switch v := v.(type) {
	case attribute:
		return v.attr.set
	case ref:
		if o := v.obj; o.payloadOf != nil {
			set := o.payloadOf.nest()
			set.Behind = set.Behind || o != o.payloadOf.payload
			return set
		}
	}
	return nil
}

func (o *object) holdsAttrs() bool {
	return o.attrs != nil || !o.inSummary() && slices.ContainsFunc(o.parts, (*object).holdsAttrs)
}

// loseAttrs notes that code which is not followed can read the attributes behind a value.
func loseAttrs(v value) {
	switch v := v.(type) {
	case attribute:
		v.each(func(a *Attr) { a.Lost = true })
	case ref:
		if v.obj.attrs != nil {
			v.obj.attrs.Open = true
		} else if !v.obj.inSummary() {
			for _, part := range v.obj.parts {
				if part.attrs != nil {
					part.attrs.Open = true
				} else if r, ok := part.value.(ref); ok && r.obj.attrs != nil {
					r.obj.attrs.Open = true
				}
			}
		}
	}
}

// All lists the attributes of a run, each before those in it.
func (s *Attrs) All() (all []*Attr) {
	for _, a := range s.List {
		if all = append(all, a); a.Nest != nil && a.Nest.Parent == a {
			all = append(all, a.Nest.All()...)
		}
	}
	return all
}

// settle lists the types that walks have singled out.
func (s *Attrs) settle() {
	for _, tag := range s.Tags {
		for _, fact := range tag.Facts {
			if fact.Kind == Equals {
				s.attr(fact.Pos, fact).isNamed = true
			}
		}
	}
	for _, a := range s.List {
		if a.Nest != nil && a.Nest.Parent == a {
			a.Nest.settle()
		}
	}
}
