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

// compile is set by a file that only the fork has. With exercise, it also tries programs with the targets' calls.
var compile func(arch string, context, targets []*syzlang.Source, exercise bool) []*syzlang.Error

// Validator checks descriptions for one architecture.
type Validator struct {
	Arch     string
	compiler bool
}

// New returns the best validator for descriptions that go with tree. The compiler needs syzkaller's own
// calls, so stand-ins for the core types are not enough for it.
func New(arch string, tree []*syzlang.Source) Validator {
	hasCoreCalls := func(s *syzlang.Source) bool {
		return filepath.Base(s.Name) == "sys.txt" &&
			slices.ContainsFunc(s.Decls, func(d *syzlang.Decl) bool { return d.Kind == syzlang.Call })
	}
	return Validator{arch, compile != nil && slices.ContainsFunc(tree, hasCoreCalls)}
}

func (v Validator) String() string {
	if v.compiler {
		return "syzkaller's compiler"
	}
	return "syz-kgpt's own checker"
}

// Check returns the faults of the targets. Only the compiler also returns faults of the context.
func (v Validator) Check(context, targets []*syzlang.Source) []*syzlang.Error {
	if !v.compiler {
		return syzlang.Check(v.Arch, context, targets)
	}
	if errs := compile(v.Arch, context, targets, true); len(errs) != 0 {
		return errs
	}
	return syzlang.CheckSpecialCalls(v.Arch, context, targets)
}

// Strict is Check for what syz-kgpt prints, which must pass both validators. The quicker one goes first.
func (v Validator) Strict(context, targets []*syzlang.Source) []*syzlang.Error {
	errs := syzlang.Check(v.Arch, context, targets)
	if len(errs) != 0 || !v.compiler {
		return errs
	}
	alone := len(context) == 1 && context[0].Name == syzlang.CoreName
	if alone {
		context = []*syzlang.Source{context[0], syzlang.CoreUser(v.Arch)}
	}
	return compile(v.Arch, context, targets, !alone)
}
