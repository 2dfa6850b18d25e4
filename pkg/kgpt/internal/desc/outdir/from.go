// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package outdir

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// From is the handler that a description names in a comment before its calls.
type From struct {
	Symbol, File string
}

// String gives the comment's text.
func (f From) String() string { return fmt.Sprintf("From %v in %v.", f.Symbol, f.File) }

var fromComment = regexp.MustCompile(`(?m)^# From (\S+) in (\S+)\.\r?$`)

// Froms lists the handlers that a text names.
func Froms(text []byte) (froms []From) {
	for _, m := range fromComment.FindAllSubmatch(text, -1) {
		froms = append(froms, From{string(m[1]), string(m[2])})
	}
	return froms
}

// ReadFroms gives the handlers of each description in a folder. What cannot be read is left for Read to complain of.
func ReadFroms(dir string) map[string][]From {
	froms := map[string][]From{}
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if strings.HasSuffix(file.Name(), Suffix) && file.Type().IsRegular() {
			text, _ := syzlang.ReadFile(filepath.Join(dir, file.Name()))
			froms[file.Name()] = Froms(text)
		}
	}
	return froms
}
