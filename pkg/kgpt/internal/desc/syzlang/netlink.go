// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"slices"
	"strings"
)

// IsNetlink says whether a resource is a socket of one netlink protocol, or of any.
func (s *Scope) IsNetlink(resource string) bool {
	return strings.HasPrefix(resource, "sock_nl_") || resource == "sock_diag" ||
		slices.Contains(s.Ancestry(resource), "sock_netlink")
}

// IsAttribute says whether t is laid out as a netlink attribute: a length and a type of 16 bits each, and a payload.
func (t *Type) IsAttribute() bool {
	return t.Kind == "struct" && len(t.Members) > 2 && t.Members[0].Type.Kind == "len" && t.Members[0].Type.Size == 2
}
