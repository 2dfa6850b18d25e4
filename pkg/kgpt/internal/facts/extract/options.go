// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// optionValue types the value of the current setsockopt or getsockopt.
func (b *builder) optionValue(dir iface.Dir) *iface.Type {
	buffer := b.call.trace.Arg.Pointee
	if must := usageOf(b.call.trace.Arg).limit(flow.Must); buffer == nil && len(must) != 0 && must[0].Value == 0 &&
		dir == iface.In {
		return &iface.Type{Kind: iface.Fixed, Size: 8, Values: []iface.Const{{}}, Evidence: because(must, "refuses a value")}
	} else if buffer == nil {
		t := b.pointer(iface.Raw(0), dir, flow.Pos{}, "")
		t.Optional = len(usageOf(b.call.trace.Length).limit(flow.Must)) != 0 || usageOf(b.call.trace.Arg).isOptional()
		return t
	}
	if dir == iface.Out && buffer.In {
		dir = iface.InOut
	}
	return b.pointer(b.optionContent(buffer, dir), dir, buffer.Pos, "copies the value")
}

// optionContent also goes by what the code asks of the option's length.
func (b *builder) optionContent(buffer *flow.Buffer, dir iface.Dir) *iface.Type {
	name, length, t := strings.ToLower(b.call.label), usageOf(b.call.trace.Length), buffer.Type
	if dir != iface.In || t == nil || t.Kind != ctree.Struct || buffer.Count != 1 || isAnyInternetAddress(buffer) {
		return b.content(buffer, name)
	}
	for _, fact := range length.facts(flow.OnlyBits) {
		if step := fact.Value & -fact.Value; isUnit(step) && t.Size%step != 0 {
			return b.paddedHeader(t, name, step)
		}
	}
	picks := func(view *ctree.Type) bool {
		return view.Key != t.Key &&
			slices.ContainsFunc(length.facts(flow.Passes), func(f flow.Fact) bool { return f.Value == view.Size })
	}
	if hasForms(buffer) && b.tags == nil && slices.ContainsFunc(buffer.Views, picks) {
		return b.alternatives(buffer, name)
	}
	return b.content(buffer, name)
}

// paddedHeader types a record that is followed by bytes up to a multiple of step. A field may count the further steps.
func (b *builder) paddedHeader(t *ctree.Type, name string, step int64) *iface.Type {
	defer b.enterBuffer(false)()
	older := slices.Clip(b.group.Structs)
	header := b.record(t, name, new(flow.Buffer))
	if header.Kind != iface.Record {
		return header
	}
	s := b.group.Struct(header.Name).Clone()
	b.group.Structs = slices.DeleteFunc(slices.Clone(b.group.Structs), func(other *iface.Struct) bool {
		return other.Name == s.Name && !slices.Contains(older, other)
	})
	s.Align, s.Padded = step, true
	for _, f := range s.Fields {
		for _, fact := range b.usage(flow.FieldKey{Record: t.Key, Field: f.Name}).mine().facts(flow.Counts) {
			if fact.Scale == step && fact.Value == step {
				f.Type = &iface.Type{Kind: iface.Bytes, Name: tailOf(t), Step: step, Size: f.Type.Size,
					Evidence: because([]flow.Fact{fact}, "gives the size")}
			}
		}
	}
	return b.intern(s)
}
