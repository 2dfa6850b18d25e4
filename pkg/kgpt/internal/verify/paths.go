// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/verdict"
)

// PathCall must be enabled for other paths to be tried.
const PathCall = "open"

// findPath looks for the node of a driver that is not where the description says. Distributions and
// classes put nodes into other folders, and spell their names in other ways.
func (v *Verifier) findPath(ctx context.Context, call string) error {
	result, described := v.Verdicts[call], v.path(call)
	if result.Outcome != verdict.Untried || !strings.HasPrefix(described, "/") || !v.Calls[PathCall].Enabled ||
		!strings.HasPrefix(result.Reason, "failed to open") && result.Errno == 0 {
		return nil
	}
	candidates := otherPaths(described, v.targets[call].Paths)
	var text strings.Builder
	for _, candidate := range candidates {
		// O_PATH tells whether it is there, and opens no driver.
		fmt.Fprintf(&text, "%v(&AUTO=\"%x00\", 0x200000, 0x0)\n", PathCall, strings.ReplaceAll(candidate, "#", "0"))
	}
	run, err := v.run(ctx, text.String(), v.Manager.Run)
	if errors.Is(err, errRejected) {
		return nil
	} else if err != nil {
		return err
	}
	for i, opened := range run.Calls {
		if succeeded(opened) {
			result.Outcome, result.Reason, result.Errno = verdict.Missed, "", 0
			result.Fixes = []verdict.Fix{{Path: candidates[i], Described: described}}
			v.Changed(call)
			break
		}
	}
	return nil
}

// path returns that which a call opens, or "".
func (v *Verifier) path(call string) string {
	for _, m := range v.Builder.Args(call).Members {
		if v.descriptor(call) == "" && m.Type.Kind == "ptr" && m.Type.Elem.Kind == "string" && len(m.Type.Elem.Values) != 0 {
			return m.Type.Elem.Values[0].Text
		}
	}
	return ""
}

func otherPaths(described string, known []string) []string {
	dir, name := path.Split(described)
	bare := strings.TrimRight(name, "#")
	var paths []string
	// If the source has the path too, then its other nodes have their own calls.
	if !slices.Contains(known, described) {
		paths = slices.Clone(known)
	}
	for _, name := range []string{name, strings.ReplaceAll(name, "_", "-"), strings.ReplaceAll(name, "-", "_"),
		strings.ToLower(name), bare, bare + "#"} {
		for _, dir := range []string{dir, "/dev/", "/dev/misc/", "/dev/input/", "/dev/net/", "/dev/usb/"} {
			if other := dir + name; name != "" && other != described && !slices.Contains(paths, other) {
				paths = append(paths, other)
			}
		}
	}
	return paths[:min(len(paths), maxCalls)]
}
