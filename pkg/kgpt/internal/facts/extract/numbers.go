// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The fields of an ioctl number, as far as all architectures lay them out alike.
const (
	nrMask   = 0xff
	typeMask = 0xff00
	fullMask = ^uint32(0)
)

// command is a number that a handler may dispatch.
type command struct {
	iface.Const
	label   string
	encoded *ctree.Type
	match   flow.Match
}

// commands turns comparisons into whole ioctl numbers, with names.
func (x *extractor) commands(matches []flow.Match) []command {
	var types []uint32
	for _, m := range matches {
		if m.Mask == typeMask {
			types = append(types, m.Bits)
		}
	}
	var commands []command
	for _, m := range matches {
		cmd, ok := x.resolve(m, types)
		if !ok {
			continue
		}
		cmd.match, cmd.Value = m, int64(uint32(cmd.Value))
		cmd.Needs = x.headersBehind(m.Unit, cmd)
		if i := slices.IndexFunc(commands, func(c command) bool { return c.Value == cmd.Value }); i < 0 {
			commands = append(commands, cmd)
		} else if commands[i].Name == "" {
			commands[i] = cmd
		}
	}
	return append(commands, x.unnumbered(matches, types, commands)...)
}

// headersBehind finds the headers that a command's macro uses. Its own header may not include them.
func (x *extractor) headersBehind(unit *ctree.Unit, cmd command) string {
	var headers []string
	if t := cmd.encoded; t != nil && t.Base().IsRecord() {
		headers = append(headers, t.Base().File)
	}
	if macro := x.Macro(unit, cmd.label); macro != nil {
		for _, word := range macro.Body {
			if word[0] >= 'A' && word[0] <= 'Z' {
				headers = appendNew(headers, x.Home(unit, word))
			}
		}
	}
	headers = slices.DeleteFunc(headers, func(h string) bool { return h == cmd.Header || includable(h) == "" })
	return strings.Join(headers, " ")
}

// unnumbered makes up whole numbers for the commands that have only their last byte named, and no macro.
// The code looks at nothing else, so any direction and size will do.
func (x *extractor) unnumbered(matches []flow.Match, types []uint32, known []command) []command {
	const size = 256
	var made []command
	for _, m := range matches {
		if m.Mask != nrMask || len(m.Consts) != 1 || m.Consts[0].Node.Symbol() == "" ||
			slices.ContainsFunc(slices.Concat(known, made), func(c command) bool { return uint32(c.Value)&nrMask == m.Bits }) {
			continue
		}
		value := x.Tree.Arch.Encode(iface.Command{In: true, Out: true, Size: size}) | int64(cmp.Or(types...)|m.Bits)
		made = append(made, command{Const: iface.Const{Value: value}, label: m.Consts[0].Node.Name, match: m})
	}
	return made
}

func (x *extractor) resolve(m flow.Match, types []uint32) (command, bool) {
	if m.Mask&nrMask == 0 {
		return command{}, false
	}
	fits := func(value int64) bool {
		return uint32(value)&m.Mask == m.Bits && (m.Mask == fullMask || value&typeMask != 0 && value>>32 == 0)
	}
	var symbols []string
	for _, c := range m.Consts {
		for n := range c.Node.All() {
			if n.Symbol() != "" && fits(n.Val) {
				return command{Const: x.constant(flow.Expr{Unit: c.Unit, Node: n}), label: n.Name, encoded: n.Of}, true
			}
			if n.Name != "" {
				symbols = append(symbols, n.Name)
			}
		}
	}
	for _, c := range m.Consts {
		if fits(c.Node.Val) && m.Mask == nrMask {
			// A table's row holds the whole number, with the name pasted together by a macro.
			m.Mask, m.Bits = fullMask, uint32(c.Node.Val)
		}
	}
	if found, ok := x.lookUp(m, symbols, types); ok || m.Mask != fullMask || len(m.Consts) == 0 {
		return found, ok
	}
	return command{Const: iface.Const{Value: int64(m.Bits)}, label: fmt.Sprintf("0x%x", m.Bits),
		encoded: m.Consts[0].Node.Of}, true
}

// lookUp finds the macro for a command that the code knows only by a part of its number.
func (x *extractor) lookUp(m flow.Match, symbols []string, types []uint32) (best command, ok bool) {
	bestScore := 0
	for _, macro := range x.macrosOf(m.Unit) {
		if uint32(macro.Value)&m.Mask != m.Bits {
			continue
		}
		score := 0
		switch {
		case slices.Contains(symbols, macro.label) ||
			slices.ContainsFunc(macro.body, func(word string) bool { return slices.Contains(symbols, word) }):
			score = 3
		case m.Mask&typeMask == typeMask && macro.Expr == "":
			score = 2
		case m.Mask&typeMask == typeMask || slices.Contains(types, uint32(macro.Value)&typeMask):
			score = 1
		}
		if score > bestScore {
			best, bestScore = macro.command, score
		}
	}
	return best, bestScore != 0
}

// commandMacro is a macro that stands for an ioctl number.
type commandMacro struct {
	command
	body []string
}

// macrosOf has clang evaluate the ioctl macros that a unit sees beyond the common headers.
func (x *extractor) macrosOf(unit *ctree.Unit) []commandMacro {
	return x.commandMacros.Get(unit, func() []commandMacro {
		var macros []commandMacro
		var exprs []string
		for _, header := range unit.Headers {
			if strings.Contains(header, "asic_reg") || strings.HasPrefix(header, "include/trace/") {
				continue
			}
			for _, macro := range x.Tree.Index.Macros(header) {
				if len(macro.Params) <= 2 && mayBeCommand(macro.Body) {
					macros = append(macros, instantiate(macro, header))
					exprs = append(exprs, macros[len(macros)-1].spelling())
				}
			}
		}
		values := x.Evaluate(unit.File, exprs)
		var evaluated []commandMacro
		for _, macro := range macros {
			if n := values[macro.spelling()]; n != nil && n.Val&typeMask != 0 {
				macro.Value, macro.encoded = int64(uint32(n.Val)), n.Of
				evaluated = append(evaluated, macro)
			}
		}
		return evaluated
	})
}

// mayBeCommand says whether a macro applies _IOR, DRM_IOWR or another of their like.
func mayBeCommand(body []string) bool {
	for len(body) != 0 && body[0] == "(" {
		body = body[1:]
	}
	return len(body) > 1 && body[1] == "(" && (strings.Contains(body[0], "_IO") || strings.HasPrefix(body[0], "IO")) &&
		!slices.Contains(body, "#") && !slices.Contains(body, ";")
}

// instantiate picks arguments for a macro such as EVIOCGBIT(ev, len): a fair size, and the first of anything else.
func instantiate(macro index.Macro, header string) commandMacro {
	m := commandMacro{command{Const: iface.Const{Name: macro.Name, Header: includable(header)}, label: macro.Name},
		macro.Body}
	var args []string
	for _, param := range macro.Params {
		param = strings.ToLower(param)
		switch {
		case strings.Contains(param, "len") || strings.Contains(param, "size"):
			args = append(args, "256")
		case param == "n":
			args = append(args, "1")
		default:
			args = append(args, "0")
		}
	}
	if macro.Params != nil {
		m.Name, m.Expr = macro.Name+"_"+strings.Join(args, "_"), macro.Name+"("+strings.Join(args, ", ")+")"
	}
	return m
}

func (m commandMacro) spelling() string {
	if m.Expr != "" {
		return m.Expr
	}
	return m.Name
}
