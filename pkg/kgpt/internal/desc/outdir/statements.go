// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package outdir

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"gopkg.in/yaml.v3"
)

const (
	statementsVersion = 1
	statementsSuffix  = "_kgpt.statements.yaml"
)

// Statements is the file that stands beside a description, and has all that the rules did not establish.
type Statements struct {
	Version  int              `yaml:"version"`
	Sections []*iface.Section `yaml:"sections"`

	Path string `yaml:"-"`
	// nodes has the file, its sections and its statements as they were read, with people's comments.
	nodes map[any]*yaml.Node
	saved []byte
}

// Book is the statements of an output folder, by the names of their descriptions.
type Book map[string]*Statements

// ReadBook reads all statements in a folder.
func ReadBook(dir string) (Book, error) {
	book := Book{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if stem, ok := strings.CutSuffix(entry.Name(), statementsSuffix); ok && stem[:min(len(stem), 1)] != "." {
			var err error
			if book[stem+Suffix], err = ReadStatements(dir, stem+Suffix); err != nil {
				return nil, err
			}
		}
	}
	return book, nil
}

// Sections lists those of a description.
func (b Book) Sections(description string) []*iface.Section {
	return cmp.Or(b[description], new(Statements)).Sections
}

// Set gives a description of a folder other sections. It writes nothing.
func (b Book) Set(dir, description string, sections []*iface.Section) {
	b[description] = cmp.Or(b[description], &Statements{Path: StatementsPath(dir, description)})
	b[description].Sections = sections
}

// StatementsPath is where a description has its statements.
func StatementsPath(dir, description string) string {
	return filepath.Join(dir, strings.TrimSuffix(description, Suffix)+statementsSuffix)
}

// ReadStatements reads those of a description, which need not have any.
func ReadStatements(dir, description string) (*Statements, error) {
	f := &Statements{Path: StatementsPath(dir, description)}
	data, err := os.ReadFile(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err == nil {
		err = f.parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%v: %w; mend that file, whose format is in docs/kgpt/statements.md", f.Path, err)
	}
	f.saved, err = f.format()
	return f, err
}

func (f *Statements) parse(data []byte) error {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil || len(root.Content) == 0 {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	err := decoder.Decode(f)
	switch {
	case f.Version > statementsVersion:
		return fmt.Errorf("it has format %v, and takes a newer syz-kgpt", f.Version)
	case err != nil:
		return err
	case f.Version == 0:
		return errors.New(`it does not start with "version: 1"`)
	case !errors.Is(decoder.Decode(new(yaml.Node)), io.EOF):
		return errors.New(`it goes on after a line "---"`)
	}
	f.nodes = map[any]*yaml.Node{nil: &root}
	for i, node := range list(root.Content[0], "sections").Content {
		s := f.Sections[i]
		if err := checkSection(s); err != nil {
			return fmt.Errorf("line %v: %w", node.Line, err)
		}
		f.nodes[s] = node
		for j, node := range list(node, "statements").Content {
			f.nodes[s.Statements[j]] = node
		}
	}
	return nil
}

func checkSection(s *iface.Section) error {
	switch {
	case s == nil || !slices.Contains([]string{iface.ByPerson, iface.ByModel, iface.ByRun}, s.By):
		return errors.New(`a section needs "by", which is person, model or run`)
	case slices.Contains(s.Statements, nil):
		return errors.New("the section has an empty statement")
	case !slices.Contains([]iface.Status{"", iface.Asked, iface.Kept, iface.Dropped}, s.Status):
		return errors.New(`"status" must be asked, kept or dropped`)
	case !slices.Contains([]iface.Stage{"", iface.Identifiers, iface.Types, iface.Dependencies}, s.Stage):
		return errors.New(`"stage" must be identifiers, types or dependencies`)
	}
	return nil
}

// list returns the value of a key.
func list(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return new(yaml.Node)
}

// Place gives the file's name, with a statement's line if it was read from there.
func (f *Statements) Place(s *iface.Statement) string {
	if node := f.nodes[s]; node != nil {
		return fmt.Sprintf("%v:%v", filepath.Base(f.Path), node.Line)
	}
	return filepath.Base(f.Path)
}

// format leaves out what is being tried, so that nothing unproven outlasts its run. With no section, it gives nil.
func (f *Statements) format() ([]byte, error) {
	var failure error
	encode := func(key, value any) *yaml.Node {
		node := cmp.Or(f.nodes[key], new(yaml.Node))
		if node.IsZero() {
			failure = cmp.Or(failure, node.Encode(value))
		}
		return node
	}
	var sections []*yaml.Node
	for _, s := range f.Sections {
		if s.Status == iface.Trying {
			continue
		}
		sections = append(sections, encode(s, s))
		statements := list(sections[len(sections)-1], "statements")
		statements.Content = nil
		for _, said := range s.Statements {
			statements.Content = append(statements.Content, encode(said, said))
		}
	}
	if sections == nil {
		return nil, nil
	}
	root := encode(nil, Statements{Version: statementsVersion})
	top := list(root, "sections")
	if root.Kind == yaml.DocumentNode {
		top = list(root.Content[0], "sections")
	} else {
		root.HeadComment = strings.Join(Licence, "\n")
	}
	top.Kind, top.Tag, top.Style, top.Content = yaml.SequenceNode, "", 0, sections
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	failure = cmp.Or(failure, encoder.Encode(root), encoder.Close())
	return text.Bytes(), failure
}

// Save writes the file if its sections have changed, and removes it if none is left.
func (f *Statements) Save() error {
	data, err := f.format()
	if err != nil || bytes.Equal(data, f.saved) {
		return err
	}
	f.saved = data
	if data == nil {
		return os.Remove(f.Path)
	}
	return store.Overwrite(store.File{Path: f.Path, Data: data})
}

// Save writes the files that have changed.
func (b Book) Save() (err error) {
	for _, f := range b {
		err = cmp.Or(err, f.Save())
	}
	return err
}

// CopyTo returns the file as one of another folder, which is not saved yet.
func (f *Statements) CopyTo(dir string) *Statements {
	return &Statements{Sections: f.Sections, Path: filepath.Join(dir, filepath.Base(f.Path)), nodes: f.nodes}
}
