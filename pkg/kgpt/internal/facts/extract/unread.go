// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// noteUnread gives a handler the places at which its calls hand the user's data to what the interpreter does not
// understand. Where more than a number is lost, the handler is only partly described.
func (h *handler) noteUnread() {
	var lost []string
	for _, outer := range h.calls {
		for _, c := range append([]*call{outer}, outer.messages...) {
			if c.trace == nil {
				continue
			}
			for _, u := range c.trace.Unread {
				h.Unknown = appendNew(h.Unknown, iface.Unknown{Name: u.Name, File: u.Pos.File, Line: u.Pos.Line, Whole: u.Whole})
				if u.Whole {
					lost = appendNew(lost, u.Name)
				}
			}
		}
	}
	slices.SortFunc(h.Unknown, func(a, b iface.Unknown) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	if lost != nil {
		slices.Sort(lost)
		h.Left = append(h.Left, "the rules do not understand what is done with the user's data in "+strings.Join(lost, ", "))
	}
}

var rustHandler = regexp.MustCompile(`\bimpl\b.*\bMiscDevice for\b|\bdeclare_drm_ioctls!|\bunlocked_ioctl: Some\(`)

// rustFiles lists the files under some paths that hold a handler in Rust.
func (x *extractor) rustFiles(prefixes ...string) []string {
	return x.Tree.Index.Paths(func(file string) bool {
		return path.Ext(file) == ".rs" && slices.ContainsFunc(prefixes, func(p string) bool { return under(file, p) }) &&
			rustHandler.MatchString(x.Tree.Index.Text(file))
	})
}
