// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file keep an integer to the values with which a call can succeed. Each returns nil if it does not
// apply.

// limit lists the facts of one kind that hold on every path. Those of other calls count only if this one leaves the
// place alone, so that one struct serves them all, or if it has a bound whose value it does not show.
func (u usage) limit(kind flow.FactKind) []flow.Fact {
	var facts []flow.Fact
	mine := u.mine()
	if kind == flow.AtMost && len(mine.facts(flow.AtMost)) == 0 && len(mine.facts(flow.Bounded)) != 0 {
		mine = u
	}
	for _, slot := range mine.all {
		own := slices.DeleteFunc(usageOf(slot).facts(kind), func(f flow.Fact) bool { return !f.Always })
		if len(own) == 0 && slot.Read && kind != flow.AtMost {
			return nil
		}
		facts = append(facts, own...)
	}
	return facts
}

func byValue(a, b flow.Fact) int { return cmp.Compare(a.Value, b.Value) }

// fixed: every other value is refused. A call that surely never reads the field follows those that want it zero.
func (b *builder) fixed(_ *ctree.Type, at place, width int64) *iface.Type {
	facts := at.uses.limit(flow.Must)
	if len(facts) == 0 || (facts[0].Value != 0 || at.uses.opaque) && !at.uses.isOwn() || !fits(facts[0].Value, width) ||
		slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Value != facts[0].Value }) {
		return nil
	}
	return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{b.bound(facts[0])},
		Evidence: because(facts, "refuses any other value")}
}

// bound is the value of a fact, under the name that the code gives it, if it does.
func (b *builder) bound(fact flow.Fact) iface.Const {
	if fact.Const.Node != nil && fact.Const.Node.Val == fact.Value {
		return b.constant(fact.Const)
	}
	return iface.Const{Value: fact.Value}
}

// accepted: all but some values are refused.
func (b *builder) accepted(_ *ctree.Type, at place, width int64) *iface.Type {
	facts := at.uses.limit(flow.Accepts)
	var values []iface.Const
	for _, fact := range facts {
		values = append(values, b.bound(fact))
	}
	values = distinct(values, width)
	why := because(facts, "refuses all but these")
	if len(values) < 2 {
		return nil
	}
	low, high := slices.MinFunc(facts, byValue).Value, slices.MaxFunc(facts, byValue).Value
	if high-low+1 == int64(len(values)) && low >= 0 &&
		!slices.ContainsFunc(values, func(c iface.Const) bool { return c.Name != "" }) {
		return &iface.Type{Kind: iface.Range, Values: []iface.Const{{Value: low}, {Value: high}}, Evidence: why}
	}
	return flagSet(at, values, width, why)
}

// largest returns the greatest value that is not refused, unless that only guards against overflow.
func (u usage) largest(width int64) (flow.Fact, bool) {
	const tooWide = 1 << 24
	facts := u.limit(flow.AtMost)
	if len(facts) == 0 {
		return flow.Fact{}, false
	}
	upper := slices.MaxFunc(facts, byValue)
	return upper, upper.Value > 0 && upper.Value < tooWide && upper.Value < 1<<min(width, 62)-1
}

// allowedBits returns those that some call lets through.
func (u usage) allowedBits(width int64) (mask uint64, why []flow.Fact) {
	why = u.limit(flow.OnlyBits)
	for _, fact := range why {
		mask |= uint64(fact.Value)
	}
	if why == nil {
		mask = ^mask
	}
	return mask << (64 - width) >> (64 - width), why
}

// powers: it must be a power of two.
func (b *builder) powers(_ *ctree.Type, at place, width int64) *iface.Type {
	const usual = 1 << 16
	facts := at.uses.limit(flow.PowerOfTwo)
	if len(facts) == 0 {
		return nil
	}
	low, high := int64(1), int64(usual)
	if least := at.uses.limit(flow.AtLeast); len(least) != 0 {
		low = slices.MinFunc(least, byValue).Value
	}
	if upper, ok := at.uses.largest(width); ok {
		high = upper.Value
	}
	var values []iface.Const
	for v := int64(1); v <= high; v *= 2 {
		if v >= low {
			values = append(values, iface.Const{Value: v})
		}
	}
	// syzkaller would combine values that share no bit. With one that is no power, it picks one at a time.
	if len(values) > 2 {
		values = append(values, iface.Const{Value: values[0].Value | values[1].Value})
	}
	return flagSet(at, values, width, because(facts, "takes only a power of two"))
}

