// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
)

// Ack is what the kernel has answered to a netlink message.
type Ack struct {
	Errno int
	// Message is that of the extended ack.
	Message string
	// Missing and Bad are the types of the attributes that it names, or 0.
	Missing, Bad int
}

// The parts of netlink's ABI that an ack is made of.
const (
	headerSize, errnoSize, attrHeaderSize = 16, 4, 4
	typeError, typeDone                   = 2, 3
	flagCapped, flagHasAttrs              = 0x100, 0x200
	attrMessage, attrOffset, attrMissing  = 1, 2, 5
	attrTypeMask                          = 0x3fff
)

var order = binary.LittleEndian

func aligned(size int) int { return (size + 3) &^ 3 }

// readAck takes the first reply to a message, which may be cut short. One with data counts as a success.
func readAck(reply []byte) *Ack {
	if len(reply) < headerSize+errnoSize {
		return nil
	}
	ack, kind, flags := new(Ack), order.Uint16(reply[4:]), order.Uint16(reply[6:])
	if kind != typeError && kind != typeDone {
		return ack
	}
	ack.Errno = max(0, -int(int32(order.Uint32(reply[headerSize:]))))
	request, size := reply[headerSize+errnoSize:], 0
	if kind == typeError && len(request) >= headerSize {
		if size = headerSize; flags&flagCapped == 0 {
			size = aligned(int(order.Uint32(request)))
		}
	}
	if flags&flagHasAttrs != 0 && size <= len(request) {
		ack.readAttrs(request[size:], request[:size])
	}
	return ack
}

func (ack *Ack) readAttrs(attrs, request []byte) {
	for len(attrs) >= attrHeaderSize {
		size := int(order.Uint16(attrs))
		if size < attrHeaderSize || size > len(attrs) {
			return
		}
		payload, number := attrs[attrHeaderSize:size], 0
		if len(payload) == 4 {
			number = int(order.Uint32(payload))
		}
		switch order.Uint16(attrs[2:]) {
		case attrMessage:
			ack.Message = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(string(bytes.TrimRight(payload, "\x00")), "?"),
				func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
		case attrMissing:
			ack.Missing = number
		case attrOffset:
			if number+attrHeaderSize <= len(request) {
				ack.Bad = int(order.Uint16(request[number+2:]) & attrTypeMask)
			}
		}
		attrs = attrs[min(aligned(size), len(attrs)):]
	}
}

// readAcks makes the result of each netlink message that of its ack.
func (r *Run) readAcks() {
	for i := range r.Calls {
		c := &r.Calls[i]
		if c.Ack = readAck(c.Reply); c.Ack != nil && c.Succeeded() {
			c.Errno = c.Ack.Errno
		}
	}
}
