// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"context"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// command returns the argument that has a call's ioctl command or socket option, or nil.
func (v *Verifier) command(call string) *syzlang.Member {
	index, ok := map[string]int{"ioctl": 1, "setsockopt": 2, "getsockopt": 2}[v.Builder.Scope.Calls[call].Syscall()]
	args := v.Builder.Args(call).Members
	if !ok || index >= len(args) || args[index].Type.Kind != "const" || len(v.Builder.Allowed(args[index].Type)) == 0 {
		return nil
	}
	return args[index]
}

// commandValue is for a call that has a command.
func (v *Verifier) commandValue(call string) uint64 {
	return v.Builder.Allowed(v.command(call).Type)[0]
}

// controls returns a step with commands in place of its own that the driver does not know. Two differ
// only in their numbers, since many drivers check a command's type and size before they look it up.
func (v *Verifier) controls(step program.Step) []program.Step {
	const nonsense = 0x7ff3
	arg := v.command(step.Call)
	if arg == nil {
		return nil
	}
	controls := []program.Step{step.With(arg.Name, nonsense)}
	if v.Builder.Scope.Calls[step.Call].Syscall() != "ioctl" {
		return controls
	}
	for _, unused := range []uint64{0xfd, 0x7d} {
		command := v.commandValue(step.Call)&^0xff | unused
		for command&0xff != 0 && v.commands[command&0xffff] {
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
func (v *Verifier) findCase(ctx context.Context, call string) error {
	old := v.Verdicts[call]
	if old.Reason != unknownCommand {
		return nil
	}
	recipe, step := v.deepest[call], old.Recipe[len(old.Recipe)-1]
	if recipe == nil {
		recipe = old.Recipe[:len(old.Recipe)-1]
	}
	controls := v.controls(step)
	p := v.Builder.Build(recipe, append(controls, step)...)
	run, err := v.compare(ctx, p)
	if run == nil {
		return err
	}
	command := v.commandValue(call)
	for i, control := range controls {
		for _, c := range run.Calls[p.Trials[i].Index].Comparisons {
			at, isOwn := v.own(call, c.At)
			got, wanted := c.Operands()
			if isOwn && uint32(got) == uint32(control.Values[v.command(call).Name]) && uint32(wanted) == uint32(command) {
				v.record(call, &verdict.Verdict{Outcome: verdict.Refused, Errno: old.Errno, Program: old.Program,
					Recipe: old.Recipe, Reason: "its case has no code of its own", Lines: []verdict.Line{v.condition(at)}})
			}
		}
	}
	return nil
}
