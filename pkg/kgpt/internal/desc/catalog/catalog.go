// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package catalog is the stored model: the interfaces that generate has found, with the statements in them, and how it
// has printed them. All that shows, compares or tries results reads this.
package catalog

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/parallel"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/emit"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const version = 1

// Settings are those of a run of generate that decide what it writes. Paths are absolute.
type Settings struct {
	SourceDir    string   `json:"sourcedir"`
	Module       string   `json:"module,omitempty"`
	BuildDir     string   `json:"builddir,omitempty"`
	KernelConfig string   `json:"config,omitempty"`
	Arch         string   `json:"arch"`
	Syzkaller    string   `json:"syzkaller,omitempty"`
	Out          string   `json:"out"`
	Libclang     string   `json:"libclang,omitempty"`
	All          bool     `json:"all,omitempty"`
	Selectors    []string `json:"selectors,omitempty"`
}

// Root returns the source that the run has read.
func (s Settings) Root() index.Root { return kernel.RootOf(s.SourceDir, s.Module) }

// Entry is one group of handlers.
type Entry struct {
	Version  int          `json:"version"`
	Name     string       `json:"file"` // Of its description, whether it has one or not.
	Kernel   string       `json:"kernel"`
	Settings Settings     `json:"settings"`
	Group    *iface.Group `json:"group"`
	// ByHand counts, for each handler, the calls that the checkout describes.
	ByHand map[string]int `json:"by_hand,omitempty"`

	// The rest is set if it has a description. Base is the text of that without anybody's edits, and Hash is of Base.
	Base string `json:"base,omitempty"`
	// BaseConsts is its .const file without anybody's edits.
	BaseConsts string `json:"base_consts,omitempty"`
	Hash       string `json:"hash,omitempty"`
	// Arches are those that it serves. Refused says why it does not serve others that compile its driver.
	Arches  []string          `json:"arches,omitempty"`
	Refused map[string]string `json:"refused,omitempty"`
	// Calls has the printed names of each handler's calls.
	Calls map[string][]string `json:"calls,omitempty"`
	// Names gives the group's name for each call and struct that is printed under another.
	Names     map[string]string `json:"names,omitempty"`
	Decls     []*Decl           `json:"decls,omitempty"`
	Models    []string          `json:"models,omitempty"` // Those that have had a part in it.
	Conflicts []string          `json:"conflicts,omitempty"`
	// Trial is set if all that those models have said is still being tried, and so is in no file of statements.
	Trial bool `json:"trial,omitempty"`
}

// New returns the entry of a group. The gap may be nil.
func New(kernel string, g *iface.Group, gap *existing.Gap) *Entry {
	e := &Entry{Name: emit.FileName(g), Kernel: kernel, Group: g}
	if gap == nil {
		return e
	}
	e.ByHand = map[string]int{}
	for _, h := range g.Handlers {
		e.ByHand[h.Name] = len(slices.DeleteFunc(slices.Clone(h.Calls),
			func(c *iface.Call) bool { return !gap.Covers(h, c) }))
	}
	return e
}

// Serves says whether the description is for an architecture.
func (e *Entry) Serves(arch string) bool {
	return arch == e.Settings.Arch || slices.Contains(e.Arches, arch)
}

// BaseName names the description that the entry is of, or is a variant of. Its statements go by that.
func (e *Entry) BaseName() string { return emit.FileName(e.Group) }

// Call is a printed call.
type Call struct {
	Name    string
	Handler *iface.Handler
	// Site dispatches its command. It is empty for a call that opens the handler.
	Site    iface.Evidence
	Command *iface.Const
}

// Printed lists the calls of the description, in their order.
func (e *Entry) Printed() (calls []Call) {
	for _, h := range e.Group.Handlers {
		for _, name := range e.Calls[h.Name] {
			call := Call{Name: name, Handler: h}
			if i := slices.IndexFunc(h.Calls, func(c *iface.Call) bool { return c.Name() == e.OwnName(name) }); i >= 0 {
				call.Site, call.Command = h.Calls[i].Evidence, h.Calls[i].Command
			}
			calls = append(calls, call)
		}
	}
	return calls
}

// Files lists those of the kernel that have a call's handler and its command.
func (c Call) Files() []string {
	return slices.DeleteFunc([]string{c.Handler.Evidence.File, c.Handler.Unit, c.Site.File},
		func(file string) bool { return file == "" })
}

// Paths lists those of a call's handler, as they are printed.
func (c Call) Paths() (paths []string) {
	for _, p := range c.Handler.Paths {
		paths = append(paths, syzlang.Openable(p.Pattern))
	}
	return paths
}

// OwnName returns what the group calls a printed call or struct.
func (e *Entry) OwnName(printed string) string { return cmp.Or(e.Names[printed], printed) }

// Catalog is the folder of a work folder's entries.
type Catalog string

// In returns that of a work folder.
func In(workdir string) Catalog { return Catalog(filepath.Join(workdir, "interfaces")) }

func (c Catalog) path(name string) string { return filepath.Join(string(c), name+".json") }

// Names lists the entries.
func (c Catalog) Names() (names []string) {
	files, _ := os.ReadDir(string(c))
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".json"); ok {
			names = append(names, name)
		}
	}
	return names
}

// Get reads an entry. It returns nil if there is none.
func (c Catalog) Get(name string) (*Entry, error) {
	if !store.Exists(c.path(name)) {
		return nil, nil
	}
	e := &Entry{Group: new(iface.Group)}
	return e, store.ReadJSON(c.path(name), version, e, "generate")
}

// Settings reads only those of an entry. They are empty if it cannot be read.
func (c Catalog) Settings(name string) Settings {
	var head struct{ Settings Settings }
	data, _ := os.ReadFile(c.path(name))
	_ = json.Unmarshal(data, &head)
	return head.Settings
}

// Load reads all entries.
func (c Catalog) Load() ([]*Entry, error) {
	return parallel.Map(c.Names(), c.Get)
}

// Described keeps the entries whose descriptions are there.
func Described(entries []*Entry) []*Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool {
		return len(e.Calls) == 0 || !store.Exists(filepath.Join(e.Settings.Out, e.Name))
	})
}

// Save stores some entries, and removes others.
func (c Catalog) Save(entries []*Entry, gone []string) error {
	for _, name := range gone {
		os.Remove(c.path(name))
	}
	files, err := parallel.Map(entries, func(e *Entry) (store.File, error) {
		e.Version = version
		data, err := json.Marshal(e)
		return store.File{Path: c.path(e.Name), Data: data}, err
	})
	if err != nil {
		return err
	}
	return store.WriteAll(files)
}
