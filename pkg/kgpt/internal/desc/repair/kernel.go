// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// UseKernel lets a repair draw on a kernel's code, and on what the rules find there for a selector.
func (opts *Options) UseKernel(code *source.Code, sameLayout func(*syzlang.Type, *ctree.Type) error,
	extract func(selector string) (*iface.Kernel, error)) {
	firstUser := func(name string) []string {
		users := code.Files(index.Mention, name)
		return users[:min(len(users), 1)]
	}
	opts.Layout = func(name string, t *syzlang.Type) error {
		if c := code.Record(firstUser(name), name); c != nil {
			return sameLayout(t, c)
		}
		return nil
	}
	opts.Constants = func(names []string) map[string]iface.Const {
		var users []string
		for _, name := range names {
			users = append(users, firstUser(name)...)
		}
		return code.Constants(users, names)
	}
	opts.Facts = func(file *syzlang.File) []*syzlang.Decl { return factsFor(code, extract, file) }
}

// factsFor prints what the rules find for the first path or command of a file that leads to a handler.
func factsFor(code *source.Code, extract func(selector string) (*iface.Kernel, error),
	file *syzlang.File) []*syzlang.Decl {
	const maxTries = 5
	var paths, users []string
	scope := syzlang.NewScope(code.Tree.Arch.Name, []*syzlang.Source{syzlang.Core(), {File: file}})
	for _, call := range existing.Calls(scope) {
		paths = append(paths, call.Paths...)
		for _, command := range call.Commands {
			users = append(users, code.Files(index.Mention, command.Name)...)
		}
	}
	selectors := slices.Compact(append(paths, users...))
	for _, selector := range selectors[:min(len(selectors), maxTries)] {
		facts, err := extract(selector)
		if err != nil {
			continue
		}
		var decls []*syzlang.Decl
		for _, printed := range emit.Print(facts, emit.Options{Evaluate: code.Extract, Jobs: 1}) {
			decls = append(decls, printed.Syntax.Decls...)
		}
		return decls
	}
	return nil
}
