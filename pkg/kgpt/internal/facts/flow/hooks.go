// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"path"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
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
	// Those in other folders are a framework's drivers, each of which has its own types.
	isFar := func(file string) bool { return path.Dir(file) != path.Dir(c.unit.File) }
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
