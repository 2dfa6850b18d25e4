// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
)

// site is an expression in a function or an initialiser.
type site struct {
	decl *ctree.Decl
	node *ctree.Node
	line int32 // Its own, or that of what it is a part of.
}

func siteOf(decl *ctree.Decl, n *ctree.Node) site {
	return site{decl, n, cmp.Or(n.Line, int32(decl.Line))}
}

func (s site) at(n *ctree.Node) site { return site{s.decl, n, cmp.Or(n.Line, s.line)} }

func (s site) arg(i int) site {
	if args := s.node.Args(); i < len(args) {
		return s.at(args[i])
	}
	return s.at(new(ctree.Node))
}

func (s site) pos() flow.Pos { return flow.Pos{File: s.decl.File, Line: int(s.line)} }

// text is a string that an expression may be, with '#' for a number that varies.
type text struct {
	value string
	pos   flow.Pos
}

const (
	maxTextDepth = 6
	maxTexts     = 8
	maxUsers     = 8 // Of more files that name something, only its own is read.
)

// texts lists the strings that an expression may be, whatever path the code takes.
func (x *extractor) texts(s site, depth int) []text {
	var texts []text
	for _, origin := range x.origins(s, depth) {
		switch format := formatArg(origin.node.Callee()); {
		case origin.node.Kind == ctree.String:
			texts = append(texts, text{origin.node.Name, origin.pos()})
		case format >= 0:
			texts = append(texts, x.formatted(origin, format, depth+1)...)
		}
	}
	return texts
}

// formatArg returns the place of the format or source string of a function that makes a string, or -1.
func formatArg(callee string) int {
	switch callee {
	case "kstrdup", "kstrdup_const":
		return 0
	case "kasprintf", "sprintf", "strcpy", "strscpy", "sized_strscpy", "strncpy", "strlcpy", "devm_kstrdup",
		"dev_set_name", "kobject_set_name":
		return 1
	case "snprintf", "scnprintf", "devm_kasprintf":
		return 2
	case "device_create":
		return 4
	case "device_create_with_groups":
		return 5
	}
	return -1
}

// origins follows variables, parameters and members back to the expressions that give them values.
func (x *extractor) origins(s site, depth int) []site {
	n := s.node.Bare()
	for n.Kind == ctree.Index || n.Kind == ctree.Unary && n.Op == ctree.AddrOf {
		n = n.Kids[0].Bare()
	}
	var sources []site
	switch {
	case depth > maxTextDepth:
		return nil
	case n.Kind == ctree.Cond:
		sources = []site{s.at(n.Kids[1]), s.at(n.Kids[2])}
	case n.Kind == ctree.InitList && n.Type.Kind == ctree.Array:
		// Of a long list of names, only the first is sure to be in use.
		for _, init := range n.Kids {
			if len(n.Kids) <= maxTexts || init.Val == 0 {
				sources = append(sources, s.at(init.Kids[0]))
			}
		}
	case n.Kind == ctree.Var:
		sources = append(latest(writes(s.decl, n), s.line), x.arguments(s.decl, int(n.Val))...)
	case n.Callee() != "" && len(n.Args()) == 0:
		sources = returns(x.Resolve(s.decl.Unit(), n.Callee()))
	case n.Kind == ctree.Global || n.Kind == ctree.Member:
		sources = x.stored(s, n)
	default:
		return []site{s.at(n)}
	}
	var origins []site
	for _, source := range sources {
		origins = appendNew(origins, x.origins(source, depth+1)...)
	}
	return origins
}

// latest drops what was printed into a buffer and then printed over, or is printed only after a line.
func latest(writes []site, line int32) []site {
	const alternatives = 6 // Writes within so many lines of each other are the arms of one branch.
	last := -1
	for i, write := range writes {
		if write.node.Kind != ctree.Call || i > 0 && write.line-writes[i-1].line < alternatives {
			return writes
		}
		if write.line <= line {
			last = i
		}
	}
	if last < 0 {
		return writes
	}
	return writes[last : last+1]
}

