// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

func isGeneric(resource string) bool { return resource == "fd" || resource == "sock" || resource == "" }

// staleCommands finds those that no code of the kernel names, and whose numbers none of its handlers takes.
func (a *auditor) staleCommands() {
	numbers := map[uint32]bool{}
	for _, g := range a.ifaces.Groups {
		for _, h := range g.Handlers {
			for _, c := range h.Calls {
				if c.Syscall == "ioctl" {
					numbers[uint32(c.Command.Value)] = true
				}
			}
		}
	}
	for _, c := range a.Calls {
		handlers := a.handlers[c.Takes]
		if isGeneric(c.Takes) || handlers == nil || len(c.Commands) != 1 || len(a.sites[c]) != 0 ||
			slices.ContainsFunc(handlers, isOpenEnded) {
			continue
		}
		if command := c.Commands[0]; command.Known && (c.Syscall != "ioctl" || !numbers[uint32(command.Value)]) {
			a.stale(c, command.Name, handlers[0])
		}
	}
}

func (a *auditor) stale(c *existing.Call, name string, h *iface.Handler) {
	idx := a.code.Tree.Index
	isCode := func(file string) bool {
		return !strings.HasPrefix(file, "tools/") && !strings.HasPrefix(file, "samples/") &&
			(strings.HasSuffix(file, ".c") || !strings.Contains(file, "uapi/") && !idx.Has(file, index.Constant, name))
	}
	if name[0] <= '9' || a.Defines(name) || slices.ContainsFunc(idx.Files(index.Mention, name), isCode) ||
		a.otherArches()[name] {
		return
	}
	f := newFinding(Note, "unknown-command", c.Decl.Name, h, c.Decl.Pos, h.Evidence,
		fmt.Sprintf("this kernel has no %v; it is of a newer kernel, or has been removed", name))
	if definitions := idx.Lookup(name); len(definitions) != 0 {
		f.Severity, f.Kind, f.Kernel = Error, "stale-command", Place{File: definitions[0].File, Line: definitions[0].Line}
		f.Message = fmt.Sprintf("%v is defined, but no code of the kernel handles it", name)
		// A table may know a command by its number alone.
		if !slices.ContainsFunc(h.Calls, func(other *iface.Call) bool {
			return other.Command != nil && slices.ContainsFunc(idx.Files(index.Mention, other.Command.Name), isCode)
		}) {
			return
		}
	}
	a.findings = append(a.findings, f)
}

func caseLabels(dir string) map[string]bool {
	labels := map[string]bool{}
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(path, ".c") {
			data, _ := os.ReadFile(path)
			tokens := index.Tokens(string(data))
			for i := 1; i < len(tokens); i++ {
				if tokens[i-1] == "case" {
					labels[tokens[i]] = true
				}
			}
		}
		return nil
	})
	return labels
}

// missingCommands finds those of the handlers that are described by hand in part.
func (a *auditor) missingCommands() {
	for _, g := range a.ifaces.Groups {
		for _, h := range g.Handlers {
			d := a.Scope.Types[cmp.Or(a.Resources[h.Resource], a.Narrower[h.Key()])]
			if d == nil || !h.Selected || !slices.Contains(a.handlers[d.Name], h) {
				continue
			}
			a.missingPaths(h, d)
			for _, c := range h.Calls {
				if c.Command != nil && !a.Covers(h, c) && !a.generated.Covers(h, c) && !a.isWritten(h, c) {
					a.findings = append(a.findings, newFinding(Warning, "missing-command", c.Name(), h, d.Pos, c.Evidence,
						fmt.Sprintf("no call on %v has it; 'syz-kgpt generate %v' writes one", d.Name, h.Name)))
				}
			}
		}
	}
}

// missingPaths finds a node that is never opened, while two calls open another.
func (a *auditor) missingPaths(h *iface.Handler, resource *syzlang.Decl) {
	opened := map[string]bool{}
	for _, c := range a.Calls {
		if c.Returns != resource.Name || len(c.Paths) != 1 {
			continue
		}
		for _, p := range h.Paths {
			if opened[c.Paths[0]] && !strings.Contains(p.Pattern, "#") && !a.generated.Opens(h, p) {
				a.findings = append(a.findings, newFinding(Warning, "path", c.Decl.Name, h, c.Decl.Pos, p.Evidence,
					fmt.Sprintf("another call opens %v too, and none opens %v", c.Paths[0], p.Pattern)))
			}
		}
		opened[c.Paths[0]] = true
	}
}

// isWritten says whether a call has the command on a descriptor that can be the handler's.
func (a *auditor) isWritten(h *iface.Handler, c *iface.Call) bool {
	resource := a.ResourceOf(h)
	return slices.ContainsFunc(a.generated.Calls, func(other *existing.Call) bool {
		return other.Syscall == c.Syscall && hasValue(other.Commands, *c.Command) &&
			(c.Level == nil || hasValue(other.Levels, *c.Level)) &&
			(a.generated.Related(resource, other.Takes) || slices.ContainsFunc(a.named[other],
				func(s existing.Site) bool { return s.Call == c && h.Triple != nil && a.votes[vote{other.Takes, h}] > 1 }))
	})
}

// paths finds the calls that open none of the nodes of the handlers which their descriptors go to.
func (a *auditor) paths() {
	var all []iface.Path
	for _, g := range a.ifaces.Groups {
		for _, h := range g.Handlers {
			all = append(all, h.Paths...)
		}
	}
	for _, c := range a.Calls {
		handlers := a.handlers[c.Returns]
		if isGeneric(c.Returns) || len(handlers) == 0 || len(c.Paths) != 1 || !strings.HasPrefix(c.Paths[0], "/dev/") ||
			slices.ContainsFunc(all, func(p iface.Path) bool { return iface.SameNode(p.Pattern, c.Paths[0]) }) {
			continue
		}
		for _, h := range handlers {
			for _, p := range h.Paths {
				a.path(c, h, p)
			}
		}
	}
}

// path takes only a near miss for an error, since udev and syzkaller's images make links with other names.
func (a *auditor) path(c *existing.Call, h *iface.Handler, p iface.Path) {
	const slip = 2
	opensIt := func(other *existing.Call) bool {
		return slices.ContainsFunc(other.Paths, func(path string) bool { return iface.SameNode(path, p.Pattern) })
	}
	if p.Evidence.Guess || slices.ContainsFunc(a.Calls, opensIt) {
		return
	}
	f := newFinding(Warning, "path", c.Decl.Name, h, c.Decl.Pos, p.Evidence,
		fmt.Sprintf("it opens %v, and the kernel makes %v", c.Paths[0], p.Pattern))
	theirs, ours := iface.NodeName(path.Base(c.Paths[0])), iface.NodeName(path.Base(p.Pattern))
	// A descriptor that stands for the nodes of several drivers has paths that look alike.
	if phrase.Distance(theirs, ours) > slip || len(h.Paths) != 1 || len(a.handlers[c.Returns]) > 2 {
		// Of several paths, some are those of links, and of drivers that share the commands.
		if len(a.handlers[c.Returns]) > 1 || slices.ContainsFunc(a.Calls,
			func(other *existing.Call) bool { return other != c && other.Returns == c.Returns && other.Paths != nil }) {
			f.Severity = Note
		}
	} else {
		f.Severity = Error
		if strings.Contains(c.Paths[0], "#") == strings.Contains(p.Pattern, "#") {
			f.fix = replace(c.Decl.Pos, regexp.QuoteMeta(c.Paths[0]), syzlang.Openable(p.Pattern))
		}
	}
	a.findings = append(a.findings, f)
}
