// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// The extended ack of a refused netlink message often names an attribute that is missing, or that is at fault.

// maxMessages keeps a program short enough for the calls with which the manager receives the replies.
const maxMessages = 18

// ackGuesses adds the attribute that an ack misses, and leaves out the one that it blames.
func (s *Search) ackGuesses(slots []program.Slot, ack *manager.Ack) (guesses []guess) {
	for _, slot := range slots {
		number, ok := s.Builder.Attribute(slot.Type)
		if ack == nil || !ok || !slot.IsOptional() {
			continue
		}
		if int(number) == ack.Missing && slot.Value == 0 {
			guesses = append(guesses, guess{path: slot.Path, value: 1, isMissed: true})
		} else if int(number) == ack.Bad && slot.Value != 0 {
			guesses = append(guesses, guess{path: slot.Path})
		}
	}
	return guesses
}

// addMissing adds to a message the attributes that its acks miss, one by one, and judges it if it then succeeds.
func (s *Search) addMissing(ctx context.Context, recipe program.Recipe, step program.Step) error {
	var missed []string
	for s.Builder.IsMessage(step.Call) {
		p := s.Builder.Build(recipe, step)
		run, err := s.finish(ctx, p.Text, s.Manager.Run)
		if run == nil {
			return err
		}
		call := run.Calls[p.Trials[0].Index]
		if call.Succeeded() && missed != nil {
			err := s.judgeBest(ctx, recipe, []trial{{Step: step, Call: call}})
			s.require(step, missed)
			return err
		}
		guesses := s.ackGuesses(p.Trials[0].Slots, call.Ack)
		i := slices.IndexFunc(guesses, func(g guess) bool { return g.isMissed && !slices.Contains(missed, g.path) })
		if i < 0 {
			break
		}
		step, missed = step.With(guesses[i].path, guesses[i].value), append(missed, guesses[i].path)
	}
	return nil
}

// require gives a step that works a fix for each attribute that the kernel has missed, and that the description leaves
// to chance.
func (s *Search) require(step program.Step, missed []string) {
	if !s.Works(step.Call) || s.Quick {
		return
	}
	result := s.Verdicts[step.Call]
	for _, slot := range s.Builder.Build(nil, step).Trials[0].Slots {
		if slot.Value != 0 && slices.Contains(missed, slot.Path) {
			result.Fixes = append(result.Fixes, verdict.Fix{Attribute: slot.Type.Members[1].Type.Values[0].Text})
			s.Changed(step.Call)
		}
	}
}

// excess is how many calls too many a program has.
func (s *Search) excess(p *program.Program) int {
	return max(p.Calls-program.MaxCalls, p.Messages-maxMessages)
}

// sendsMessage says whether a program has a netlink message that is sent to a socket which it has made.
func (s *Search) sendsMessage(text string) bool {
	return slices.ContainsFunc(program.Lines(text), func(line string) bool {
		name, args, _ := strings.Cut(line, "(")
		return s.Builder.IsMessage(name) && strings.HasPrefix(args, "r")
	})
}

// readAck gives the verdict on a netlink message. The common code may refuse one before its own code sees it.
func (s *Search) readAck(result *verdict.Verdict, call manager.Call, blocks []string) {
	switch name := result.Recipe[len(result.Recipe)-1].Call; {
	case call.Ack == nil && call.Succeeded():
		result.Outcome, result.Reason = verdict.Missed, "the kernel drops it without an ack"
	case call.Succeeded():
		result.Outcome = verdict.Succeeded
	case isUnknownMessage(call, len(blocks) != 0):
		result.Outcome, result.Reason = verdict.Untried, "this kernel has no code that takes it"
	default:
		if result.Outcome = verdict.Refused; len(blocks) != 0 {
			result.Lines = s.lastLines(name, blocks, call.Errno)
		}
		if call.Ack != nil {
			result.Reason = call.Ack.Message
		}
	}
}

// isUnknownMessage tells the answers to a family, a type or a kind that the kernel was built without.
func isUnknownMessage(call manager.Call, hasRunOwnCode bool) bool {
	if call.Ack == nil || call.Ack.Message == "" {
		return !hasRunOwnCode && (call.Errno == int(syscall.EOPNOTSUPP) || call.Errno == int(syscall.EBADF))
	}
	return slices.ContainsFunc([]string{"Unknown device type", "qdisc kind is unknown", "Failed to load TC action",
		"TC classifier not found", "encapsulation type not supported"},
		func(words string) bool { return strings.Contains(call.Ack.Message, words) })
}