// returns lists what a function returns.
func returns(fn *ctree.Decl) []site {
	var values []site
	if fn != nil {
		for n := range fn.Body().All() {
			if n.Kind == ctree.Return {
				values = append(values, siteOf(fn, n).at(n.Kids[0]))
			}
		}
	}
	return values
}

// stored lists what a global or a member is given: in this function if anywhere, else in the unit.
func (x *extractor) stored(s site, n *ctree.Node) []site {
	if sources := writes(s.decl, n); len(sources) != 0 && s.decl.IsFunc {
		return sources
	}
	var sources []site
	unit := s.decl.Unit()
	if n.Kind == ctree.Global {
		if decl := x.Resolve(unit, n.Name); decl != nil && !decl.IsFunc {
			sources = append(sources, siteOf(decl, decl.Body()))
		}
	} else if owner := unit.Decl(n.Kids[0].Target()); owner != nil && owner.Body().Field(n.Name) != nil {
		return []site{siteOf(owner, owner.Body().Field(n.Name))}
	}
	for _, decl := range unit.Decls {
		sources = append(sources, writes(decl, n)...)
	}
	if len(sources) == 0 && n.Kind == ctree.Member && strings.Contains(n.Name, "name") {
		return x.storedElsewhere(n)
	}
	return sources
}

// storedElsewhere lists what other files put into a member, if few do.
func (x *extractor) storedElsewhere(member *ctree.Node) []site {
	const maxFiles = 8
	files := hookFiles(x.Code, hook{Member: flow.Member{Record: member.Of.Key, Field: member.Name}})
	if member.Type != nil && member.Type.Kind == ctree.Array { // It is printed into, not assigned.
		files = intersect(x.Files(index.Mention, member.Name), x.Files(index.Mention, "sprintf"))
	}
	var sources []site
	for _, file := range files {
		if len(files) > maxFiles {
			break
		}
		for _, decl := range x.Unit(file).Decls {
			sources = append(sources, writes(decl, member)...)
		}
	}
	return sources
}

func sameTarget(a, b *ctree.Node) bool {
	a = a.Bare()
	return a.Kind == b.Kind && a.Name == b.Name && a.Val == b.Val &&
		(a.Kind != ctree.Member || a.Of.Key == b.Of.Key && sameOwner(a.Kids[0], b.Kids[0]))
}

// sameOwner is false only for two different variables at file level.
func sameOwner(a, b *ctree.Node) bool {
	return a.Target() == b.Target() || a.Target() == "" || b.Target() == ""
}

// writes lists what one function or initialiser puts into a variable or a member.
func writes(decl *ctree.Decl, target *ctree.Node) []site {
	var sources []site
	for n := range decl.Body().All() {
		switch {
		case n.Kind == ctree.Assign && sameTarget(n.Kids[0], target):
			sources = append(sources, siteOf(decl, n).at(n.Kids[1]))
		case n.Kind == ctree.Declare && target.Kind == ctree.Var && n.Val == target.Val && n.Kids[0].Kind != ctree.Nop:
			sources = append(sources, siteOf(decl, n).at(n.Kids[0]))
		case n.Kind == ctree.InitList && target.Kind == ctree.Member && n.Type.Key == target.Of.Key &&
			n.Field(target.Name) != nil:
			sources = append(sources, siteOf(decl, n).at(n.Field(target.Name)))
		case formatArg(n.Callee()) > 0 && len(n.Args()) != 0 && sameTarget(n.Args()[0], target):
			sources = append(sources, siteOf(decl, n))
		}
	}
	return sources
}

// arguments lists what callers pass for a parameter.
func (x *extractor) arguments(fn *ctree.Decl, param int) []site {
	var args []site
	if param < fn.Params {
		for _, use := range x.uses(fn) {
			if use.node.Callee() == fn.Name {
				args = append(args, use.arg(param))
			}
		}
	}
	return args
}

