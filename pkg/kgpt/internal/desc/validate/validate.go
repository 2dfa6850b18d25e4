// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package validate says whether descriptions are valid. In the fork, syzkaller's compiler has the last word.
// Elsewhere, package syzlang's checker stands in.
package validate

import (
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Compiler is syzkaller's. It returns the faults of all sources, and also tries programs with the targets' calls.
type Compiler func(arch string, context, targets []*syzlang.Source) []*syzlang.Error

// Validator checks descriptions for one architecture.
type Validator struct {
	Arch     string
	compiler Compiler
}

// New returns the best validator for descriptions that go with tree. The compiler needs syzkaller's own
// calls, so stand-ins for the core types are not enough for it.
func New(compiler Compiler, arch string, tree []*syzlang.Source) Validator {
	hasCoreCalls := func(s *syzlang.Source) bool {
		return filepath.Base(s.Name) == "sys.txt" &&
			slices.ContainsFunc(s.Decls, func(d *syzlang.Decl) bool { return d.Kind == syzlang.Call })
	}
	if !slices.ContainsFunc(tree, hasCoreCalls) {
		compiler = nil
	}
	return Validator{arch, compiler}
}

func (v Validator) String() string {
	if v.compiler != nil {
		return "syzkaller's compiler"
	}
	return "syz-kgpt's own checker"
}

// Check returns the faults of the targets. Only the compiler also returns faults of the context.
func (v Validator) Check(context, targets []*syzlang.Source) []*syzlang.Error {
	if v.compiler == nil {
		return syzlang.Check(v.Arch, context, targets)
	}
	if errs := v.compiler(v.Arch, context, targets); len(errs) != 0 {
		return errs
	}
	return syzlang.CheckSpecialCalls(v.Arch, context, targets)
}
