// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"slices"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"golang.org/x/sys/unix"
)

// condition returns a line with its text. For one that gives up, it returns the test that leads to it.
func (s *Search) condition(line iface.Line) iface.Line {
	line.Line = s.Text.Check(line.File, line.Line).Line
	line.Code = s.Text.Line(line.File, line.Line)
	return line
}

// lastLines gives a few lines of some blocks, which end in the check that has most likely refused the call:
// the last that gives up with its errno, or else the last that gives up with none. What follows that only cleans up.
func (s *Search) lastLines(call string, blocks []string, errno int) []iface.Line {
	const few = 4
	var lines []iface.Line // The latest first.
	var checks []excerpt.Check
	for _, address := range slices.Backward(blocks) {
		line, _ := s.own(call, address)
		line = s.condition(line)
		if line.Line != 0 && !slices.Contains(lines, line) {
			lines, checks = append(lines, line), append(checks, s.Text.Check(line.File, line.Line))
		}
	}
	name := unix.ErrnoName(syscall.Errno(errno))
	last := slices.IndexFunc(checks, func(c excerpt.Check) bool { return c.GivesUp && slices.Contains(c.Errors, name) })
	if last < 0 && errno != 0 {
		last = slices.IndexFunc(checks, func(c excerpt.Check) bool { return c.GivesUp && c.Errors == nil })
	}
	lines = lines[max(last, 0):]
	lines = lines[:min(len(lines), few)]
	slices.Reverse(lines)
	return lines
}

// findOption excuses a command that is unknown to the kernel, if the source has it only under an option.
func (s *Search) findOption(call string) {
	result, site := s.Verdicts[call], s.targets[call].Site
	if result.Cause != verdict.UnknownCommand || result.Fixes != nil {
		return
	}
	if option := s.Text.Option(site.File, site.Line); option != "" {
		result.Outcome, result.Cause, result.Reason = verdict.Untried, "", "this kernel seems to lack "+option
		s.Changed(call)
	}
}
