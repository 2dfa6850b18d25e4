// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"cmp"
	"math"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Slot is a number that a call passes in, or the length of some bytes.
type Slot struct {
	Path string
	// Record and Field name its place. Record is "" for an argument, or what that points to.
	Record, Field string
	Type          *syzlang.Type
	Value         uint64
	// Choices, if set, makes Value the index of a string, an option or a way to make a resource.
	Choices int
	// InMessage is set if it is in a netlink message.
	InMessage bool
}

// Mask has the bits that the value can have.
func (slot Slot) Mask() uint64 {
	if slot.Type.Kind == "array" || slot.Choices != 0 {
		return math.MaxUint32
	}
	return math.MaxUint64 >> (64 - cmp.Or(slot.Type.Bits, 8*slot.Type.Size))
}

// Allows says whether the description has a slot's value.
func (b *Builder) Allows(slot Slot) bool {
	allowed, mask := b.Allowed(slot.Type), uint64(0)
	for _, value := range allowed {
		mask |= value
	}
	switch {
	case slot.Type.Kind == "const":
		return slices.ContainsFunc(allowed, func(value uint64) bool { return value&slot.Mask() == slot.Value })
	case slot.Type.Kind == "len":
		return false // The value that it has anyway is never asked about.
	case slot.Type.Kind == "flags":
		return slot.Value&^mask == 0
	case slot.Type.Kind == "int" && len(allowed) == 2:
		return (slot.Value-allowed[0])&slot.Mask() <= allowed[1]-allowed[0]
	}
	return true
}

// Neighbours gives slots with other values that the description allows. The slots take turns.
func (b *Builder) Neighbours(slots []Slot) []Slot {
	const most, page = 70, 4096
	var others []Slot
	for turn := 0; turn < MaxCalls && len(others) < most; turn++ {
		for _, slot := range slots {
			values := []uint64{0, 1, page, slot.Mask()}
			if slot.Choices != 0 {
				values = nil
				for i := range uint64(slot.Choices) {
					values = append(values, i)
				}
			} else if slot.Type.Kind == "flags" {
				values = append([]uint64{0}, b.Allowed(slot.Type)...)
			}
			values = slices.DeleteFunc(values, func(value uint64) bool {
				other := slot
				other.Value = value
				return value == slot.Value || value > slot.Mask() || !b.Allows(other)
			})
			if turn < len(values) {
				slot.Value = values[turn]
				others = append(others, slot)
			}
		}
	}
	return others[:min(len(others), most)]
}