// bounds: larger values are refused. Where calls differ, the range is the widest.
func (b *builder) bounds(t *ctree.Type, at place, width int64) *iface.Type {
	if t.Name == "bool" && width > 1 {
		return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: 1}}, Evidence: at.declaration("a bool")}
	}
	upper, ok := at.uses.largest(width)
	if upper.Kind == flow.AtMost && upper.Value == 0 && upper.Const.Node.Symbol() != "" && !t.Signed && at.uses.isOwn() {
		return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{}},
			Evidence: because([]flow.Fact{upper}, "refuses larger values")}
	} else if !ok {
		return cmp.Or(b.arrayBound(at, width), b.lowerBound(at, width))
	}
	found := &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, b.bound(upper)},
		Evidence: because([]flow.Fact{upper}, "refuses larger values")}
	// Code that was not followed may take values that another call refuses.
	if least := at.uses.limit(flow.AtLeast); len(least) != 0 && (at.uses.isOwn() || !at.uses.opaque) {
		lower := slices.MinFunc(least, byValue)
		if lower.Value < upper.Value && fits(lower.Value, width) &&
			(lower.Value > 0 || lower.Value < 0 && t.Signed && upper.Value < 1<<(width-1) && lower.Value >= -2*upper.Value-2) {
			found.Values[0] = b.bound(lower)
		}
	}
	isZero := func(f flow.Fact) bool { return f.Value == 0 }
	if found.Values[0].Value == 0 && upper.Value > 1 && at.uses.isOwn() &&
		slices.ContainsFunc(at.uses.limit(flow.Never), isZero) {
		found.Values[0] = iface.Const{Value: 1}
	}
	mask, _ := at.uses.allowedBits(width)
	if step := int64(mask & -mask); step > 1 && found.Values[0].Value >= 0 && found.Values[0].Value+2*step <= upper.Value {
		found.Step = step
		if low := found.Values[0].Value; low%step != 0 {
			found.Values[0] = iface.Const{Value: low - low%step + step}
		}
	}
	return found
}

// lowerBound: it must be at least the size of a struct, or a number that the fuzzer seldom exceeds.
func (b *builder) lowerBound(at place, width int64) *iface.Type {
	const seldom, page, room = 64, 4096, 16
	least := at.uses.limit(flow.AtLeast)
	if len(least) == 0 || !at.uses.isOwn() {
		return nil
	}
	lower := slices.MinFunc(least, byValue)
	isSize := lower.Const.Node != nil && lower.Const.Node.Of.IsRecord()
	high := iface.Const{Value: min(max(page, room*lower.Value), 1<<min(width-1, 62)-1)}
	if most := at.uses.limit(flow.AtMost); len(most) != 0 && fits(slices.MaxFunc(most, byValue).Value, min(width-1, 30)) {
		high = b.bound(slices.MaxFunc(most, byValue))
	} else if !isSize {
		return nil
	} else if len(at.uses.mine().facts(flow.Bounded)) != 0 {
		high.Value = min(high.Value, 2*lower.Value) // It must also fit into something.
	}
	if lower.Value < 2 || lower.Value < seldom && !isSize || lower.Value >= high.Value {
		return nil
	}
	return &iface.Type{Kind: iface.Range, Values: []iface.Const{b.bound(lower), high},
		Evidence: guessed(because(least, "refuses smaller values"))}
}

// arrayBound: it says how much of an array of fixed size is used.
func (b *builder) arrayBound(at place, width int64) *iface.Type {
	for _, fact := range at.uses.facts(flow.Counts) {
		if at.record == nil || fact.Target.Key.Record != at.record.Key || fact.Value != 0 {
			continue
		}
		for _, f := range at.record.Fields {
			t := at.record.FieldType(f)
			count := t.Len
			if fact.Scale != 0 {
				count = t.Size / fact.Scale
			}
			if f.Name == fact.Target.Key.Field && t.Kind == ctree.Array && t.Len > 1 && count > 1 && fits(count+1, width) {
				return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: count}},
					Evidence: guessed(because([]flow.Fact{fact}, "says how much of "+f.Name+" is used"))}
			}
		}
	}
	return nil
}

// aligned is how many bits an aligned number varies in. With few values, one call soon names what another has made.
const aligned = 8

