// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// writtenAttr is a hand-written attribute, with the kind that it is written for, if any.
type writtenAttr struct {
	*existing.Attr
	kind, parent string
}

func writtenAttrs(messages []*existing.Message) (all []writtenAttr) {
	seen := map[writtenAttr]bool{}
	var walk func(attrs []*existing.Attr, kind, parent string)
	walk = func(attrs []*existing.Attr, kind, parent string) {
		for _, a := range attrs {
			if w := (writtenAttr{a, cmp.Or(a.Kind, kind), parent}); !seen[w] {
				seen[w], all = true, append(all, w)
				walk(a.Attrs, w.kind, a.Name)
			}
		}
	}
	for _, m := range messages {
		walk(m.Attrs, "", "")
	}
	return all
}

// netlink compares the hand-written messages with the selected handlers', and counts the calls that have them.
func (a *auditor) netlink() int {
	calls := map[*existing.Call]bool{}
	for _, g := range a.ifaces.Groups {
		for _, h := range g.Handlers {
			if h.Netlink == nil || !h.Selected {
				continue
			}
			for _, c := range h.Calls {
				messages := a.Netlink().Of(h, c)
				for _, m := range messages {
					calls[m.Call] = true
				}
				a.message(existing.Site{Group: g, Handler: h, Call: c}, messages)
			}
		}
	}
	return len(calls)
}

func (a *auditor) message(s existing.Site, messages []*existing.Message) {
	h, c := s.Handler, s.Call
	isMissing := a.generated.Netlink().Missing(s.Group, h, c)
	cure := fmt.Sprintf("'syz-kgpt generate %v' writes one", h.Name)
	if isMissing == nil {
		id := existing.FamilyID(a.Calls, h.Netlink.Name)
		if len(messages) != 0 && !a.misnamedKind(s, writtenAttrs(messages)) {
			a.findings = append(a.findings, newFinding(Warning, "missing-command", c.Name(), h, messages[0].Call.Decl.Pos,
				c.Evidence, fmt.Sprintf("no message has the %v %q; %v", h.Netlink.Registry, h.Netlink.Name, cure)))
		} else if id != nil && h.Netlink.IsGeneric() {
			a.findings = append(a.findings, newFinding(Warning, "missing-command", "sendmsg$"+c.Command.Name, h, id.Decl.Pos,
				c.Evidence, "no message of the family has it; "+cure))
		}
		return
	} else if len(messages) == 0 {
		return
	}
	theirs, all := writtenAttrs(messages), s.Group.Attrs(c.Payload)
	for _, ours := range all {
		// An attribute that is only in a policy may never be read.
		isRead := len(ours.Evidence) == 1 || ours.Evidence[0].Line != ours.Evidence[1].Line
		if isRead && isMissing(ours) && !slices.ContainsFunc(ours.Around, func(t *iface.Type) bool {
			return isMissing(iface.Attr{Type: t})
		}) {
			a.findings = append(a.findings, newFinding(Warning, "missing-attribute", ours.Name(), h, messages[0].Call.Decl.Pos,
				ours.Evidence[0], fmt.Sprintf("%v reads it, and no such message has it; %v", c.Command.Name, cure)))
		}
		for _, w := range theirs {
			if isSameAttr(h, ours, w) {
				a.attribute(h, ours, w)
			} else if skipsNest(h, ours, w) &&
				!slices.ContainsFunc(all, func(other iface.Attr) bool { return isSameAttr(h, other, w) }) {
				a.findings = append(a.findings, newFinding(Error, "nesting", w.Name, h, w.Pos, ours.Evidence[0],
					fmt.Sprintf("it is right in %v, and the kernel looks for it in a nest in that", w.parent)))
			}
		}
	}
}

// skipsNest tells an attribute that is written in the nest around its own.
func skipsNest(h *iface.Handler, ours iface.Attr, theirs writtenAttr) bool {
	n := len(ours.Around)
	return n > 1 && theirs.parent != "" && isSameAttr(h, iface.Attr{Type: ours.Type, Around: ours.Around[:n-1]}, theirs)
}

