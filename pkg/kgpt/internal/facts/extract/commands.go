// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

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
	search := flow.Run(x.Code, with(q, map[int]flow.Input{at: flow.Symbolic()}))
	h.hooks, h.forwards = appendNew(h.hooks, search.Hooks...), appendNew(h.forwards, search.Stops...)
	if search.Truncated {
		h.Left, h.LacksCommands = appendNew(h.Left, "commands in code too large to follow"), true
	}
	for _, name := range search.Lost {
		h.Incomplete, h.LacksCommands = true, true
		h.Left = appendNew(h.Left, "the commands of "+name+", whose file clang could not parse")
	}
	commands := x.commands(search.Matches)
	if len(search.Matches) == 0 && len(search.Hooks) == 0 && len(search.Stops) == 0 && !h.inner {
		x.traceAnyCommand(h, q, at)
	}
	commands = slices.DeleteFunc(commands, func(cmd command) bool { return h.has(cmd.Value) })
	q.Greatest = x.greatestFor(h.Evidence.File)
	for i, trace := range x.runEach(q, at, commands) {
		cmd := commands[i]
		if c := x.accept(h, "ioctl", cmd, trace); c != nil {
			c.encoded = cmd.encoded
			if claim := x.Tree.Arch.Decode(cmd.Value); claim.In || claim.Out {
				c.Encoded = claim.Size
			}
		}
	}
}

// traceAnyCommand handles a function that copies its argument whatever the command is. If a macro is
// made from the argument's type, that is the command meant.
func (x *extractor) traceAnyCommand(h *handler, q flow.Query, at int) {
	trace := flow.Run(x.Code, with(q, map[int]flow.Input{at: flow.Fixed(0), at + 1: flow.Arg()}))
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
func (x *extractor) runEach(q flow.Query, at int, commands []command) []*flow.Trace {
	var queries []*flow.Query
	for _, cmd := range commands {
		queries = append(queries, with(q, map[int]flow.Input{at: flow.Fixed(cmd.Value), at + 1: flow.Arg(),
			at + 2: flow.Length()}))
	}
	return x.runAll(queries)
}

// runAll runs queries side by side, since each waits for other files to be parsed.
func (x *extractor) runAll(queries []*flow.Query) []*flow.Trace {
	traces, faults := make([]*flow.Trace, len(queries)), make([]any, len(queries))
	parallel.Each(len(queries), 2*x.opts.Jobs, func(i int) {
		defer func() { faults[i] = recover() }()
		traces[i] = flow.Run(x.Code, queries[i])
	})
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
		return m.Bits != uint32(cmd.Value) && m.Pos != cmd.match.Pos || x.isRelays(m)
	})
	if trace.Refused || len(hits) == 0 {
		h.refused++
		if trace.Refused && len(hits) != 0 {
			h.AlwaysFail = appendNew(h.AlwaysFail, cmd.label)
		}
		return nil
	}
	hit := hits[len(hits)-1]
	c := &call{trace: trace, label: cmd.label, site: hit.Pos, shared: x.isShared(h, hits[0]) || x.isShared(h, hit)}
	c.Syscall, c.Command, c.Evidence = syscall, &cmd.Const, evidence(hit.Pos, "dispatches "+cmd.label)
	h.calls = append(h.calls, c)
	return c
}

// isRelays tells a comparison in a function that only copies the argument for another file's handler.
func (x *extractor) isRelays(m flow.Match) bool {
	return len(m.Via) != 0 && x.frameworkWith(func(fw *framework) bool { return fw.relay == m.Via[len(m.Via)-1] }) != nil
}

// isCompat tells the files that translate a driver's commands for 32-bit programs.
func isCompat(file string) bool {
	return strings.Contains(file, "compat") || strings.HasSuffix(file, "ioctl32.c") || strings.HasSuffix(file, "ioc32.c")
}

// isShared says whether a command was dispatched in a function of another file that others call too.
func (x *extractor) isShared(h *handler, m flow.Match) bool {
	const definerAndCaller = 2
	if m.Pos.File == h.Evidence.File || h.query.Entry != nil && m.Pos.File == h.query.Entry.File ||
		h.Triple != nil && path.Dir(m.Pos.File) == path.Dir(h.ops[len(h.ops)-1].decl.File) {
		return false
	}
	return slices.ContainsFunc(m.Via, func(name string) bool {
		users := slices.DeleteFunc(x.Files(index.Mention, name), isCompat)
		return len(users) > definerAndCaller && x.frameworkWith(func(fw *framework) bool { return fw.relay == name }) == nil
	})
}
