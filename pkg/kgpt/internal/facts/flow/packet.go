// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

// A message that is copied into an empty sk_buff is still the user's data when the code reads skb->data.

// packets models the calls that move the ends of an sk_buff.
func (c *callSite) packets(name string) (value, bool) {
	switch name {
	case "skb_put", "__skb_put":
		fresh := new(object)
		if !c.isPacketBegun {
			c.packet = fresh
		}
		c.isPacketBegun = true
		return ref{fresh}, true
	case "skb_push", "__skb_push", "skb_pull", "__skb_pull", "skb_put_data", "skb_put_u8", "skb_put_zero":
		c.isPacketBegun, c.isPacketMoved = true, true
	}
	return nil, false
}

func (r *run) hasPacket() bool { return r.packet != nil && r.packet.mirror != nil && !r.isPacketMoved }

// ofPacket returns a member of the sk_buff that holds the user's message, or nil.
func (r *run) ofPacket(member Member) value {
	switch {
	case member.Record != "sk_buff" || !r.hasPacket():
	case member.Field == "data":
		return ref{r.packet}
	case member.Field == "len":
		return r.input(Length())
	}
	return nil
}

// typePacket gives the message the records that the code reads it as.
func (r *run) typePacket() {
	if r.packet == nil || r.packet.mirror == nil {
		return
	}
	b := r.packet.mirror
	if b.Views = r.readViews(r.packet); b.Views != nil {
		b.Type, b.Count, b.Loose, b.Packet = b.Views[0], 1, false, true
	} else if b.Type != nil && b.Type.IsRecord() && b.Count != 1 {
		b.Type, b.Count = nil, 0
	}
}

// noteLength handles a comparison of a field with the size of all the user's data.
func (f *frame) noteLength(d, length data, isEqual bool, pos Pos) {
	f.noteRest(d, length, isEqual, pos)
	f.noteRest(length, d, isEqual, pos)
	if d.slot == f.Length {
		d, length = length, d
	}
	if length.slot != f.Length || d.slot.Key.Record == "" || d.weak || d.mask != (number{}) {
		return
	}
	if length.per != 0 && d.plain() {
		d.scale = length.per
	} else if length.scale != 1 {
		return
	}
	if d.offset -= length.offset; d.scale > 0 && (isEqual || d.offset > 0) {
		d.slot.add(Fact{Kind: Counts, Target: f.Arg, Scale: d.scale, Value: d.offset, Pos: pos})
	}
}

// noteRest handles a field of a header that, with the header's size, must equal the size of the buffer that they are
// in.
func (f *frame) noteRest(d, size data, isEqual bool, pos Pos) {
	if !isEqual || !size.plain() || d.scale != 1 || d.offset <= 0 || d.weak || d.slot.Key.Record == "" ||
		size.slot.Key.Record == "" || d.slot.Key.Record == size.slot.Key.Record {
		return
	}
	for _, fact := range size.slot.Facts {
		if fact.Kind == Counts && fact.Scale == 1 && fact.Value == 0 {
			d.slot.add(Fact{Kind: Counts, Target: fact.Target, Scale: 1, Value: d.offset, Pos: pos})
		}
	}
}

// noteWhole handles a field that must equal the size of its record, with as many elements as another field says.
func (f *frame) noteWhole(d, size data, pos Pos) {
	if key := d.slot.Key; d.plain() && key.Record != "" && key.Record == size.slot.Key.Record && hasSizeName(d.slot) &&
		size.scale > 1 && size.offset > 0 {
		d.slot.add(Fact{Kind: Counts, Target: f.Arg, Scale: 1, Pos: pos})
		size.slot.add(Fact{Kind: Counts, Target: f.Arg, Scale: size.scale, Value: size.offset, Pos: pos})
	}
}
