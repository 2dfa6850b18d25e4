// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"encoding/hex"
	"slices"
	"strings"
)

// When syz-manager starts, it reads some calls' arguments to try them in the guest, and panics on unusual ones.

// maxPathDigits is how many '#' it can fill in when it looks for a device.
const maxPathDigits = 2

// Openable puts 0 for the first '#' of a path that has too many. Those number the bus or the controller.
func Openable(path string) string {
	return strings.Replace(path, "#", "0", max(strings.Count(path, "#")-maxPathDigits, 0))
}

// probedArgs has the index of the argument that it reads.
var probedArgs = map[string]int{"socket": 0, "socketpair": 0, "syz_init_net_socket": 0, "openat": 1, "syz_open_dev": 0,
	"mount": 2, "syz_mount_image": 0}

func (c *checker) machineCheck(d *Decl, args []*Member) {
	i, isProbed := probedArgs[d.Syscall()]
	isExempt := func(attr *Expr) bool { return attr.Text == "automatic" || attr.Text == "disabled" }
	if !isProbed || i >= len(args) || IsWeak(d.Pos.File) || slices.ContainsFunc(d.Attrs, isExempt) {
		return
	}
	t := args[i].Type
	if t.Kind == "" || t.Elem != nil && t.Elem.Kind == "" {
		return
	}
	text, hasText := c.firstString(t)
	switch d.Syscall() {
	case "openat":
		if hasText && (text == "" || text[0] == '/') {
			c.pastedPath(d, text)
		}
	case "syz_open_dev":
		if hasText {
			c.devicePath(d, t.Elem, text)
		} else if t.Kind != "const" {
			c.errorf(d.Pos, `the first argument of syz_open_dev must be a const, or point to a string such as "/dev/a#"`)
		}
	case "mount", "syz_mount_image":
		if !hasText {
			c.errorf(d.Pos, `the file system of %v must be a string with a value, such as "ext4"`, d.Syscall())
		}
	default:
		if t.Kind != "const" && d.Name != "socket" && d.Name != "socketpair" {
			c.errorf(d.Pos, "the first argument of %v must be a const", d.Name)
		}
	}
}

// firstString returns the first value of the string that t points to.
func (c *checker) firstString(t *Type) (string, bool) {
	if t.Kind != "ptr" || t.Elem.Kind != "string" || len(t.Elem.Values) == 0 {
		return "", false
	}
	value := t.Elem.Values[0]
	for range c.Flags { // A set may start with another, or with itself.
		if value.Kind != Ident || c.Flags[value.Text] == nil {
			break
		}
		value = c.Flags[value.Text].Values[0]
	}
	if data, err := hex.DecodeString(value.Text); err == nil && value.Kind == Hex {
		return strings.TrimRight(string(data), "\x00"), true
	}
	return value.Text, true
}

func (c *checker) devicePath(d *Decl, t *Type, path string) {
	lacksDigit := func(e *Expr) bool { return e.Kind == String && !strings.Contains(e.Text, "#") }
	switch digits := strings.Count(path, "#"); {
	case digits == 0 || slices.ContainsFunc(t.Values, lacksDigit):
		c.errorf(d.Pos, "syz_open_dev needs a '#' in its path; use openat")
	case digits > maxPathDigits:
		c.errorf(d.Pos, "syz-manager panics on a path with more than %v '#'; put digits for the others", maxPathDigits)
	case t.Varlen && !slices.ContainsFunc(t.Values, func(e *Expr) bool { return e.Kind == Ident }):
		c.errorf(d.Pos, "syz-manager panics on paths of several lengths; give each a call of its own")
	default:
		c.pastedPath(d, path)
	}
}

// pastedPath checks a path that goes into the text of a program as it is.
func (c *checker) pastedPath(d *Decl, path string) {
	if path == "" || strings.ContainsAny(path, `'\`) {
		c.errorf(d.Pos, "syz-manager panics on a path that is empty, or has a quote or a backslash")
	}
}
