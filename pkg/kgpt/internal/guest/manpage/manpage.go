// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package manpage reads which system calls the installed manual relates to each other.
package manpage

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"regexp"
)

var (
	alias   = regexp.MustCompile(`(?m)^\.so +(?:\S*/)?(\w+)\.2`)
	seeAlso = regexp.MustCompile(`(?ms)^\.SH +"?SEE ALSO.*?(^\.SH|\z)`)
	mention = regexp.MustCompile(`(?m)^\.(?:BR|MR) +(\w+) +\(?2\b`)
)

// Related lists the system calls under SEE ALSO in the page of one. It gives none if that is not installed.
func Related(syscall string) []string {
	page := read(syscall)
	if m := alias.FindStringSubmatch(page); m != nil {
		page = read(m[1])
	}
	var names []string
	for _, m := range mention.FindAllStringSubmatch(seeAlso.FindString(page), -1) {
		names = append(names, m[1])
	}
	return names
}

func read(name string) string {
	for _, dir := range filepath.SplitList(os.Getenv("MANPATH")) {
		if page := readIn(dir, name); page != "" {
			return page
		}
	}
	if os.Getenv("MANPATH") == "" {
		return readIn("", name)
	}
	return ""
}

func readIn(dir, name string) string {
	path := filepath.Join(cmp.Or(dir, "/usr/share/man"), "man2", name+".2")
	data, err := os.ReadFile(path + ".gz")
	if err != nil {
		data, _ = os.ReadFile(path)
	} else if r, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		data, _ = io.ReadAll(r) // What a damaged page has before the damage will do.
	}
	return string(data)
}
