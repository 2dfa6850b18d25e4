// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
)

// AddSockets adds the options of sockets to a set, and the calls that take their addresses. An option
// goes by its system call and its name, and an address by its system call and its family.
func (s *Set) AddSockets() *Set {
	families := map[string]string{}
	for _, call := range s.calls {
		if len(call.Families) == 1 && call.Returns != "sock" {
			families[call.Returns] = call.Families[0].Name
		}
	}
	for _, call := range s.calls {
		switch call.Syscall {
		case "setsockopt", "getsockopt":
			for _, v := range slices.DeleteFunc(slices.Clone(call.Commands), func(v existing.Value) bool { return !v.Known }) {
				s.add(call, call.Syscall+" "+v.Name, v, 3)
			}
		case "bind", "connect":
			if family := families[call.Takes]; family != "" {
				s.add(call, call.Syscall+" "+family, existing.Value{}, 1)
			}
		}
	}
	return s
}
