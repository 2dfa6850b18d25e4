// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func words(values ...uint32) (data []byte) {
	for _, v := range values {
		data = order.AppendUint32(data, v)
	}
	return data
}

func TestAcks(t *testing.T) {
	const einval = 1<<32 - 22
	request := words(24, 16, 0, 0, 8|7<<16, 99)
	refusal := slices.Concat(words(0, typeError|flagHasAttrs<<16, 0, 0, einval), request,
		words(12|attrMessage<<16), []byte("no\x1b\nway\x00"), words(8|attrOffset<<16, 16, 8|attrMissing<<16, 3))
	for name, c := range map[string]struct {
		reply []byte
		want  *Ack
	}{
		"none":      {nil, nil},
		"success":   {slices.Concat(words(0, typeError|flagCapped<<16, 0, 0, 0), request[:headerSize]), &Ack{}},
		"data":      {words(0, 16, 0, 0, einval), &Ack{}},
		"dump":      {words(0, typeDone, 0, 0, einval), &Ack{Errno: 22}},
		"refusal":   {refusal, &Ack{Errno: 22, Message: "no way", Missing: 3, Bad: 7}},
		"cut short": {refusal[:40], &Ack{Errno: 22}},
	} {
		assert.Equal(t, c.want, readAck(c.reply), name)
	}
	for size := range refusal {
		assert.NotPanics(t, func() { readAck(refusal[:size]) })
	}
	run := &Run{Calls: []Call{{Finished: true, Reply: refusal}, {Finished: true}}}
	run.readAcks()
	assert.False(t, run.Calls[0].Succeeded())
	assert.True(t, run.Calls[1].Succeeded())
}
