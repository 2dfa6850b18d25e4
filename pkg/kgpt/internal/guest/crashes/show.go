// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package crashes

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// Reproduction says in a few words how far the manager has got with that.
func (c *Crash) Reproduction() string {
	switch {
	case c.CReproduces:
		return "yes, also in C"
	case c.Reproduces:
		return "yes"
	case c.Attempts != 0:
		return "no, after " + phrase.Plural(c.Attempts, "attempt")
	}
	return "not known" // The manager never tries some, and its folder does not say which.
}

// Blame says which generated calls it is owed to.
func (c *Crash) Blame() string {
	switch {
	case c.Reproduces && len(c.Needs) == 0:
		return "it needs no generated call"
	case c.Reproduces:
		return "it needs " + strings.Join(c.Needs, ", ")
	case len(c.Suspects) == 0:
		return "no generated call ran before every crash"
	}
	if len(c.Suspects) > phrase.MaxLines {
		return fmt.Sprintf("before every crash ran %v generated calls, which -json lists", len(c.Suspects))
	}
	return "before every crash ran " + strings.Join(c.Suspects, ", ")
}

// WriteC has syzkaller translate each reproducer that the manager has no C for, into a work folder.
func (l *List) WriteC(workdir string, open func(archive string) (progrepair.Repairer, error)) (faults error) {
	for _, c := range l.Crashes {
		if !c.Reproduces || c.C != "" {
			continue
		}
		path := c.translation(workdir)
		var text []byte
		translator, err := open(c.Descriptions)
		if err == nil {
			text, err = translator.C(c.Program)
		}
		if err == nil {
			err = store.Write(path, text)
		}
		if err != nil {
			faults = errors.Join(faults, fmt.Errorf("%v has no program in C: %w", c.Title, err))
			continue
		}
		c.C = path
	}
	return faults
}

// FindC names the translations that WriteC has left in a work folder.
func (l *List) FindC(workdir string) {
	for _, c := range l.Crashes {
		if c.Reproduces && c.C == "" && store.Exists(c.translation(workdir)) {
			c.C = c.translation(workdir)
		}
	}
}

func (c *Crash) translation(workdir string) string {
	return filepath.Join(workdir, "crashes", filepath.Base(c.Folder)+".c")
}

// Print gives a paragraph for each crash.
func (l *List) Print(out io.Writer) {
	counts := map[Kind]int{}
	for _, c := range l.Crashes {
		counts[c.Kind]++
		fmt.Fprintf(out, "%v\n  %v, seen %v; reproduces: %v\n  %v\n  logs: %v\n", c.Title, c.Kind,
			phrase.Plural(c.Count, "time"), c.Reproduction(), c.Blame(), c.Folder)
		if c.C != "" {
			fmt.Fprintf(out, "  in C: %v\n", c.C)
		}
	}
	fmt.Fprintf(out, "%v, %v, %v\n", phrase.Plural(counts[Fault], string(Fault)),
		phrase.Plural(counts[Hang], string(Hang)), phrase.Plural(counts[Lost], string(Lost)))
}

// Culprit returns the generated call that ends the reproducer of a hang or a loss, or "".
func (c *Crash) Culprit() string {
	calls := slices.Collect(progtext.Names(c.Program))
	if c.Kind == Fault || len(calls) == 0 || !slices.Contains(c.Needs, calls[len(calls)-1]) {
		return ""
	}
	return calls[len(calls)-1]
}
