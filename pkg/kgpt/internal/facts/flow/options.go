// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// UnionUse is what the code does with one type of union in the user's data.
type UnionUse struct {
	Members []string // An anonymous one goes by the key of its type.
	Exposed bool     // Code that was not followed may use others.
}

// option is a use of one member of a union in the user's data.
type option struct {
	key   FieldKey
	union *object
}

func (r *run) noteOption(union *object, n *ctree.Node) {
	if n.Of.Kind == ctree.Union && union.source() != nil {
		r.options = appendNew(r.options, option{FieldKey{Record: n.Of.Key, Field: cmp.Or(n.Name, n.Type.Key)}, union})
	}
}

func (o *object) isExposed() bool { return o != nil && (o.exposed || o.parent.isExposed()) }

func (r *run) listOptions() {
	r.Unions = map[string]UnionUse{}
	for _, o := range r.options {
		use := r.Unions[o.key.Record]
		r.Unions[o.key.Record] = UnionUse{appendNew(use.Members, o.key.Field), use.Exposed || o.union.isExposed()}
	}
}
