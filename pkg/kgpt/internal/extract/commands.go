// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/index"
	"golang.org/x/sync/errgroup"
)

// The fields of an ioctl number, as asm-generic/ioctl.h lays them out.
const (
	nrMask    = 0xff
	typeMask  = 0xff00
	sizeShift = 16
	sizeMask  = 0x3fff
	dirShift  = 30
	fullMask  = ^uint32(0)
)

// command is a number that a handler may dispatch.
type command struct {
	iface.Const
	label   string
	encoded *ctree.Type
	match   flow.Match
}

func with(q flow.Query, inputs map[int]flow.Input) *flow.Query {
	for i, input := range q.Params {
		if _, ok := inputs[i]; !ok {
			inputs[i] = input
		}
	}
	q.Params = inputs
	return &q
}

// traceIoctls finds the commands that a function compares, and runs it with each.
func (x *extractor) traceIoctls(h *handler, q flow.Query, at int) {
	search := flow.Run(x.Program, with(q, map[int]flow.Input{at: flow.Symbolic()}))
	h.hooks, h.forwards = appendNew(h.hooks, search.Hooks...), appendNew(h.forwards, search.Stops...)
	if search.Truncated {
		h.problems = appendNew(h.problems, "commands in code too large to follow")
	}
	for _, name := range search.Lost {
		h.problems = appendNew(h.problems, "the commands of "+name+", whose file clang could not parse")
	}
	commands := x.commands(h, search.Matches)
	if len(search.Matches) == 0 && len(search.Hooks) == 0 && len(search.Stops) == 0 && h.parent == nil {
		x.traceAnyCommand(h, q, at)
	}
	commands = slices.DeleteFunc(commands, func(cmd command) bool { return h.has(cmd.Value) })
	for i, trace := range x.runEach(q, at, commands) {
		cmd := commands[i]
		if c := x.accept(h, "ioctl", cmd, trace); c != nil {
			c.encoded = cmd.encoded
			if uint32(cmd.Value)>>dirShift != 0 {
				c.Encoded = cmd.Value >> sizeShift & sizeMask
			}
		}
	}
}

// traceAnyCommand handles a function that copies its argument whatever the command is. If a macro is
// made from the argument's type, that is the command meant.
func (x *extractor) traceAnyCommand(h *handler, q flow.Query, at int) {
	trace := flow.Run(x.Program, with(q, map[int]flow.Input{at + 1: flow.Arg()}))
	if trace.Refused || trace.Arg.Pointee == nil || trace.Arg.Pointee.Type == nil {
		return
	}
	c := &call{trace: trace, label: "any", site: trace.Arg.Pointee.Pos}
	c.Syscall, c.Command, c.Evidence = "ioctl", new(iface.Const), evidence(c.site, "takes any command")
	for _, macro := range x.macrosOf(q.Entry.Unit()) {
		if t := macro.encoded; t != nil && t.IsRecord() && t.Key == trace.Arg.Pointee.Type.Key {
			c.Command, c.label = &macro.Const, macro.label
		}
	}
	h.calls = append(h.calls, c)
}

// runEach runs a query with each command as parameter number at, followed by the argument and its length.
// The runs go side by side, since each waits for other files to be parsed.
func (x *extractor) runEach(q flow.Query, at int, commands []command) []*flow.Trace {
	traces := make([]*flow.Trace, len(commands))
	faults := make([]any, len(commands))
	var group errgroup.Group
	group.SetLimit(2 * x.opts.Jobs)
	for i, cmd := range commands {
		group.Go(func() error {
			defer func() { faults[i] = recover() }()
			traces[i] = flow.Run(x.Program, with(q, map[int]flow.Input{at: flow.Fixed(cmd.Value), at + 1: flow.Arg(),
				at + 2: flow.Length()}))
			return nil
		})
	}
	_ = group.Wait()
	if fault := cmp.Or(faults...); fault != nil {
		panic(fault) // Here it costs only this handler.
	}
	return traces
}

func (h *handler) has(ioctl int64) bool {
	return slices.ContainsFunc(h.calls, func(c *call) bool { return c.Syscall == "ioctl" && c.Command.Value == ioctl })
}

