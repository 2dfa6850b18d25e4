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

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// version is that of the files in the evidence folder.
const version = 1

// Record is the evidence for one description file.
type Record struct {
	Version int      `json:"version"`
	File    string   `json:"file"`
	Kernel  string   `json:"kernel"`
	Hash    string   `json:"hash"` // Of the description.
	Entries []*Entry `json:"entries"`
}

// Entry is a call or a type.
type Entry struct {
	Name       string      `json:"name"`
	Returns    string      `json:"returns,omitempty"`
	Uses       []string    `json:"uses,omitempty"`
	Statements []Statement `json:"statements"`
}

// Statement is a line of a description.
type Statement struct {
	Text  string `json:"text"`
	Lines []Line `json:"lines,omitempty"`
}

// Line is one of the kernel's, and who has drawn a statement from it.
type Line struct {
	By   string `json:"by"`
	File string `json:"file"`
	Line int    `json:"line"`
	Note string `json:"note"`
	Code string `json:"code"`
	// Guess is set if the statement rests on a name alone.
	Guess bool `json:"guess,omitempty"`
}

func folder(workdir string) string { return filepath.Join(workdir, "evidence") }

// Save stores the evidence for some files, with the text of each kernel line, and drops that for others.
func Save(workdir, sourceDir, kernel, arch string, files []*emit.File, obsolete []string) error {
	var stored []store.File
	for _, file := range files {
		r := &recorder{File: file, sourceDir: sourceDir, sources: map[string][]string{}}
		d := file.Description(arch)
		data, err := json.Marshal(Record{version, d.Name, kernel, verdict.Hash(d.Text, d.Consts), r.entries()})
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

func (r *recorder) entries() []*Entry {
	declared := map[string]bool{}
	for _, d := range r.Syntax.Decls {
		declared[d.Name] = d.Name != ""
	}
	var entries []*Entry
	for _, d := range r.Syntax.Decls {
		if d.Name == "" {
			continue
		}
		title, _, _ := strings.Cut(d.String(), "\n")
		e := &Entry{Name: d.Name, Statements: []Statement{{title, r.lines(r.Evidence[d])}}}
		if d.Kind == syzlang.Call && d.Type != nil {
			e.Returns = d.Type.Text
		} else if d.Kind != syzlang.Call && len(d.Fields) != 0 {
			for _, f := range d.Fields {
				e.Statements = append(e.Statements, Statement{"\t" + f.Name + " " + f.Spec(), r.lines(r.Evidence[f])})
			}
			e.Statements = append(e.Statements, Statement{Text: d.String()[strings.LastIndex(d.String(), "\n")+1:]})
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

func (r *recorder) lines(evidence []iface.Evidence) []Line {
	var lines []Line
	for _, e := range evidence {
		if _, ok := r.sources[e.File]; !ok {
			data, _ := os.ReadFile(filepath.Join(r.sourceDir, e.File))
			r.sources[e.File] = strings.Split(string(data), "\n")
		}
		if source := r.sources[e.File]; e.Line > 0 && e.Line <= len(source) {
			// Control characters in the kernel's text must not reach a terminal.
			code := strings.FieldsFunc(source[e.Line-1], func(c rune) bool { return c <= ' ' || c >= 0x7f && c <= 0x9f })
			lines = append(lines, Line{e.By, e.File, e.Line, e.Note, strings.Join(code, " "), e.Guess})
		}
	}
	return lines
}

// Load reads the evidence of a work folder.
func Load(workdir string) ([]*Record, error) {
	var records []*Record
	files, _ := os.ReadDir(folder(workdir))
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".json" {
			records = append(records, new(Record))
			err := store.ReadJSON(filepath.Join(folder(workdir), file.Name()), version, records[len(records)-1], "generate")
			if err != nil {
				return nil, err
			}
		}
	}
	return records, nil
}

// Show prints a call, how its descriptor is got, and its types, each with its kernel lines.
// The call may be given without its system call, as in DM_VERSION.
func Show(out io.Writer, workdir, call string) error {
	records, err := Load(workdir)
	if err != nil {
		return err
	} else if len(records) == 0 {
		return fmt.Errorf("%v holds no results; run 'syz-kgpt generate' first, or give its -workdir", workdir)
	}
	var known []string
	found := false
	for _, r := range records {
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
		call, phrase.Hint(call, known))
}

func (r *Record) show(out io.Writer, call *Entry) {
	fmt.Fprintf(out, "# %v, from Linux %v\n", r.File, r.Kernel)
	queue := []*Entry{call}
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
