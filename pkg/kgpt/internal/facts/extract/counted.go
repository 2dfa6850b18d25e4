// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"regexp"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The attribute is read from the text, since it is off unless the kernel's own compiler has it.
var countedBy = regexp.MustCompile(`__counted_by(?:_le|_be|_ptr)?\((\w+)\)`)

// pairDeclared makes a length of the field that an array is declared to be counted by.
func (b *builder) pairDeclared(s *iface.Struct, t *ctree.Type) {
	for _, f := range t.Fields {
		array := s.Field(f.Name)
		if array == nil || !isOpenEnded(array.Type) || isMeasured(array, s) || f.Line == 0 || f.Line > len(b.lines(t.File)) {
			continue
		}
		match := countedBy.FindStringSubmatch(b.lines(t.File)[f.Line-1])
		if match == nil {
			continue
		}
		if count := s.Field(match[1]); count != nil && isPlainNumber(count.Type) {
			count.Type = &iface.Type{Kind: iface.Len, Name: array.Name, Size: count.Type.Size, BigEndian: count.Type.BigEndian,
				Word:     count.Type.Word,
				Evidence: []iface.Evidence{evidence(flow.Pos{File: t.File, Line: f.Line}, "it is declared to count this")}}
		}
	}
}