func isSameAttr(h *iface.Handler, ours iface.Attr, theirs writtenAttr) bool {
	parent := ""
	if len(ours.Around) != 0 {
		parent = ours.Around[len(ours.Around)-1].Values[0].Name
	}
	return ours.Name() != "" && theirs.Name == ours.Name() && theirs.parent == parent &&
		(theirs.kind == "" && h.Netlink.Registry == "" || theirs.kind == h.Netlink.Name)
}

func (a *auditor) attribute(h *iface.Handler, ours iface.Attr, theirs writtenAttr) {
	subject, why := strings.TrimPrefix(theirs.kind+"."+ours.Name(), "."), ours.Evidence[len(ours.Evidence)-1]
	isNumber := slices.Contains([]string{"int", "const", "flags", "resource", "proc", "void"}, theirs.Payload.Kind)
	switch hasPolicy := len(ours.Evidence) > 1; {
	case ours.Strict && !theirs.Nested:
		a.findings = append(a.findings, newFinding(Error, "nest-flag", subject, h, theirs.Pos, ours.Evidence[0],
			"it lacks NLA_F_NESTED, and the kernel refuses it without; write it with nlnest"))
	case isSure(ours.Elem) && theirs.Payload.Kind == "int" && theirs.Payload.Size >= ours.Elem.Size:
		if severity, message := compareRanges(a.Scope, theirs.Payload, ours.Elem); message != "" {
			a.findings = append(a.findings, newFinding(severity, "range", subject, h, theirs.Pos, why, message))
		}
	case hasPolicy && isNumber && (ours.Elem.Kind <= iface.Resource || ours.Elem.Kind == iface.Core) &&
		theirs.Payload.Size < ours.Elem.Size:
		a.findings = append(a.findings, newFinding(Error, "attribute-size", subject, h, theirs.Pos, why,
			fmt.Sprintf("it has %v bytes, and the kernel wants %v", theirs.Payload.Size, ours.Elem.Size)))
	}
}

// misnamedKind looks for a hand-written kind that the kernel does not have, with the attributes of one that is not
// described.
func (a *auditor) misnamedKind(s existing.Site, theirs []writtenAttr) bool {
	ours := s.Group.Attrs(s.Call.Payload)
	for _, w := range theirs {
		isOurs := slices.ContainsFunc(ours, func(attr iface.Attr) bool { return attr.Name() == w.Name })
		if w.kind == "" || w.Kind != "" || !isOurs || a.mayBeKind(w.kind, s.Handler) {
			continue
		}
		i := slices.IndexFunc(theirs, func(other writtenAttr) bool { return other.Kind == w.kind })
		at := a.whereQuoted(w.kind, theirs[i].Pos)
		f := newFinding(Error, "kind", w.kind, s.Handler, at, s.Handler.Evidence,
			fmt.Sprintf("the kernel has no %v %q; the one with these attributes is %q", s.Handler.Netlink.Registry, w.kind,
				s.Handler.Netlink.Name))
		f.fix, a.findings = replace(at, regexp.QuoteMeta(`"`+w.kind+`"`), `"`+s.Handler.Netlink.Name+`"`),
			append(a.findings, f)
		return true
	}
	return false
}

// mayBeKind says whether a string stands in a macro, or in a file that has a table of the same type as a kind's.
func (a *auditor) mayBeKind(text string, kind *iface.Handler) bool {
	idx := a.code.Tree.Index
	word := text[:strings.IndexFunc(text+" ", func(r rune) bool { return r < 'a' || r > 'z' })]
	files := slices.Clone(idx.Files(index.Quoted, word))
	for _, table := range a.code.Unit(kind.Evidence.File).Decls {
		if table.File == kind.Evidence.File && table.Line == kind.Evidence.Line {
			files = append(files, idx.Files(index.Mention, table.Type().Key)...)
		}
	}
	return slices.ContainsFunc(files, func(file string) bool {
		return strings.Contains(idx.Text(file), `"`+text+`"`)
	})
}

// whereQuoted finds the line that has a string, in the file of a template that it is handed to.
func (a *auditor) whereQuoted(text string, near syzlang.Pos) syzlang.Pos {
	for _, s := range a.Sources {
		if before, _, ok := strings.Cut(string(s.Text), `"`+text+`"`); ok && s.Name == near.File {
			return syzlang.Pos{File: near.File, Line: 1 + strings.Count(before, "\n")}
		}
	}
	return near
}
