// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
)

// anyOf calls each of several functions, of which only one runs.
func (c *callSite) anyOf(callees []value) (result value) {
	guarded := c.state.guarded
	c.state.guarded = guarded || len(callees) > 1
	before, after := c.state.paths, paths{}
	for i, callee := range callees {
		c.state.paths = before
		v := c.invoke(c, callee)
		if !isFailure(v) {
			after = after.or(c.state.paths)
		}
		if i == 0 {
			result = v
		} else {
			result = join(result, v)
		}
	}
	if c.state.paths = after; after.all() == nil {
		c.state.paths = before
	}
	c.state.guarded = guarded
	return result
}

func (c *callSite) nearUnits() []*ctree.Unit {
	if slices.ContainsFunc(c.args, isCommand) {
		return c.query.Near
	}
	return append(slices.Clip(c.query.Near), c.unit)
}

// implementations finds what operation tables close by put into a function pointer. Nil among them stands for others.
func (c *callSite) implementations(member Member) []value {
	const maxTargets = 4
	if name := c.query.Examples[member]; name != "" && !c.searching {
		return []value{function{unit: c.unit, name: name}, nil}
	}
	if c.takesAttrs() {
		return implementationsIn(c.query.Message.Implementers(member), member)
	}
	units := c.nearUnits()
	targets := implementationsIn(units, member)
	if len(targets) > maxTargets {
		return nil
	}
	if c.searching || slices.ContainsFunc(c.args, isCommand) || c.reach() < sameSubsystem {
		return targets
	}
	// What one implementation refuses, another may take.
	others := slices.DeleteFunc(slices.Clone(c.code.Setters(member.Record, member.Field)), func(file string) bool {
		return slices.ContainsFunc(units, func(unit *ctree.Unit) bool { return unit.File == file })
	})
	// Those in other folders are a framework's drivers, each of which has its own types. An architecture has
	// a folder for each vendor.
	isFar := func(file string) bool {
		dir := path.Dir(c.unit.File)
		return path.Dir(file) != dir && (!strings.HasPrefix(file, "arch/") || path.Dir(path.Dir(file)) != dir)
	}
	if len(others) > maxTargets || slices.ContainsFunc(others, isFar) {
		if targets == nil {
			return nil
		}
		return append(targets, nil)
	}
	for _, file := range others {
		targets = append(targets, implementationsIn([]*ctree.Unit{c.code.Unit(file)}, member)...)
	}
	return targets
}

func implementationsIn(units []*ctree.Unit, member Member) (targets []value) {
	for _, unit := range units {
		for _, decl := range unit.Decls {
			if !decl.IsFunc && decl.Type().Key == member.Record {
				if name := decl.Body().Field(member.Field).Target(); name != "" {
					targets = appendNew(targets, value(function{unit: unit, name: name}))
				}
			}
		}
	}
	return targets
}

// staticCall returns the function pointer that a static call stands for, if it is named after one: foo_bar for
// foo_ops.bar.
func (c *callSite) staticCall(trampoline string) (Member, bool) {
	name, ok := strings.CutPrefix(trampoline, "__SCT__")
	if !ok || c.searching || c.reach() < sameSubsystem {
		return Member{}, false
	}
	for i := range len(name) {
		if m := (Member{name[:i] + "_ops", name[i+1:]}); name[i] == '_' && len(c.code.Setters(m.Record, m.Field)) != 0 {
			return m, true
		}
	}
	return Member{}, false
}

// registered finds the functions that modules put into a function pointer at file level, through its setter.
func (c *callSite) registered(pointer string) (targets []value) {
	const maxFiles = 3
	for _, setter := range c.unit.Decls {
		if !setter.IsFunc || setter.Params != 1 || !setter.Names(pointer) || !assignsParam(setter, pointer) {
			continue
		}
		files := c.code.Files(index.Mention, setter.Name)
		for _, file := range files[:min(len(files), maxFiles)] {
			for _, name := range handedTo(c.code.Unit(file), setter.Name) {
				targets = appendNew(targets, value(function{unit: c.code.Unit(file), name: name}))
			}
		}
	}
	return targets
}

func assignsParam(fn *ctree.Decl, global string) bool {
	return slices.ContainsFunc(fn.Body().Kids, func(n *ctree.Node) bool {
		return n.Kind == ctree.Assign && n.Kids[0].Target() == global && n.Kids[1].Bare().Kind == ctree.Var
	})
}

// handedTo lists the functions that a unit passes as the first argument of another.
func handedTo(unit *ctree.Unit, callee string) (names []string) {
	for _, decl := range unit.Decls {
		if !decl.Names(callee) {
			continue
		}
		for n := range decl.Body().All() {
			if n.Callee() == callee && len(n.Args()) == 1 && n.Args()[0].Target() != "" {
				names = append(names, n.Args()[0].Target())
			}
		}
	}
	return names
}
