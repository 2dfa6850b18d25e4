// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package source shows a kernel as one C program: any file, function or variable by name,
// parsed when it is first asked for, and cached by content.
package source

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
)

// Code is safe for concurrent use. A file that clang cannot parse is a unit with errors.
// Any other failure, such as a full disk, makes all later units empty, and is returned by Err.
type Code struct {
	Tree *kernel.Tree
	*shared
	noted   store.Memo[*ctree.Unit, bool]
	setters store.Memo[[2]string, []string]
}

// shared is the same for a Code and those that Noting makes of it.
type shared struct {
	*session
	key   string
	tiers store.Memo[tier, *precompiled]
	units store.Memo[string, *ctree.Unit] // By their files.
	jobs  store.Memo[string, *ctree.Unit] // By their keys.
}

// session is the same for all architectures.
type session struct {
	opts   Options
	ctx    context.Context
	fail   context.CancelCauseFunc
	pool   *clang.Pool
	unlock func()

	parsed, reused atomic.Int64
}

// Noting returns the same code, whose index notes all that is read through it.
func (p *Code) Noting() *Code {
	tree := *p.Tree
	tree.Index = tree.Index.Noting()
	return &Code{Tree: &tree, shared: p.shared}
}

func (p *Code) note(unit *ctree.Unit) *ctree.Unit {
	p.noted.Get(unit, func() bool {
		p.Tree.Index.Note(inputs(unit)...)
		return true
	})
	return unit
}

// Err returns the failure that stopped the program, if any.
func (p *Code) Err() error { return context.Cause(p.ctx) }

// Counts tells how many of clang's jobs were run, and how many were taken from the cache.
func (p *Code) Counts() (parsed, reused int) {
	return int(p.parsed.Load()), int(p.reused.Load())
}

// Host returns the compiled file that holds the code of a .c file: itself, or one that includes it.
// It is "" if the configuration leaves the file out.
func (p *Code) Host(file string) string {
	if _, ok := p.Tree.Object(file); ok {
		return file
	}
	for _, host := range p.Tree.Index.Files(index.Included, path.Base(file)) {
		if _, ok := p.Tree.Object(host); ok && path.Ext(file) == ".c" && strings.HasPrefix(file, path.Dir(host)+"/") {
			return host
		}
	}
	return ""
}

// WhyNotCompiled explains a .c file that has no host.
func (p *Code) WhyNotCompiled(file string) error { return p.Tree.WhyNotCompiled(p.ctx, file) }

