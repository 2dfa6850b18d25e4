// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
)

type parser struct {
	scanner
	file   *File
	errors []*Error
	// The struct or union whose fields are being read, and what has come before its next field.
	open *Decl
	next Field
}

// Parse reads a description. It takes any line ends, a byte order mark and a missing last newline.
// It reports each line that it cannot read, and leaves it out.
func Parse(name string, data []byte) (*File, []*Error) {
	const maxErrors = 20
	p := &parser{file: &File{Name: name}}
	p.pos = Pos{name, 1}
	switch text := string(data[:min(len(data), 2)]); {
	case len(data) > MaxSize:
		return p.file, []*Error{{Pos: p.pos, Message: fmt.Sprintf("the file is over %v MiB; split it", MaxSize>>20)}}
	case text == "\xff\xfe" || text == "\xfe\xff":
		return p.file, []*Error{{Pos: p.pos, Message: "the file is in UTF-16; save it as UTF-8"}}
	}
	for line := range strings.Lines(Normalize(data)) {
		p.rest = strings.TrimSuffix(line, "\n")
		if len(p.errors) < maxErrors {
			p.line()
		}
		p.pos.Line++
	}
	if p.open != nil && len(p.errors) < maxErrors {
		p.errors = append(p.errors, &Error{Pos: p.open.Pos, Message: p.open.Name + " is never closed"})
	}
	return p.file, p.errors
}

// Normalize gives text Unix line ends, and drops its byte order mark.
func Normalize(data []byte) string {
	text := strings.TrimPrefix(string(data), "\xef\xbb\xbf")
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(text, "\r", "")
}

// Misread finds what Normalize takes away from a description and its constants, and syzkaller does not.
func Misread(s *Source) (errs []*Error) {
	for i, data := range [][]byte{s.Text, s.ConstText} {
		at := Pos{s.Name + []string{"", ".const"}[i], 1}
		const cure = ", which syzkaller's build refuses or misreads; 'syz-kgpt check -repair -w' mends that"
		if bytes.HasPrefix(data, []byte("\ufeff")) {
			errs = append(errs, &Error{Pos: at, Message: "the file starts with a byte order mark" + cure})
		}
		if before, _, ok := bytes.Cut(data, []byte("\r")); ok {
			at.Line += bytes.Count(before, []byte("\n"))
			errs = append(errs, &Error{Pos: at, Message: "the lines end in carriage returns" + cure})
		}
	}
	return errs
}

// ReadFile reads no more of a file than it takes to see that it is too large.
func ReadFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxSize+1))
}

func (p *parser) line() {
	defer func() {
		if r := recover(); r != nil {
			p.errors = append(p.errors, r.(*Error))
		}
	}()
	if p.open != nil {
		p.member()
		return
	}
	d := &Decl{Pos: p.pos}
	p.declaration(d)
	p.endLine()
	p.file.Decls = append(p.file.Decls, d)
}

func (p *parser) endLine() {
	if p.peek("#") {
		p.fail("a comment must have a line to itself")
	} else if !p.atEnd() {
		p.unexpected("the end of the line")
	}
}

func (p *parser) remainder() string {
	text := strings.TrimRight(p.rest, " \t")
	p.rest = ""
	return text
}

func (p *parser) declaration(d *Decl) {
	if p.atEnd() {
		return
	}
	if p.take("#") {
		d.Kind, d.Text = Comment, p.remainder()
		return
	}
	switch word := p.word(); word {
	case "include", "incdir":
		d.Kind = map[string]DeclKind{"include": Include, "incdir": Incdir}[word]
		p.expect("<")
		d.Text = p.quoted(">")
	case "define":
		d.Kind, d.Name = Define, p.ident()
		if p.atEnd() {
			p.unexpected("a C expression")
		}
		d.Text, p.rest = p.rest, ""
	case "meta":
		d.Kind, d.Type = Meta, p.expr(0)
	case "resource":
		p.resource(d)
	case "type":
		p.alias(d)
	default:
		d.Name = word
		p.named(d)
	}
}

func (p *parser) resource(d *Decl) {
	d.Kind, d.Name = Resource, p.ident()
	p.expect("[")
	d.Type = p.expr(0)
	p.expect("]")
	if p.take(":") {
		p.values(d)
	}
}

func (p *parser) values(d *Decl) {
	for d.Values = []*Expr{p.atom()}; p.take(","); {
		d.Values = append(d.Values, p.atom())
	}
}

func (p *parser) alias(d *Decl) {
	d.Kind, d.Name = Alias, p.ident()
	for more := p.take("["); more; {
		d.Params = append(d.Params, p.ident())
		more = p.take(",")
		if !more {
			p.expect("]")
		}
	}
	if d.Params == nil || !p.openRecord(d) {
		d.Type = p.expr(0)
	}
}

func (p *parser) named(d *Decl) {
	switch {
	case p.take("="):
		d.Kind = Flags
		p.values(d)
	case p.take("("):
		p.call(d)
	case !p.openRecord(d):
		p.unexpected("'(', '{', '[' or '='")
	}
}

func (p *parser) call(d *Decl) {
	d.Kind = Call
	for !p.take(")") {
		d.Fields = append(d.Fields, &Field{Pos: p.pos, Name: p.ident(), Type: p.expr(0)})
		if !p.take(",") && !p.peek(")") {
			p.unexpected("',' or ')'")
		}
	}
	if !p.atEnd() && !p.peek("(") && !p.peek("#") {
		d.Type = p.expr(0)
	}
	d.Attrs = p.list("(", ")", 0)
}

func (p *parser) openRecord(d *Decl) bool {
	switch {
	case p.take("{"):
		d.Kind = Struct
	case p.take("["):
		d.Kind = Union
	default:
		return false
	}
	p.open, p.next = d, Field{}
	return true
}

func (p *parser) member() {
	d := p.open
	switch _, closing := d.brackets(); {
	case p.atEnd():
		p.next.NewBlock = p.next.NewBlock || p.next.Comments == nil
	case p.take("#"):
		p.next.Comments = append(p.next.Comments, p.remainder())
	case p.take(closing):
		p.open, d.Comments = nil, p.next.Comments
		d.Attrs = p.list("[", "]", 0)
	default:
		field := p.next
		p.next = Field{}
		field.Pos, field.Name = p.pos, p.ident()
		field.Type, field.Attrs = p.expr(0), p.list("(", ")", 0)
		d.Fields = append(d.Fields, &field)
	}
	p.endLine()
}