// accept adds a command to its handler, if the run with it reached code of its own and could succeed.
func (x *extractor) accept(h *handler, syscall string, cmd command, trace *flow.Trace) *call {
	hits := slices.DeleteFunc(slices.Clone(trace.Matches), func(m flow.Match) bool {
		return m.Bits != uint32(cmd.Value) && m.Pos != cmd.match.Pos
	})
	if trace.Refused || len(hits) == 0 {
		h.refused++
		return nil
	}
	hit := hits[len(hits)-1]
	c := &call{trace: trace, label: cmd.label, site: hit.Pos, shared: x.isShared(h, hits[0])}
	c.Syscall, c.Command, c.Evidence = syscall, &cmd.Const, evidence(hit.Pos, "dispatches "+cmd.label)
	h.calls = append(h.calls, c)
	return c
}

// isShared says whether a command was dispatched in a function of another file that others call too.
func (x *extractor) isShared(h *handler, m flow.Match) bool {
	const definerAndCaller = 2
	if m.Pos.File == h.Evidence.File || h.query.Entry != nil && m.Pos.File == h.query.Entry.File ||
		h.Triple != nil && path.Dir(m.Pos.File) == path.Dir(h.ops[len(h.ops)-1].decl.File) {
		return false
	}
	return slices.ContainsFunc(m.Via, func(name string) bool {
		return len(x.Files(index.Mention, name)) > definerAndCaller && name != "video_usercopy" && name != "dvb_usercopy"
	})
}

// commands turns comparisons into whole ioctl numbers, with names.
func (x *extractor) commands(h *handler, matches []flow.Match) []command {
	var types []uint32
	for _, m := range matches {
		if m.Mask == typeMask {
			types = append(types, m.Bits)
		}
	}
	var commands []command
	for _, m := range matches {
		if m.Mask&nrMask == 0 {
			continue
		}
		found := x.resolve(m, types)
		if len(found) == 0 && len(m.Consts) != 0 && m.Mask&nrMask == nrMask && hasFunction(m) {
			h.problems = appendNew(h.problems, fmt.Sprintf("no macro was found for the command at %v:%v", m.Pos.File, m.Pos.Line))
		}
		for _, cmd := range found {
			cmd.match, cmd.Value = m, int64(uint32(cmd.Value))
			if t := cmd.encoded; t != nil && t.Base().IsRecord() && t.Base().File != cmd.Header && cmd.Header != "" {
				cmd.Needs = includable(t.Base().File)
			}
			if i := slices.IndexFunc(commands, func(c command) bool { return c.Value == cmd.Value }); i < 0 {
				commands = append(commands, cmd)
			} else if commands[i].Name == "" {
				commands[i] = cmd
			}
		}
	}
	return commands
}

// hasFunction tells a real comparison from an empty row of a table, which has only its index.
func hasFunction(m flow.Match) bool {
	return slices.ContainsFunc(m.Consts, func(c flow.Expr) bool { return c.Node.Val != 0 })
}

func (x *extractor) resolve(m flow.Match, types []uint32) []command {
	fits := func(value int64) bool {
		return uint32(value)&m.Mask == m.Bits && (m.Mask == fullMask || value&typeMask != 0 && value>>32 == 0)
	}
	var symbols []string
	for _, c := range m.Consts {
		for n := range c.Node.All() {
			if n.Symbol() != "" && fits(n.Val) {
				return []command{{Const: x.constant(flow.Expr{Unit: c.Unit, Node: n}), label: n.Name, encoded: n.Of}}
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
	if found := x.lookUp(m, symbols, types); len(found) != 0 {
		return found
	}
	if m.Mask != fullMask || len(m.Consts) == 0 {
		return nil
	}
	return []command{{Const: iface.Const{Value: int64(m.Bits)}, label: fmt.Sprintf("0x%x", m.Bits),
		encoded: m.Consts[0].Node.Of}}
}

// lookUp finds the macro for a command that the code knows only by a part of its number.
func (x *extractor) lookUp(m flow.Match, symbols []string, types []uint32) []command {
	var best []command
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
			best, bestScore = []command{macro.command}, score
		}
	}
	return best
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
	m := commandMacro{command{Const: iface.Const{Name: macro.Name, Header: includable(header)}, label: macro.Name}, macro.Body}
	var args []string
	for _, param := range macro.Params {
		switch param = strings.ToLower(param); {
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