// uses lists the calls, assignments and initialisers that name a function or a variable directly.
func (x *extractor) uses(target *ctree.Decl) []site {
	units := []*ctree.Unit{target.Unit()}
	if files := x.Files(index.Mention, target.Name); !target.Static && len(files) <= maxUsers {
		for _, file := range files {
			units = appendNew(units, x.Unit(file))
		}
	}
	var uses []site
	isTarget := func(n *ctree.Node) bool {
		return n.Target() == target.Name || n.Kind == ctree.Init && n.Kids[0].Target() == target.Name
	}
	for _, unit := range units {
		for _, decl := range unit.Decls {
			if !decl.Names(target.Name) {
				continue
			}
			for n := range decl.Body().All() {
				if (n.Kind == ctree.Call || n.Kind == ctree.Assign || n.Kind == ctree.InitList || n.Kind == ctree.Declare ||
					n.Kind == ctree.Cond) && slices.ContainsFunc(n.Kids, isTarget) {
					uses = append(uses, siteOf(decl, n))
				}
			}
		}
	}
	return uses
}

// memberTexts lists the strings that a unit puts into a member.
func (x *extractor) memberTexts(unit *ctree.Unit, member flow.Member) []text {
	var texts []text
	for _, decl := range unit.Decls {
		for _, source := range writes(decl, memberNode(member)) {
			texts = append(texts, x.texts(source, 0)...)
		}
	}
	return texts
}

func memberNode(member flow.Member) *ctree.Node {
	return &ctree.Node{Kind: ctree.Member, Name: member.Field, Of: &ctree.Type{Key: member.Record},
		Kids: []*ctree.Node{{}}}
}

// formatted expands the format that a call has at argument i.
func (x *extractor) formatted(call site, i, depth int) []text {
	var texts []text
	for _, format := range x.texts(call.arg(i), depth) {
		for _, value := range expand(format.value, func(n int, verb byte) []string {
			return x.operand(call.arg(i+1+n), verb, depth)
		}) {
			texts = append(texts, text{value, call.pos()})
		}
	}
	return texts
}

// deviceName stands in a text for the result of dev_name().
const deviceName = "\x00"

func (x *extractor) operand(arg site, verb byte, depth int) []string {
	var values []string
	switch n := arg.node.Bare(); {
	case verb == 's' && n.Callee() == "dev_name":
		return []string{deviceName}
	case verb == 's' && n.Kind == ctree.Member && strings.Contains(n.Of.File, "uapi/"):
		return chosenNames() // The user has named it in an earlier call.
	case verb == 's':
		for _, t := range x.texts(arg, depth) {
			values = appendNew(values, t.value)
		}
		// An optional part whose only known form is the empty one says nothing about the name.
		if n.Kind == ctree.Cond && slices.Equal(values, []string{""}) {
			return nil
		}
	case verb == 'c':
		for _, origin := range x.origins(arg, depth) {
			if origin.node.Kind == ctree.Const {
				values = appendNew(values, string(rune(origin.node.Val)))
			} else if origin.node.Op == ctree.Add && origin.node.Kids[0].Kind == ctree.Const {
				values = appendNew(values, string(rune(origin.node.Kids[0].Val))) // The first of 'a' + n.
			}
		}
	case n.Kind == ctree.Const && verb != 'x':
		return []string{strconv.FormatInt(n.Val, 10)}
	case strings.IndexByte("diux", verb) >= 0:
		return []string{"#"}
	}
	return values
}

// expand fills in a printf format. It gives nothing if an operand is unknown.
func expand(format string, operand func(n int, verb byte) []string) []string {
	results := []string{""}
	for n := 0; ; n++ {
		literal, rest, found := strings.Cut(format, "%")
		values := []string{""}
		if found {
			size := strings.IndexFunc(rest, func(r rune) bool { return !strings.ContainsRune("0123456789.-lhz", r) })
			if size < 0 {
				return nil
			}
			values, format = operand(n, rest[size]), rest[size+1:]
			if width, err := strconv.Atoi(rest[:size]); err == nil && rest[0] == '0' && slices.Equal(values, []string{"#"}) {
				values = []string{strings.Repeat("0", min(max(width-1, 0), 16)) + "#"}
			}
		}
		var longer []string
		for _, result := range results {
			for _, value := range values {
				longer = append(longer, result+literal+value)
			}
		}
		results = longer[:min(len(longer), maxTexts)]
		if !found {
			return results
		}
	}
}