// isFewAligned tells a range whose alignment is the code's, and whose end is only that guess.
func isFewAligned(t *iface.Type) bool {
	return t.Kind == iface.Range && t.Step != 0 && t.Values[1] == iface.Const{Value: t.Step << aligned} &&
		len(t.Evidence) != 0 && t.Evidence[0].Guess
}

// widenAligned gives such fields a second option, with the aligned values of up to 52 bits. Elements of arrays and
// plain arguments keep their few values.
func (b *builder) widenAligned(s *iface.Struct) {
	const widest = 52 // As a physical address has.
	for _, f := range s.Fields {
		near := f.Type
		if !isFewAligned(near) || near.Size < 4 || near.Bits != 0 {
			continue
		}
		far, width := new(*near), min(8*near.Size, widest)
		if near.Word {
			width = 32 // It must fit on every architecture.
		}
		far.Values = []iface.Const{{}, {Value: 1<<width - near.Step}}
		f.Type = b.intern(&iface.Struct{CName: fmt.Sprint(b.group.Name, "_", near.Integer(), "_by_", near.Step), Union: true,
			Own: true, Size: near.Size, Align: near.Size, Evidence: near.Evidence[0],
			Fields: []*iface.Field{{Name: "small", Type: near}, {Name: "large", Type: far}}})
		f.Type.Evidence, f.Type.Cast = near.Evidence, true // A statement may replace it, as it may any guess.
	}
}

// masked: bits that have no names are refused, as they are of a value that must be aligned.
func (b *builder) masked(_ *ctree.Type, at place, width int64) *iface.Type {
	const enough = 12 // The fuzzer combines them.
	mask, facts := at.uses.allowedBits(width)
	refused := width - int64(bits.OnesCount64(mask))
	why := because(facts, "refuses other bits")
	switch {
	case mask == 0:
		return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{}}, Evidence: why}
	case refused == 0 || mask&1 != 0 && mask>>(2*enough) != 0:
		return nil
	case isMaskName(at.field) && bits.Len64(mask) == int(width):
		return nil
	case mask&1 == 0 && bits.Len64(mask) == int(width) && bits.TrailingZeros64(mask) == int(refused) &&
		refused+aligned < min(width, 48):
		step := int64(mask & -mask)
		return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: step << aligned}}, Step: step,
			Evidence: guessed(because(facts, "wants it aligned"))}
	case mask&(mask+1) == 0:
		return &iface.Type{Kind: iface.Range, Values: []iface.Const{{}, {Value: int64(mask)}}, Evidence: why}
	}
	var values []iface.Const
	for ; mask != 0 && len(values) < enough; mask &= mask - 1 {
		values = append(values, iface.Const{Value: int64(mask & -mask)})
	}
	return flagSet(at, values, width, guessed(why)) // They are only some of the values that pass.
}

// withNeededBits puts into every value the bits without which the call is refused.
func (b *builder) withNeededBits(t *iface.Type, at place, width int64) *iface.Type {
	facts := at.uses.limit(flow.NeedsBits)
	if len(facts) != 1 || !at.uses.isOwn() || t.Kind != iface.Int && t.Kind != iface.Flags ||
		!fits(facts[0].Value, width) {
		return t
	}
	needed := b.bound(facts[0])
	values, all := []iface.Const{needed}, needed.Value
	for _, c := range t.Values {
		both := iface.Const{Value: c.Value | needed.Value}
		if c.Header != "" && c.Header == needed.Header && c.Expr == "" && c.Value != needed.Value {
			both.Name = c.Name + "_AND_" + strings.TrimPrefix(needed.Name, commonPrefix([]iface.Const{c, needed}))
			both.Header, both.Expr = c.Header, "("+c.Name+" | "+needed.Name+")"
		}
		values, all = append(values, both), all|c.Value
	}
	if t.Kind == iface.Int {
		mask, _ := at.uses.allowedBits(width)
		all = int64(mask)
	}
	return flagSet(at, append(values, iface.Const{Value: all}), width,
		append(because(facts, "refuses it without this bit"), t.Evidence...))
}

// skipped: it passes over the start of a buffer, where the records begin.
func (b *builder) skipped(_ *ctree.Type, at place, _ int64) *iface.Type {
	if facts := at.uses.facts(flow.Skips); len(facts) != 0 {
		return &iface.Type{Kind: iface.Fixed, Values: []iface.Const{{}},
			Evidence: guessed(because(facts, "skips so many bytes"))}
	}
	return nil
}
