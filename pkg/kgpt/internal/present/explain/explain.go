// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package explain shows a generated call with the kernel lines behind it.
package explain

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// Show prints a call, how its descriptor is got, and its types, each with its kernel lines.
// The call may be given without its system call, as in DM_VERSION.
func Show(out io.Writer, workdir, call string) error {
	entries, err := catalog.In(workdir).Load()
	if err != nil {
		return err
	} else if len(entries) == 0 {
		return fmt.Errorf("%v holds no results; run 'syz-kgpt generate' first, or give its -workdir", workdir)
	}
	var known []string
	found := false
	for _, e := range entries {
		for _, c := range e.Printed() {
			_, variant, _ := strings.Cut(c.Name, "$")
			known = append(known, map[bool]string{true: c.Name, false: variant}[strings.Contains(call, "$")])
			if c.Name == call || variant == call {
				show(out, e, c.Name)
				found, err = true, cmp.Or(err, showVerdict(out, workdir, e, c.Name))
			}
		}
	}
	switch {
	case found:
		return err
	case call == strings.ToLower(call) && !strings.Contains(call, "$"):
		return fmt.Errorf("no generated call is named %q; name a call and not a type, in single quotes, so that the "+
			"shell leaves its '$'", call)
	}
	return fmt.Errorf("no generated call is named %q; %vcalls that are described by hand are only generated with -all",
		call, phrase.Hint(call, known))
}

func show(out io.Writer, e *catalog.Entry, name string) {
	fmt.Fprintf(out, "# %v, from Linux %v\n", e.Name, e.Kernel)
	names := []string{name}
	for _, call := range e.Reach(name) {
		for _, d := range e.Decls {
			if call.Name == name && d.Returns != call.Returns && slices.Contains(call.Uses, d.Returns) {
				names = append(names, d.Name)
			}
		}
	}
	for _, d := range e.Reach(names...) {
		fmt.Fprintln(out)
		for _, row := range d.Rows {
			fmt.Fprintln(out, row.Text)
			for _, l := range row.Lines {
				fmt.Fprintf(out, "\t\t# %v:%v: %v (%v)\n\t\t#     %v\n", l.File, l.Line, l.Note, l.By, l.Code)
			}
		}
	}
	fmt.Fprintln(out)
}

// showVerdict prints what a kernel has said of a call, if that was for the description as it was last generated.
func showVerdict(out io.Writer, workdir string, e *catalog.Entry, call string) error {
	file, err := verdict.Load(workdir, e.Name, e.Hash)
	if err != nil || file.Calls[call] == nil {
		return err
	}
	v := file.Calls[call]
	fmt.Fprintf(out, "# In a kernel: %v. %v\n", v.Outcome, v.Why())
	for line := range strings.Lines(v.Program) {
		fmt.Fprint(out, "#\t", line)
	}
	for i, line := range v.Lines {
		if i == 0 {
			fmt.Fprintln(out, "# Its last lines, which end in a guess at the check:")
		}
		fmt.Fprintf(out, "#\t%v\n", line)
	}
	fmt.Fprintln(out)
	return nil
}
