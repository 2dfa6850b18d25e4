// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// judge records the verdict on a recipe's last step, if it is the best so far.
func (s *Search) judge(ctx context.Context, recipe program.Recipe) (*verdict.Verdict, error) {
	result, err := s.try(ctx, recipe)
	if err == nil {
		s.record(recipe[len(recipe)-1].Call, result)
	}
	return result, err
}

// try runs a recipe with the controls before its last step.
func (s *Search) try(ctx context.Context, recipe program.Recipe) (*verdict.Verdict, error) {
	before, step := recipe[:len(recipe)-1], recipe[len(recipe)-1]
	atEdge := step
	atEdge.AtEdge = true
	trials := append(s.controls(step), step, atEdge)
	if s.Quick {
		trials = []program.Step{step}
	}
	p := s.Builder.Build(before, trials...)
	result := &verdict.Verdict{Recipe: recipe, Program: s.Builder.Build(before, step).Text}
	run, err := s.run(ctx, p.Text, s.Manager.Run)
	switch {
	case errors.Is(err, errRejected):
		result.Outcome, result.Reason = verdict.Untried, err.Error()
	case err != nil:
		return nil, err
	case run.Crashed():
		result = s.crash(run, p.Text)
	case run.Status != "finished":
		result.Outcome, result.Reason = verdict.Untried, "the executor fails on its program: "+cmp.Or(run.Error, run.Status)
	case s.Quick:
		result = s.glance(recipe, result.Program, run.Calls[p.Trials[0].Index])
	default:
		s.read(result, p, run)
	}
	return result, nil
}

// glance gives the quick verdict on the last step of a recipe.
func (s *Search) glance(recipe program.Recipe, text string, call manager.Call) *verdict.Verdict {
	result := &verdict.Verdict{Outcome: verdict.Refused, Recipe: recipe, Program: text, Errno: call.Errno,
		Blocks: len(s.blocks("", call.Cover, nil))}
	if call.Succeeded() {
		result.Outcome = verdict.Succeeded
	} else if !call.Finished {
		result.Reason = call.String()
	}
	return result
}

// Observe runs a program that somebody else has written, and gives each of its calls a quick verdict. It returns no
// results if the program is rejected or does not finish.
func (s *Search) Observe(ctx context.Context, text string) ([]manager.Call, error) {
	recipe, lines := s.Builder.Steps(text), program.Lines(text)
	run, err := s.finish(ctx, text, s.Manager.Run)
	if run == nil || len(run.Calls) != len(recipe) {
		return nil, err
	}
	for i, step := range recipe {
		if s.Builder.Scope.Calls[step.Call] != nil && !s.Builder.Strays(lines[i]) {
			s.record(step.Call, s.glance(recipe[:i+1], strings.Join(lines[:i+1], ""), run.Calls[i]))
		}
	}
	return run.Calls, nil
}

// crash has the whole program as evidence, since any of its calls may be at fault.
func (s *Search) crash(run *manager.Run, text string) *verdict.Verdict {
	return &verdict.Verdict{Outcome: verdict.Crashed, Program: text,
		Reason: fmt.Sprintf("the guest has %v; the report is at %v", run.Status, s.Reports)}
}

// read gives a verdict on a program whose trials are the controls, the call, and the call at the edge.
func (s *Search) read(result *verdict.Verdict, p *program.Program, run *manager.Run) {
	name, n := result.Recipe[len(result.Recipe)-1].Call, len(p.Trials)-2
	controls, line := p.Trials[:n], p.Trials[n]
	call := run.Calls[line.Index]
	blocks := s.blocks(name, call.Cover, unknownCode(controls, run))
	result.Errno, result.Blocks = call.Errno, len(blocks)
	result.Program = without(run.Program, func(i int) bool {
		return i != line.Index && slices.ContainsFunc(p.Trials, func(l program.Line) bool { return l.Index == i })
	})
	// A driver needs no code to be opened, and an empty case has none of its own.
	tellsApart := n != 0 &&
		!slices.ContainsFunc(controls, func(l program.Line) bool { return run.Calls[l.Index].Succeeded() })
	takes, _ := s.Builder.Resources(name)
	opens := len(takes) == 0 || s.Builder.Scope.Calls[name].Syscall() == "syz_genetlink_get_family_id" ||
		strings.HasPrefix(name, "ioctl$SIOCGIFINDEX_")
	switch {
	case p.Trials[n+1].AtEdge && s.faults(name, call, run.Calls[p.Trials[n+1].Index]):
		result.Outcome, result.Cause = verdict.Missed, verdict.TooShort
		result.Reason = "the kernel takes more bytes than the argument has"
	case s.Builder.IsMessage(name) && len(line.Lacks) == 0:
		s.readAck(result, call, blocks)
	case call.Succeeded() && (len(blocks) != 0 || opens || tellsApart || s.targets[name] == nil):
		result.Outcome = verdict.Succeeded
	case len(line.Lacks) != 0:
		result.Outcome, result.Reason = verdict.Untried, "nothing here makes "+line.Lacks[0]
	case opens && (len(blocks) == 0 || isAbsent(call.Errno)):
		result.Outcome, result.Reason = verdict.Untried, "this kernel has no such device, socket or family"
	case len(blocks) != 0:
		result.Outcome, result.Lines = verdict.Refused, s.lastLines(name, blocks, call.Errno)
		if !call.Finished {
			result.Reason = "it blocks"
		}
	case slices.ContainsFunc(call.Cover, func(address string) bool { return len(s.frames[address]) == 0 }) &&
		s.targets[name] != nil && kernel.InModule(s.targets[name].Site.File):
		result.Outcome, result.Reason = verdict.Untried,
			`the manager cannot read the module; add the folder of its .ko file to "module_obj" in the manager's config`
	case program.IsCore(s.Builder.Descriptor(name)):
		result.Outcome, result.Reason = verdict.Untried, "it takes a file of a kind that nothing here makes"
	case call.Errno == int(syscall.EBADF):
		result.Outcome, result.Reason = verdict.Untried, "the call that makes its descriptor has stopped working"
	case n != 0:
		result.Outcome, result.Cause = verdict.Missed, verdict.UnknownCommand
		result.Reason = "it runs no code that an unknown command does not"
	default:
		result.Outcome, result.Reason = verdict.Missed, "it runs no code of the driver"
	}
}

// faults says whether the driver itself fails to copy a call's argument when that is at the edge of memory.
func (s *Search) faults(name string, call, atEdge manager.Call) bool {
	return call.Errno != int(syscall.EFAULT) && atEdge.Errno == int(syscall.EFAULT) &&
		(s.encodesMore(name) || !slices.Equal(s.blocks(name, call.Cover, nil), s.blocks(name, atEdge.Cover, nil)))
}

// encodesMore says whether an ioctl's number claims a larger argument than it has.
func (s *Search) encodesMore(call string) bool {
	const sizeShift, sizeMask = 16, 0x3fff
	args := s.Builder.Args(call).Members
	return s.command(call) != nil && len(args) == 3 && args[2].Type.Kind == "ptr" &&
		s.commandValue(call)>>sizeShift&sizeMask > uint64(args[2].Type.Elem.Size)
}

func isAbsent(errno int) bool {
	return slices.Contains([]syscall.Errno{syscall.ENOENT, syscall.ENODEV, syscall.ENXIO}, syscall.Errno(errno))
}