// Files lists the compiled files in which name plays the given part, sorted.
func (p *Code) Files(kind index.Kind, name string) []string {
	var files []string
	for _, file := range p.Tree.Index.Files(kind, name) {
		if host := p.Host(file); host != "" {
			files = append(files, host)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// Setters lists the compiled files that name a record, and give a value to a field of that name.
func (p *Code) Setters(record, field string) []string {
	return p.setters.Get([2]string{record, field}, func() []string {
		users := p.Files(index.Mention, record)
		return slices.DeleteFunc(p.Files(index.Assigned, field), func(file string) bool {
			_, found := slices.BinarySearch(users, file)
			return !found
		})
	})
}

// Unit parses a compiled file.
func (p *Code) Unit(file string) *ctree.Unit {
	return p.note(p.units.Get(file, func() *ctree.Unit {
		unit := p.parse(&clang.Job{File: file})
		obj, _ := p.Tree.Object(file)
		for i, s := range unit.Strings {
			unit.Strings[i] = strings.ReplaceAll(s, ctree.ModuleName, obj.Module)
		}
		return unit
	}))
}

// Definers lists the files that may define a name which from uses but does not define.
func (p *Code) Definers(from *ctree.Unit, name string) []string {
	files := p.Files(index.Global, name)
	// A weak default sits in common code, and what replaces it in arch/, which sorts first.
	slices.SortStableFunc(files, func(a, b string) int { return Kinship(from.File, b) - Kinship(from.File, a) })
	if i := slices.IndexFunc(files, func(f string) bool { return strings.HasPrefix(f, "arch/") }); i > 0 {
		files[0], files[i] = files[i], files[0]
	}
	return files
}

// Resolve finds the function or initialised variable that a unit means by name, or nil.
func (p *Code) Resolve(from *ctree.Unit, name string) *ctree.Decl {
	if decl := from.Decl(name); decl != nil {
		return decl
	}
	const maxTries = 3
	files := p.Definers(from, name)
	for _, file := range files[:min(len(files), maxTries)] {
		if decl := p.Unit(file).Decl(name); decl != nil && !decl.Static {
			return decl
		}
	}
	return nil
}

// Kinship counts the leading folders that two paths share.
func Kinship(a, b string) int {
	shared := 0
	for i := 0; i < len(a) && i < len(b) && a[i] == b[i]; i++ {
		if a[i] == '/' {
			shared++
		}
	}
	return shared
}

// Related says whether two files belong to one subsystem.
func Related(a, b string) bool {
	need := 1
	if strings.HasPrefix(a, "drivers/") || strings.HasPrefix(a, "arch/") {
		need = 2
	}
	return Kinship(a, b) >= need || path.Base(path.Dir(a)) == path.Base(path.Dir(b))
}

// parse runs a job on a compiled file, with as many precompiled headers as the file can stand.
func (p *Code) parse(job *clang.Job) *ctree.Unit {
	obj, _ := p.Tree.Object(job.File)
	job.Flags = obj.Flags
	unit := p.run(*job, tierCommon)
	if slices.ContainsFunc(unit.Errors, isClash) {
		if other := p.run(*job, tierMinimal); len(other.Errors) <= len(unit.Errors) {
			return other
		}
	}
	return unit
}

// isClash tells clang's errors about a name that the file and a header which it does not include both have.
func isClash(message string) bool {
	return slices.ContainsFunc([]string{"conflicting", "redefinition", "declaration of", "expected", "macro"},
		func(words string) bool { return strings.Contains(message, words) })
}

// entry is a cached unit, with the digest that its inputs had.
type entry struct {
	Unit   *ctree.Unit
	Digest string
}

// inputs lists the files that a unit was made from. Generated headers are covered by the tree's key.
func inputs(unit *ctree.Unit) []string {
	files := append(slices.Clip(unit.Headers), unit.File)
	// A missing header may be added later.
	if slices.ContainsFunc(unit.Errors, func(e string) bool { return strings.Contains(e, "file not found") }) {
		files = append(files, index.Listing)
	}
	return files
}

func (p *Code) digest(unit *ctree.Unit) string {
	return p.Tree.Index.Answers(index.Reads{Files: inputs(unit)})
}

// load returns a cached unit, or nil if that is missing or out of date.
func (p *Code) load(path string) *ctree.Unit {
	var e entry
	if !store.Load(path, &e) || e.Unit == nil || e.Digest != p.digest(e.Unit) {
		return nil
	}
	return e.Unit
}

func (p *Code) save(path string, unit *ctree.Unit) error {
	unit.Headers = slices.DeleteFunc(unit.Headers, filepath.IsAbs)
	return store.Save(path, entry{unit, p.digest(unit)})
}

// run gives a job to clang once, however many goroutines want it.
func (p *Code) run(job clang.Job, t tier) *ctree.Unit {
	pch := p.precompiled(t)
	key := store.Hash(slices.Concat([]string{pch.key, job.File, p.Tree.Index.Hash(job.File), job.Text}, job.Flags)...)
	return p.note(p.jobs.Get(key, func() *ctree.Unit {
		cache := filepath.Join(p.opts.CacheDir, "units", key)
		unit := p.load(cache)
		if unit != nil {
			p.reused.Add(1)
		} else {
			job.Flags = slices.Concat(pch.flags, job.Flags)
			unit = p.runClang(&job, cache)
		}
		unit.Link()
		return unit
	}))
}

func (p *Code) runClang(job *clang.Job, cache string) *ctree.Unit {
	unit, err := p.pool.Run(p.ctx, job)
	if err == nil {
		p.parsed.Add(1)
		err = p.save(cache, unit)
	}
	if err == nil {
		return unit
	}
	if !errors.As(err, new(*clang.FileError)) {
		p.fail(err)
	}
	// What rests on a crash must not be cached, since it may not happen again.
	return &ctree.Unit{File: job.File, Headers: []string{index.Unknown}, Errors: []string{job.File + ": " + err.Error()}}
}

// CachedFiles lists the files that have been parsed into a cache, sorted.
func CachedFiles(cacheDir string) []string {
	var files []string
	dir := filepath.Join(cacheDir, "units")
	names, _ := fs.Glob(os.DirFS(dir), "*")
	for _, name := range names {
		if e := new(entry); store.Load(filepath.Join(dir, name), e) {
			files = append(files, e.Unit.File)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}
