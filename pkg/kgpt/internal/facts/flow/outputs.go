// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// A field that the kernel fills in before it looks at it holds nothing of the user's.

// mention notes that the code names an array of the user's. It counts as read until that turns out to be a write.
func (r *run) mention(o *object) {
	if o.typ != nil && o.typ.Kind == ctree.Array && o.key.Record != "" && o.source() != nil {
		r.field(o.key).mentions++
	}
}

// overwrite models a call that fills what its first argument points to.
func (c *callSite) overwrite() {
	if o := c.deref(c.arg(0)); o != nil && o.key.Record != "" && o.source() != nil {
		slot := c.field(o.key)
		if slot.Written = true; c.argNode(0).Bare().Kind == ctree.Member {
			slot.mentions--
		}
	}
}

// clear notes that a whole record of the user's is overwritten. The fields that have not been read by then never are.
func (f *frame) clear(o *object, t *ctree.Type) {
	if o == nil || o.mirror == nil || t.Kind != ctree.Struct || !f.state.isCertain() || f.Opaque || f.Stored {
		return
	}
	for _, field := range t.Fields {
		if field.Name == "" || t.FieldType(field).Base().IsRecord() {
			continue
		}
		if slot := f.field(FieldKey{Record: t.Key, Field: field.Name}); !slot.IsLookedAt() {
			slot.Written, slot.Cleared = true, true
		}
	}
}

// isOverwritten says whether the current path has replaced the user's value of a field without looking at it.
func (f *frame) isOverwritten(o *object, slot *Slot) bool {
	if slot.Cleared {
		return true
	}
	for ; f != nil && !slot.Read; f = f.caller {
		if f.state != nil && slices.Contains(f.state.overwritten, o) {
			return true
		}
	}
	return false
}

// IsLookedAt says whether the code reads a slot, or any part of it if it is an array.
func (s *Slot) IsLookedAt() bool { return !s.Cleared && (s.Read || s.mentions > 0) }
