// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package explain stores the kernel lines behind each generated statement, and shows those of a call.
package explain

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/google/syzkaller/pkg/kgpt/internal/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/suggest"
	"github.com/google/syzkaller/pkg/kgpt/internal/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/verdict"
)

// version is that of the files in the evidence folder.
const version = 1

// record is the evidence for one description file.
type record struct {
	Version int      `json:"version"`
	File    string   `json:"file"`
	Kernel  string   `json:"kernel"`
	Hash    string   `json:"hash"` // Of the description.
	Entries []*entry `json:"entries"`
}

// entry is a call or a type.
type entry struct {
	Name       string      `json:"name"`
	Returns    string      `json:"returns,omitempty"`
	Uses       []string    `json:"uses,omitempty"`
	Statements []statement `json:"statements"`
}

type statement struct {
	Text  string `json:"text"`
	Lines []line `json:"lines,omitempty"`
}

type line struct {
	By   string `json:"by"`
	File string `json:"file"`
	Line int    `json:"line"`
	Note string `json:"note"`
	Code string `json:"code"`
}

func folder(workdir string) string { return filepath.Join(workdir, "evidence") }

// Save stores the evidence for some files, with the text of each kernel line, and drops that for others.
func Save(workdir, sourceDir, kernel, arch string, files []*emit.File, obsolete []string) error {
	var stored []store.File
	for _, file := range files {
		r := &recorder{File: file, sourceDir: sourceDir, sources: map[string][]string{}}
		d := file.Description(arch)
		data, err := json.Marshal(record{version, d.Name, kernel, verdict.Hash(d.Text, d.Consts), r.entries()})
		if err != nil {
			return err
		}
		stored = append(stored, store.File{Path: filepath.Join(folder(workdir), file.Syntax.Name+".json"), Data: data})
	}
	for _, name := range obsolete {
		os.Remove(filepath.Join(folder(workdir), name+".json"))
	}
	return store.WriteAll(stored)
}

type recorder struct {
	*emit.File
	sourceDir string
	sources   map[string][]string
}

func (r *recorder) entries() []*entry {
	declared := map[string]bool{}
	for _, d := range r.Syntax.Decls {
		declared[d.Name] = d.Name != ""
	}
	var entries []*entry
	for _, d := range r.Syntax.Decls {
		if d.Name == "" {
			continue
		}
		title, _, _ := strings.Cut(d.String(), "\n")
		e := &entry{Name: d.Name, Statements: []statement{{title, r.lines(r.Evidence[d])}}}
		if d.Kind == syzlang.Call && d.Type != nil {
			e.Returns = d.Type.Text
		} else if d.Kind != syzlang.Call && len(d.Fields) != 0 {
			for _, f := range d.Fields {
				e.Statements = append(e.Statements, statement{"\t" + f.Name + " " + f.Spec(), r.lines(r.Evidence[f])})
			}
			e.Statements = append(e.Statements, statement{Text: d.String()[strings.LastIndex(d.String(), "\n")+1:]})
		}
		for expr := range d.Exprs() {
			if declared[expr.Text] && !slices.Contains(e.Uses, expr.Text) {
				e.Uses = append(e.Uses, expr.Text)
			}
		}
		entries = append(entries, e)
	}
	return entries
}

func (r *recorder) lines(evidence []iface.Evidence) []line {
	var lines []line
	for _, e := range evidence {
		if _, ok := r.sources[e.File]; !ok {
			data, _ := os.ReadFile(filepath.Join(r.sourceDir, e.File))
			r.sources[e.File] = strings.Split(string(data), "\n")
		}
		if source := r.sources[e.File]; e.Line > 0 && e.Line <= len(source) {
			// Control characters in the kernel's text must not reach a terminal.
			code := strings.FieldsFunc(source[e.Line-1], func(c rune) bool { return c <= ' ' || c >= 0x7f && c <= 0x9f })
			lines = append(lines, line{e.By, e.File, e.Line, e.Note, strings.Join(code, " ")})
		}
	}
	return lines
}

// Show prints a call, how its descriptor is got, and its types, each with its kernel lines.
// The call may be given without its system call, as in DM_VERSION.
func Show(out io.Writer, workdir, call string) error {
	files, _ := os.ReadDir(folder(workdir))
	if len(files) == 0 {
		return fmt.Errorf("%v holds no results; run 'syz-kgpt generate' first, or give its -workdir", workdir)
	}
	var known []string
	found := false
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		r := new(record)
		if err := store.ReadJSON(filepath.Join(folder(workdir), file.Name()), version, r, "generate"); err != nil {
			return err
		}
		for _, e := range r.Entries {
			if _, variant, isCall := strings.Cut(e.Name, "$"); isCall && (e.Name == call || variant == call) {
				found = true
				r.show(out, e)
				if err := showVerdict(out, workdir, r, e.Name); err != nil {
					return err
				}
			} else if isCall {
				known = append(known, map[bool]string{true: e.Name, false: variant}[strings.Contains(call, "$")])
			}
		}
	}
	switch {
	case found:
		return nil
	case call == strings.ToLower(call) && !strings.Contains(call, "$"):
		return fmt.Errorf("no generated call is named %q; name a call and not a type, in single quotes, so that the "+
			"shell leaves its '$'", call)
	}
	return fmt.Errorf("no generated call is named %q; %vcalls that are described by hand are only generated with -all",
		call, suggest.Hint(call, known))
}

func (r *record) show(out io.Writer, call *entry) {
	fmt.Fprintf(out, "# %v, from Linux %v\n", r.File, r.Kernel)
	queue := []*entry{call}
	for i := 0; i < len(queue); i++ {
		fmt.Fprintln(out)
		for _, s := range queue[i].Statements {
			fmt.Fprintln(out, s.Text)
			for _, l := range s.Lines {
				fmt.Fprintf(out, "\t\t# %v:%v: %v (%v)\n\t\t#     %v\n", l.File, l.Line, l.Note, l.By, l.Code)
			}
		}
		for _, e := range r.Entries {
			makesDescriptor := i == 0 && e.Returns != "" && e.Returns != call.Returns && slices.Contains(call.Uses, e.Returns)
			if (makesDescriptor || slices.Contains(queue[i].Uses, e.Name)) && !slices.Contains(queue, e) {
				queue = append(queue, e)
			}
		}
	}
	fmt.Fprintln(out)
}
