// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// command returns the argument that has a call's ioctl command or socket option, or nil.
func (s *Search) command(call string) *syzlang.Member {
	index, ok := map[string]int{"ioctl": 1, "setsockopt": 2, "getsockopt": 2}[s.Builder.Scope.Calls[call].Syscall()]
	args := s.Builder.Args(call).Members
	if !ok || index >= len(args) || args[index].Type.Kind != "const" || len(s.Builder.Allowed(args[index].Type)) == 0 {
		return nil
	}
	return args[index]
}

// commandValue is for a call that has a command.
func (s *Search) commandValue(call string) uint64 {
	return s.Builder.Allowed(s.command(call).Type)[0]
}

// controls returns a step with commands in place of its own that the driver does not know. Two differ
// only in their numbers, since many drivers check a command's type and size before they look it up.
func (s *Search) controls(step program.Step) []program.Step {
	const nonsense = 0x7ff3
	arg := s.command(step.Call)
	if arg == nil {
		return nil
	}
	controls := []program.Step{step.With(arg.Name, nonsense)}
	if s.Builder.Scope.Calls[step.Call].Syscall() != "ioctl" {
		return controls
	}
	for _, unused := range []uint64{0xfd, 0x7d} {
		command := s.commandValue(step.Call)&^0xff | unused
		for command&0xff != 0 && s.commands[command&0xffff] {
			command--
		}
		controls = append(controls, step.With(arg.Name, command))
	}
	return controls
}

// unknownCode gives the addresses that the controls cover. Of the two with other numbers, one may fall into a
// range of commands, so only what both cover counts.
func unknownCode(controls []program.Line, run *manager.Run) map[string]bool {
	unknown, second := map[string]bool{}, map[string]bool{}
	for i, control := range controls {
		for _, address := range run.Calls[control.Index].Cover {
			second[address] = second[address] || i == 1
			unknown[address] = unknown[address] || i == 0 || i == 2 && second[address]
		}
	}
	return unknown
}

// findCase looks at a command that runs no code of its own. If the driver compares an unknown command with
// it, then it has a case, which shares its code with the default, as those of unconfigured features do.
func (s *Search) findCase(ctx context.Context, call string) error {
	old := s.Verdicts[call]
	if old.Cause != verdict.UnknownCommand {
		return nil
	}
	recipe, step := s.deepest[call], old.Recipe[len(old.Recipe)-1]
	if recipe == nil {
		recipe = old.Recipe[:len(old.Recipe)-1]
	}
	controls := s.controls(step)
	p := s.Builder.Build(recipe, append(controls, step)...)
	run, err := s.finish(ctx, p.Text, s.Manager.Comparisons)
	if run == nil {
		return err
	}
	command := s.commandValue(call)
	for i, control := range controls {
		for _, c := range run.Calls[p.Trials[i].Index].Comparisons {
			at, isOwn := s.own(call, c.At)
			got, wanted := c.Operands()
			if isOwn && uint32(got) == uint32(control.Values[s.command(call).Name]) && uint32(wanted) == uint32(command) {
				s.record(call, &verdict.Verdict{Outcome: verdict.Refused, Errno: old.Errno, Program: old.Program,
					Recipe: old.Recipe, Reason: "its case has no code of its own", Lines: []iface.Line{s.condition(at)}})
			}
		}
	}
	return nil
}
