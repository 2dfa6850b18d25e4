// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package repair mends a description that a person wrote, one declaration at a time: mechanically, or by
// a language model, or from the facts. A declaration that is still wrong is turned into a comment.
package repair

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options give what a repair can draw on. Each function may be nil.
type Options struct {
	validate.Validator
	Context []*syzlang.Source
	// Constants looks names up in the kernel.
	Constants func(names []string) map[string]iface.Const
	// Ask returns a model's text for each fault, or "" where it has none. An error ends the repair.
	Ask func(faults []*Fault) ([]string, error)
	// Layout holds a record against the kernel's of that name.
	Layout func(name string, t *syzlang.Type) error
	// Facts returns what the rules make of the driver that the file describes.
	Facts func(file *syzlang.File) []*syzlang.Decl
}

// Fault is a declaration that does not compile.
type Fault struct {
	Name, Text string
	Errors     []string
	Tried      string   // The last repair, with its errors.
	Declared   []string // The file's other names.
}

// Result is a file after its repair.
type Result struct {
	Text, Consts []byte
	Steps        []string // What was done, as "file:line: ...".
	LeftOut      int
	Errors       []*syzlang.Error // Those that are in no declaration.
}

const maxTries = 3

// chunk is a declaration, or a line between declarations.
type chunk struct {
	line           int // In the file as it was.
	original, text string
	first, errors  []string // Before a model has rewritten it, and now.
	steps          []string
	tries          int
	rewritten      bool // The text is a model's.
	mended, facts  bool // Whether these have been tried on the text.
}

type repairer struct {
	Options
	Result
	path   string
	chunks []*chunk
	source *syzlang.Source // As it last parsed.
	known  []*syzlang.Decl
}

// File repairs a description. It changes only the declarations that have errors.
func File(path string, text, consts []byte, opts Options) (*Result, error) {
	r := &repairer{Options: opts, Result: Result{Consts: []byte(syzlang.Normalize(consts))}, path: path}
	saved := &syzlang.Source{File: &syzlang.File{Name: path}, Text: text, ConstText: consts}
	for _, fault := range syzlang.Misread(saved) {
		cause, _, _ := strings.Cut(fault.Error(), ";")
		r.Steps = append(r.Steps, cause+"; mended")
	}
	line := 1
	for _, part := range Split(syzlang.Normalize(text)) {
		r.chunks, line = append(r.chunks, &chunk{line: line, original: part, text: part}), line+strings.Count(part, "\n")
	}
	for faulty := r.check(); len(faulty) != 0; faulty = r.check() {
		if err := r.step(faulty); err != nil {
			return nil, err
		}
	}
	for _, c := range r.chunks {
		r.Text, r.Steps = append(r.Text, c.text...), append(r.Steps, c.steps...)
	}
	return &r.Result, nil
}

// check gives each chunk its errors, and returns those to work on next.
func (r *repairer) check() []*chunk {
	var text strings.Builder
	var owners []*chunk // Of each line.
	var faulty, idle []*chunk
	for _, c := range r.chunks {
		_, errs := syzlang.Parse(r.path, []byte(c.text))
		c.errors = nil
		if len(errs) != 0 {
			c.errors, faulty = []string{errs[0].Message}, append(faulty, c)
		}
		for line := range strings.Lines(c.text) {
			text.WriteString(strings.TrimSuffix(line, "\n") + "\n")
			owners = append(owners, c)
		}
	}
	var errs []*syzlang.Error
	r.source, errs = syzlang.NewSource(r.path, []byte(text.String()), r.Consts, r.Arch)
	if len(faulty) != 0 {
		return faulty
	} else if len(errs) == 0 {
		errs = r.Check(r.Context, []*syzlang.Source{r.source})
		errs = append(errs, r.checkLayouts(owners)...)
	}
	r.Errors = nil
	for _, err := range errs {
		if err.Pos.File != r.path || err.Pos.Line > len(owners) {
			r.Errors = append(r.Errors, err)
			continue
		}
		c := owners[err.Pos.Line-1]
		c.errors = append(c.errors, err.Message)
		if err.Unused {
			idle = append(idle, c)
		} else {
			faulty = append(faulty, c)
		}
	}
	// What is unused may only be so because of another error.
	if len(faulty) == 0 {
		for _, c := range idle {
			c.mended, c.tries, c.facts = true, maxTries, true
		}
		faulty = idle
	}
	return slices.Compact(faulty)
}

