// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Options are the settings of Submit.
type Options struct {
	// Base is the revision to commit on. By default it is HEAD, or in the fork what that is laid over.
	Base string
	// Branch must not exist. By default, it is named after the driver.
	Branch string
	// Selectors are those of the set. If they mean single calls, only those are committed, with what they need.
	Selectors []string
}

// Submit commits the one description of a set on a new branch of the checkout, with upstream's names.
// It changes no file there, and sends nothing.
func (repo Repo) Submit(ctx context.Context, set *verify.Set, compiler validate.Compiler, out io.Writer,
	opts Options) error {
	f := set.Files[0]
	switch {
	case len(set.Files) > 1:
		return fmt.Errorf("that means both %v and %v; name one file for each commit", f.Name, set.Files[1].Name)
	case f.Settings.Syzkaller == "" || f.Settings.All:
		return fmt.Errorf("%v may repeat what syzkaller has; generate it with -syzkaller, and without -all", f.Name)
	}
	if f.IsPartial(opts.Selectors) {
		f.Source, f.Selected = part(f.Source, set.Closure(), set.Builder.Resources, set.Arch)
	}
	base, err := repo.Base(ctx, opts.Base)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "syz-kgpt")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := repo.Stage(ctx, base, dir); err != nil {
		return err
	}
	facts, err := convert(ctx, f, dir, compiler)
	if err != nil {
		return err
	}
	files := testPrograms(set, facts.Rename)
	facts.Tests = len(files)
	for _, source := range facts.Replaced {
		files = append(files, store.File{Path: "sys/linux/" + filepath.Base(source.Name), Data: source.Text})
	}
	files = append(files, store.File{Path: "sys/linux/" + facts.Name, Data: facts.Text},
		store.File{Path: "sys/linux/" + facts.Name + ".const", Data: facts.Consts})
	branch := cmp.Or(opts.Branch, "describe-"+f.Group.Name)
	commit, err := repo.Commit(ctx, base, dir, branch, facts.Message(), files)
	if err != nil {
		return err
	}
	if facts.Why != "" {
		fmt.Fprintf(out, "note: %v\n", facts.Why)
	}
	fmt.Fprintf(out, "%v\n%.12v has sys/linux/%v and %v, on the new branch %v; read it with 'git -C %v show %[5]v'\n",
		facts.Message(), commit, facts.Name, phrase.Plural(facts.Tests, "test"), branch, repo)
	return nil
}

// convert gives a description upstream's form, and checks that with the descriptions which are staged in dir.
func convert(ctx context.Context, f *verify.File, dir string, compiler validate.Compiler) (*Facts, error) {
	arch, source := f.Settings.Arch, f.Source
	tree, treeErr := existing.Load(dir, arch, nil)
	install, clangErr := clang.Find(f.Settings.Libclang)
	if err := cmp.Or(treeErr, clangErr); err != nil {
		return nil, err
	} else if bytes.Contains(source.Text, []byte(merge.Marker)) {
		return nil, fmt.Errorf("%v has comments on conflicts; settle those and remove them first", source.Name)
	}
	facts := describeFile(f)
	headers := Headers{Clang: install.Compiler(), SourceDir: f.Settings.SourceDir, Scratch: dir}
	description := &Description{Source: source, Tree: tree, Arch: arch, Refused: f.Refused,
		Evaluate: func(file *syzlang.File, names, arches []string) (syzlang.Values, error) {
			return headers.Evaluate(ctx, file, names, arches)
		}}
	facts.Replaced, facts.Rename = description.TakeOpeners()
	facts.Result = description.Convert(facts.Kernel)
	others := slices.DeleteFunc(slices.Clone(tree.Sources),
		func(s *syzlang.Source) bool { return facts.IsMerged && filepath.Base(s.Name) == facts.Name })
	if !facts.IsMerged && store.Exists(filepath.Join(existing.Dir(dir), facts.Name)) {
		return nil, fmt.Errorf("the checkout has %v already; generate the description again, on that commit", facts.Name)
	}
	converted, errs := syzlang.NewSource(facts.Name, facts.Text, facts.Consts, arch)
	if len(errs) == 0 {
		errs = validate.New(compiler, arch, tree.Sources).Check(others, []*syzlang.Source{converted})
	}
	if len(errs) != 0 {
		return nil, fmt.Errorf("nothing is committed, since %w; if it needs another generated file, submit that first, and "+
			"give its branch as -base", errs[0])
	}
	return facts, nil
}

func describeFile(f *verify.File) *Facts {
	f.Recount(f.Source)
	calls := f.Printed()
	facts := &Facts{Driver: f.Group.Name, Arch: strings.Join(f.Source.Arches(), ", "), Verdicts: f.Verdicts,
		Edited: f.Edited, Kernel: f.Kernel,
		Models: f.Models, Calls: len(calls), LeftOut: leftOut(f.Entry)}
	for _, c := range calls {
		facts.HasNodes = facts.HasNodes || len(c.Handler.Paths) != 0
		if strings.HasSuffix(c.Site.File, ".c") && !slices.Contains(facts.Sources, c.Site.File) {
			facts.Sources = append(facts.Sources, c.Site.File)
		}
	}
	if facts.Sources == nil && len(calls) != 0 {
		facts.Sources = slices.Compact(calls[0].Files())
	}
	facts.Options = configOptions(f.Settings.SourceDir, facts.Sources...)
	return facts
}

// leftOut names the handlers of a driver that have something to describe, and no call here or in the checkout.
func leftOut(e *catalog.Entry) (handlers []string) {
	for _, h := range e.Group.Handlers {
		if h.Outcome == iface.Failed {
			handlers = append(handlers, fmt.Sprintf("%v (%v)", h.Symbol, h.Reasons[0]))
		} else if len(e.Calls[h.Name]) == 0 && e.ByHand[h.Name] < len(h.Calls) {
			handlers = append(handlers, h.Symbol)
		}
	}
	return handlers
}

// testPrograms gives the seeds of verify the names that they have upstream.
func testPrograms(set *verify.Set, rename *strings.Replacer) (files []store.File) {
	for _, seed := range set.Seeds() {
		requires, rest, _ := bytes.Cut([]byte(rename.Replace(string(seed.Data))), []byte("\n"))
		_, calls, _ := bytes.Cut(rest, []byte("\n"))
		files = append(files, store.File{Data: slices.Concat(requires, []byte("\n"), calls),
			Path: "sys/linux/test/" + strings.ReplaceAll(filepath.Base(seed.Path), "_kgpt", "")})
	}
	return files
}
