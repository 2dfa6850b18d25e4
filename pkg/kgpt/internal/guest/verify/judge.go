// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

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
	case run.Crashed():
		result = v.crash(run, p.Text)
	case run.Status != "finished":
		result.Outcome, result.Reason = verdict.Untried, "the executor fails on its program: "+cmp.Or(run.Error, run.Status)
	default:
		v.read(result, p, run)
	}
	return result, nil
}

// crash has the whole program as evidence, since any of its calls may be at fault.
func (v *Verifier) crash(run *manager.Run, text string) *verdict.Verdict {
	return &verdict.Verdict{Outcome: verdict.Crashed, Program: text,
		Reason: fmt.Sprintf("the guest has %v; the report is at %v", run.Status, v.Reports)}
}

// read gives a verdict on a program whose trials are the controls, the call, and the call at the edge.
func (v *Verifier) read(result *verdict.Verdict, p *program.Program, run *manager.Run) {
	name, n := result.Recipe[len(result.Recipe)-1].Call, len(p.Trials)-2
	controls, line := p.Trials[:n], p.Trials[n]
	call := run.Calls[line.Index]
	blocks := v.blocks(name, call.Cover, unknownCode(controls, run))
	result.Errno, result.Blocks = call.Errno, len(blocks)
	result.Program = without(run.Program, func(i int) bool {
		return i != line.Index && slices.ContainsFunc(p.Trials, func(l program.Line) bool { return l.Index == i })
	})
	// A driver needs no code to be opened, and an empty case has none of its own.
	tellsApart := n != 0 &&
		!slices.ContainsFunc(controls, func(l program.Line) bool { return run.Calls[l.Index].Succeeded() })
	takes, _ := v.Builder.Resources(name)
	opens := len(takes) == 0
	switch {
	case p.Trials[n+1].AtEdge && v.faults(name, call, run.Calls[p.Trials[n+1].Index]):
		result.Outcome, result.Reason = verdict.Missed, tooShort
	case call.Succeeded() && (len(blocks) != 0 || opens || tellsApart || v.targets[name] == nil):
		result.Outcome = verdict.Succeeded
	case len(line.Lacks) != 0:
		result.Outcome, result.Reason = verdict.Untried, "nothing here makes "+line.Lacks[0]
	case opens && (len(blocks) == 0 || isAbsent(call.Errno)):
		result.Outcome, result.Reason = verdict.Untried, "this kernel has no such device or socket"
	case len(blocks) != 0:
		if result.Outcome, result.Lines = verdict.Refused, v.lastLines(name, blocks, call.Errno); !call.Finished {
			result.Reason = "it blocks"
		}
	case program.IsCore(v.Builder.Descriptor(name)):
		result.Outcome, result.Reason = verdict.Untried, "it takes a file of a kind that nothing here makes"
	case call.Errno == int(syscall.EBADF):
		result.Outcome, result.Reason = verdict.Untried, "the call that makes its descriptor has stopped working"
	case n != 0:
		result.Outcome, result.Reason = verdict.Missed, unknownCommand
	default:
		result.Outcome, result.Reason = verdict.Missed, "it runs no code of the driver"
	}
}

const (
	tooShort       = "the kernel takes more bytes than the argument has"
	unknownCommand = "it runs no code that an unknown command does not"
)

// faults says whether the driver itself fails to copy a call's argument when that is at the edge of memory.
func (v *Verifier) faults(name string, call, atEdge manager.Call) bool {
	return call.Errno != int(syscall.EFAULT) && atEdge.Errno == int(syscall.EFAULT) &&
		(v.encodesMore(name) || !slices.Equal(v.blocks(name, call.Cover, nil), v.blocks(name, atEdge.Cover, nil)))
}

// encodesMore says whether an ioctl's number claims a larger argument than it has.
func (v *Verifier) encodesMore(call string) bool {
	const sizeShift, sizeMask = 16, 0x3fff
	args := v.Builder.Args(call).Members
	return v.command(call) != nil && len(args) == 3 && args[2].Type.Kind == "ptr" &&
		v.commandValue(call)>>sizeShift&sizeMask > uint64(args[2].Type.Elem.Size)
}

func isAbsent(errno int) bool {
	return slices.Contains([]syscall.Errno{syscall.ENOENT, syscall.ENODEV, syscall.ENXIO}, syscall.Errno(errno))
}
