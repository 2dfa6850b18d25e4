// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheckLayouts(t *testing.T) {
	s := &iface.Struct{Size: 8, Fields: []*iface.Field{{Name: "a", Type: new(iface.Type)},
		{Name: "b", BitOffset: 32, Type: new(iface.Type)}}}
	file := &File{Group: &iface.Group{Structs: []*iface.Struct{s}}, printedAs: map[*iface.Struct]string{s: "s"}}
	for text, want := range map[string][]string{
		"s {\na int8\nb int32\n}":            nil,
		"s {\na int8\nb int64\n}":            {"f:1: s has 16 bytes, but 8 in the kernel"},
		"s {\na int8\nb int8\n} [size[8]]\n": {"f:1: s has b at bit 8, but at 32 in the kernel"},
	} {
		source, errs := syzlang.NewSource("f", []byte(text), nil, "amd64")
		require.Empty(t, errs)
		var got []string
		for _, err := range file.checkLayouts(syzlang.NewScope("amd64", []*syzlang.Source{source})) {
			got = append(got, err.Error())
		}
		assert.Equal(t, want, got)
	}
}
