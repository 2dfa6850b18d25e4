// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// findPath looks for the node of a driver that is not where the description says.
func (s *Search) findPath(ctx context.Context, call string) error {
	result, described := s.Verdicts[call], s.path(call)
	if result.Outcome != verdict.Untried || !strings.HasPrefix(described, "/") ||
		result.Cause != verdict.NoNode && result.Errno == 0 {
		return nil
	}
	nodes, err := s.Manager.Nodes(ctx)
	if other := otherPath(described, s.targets[call].Paths, s.unclaimed(call, nodes)); other != "" {
		result.Outcome, result.Reason, result.Cause, result.Errno = verdict.Missed, "", "", 0
		result.Fixes = []verdict.Fix{{Path: other, Described: described}}
		s.Changed(call)
	}
	return err
}

// unclaimed leaves out the nodes that only another driver's source makes.
func (s *Search) unclaimed(call string, nodes []string) []string {
	var others []string
	for _, t := range s.targets {
		others = append(others, t.Paths...)
	}
	others = slices.Compact(slices.Sorted(slices.Values(others)))
	own := append(slices.Clone(s.targets[call].Paths), s.path(call))
	return slices.DeleteFunc(slices.Clone(nodes), func(node string) bool {
		isIt := func(pattern string) bool { return iface.SameNode(pattern, node) }
		return !slices.ContainsFunc(own, isIt) && slices.ContainsFunc(others, isIt)
	})
}

// path returns that which a call opens, or "".
func (s *Search) path(call string) string {
	for _, m := range s.Builder.Args(call).Members {
		if s.Builder.Descriptor(call) == "" && m.Type.Kind == "ptr" && m.Type.Elem.Kind == "string" &&
			len(m.Type.Elem.Values) != 0 {
			return m.Type.Elem.Values[0].Text
		}
	}
	return ""
}

var (
	lastNumber = regexp.MustCompile(`\d+$`)
	spelling   = regexp.MustCompile(`[-_/]|[\d#]+$`)
)

// otherPath returns the node that a path may be meant for, or "": one that the source has, or else one of the
// same name. Distributions and classes put nodes into other folders, and spell their names in other ways.
func otherPath(described string, known, nodes []string) string {
	exists := func(pattern string) bool {
		return slices.ContainsFunc(nodes, func(node string) bool { return iface.SameNode(pattern, node) })
	}
	if exists(described) {
		return "" // It is there, with no device behind it.
	}
	// If the source has the path too, then its other nodes have their own calls.
	if i := slices.IndexFunc(known, exists); i >= 0 && !slices.Contains(known, described) {
		return known[i]
	}
	stem := func(name string) string { return spelling.ReplaceAllString(strings.ToLower(name), "") }
	for _, node := range nodes {
		isTaken := slices.ContainsFunc(known, func(pattern string) bool { return iface.SameNode(pattern, node) })
		isNamesake := isName(path.Base(node)) && stem(path.Base(node)) == stem(path.Base(described))
		if !isTaken && (isNamesake || stem(node) == stem(described)) {
			return lastNumber.ReplaceAllString(node, "#")
		}
	}
	// The source may name a parent device, whose ports or channels have the nodes.
	if parent, isNumbered := strings.CutSuffix(described, "#"); isNumbered {
		part := regexp.MustCompile("^" + regexp.QuoteMeta(parent) + `\d+[a-z]+\d+$`)
		if i := slices.IndexFunc(nodes, part.MatchString); i >= 0 && !slices.ContainsFunc(known, exists) {
			return lastNumber.ReplaceAllString(nodes[i], "#")
		}
	}
	return ""
}

// isName tells the last parts of paths that stand for a driver from those that only its folder gives a meaning.
func isName(base string) bool {
	return !slices.Contains([]string{"", "control", "ctl", "event", "timer"}, lastNumber.ReplaceAllString(base, ""))
}
