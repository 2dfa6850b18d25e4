// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package origin stores how each description was generated, and from which of the kernel's files, so that
// later commands can select it, and have it written again in the same way.
package origin

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const version = 1

// Settings are those of a run of generate that decide what it writes. Paths are absolute.
type Settings struct {
	SourceDir    string   `json:"sourcedir"`
	BuildDir     string   `json:"builddir,omitempty"`
	KernelConfig string   `json:"config,omitempty"`
	Arch         string   `json:"arch"`
	Syzkaller    string   `json:"syzkaller,omitempty"`
	Out          string   `json:"out"`
	Libclang     string   `json:"libclang,omitempty"`
	All          bool     `json:"all,omitempty"`
	Selectors    []string `json:"selectors,omitempty"`
	Model        string   `json:"model,omitempty"`
	Replies      string   `json:"replies,omitempty"`
	Paper        bool     `json:"paper,omitempty"`
	Context      int      `json:"context,omitempty"`
}

// File is the origin of one description.
type File struct {
	Version  int        `json:"version"`
	Name     string     `json:"file"`
	Group    string     `json:"group"`
	Settings Settings   `json:"settings"`
	Handlers []*Handler `json:"handlers"`
	// Names gives the data model's name for each call and struct that is printed under another.
	Names map[string]string `json:"names,omitempty"`
}

// Handler has the printed calls of one kind of descriptor.
type Handler struct {
	Name   string   `json:"name"`
	Symbol string   `json:"symbol"`
	Paths  []string `json:"paths,omitempty"`
	Calls  []Call   `json:"calls"`
}

// Call names the kernel's files that have a call's handler and its command.
type Call struct {
	Name  string   `json:"name"`
	Files []string `json:"files"`
	// File and Line dispatch its command.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// Folders lists those of a call's files.
func (c Call) Folders() []string {
	var folders []string
	for _, file := range c.Files {
		folders = append(folders, path.Dir(file))
	}
	return folders
}

func newFile(file *emit.File, settings Settings) *File {
	f := &File{Version: version, Name: file.Syntax.Name, Group: file.Group.Name, Settings: settings,
		Names: file.ModelNames()}
	for _, h := range file.Group.Handlers {
		entry := &Handler{Name: h.Name, Symbol: h.Symbol}
		for _, p := range h.Paths {
			entry.Paths = append(entry.Paths, syzlang.Openable(p.Pattern))
		}
		for _, name := range file.Calls[h] {
			var site iface.Evidence
			if i := slices.IndexFunc(h.Calls, func(c *iface.Call) bool { return c.Name() == f.ModelName(name) }); i >= 0 {
				site = h.Calls[i].Evidence
			}
			files := slices.DeleteFunc([]string{h.Evidence.File, h.Unit, site.File},
				func(file string) bool { return file == "" })
			slices.Sort(files)
			entry.Calls = append(entry.Calls, Call{name, slices.Compact(files), site.File, site.Line})
		}
		if len(entry.Calls) != 0 {
			f.Handlers = append(f.Handlers, entry)
		}
	}
	return f
}

// ModelName returns what the data model calls a printed call or struct.
func (f *File) ModelName(printed string) string {
	if name, ok := f.Names[printed]; ok {
		return name
	}
	return printed
}

func folder(workdir string) string { return filepath.Join(workdir, "origins") }

// Save stores the origins of some files, and drops those of others.
func Save(workdir string, settings Settings, files []*emit.File, obsolete []string) error {
	var stored []store.File
	for _, file := range files {
		stored = append(stored, store.JSON(filepath.Join(folder(workdir), file.Syntax.Name+".json"),
			newFile(file, settings)))
	}
	for _, name := range obsolete {
		os.Remove(filepath.Join(folder(workdir), name+".json"))
	}
	return store.WriteAll(stored)
}

// ErrNone is wrapped by the error of a work folder that has no origins.
var ErrNone = errors.New("knows of no generated description")

// Load returns the origins of the descriptions that are still there.
func Load(workdir string) ([]*File, error) {
	entries, _ := os.ReadDir(folder(workdir))
	var files []*File
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		f := new(File)
		if err := store.ReadJSON(filepath.Join(folder(workdir), entry.Name()), version, f, "generate"); err != nil {
			return nil, err
		}
		if store.Exists(filepath.Join(f.Settings.Out, f.Name)) {
			files = append(files, f)
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%v %w; run 'syz-kgpt generate' first, or give its -workdir", workdir, ErrNone)
	}
	return files, nil
}
