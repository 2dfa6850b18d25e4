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

// The rules in this file spare the fuzzer the fields of its input that only carry results.

// isOutput says whether the kernel fills a field in, and never looks at what the user has put there.
func (b *builder) isOutput(at place) bool {
	trace, u := b.call.trace, at.uses
	switch {
	case !b.isInput || at.record == nil || at.record.Kind != ctree.Struct || trace.Truncated ||
		slices.ContainsFunc(u.all, (*flow.Slot).IsLookedAt) || u.own != nil && u.own.IsLookedAt():
		return false
	case u.own != nil && u.own.Cleared:
		return true
	case u.opaque || slices.ContainsFunc(b.inputs[at.record.Key], func(t *flow.Trace) bool { return t.Opaque }):
		return false
	case u.own != nil && u.own.Written:
		return true
	}
	return !trace.Stored && b.nesting == 1 &&
		slices.ContainsFunc(u.all, func(slot *flow.Slot) bool { return slot.Written })
}

// mayMeanMore tells the results that a reader would expect to be resources or flags.
func mayMeanMore(field string) bool {
	return isKindName(field) || strings.HasSuffix(field, "id") || strings.Contains(field, "handle") ||
		lastWord(field) == "fd"
}

// unread: it is an output.
func (b *builder) unread(_ *ctree.Type, at place, _ int64) *iface.Type {
	if !b.isOutput(at) || mayMeanMore(at.field) || at.declared().Kind == ctree.Array {
		return nil
	}
	return outputZero(at, 0)
}

func outputZero(at place, size int64) *iface.Type {
	return &iface.Type{Kind: iface.Fixed, Size: size, Values: []iface.Const{{}}, Output: true,
		Evidence: guessed(at.declaration("only written"))}
}

// unreadArray is unread for an array of numbers.
func (b *builder) unreadArray(t *ctree.Type, at place) *iface.Type {
	if t.Elem().Kind != ctree.Int || t.Len == 0 || !b.isOutput(at) {
		return nil
	}
	return &iface.Type{Kind: iface.Array, Count: t.Len, Size: t.Size, Cast: true, Elem: outputZero(at, t.Elem().Size)}
}

// noteInput lists the record that a call copies in, if it copies one.
func (b *builder) noteInput(c *call) {
	if buffer := c.trace.Arg.Pointee; buffer != nil && buffer.In && buffer.Type != nil && buffer.Type.IsRecord() &&
		c.Command != nil {
		b.inputs[buffer.Type.Key] = append(b.inputs[buffer.Type.Key], c.trace)
	}
}

// hasOutputs says whether a buffer is one in which outputs are told from inputs. A record that one command reads and
// another fills is, so that one struct serves both.
func (b *builder) hasOutputs(buffer *flow.Buffer) bool {
	if arg := b.call.trace.Arg.Pointee; buffer.Content.Read && (arg == nil || buffer.Content != arg.Content) {
		return false // Its start is also read as something else.
	}
	return buffer.In && buffer.Out || b.inputs[buffer.Type.Key] != nil && b.call.Command != nil
}
