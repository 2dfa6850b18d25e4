// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// judge gives a handler its outcome, once its calls have types.
func (x *extractor) judge(g *iface.Group, h *handler) {
	if h.Outcome != "" {
		return
	}
	if h.unopened != "" && len(h.Calls) != 0 {
		h.Left, h.LacksPath = append(h.Left, h.unopened), true
	}
	g.Judge(&h.Handler)
	broken := x.parseErrors(h)
	switch {
	case len(h.Calls) != 0 || h.Triple != nil || h.Base != "" && len(h.Paths) != 0:
	case len(h.forwards) != 0 && (h.refused != 0 || len(h.Reasons) == 0):
		h.Outcome, h.Reasons = iface.Nothing, []string{whyNothing(h)}
	case len(h.Reasons) != 0:
		h.Outcome, h.Reasons = iface.Failed, []string{"commands: " + h.Reasons[0]}
	case broken != "":
		h.Outcome, h.Reasons = iface.Failed, []string{"parsing: " + broken}
	default:
		h.Outcome, h.Reasons, h.Paths = iface.Nothing, []string{whyNothing(h)}, nil
	}
}

func (x *extractor) parseErrors(h *handler) string {
	if file := x.Host(h.Evidence.File); file != "" && len(x.Unit(file).Errors) != 0 {
		return x.Unit(file).Errors[0]
	}
	return ""
}

func whyNothing(h *handler) string {
	targets := slices.Clone(h.forwards)
	for _, member := range h.hooks {
		targets = append(targets, member.Record+"."+member.Field)
	}
	switch {
	case h.namesake != "":
		return "its node and its calls are those of " + h.namesake
	case len(targets) != 0:
		return "it only forwards commands, to " + strings.Join(targets, ", ")
	case h.refused != 0:
		return fmt.Sprintf("it refuses all %v commands that it names", h.refused)
	case slices.ContainsFunc(h.ops, func(ops operations) bool { return ops.init.Field("uring_cmd") != nil }):
		return "its commands come through io_uring, which is not read"
	case h.query.Entry == nil:
		return "it has no ioctl, read, write or mmap"
	}
	return "it is a stub: it never looks at the command"
}
