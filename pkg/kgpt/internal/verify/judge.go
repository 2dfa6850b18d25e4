// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/verdict"
)

// controls returns a step with commands in place of its own that the driver does not know. One differs
// only in its number, since many drivers check a command's type and size before they look it up.
func (v *Verifier) controls(step program.Step) []program.Step {
	const nonsense = 0x7ff3
	index, ok := map[string]int{"ioctl": 1, "setsockopt": 2, "getsockopt": 2}[v.Builder.Scope.Calls[step.Call].Syscall()]
	args := v.Builder.Args(step.Call).Members
	if !ok || index >= len(args) || args[index].Type.Kind != "const" {
		return nil
	}
	controls := []program.Step{step.With(args[index].Name, nonsense)}
	if values := v.Builder.Allowed(args[index].Type); index == 1 && len(values) == 1 {
		number := values[0]&^0xff | 0xfd
		for number&0xff != 0 && v.commands[number&0xffff] {
			number--
		}
		controls = append(controls, step.With(args[index].Name, number))
	}
	return controls
}

// judge records the verdict on a recipe's last step, if it is the best so far.
func (v *Verifier) judge(ctx context.Context, recipe program.Recipe) (*verdict.Verdict, error) {
	result, err := v.try(ctx, recipe)
	if err == nil {
		v.record(recipe[len(recipe)-1].Call, result)
	}
	return result, err
}

// try runs a recipe with the controls before its last step.
func (v *Verifier) try(ctx context.Context, recipe program.Recipe) (*verdict.Verdict, error) {
	before, step := recipe[:len(recipe)-1], recipe[len(recipe)-1]
	atEdge := step
	atEdge.AtEdge = true
	controls := v.controls(step)
	p := v.Builder.Build(before, append(slices.Clip(controls), step, atEdge)...)
	result := &verdict.Verdict{Recipe: recipe, Program: v.Builder.Build(before, step).Text}
	run, err := v.run(ctx, p.Text, v.Manager.Run)
	switch {
	case errors.Is(err, errRejected):
		result.Outcome, result.Reason = verdict.Untried, err.Error()
	case err != nil:
		return nil, err
	case run.Status == "failed":
		result.Outcome, result.Reason = verdict.Untried, "the executor fails on its program: "+run.Error
	case run.Status != "finished":
		result.Outcome, result.Reason = verdict.Crashed, fmt.Sprintf("the guest has %v; the report is at %v", run.Status, v.Reports)
	default:
		v.read(result, p, run)
	}
	return result, nil
}

// read gives a verdict on a program whose trials are the controls, the call, and the call at the edge.
func (v *Verifier) read(result *verdict.Verdict, p *program.Program, run *manager.Run) {
	name, n := result.Recipe[len(result.Recipe)-1].Call, len(p.Trials)-2
	line, edgeLine := p.Trials[n], p.Trials[n+1]
	call, unknown, others := run.Calls[line.Index], map[string]bool{}, map[int]bool{edgeLine.Index: true}
	for _, control := range p.Trials[:n] {
		others[control.Index] = true
		for _, address := range run.Calls[control.Index].Cover {
			unknown[address] = true
		}
	}
	blocks := v.blocks(name, call.Cover, unknown)
	result.Errno, result.Blocks = call.Errno, len(blocks)
	result.Program = without(run.Program, func(i int) bool { return others[i] })
	// A driver needs no code to be opened, and an empty case has none of its own.
	tellsApart := n == 0 || !slices.ContainsFunc(p.Trials[:n], func(l program.Line) bool { return succeeded(run.Calls[l.Index]) })
	takes, _ := v.Builder.Resources(name)
	opens := len(takes) == 0
	switch {
	case edgeLine.AtEdge && call.Errno != int(syscall.EFAULT) && run.Calls[edgeLine.Index].Errno == int(syscall.EFAULT):
		result.Outcome, result.Reason = verdict.Missed, "the kernel takes more bytes than the argument has"
	case succeeded(call) && (len(blocks) != 0 || opens || n != 0 && tellsApart || v.targets[name] == nil):
		result.Outcome = verdict.Succeeded
	case len(line.Lacks) != 0:
		result.Outcome, result.Reason = verdict.Untried, "nothing here makes "+line.Lacks[0]
	case opens && (len(blocks) == 0 || isAbsent(call.Errno)):
		result.Outcome, result.Reason = verdict.Untried, "this kernel has no such device or socket"
	case len(blocks) == 0 && n != 0:
		result.Outcome, result.Reason = verdict.Missed, "it runs no code that an unknown command does not"
	case len(blocks) == 0:
		result.Outcome, result.Reason = verdict.Missed, "it runs no code of the driver"
	default:
		if result.Outcome, result.Lines = verdict.Refused, v.lastLines(name, blocks, call.Errno); !call.Finished {
			result.Reason = "it blocks"
		}
	}
}

func isAbsent(errno int) bool {
	return slices.Contains([]syscall.Errno{syscall.ENOENT, syscall.ENODEV, syscall.ENXIO}, syscall.Errno(errno))
}
