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
	picks := func(view *ctree.Type) bool {
		return view.Key != t.Key &&
			slices.ContainsFunc(length.facts(flow.Passes), func(f flow.Fact) bool { return f.Value == view.Size })
	}
	if hasForms(buffer) && b.tags == nil && slices.ContainsFunc(buffer.Views, picks) {
		return b.alternatives(buffer, name)
	}
	return b.content(buffer, name)
}
