// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package iface

import "strings"

// SameNode says whether two paths or patterns name the same kind of node: they differ only in numbers.
func SameNode(a, b string) bool {
	return withoutNumbers(a) == withoutNumbers(b)
}

func withoutNumbers(path string) string {
	var out []byte
	for _, c := range []byte(path) {
		if c == '#' || c >= '0' && c <= '9' {
			c = '#'
			if len(out) != 0 && out[len(out)-1] == c {
				continue
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// Identifier makes text fit for a name in syzlang and for a file's name.
func Identifier(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'A' && r <= 'Z':
			return r - 'A' + 'a'
		case r >= 'a' && r <= 'z' || r >= '0' && r <= '9':
			return r
		}
		return '_'
	}, text)
}

// NodeName is a word for a node: "loop_control" for loop-control, "ttys" for ttyS#.
func NodeName(node string) string {
	return strings.Trim(Identifier(strings.NewReplacer("00#", "", "0#", "", "#", "").Replace(node)), "_")
}

// OpenVariant names the call that opens one of a handler's further nodes.
func OpenVariant(handler, node string) string {
	if name := NodeName(node); strings.HasPrefix(name, handler) && name != handler {
		return name
	}
	return handler + "_" + NodeName(node)
}
