// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
)

func TestInterfaceOfFamily(t *testing.T) {
	vcan := &syzlang.Decl{Kind: syzlang.Resource, Name: "ifindex_vcan"}
	checkout := &existing.Tree{Sources: []*syzlang.Source{{File: &syzlang.File{Decls: []*syzlang.Decl{vcan}}}}}
	printed := func(ifindex string, upstream *existing.Tree) string {
		g := &iface.Group{Handlers: []*iface.Handler{{Ifindex: ifindex}}}
		pr := newPrinter(&groupPlan{Group: g}, new(iface.Kernel), Options{}, newNamespace(Options{Upstream: upstream}, ""))
		return pr.expr(&iface.Type{Kind: iface.Resource, Name: "ifindex", Size: 4}, false).Text
	}
	assert.Equal(t, "ifindex_vcan", printed("ifindex_vcan", checkout))
	assert.Equal(t, "ifindex", printed("ifindex_vcan", nil))
	assert.Equal(t, "ifindex", printed("", checkout))
}