// checkLayouts holds what a model has written against the kernel. What the author wrote is the author's business.
func (r *repairer) checkLayouts(owners []*chunk) (errs []*syzlang.Error) {
	scope := r.scope()
	for _, d := range r.source.Decls {
		if c := owners[d.Pos.Line-1]; r.Layout == nil || !c.rewritten || d.Params != nil ||
			d.Kind != syzlang.Struct && d.Kind != syzlang.Union {
			continue
		}
		if err := r.Layout(d.Name, scope.Resolve(syzlang.Name(d.Name), d.Pos, false)); err != nil {
			errs = append(errs, &syzlang.Error{Pos: d.Pos, Message: err.Error()})
		}
	}
	return errs
}

// step tries the cheapest repair that any of the chunks has left.
func (r *repairer) step(faulty []*chunk) error {
	only := func(keep func(c *chunk) bool) []*chunk {
		return slices.DeleteFunc(slices.Clone(faulty), func(c *chunk) bool { return !keep(c) })
	}
	for _, c := range only(func(c *chunk) bool { return c.tries == 0 || c.first == nil }) {
		c.first = c.errors
	}
	if fresh := only(func(c *chunk) bool { return !c.mended }); len(fresh) != 0 {
		r.mechanically(fresh)
	} else if open := only(func(c *chunk) bool { return r.Ask != nil && c.tries < maxTries }); len(open) != 0 {
		return r.ask(open)
	} else if open := only(func(c *chunk) bool { return r.Facts != nil && !c.facts }); len(open) != 0 {
		scope := r.scope()
		for _, c := range open {
			r.fromFacts(c, scope)
		}
	} else {
		for _, c := range faulty {
			r.leaveOut(c)
		}
	}
	return nil
}

// scope has the file as it last parsed. It takes time to make, so all chunks of a step share one.
func (r *repairer) scope() *syzlang.Scope {
	return syzlang.NewScope(r.Arch, append(slices.Clip(r.Context), r.source))
}

func (r *repairer) note(c *chunk, done string) {
	c.steps = append(c.steps, fmt.Sprintf("%v:%v: %v; %v", r.path, c.line, c.errors[0], done))
}

// name returns what a chunk declares, even if it does not parse.
func (c *chunk) name() string {
	separates := func(r rune) bool { return strings.ContainsRune(" \t\r\n([{=", r) }
	for _, word := range strings.FieldsFunc(c.original, separates) {
		if !slices.Contains([]string{"resource", "type", "struct", "union"}, word) {
			return word
		}
	}
	return ""
}

func (r *repairer) ask(chunks []*chunk) error {
	var declared []string
	for _, d := range r.source.Decls {
		if d.Name != "" && d.Kind != syzlang.Call {
			declared = append(declared, d.Name)
		}
	}
	var faults []*Fault
	for _, c := range chunks {
		f := &Fault{Name: c.name(), Text: strings.TrimSpace(c.original), Errors: c.first, Declared: declared}
		if c.tries != 0 {
			f.Tried = fmt.Sprintf("%verror: %v", c.text, strings.Join(c.errors, "\nerror: "))
		}
		faults = append(faults, f)
	}
	texts, err := r.Ask(faults)
	if err != nil {
		return err
	}
	for i, c := range chunks {
		file, _, fault := Parse(r.path, texts[i])
		// Directives make syz-extract read files and compile code, and other calls were not asked for.
		isForbidden := func(d *syzlang.Decl) bool {
			return d.Kind >= syzlang.Meta && d.Kind <= syzlang.Define || d.Kind == syzlang.Call && d.Name != c.name()
		}
		if fault != nil || !slices.ContainsFunc(file.Decls, func(d *syzlang.Decl) bool { return d.Name == c.name() }) ||
			slices.ContainsFunc(file.Decls, isForbidden) || string(syzlang.Format(file)) == c.text {
			c.tries = maxTries
			continue
		}
		r.note(c, "rewritten by the model")
		c.text, c.tries, c.mended, c.rewritten = string(syzlang.Format(file)), c.tries+1, false, true
	}
	return nil
}

// leaveOut makes a comment of a declaration as its author wrote it.
func (r *repairer) leaveOut(c *chunk) {
	if c.rewritten {
		c.errors = c.first
	}
	c.steps = nil // They are undone.
	r.note(c, "left out")
	c.text = "# Left out: " + c.errors[0] + "\n"
	for line := range strings.Lines(c.original) {
		c.text += "#> " + strings.TrimRight(line, "\r\n") + "\n"
	}
	c.text = strings.ReplaceAll(c.text, "\x00", " ")
	r.LeftOut++
}
