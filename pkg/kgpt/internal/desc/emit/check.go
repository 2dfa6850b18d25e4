// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Check returns the text of some files as it is stored, and its errors when it is compiled with other descriptions.
func Check(v validate.Validator, context []*syzlang.Source, files ...*File) ([]*syzlang.Source, []*syzlang.Error) {
	var printed []*syzlang.Source
	for _, f := range files {
		source, errs := f.Source(v.Arch)
		if len(errs) != 0 {
			return nil, errs
		}
		printed = append(printed, source)
	}
	errs := v.Check(context, printed)
	scope := syzlang.NewScope(v.Arch, slices.Concat(context, printed))
	for _, f := range files {
		errs = append(errs, f.checkLayouts(scope)...)
	}
	return printed, errs
}

// checkLayouts finds the structs that a scope with this file in it lays out otherwise than clang did.
func (f *File) checkLayouts(scope *syzlang.Scope) []*syzlang.Error {
	var errs []*syzlang.Error
	for _, s := range f.Group.Structs {
		d := scope.Types[f.printedAs[s]]
		if d == nil {
			continue
		}
		if fault := differs(f.Group, s, scope.Resolve(name(d.Name), d.Pos, false)); fault != "" {
			errs = append(errs, &syzlang.Error{Pos: d.Pos, Message: d.Name + " " + fault})
		}
	}
	return errs
}

func differs(g *iface.Group, s *iface.Struct, printed *syzlang.Type) string {
	if !printed.Varlen && !s.Varlen && printed.Size != s.Size {
		return fmt.Sprintf("has %v bytes, but %v in the kernel", printed.Size, s.Size)
	}
	for _, f := range s.Fields {
		for _, m := range printed.Members {
			if f.Name == m.Name && f.BitOffset != m.BitOffset {
				return fmt.Sprintf("has %v at bit %v, but at %v in the kernel", m.Name, m.BitOffset, f.BitOffset)
			}
		}
		if g.IsVarlen(f.Type) {
			break
		}
	}
	return ""
}
