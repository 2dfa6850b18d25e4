// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/merge"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/prove"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/submit"
)

// SubmitOptions are the settings of Submit.
type SubmitOptions struct {
	// Base is the revision to commit on. By default it is HEAD, or in the fork what that is laid over.
	Base string
	// Branch must not exist. By default, it is named after the driver.
	Branch string
}

// Submit commits the description that the selectors mean on a new branch of the checkout, with upstream's names.
// It changes no file there, and sends nothing.
func Submit(ctx context.Context, cfg Config, out io.Writer, opts SubmitOptions) error {
	set, err := prove.Load(cfg.workdir(), cfg.syzkaller(), cfg.Selectors)
	if err != nil {
		return err
	}
	f, repo := set.Files[0], submit.Repo(cmp.Or(cfg.syzkaller(), set.Settings().Syzkaller))
	switch {
	case len(set.Files) > 1:
		return fmt.Errorf("that means both %v and %v; name one file for each commit", f.Name, set.Files[1].Name)
	case f.Settings.Syzkaller == "" || f.Settings.All:
		return fmt.Errorf("%v may repeat what syzkaller has; generate it with -syzkaller, and without -all", f.Name)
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
	facts, err := convert(ctx, f, dir)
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
	branch := cmp.Or(opts.Branch, "describe-"+f.Group)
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

var kernelInHeader = regexp.MustCompile(`from Linux (\S+)\. `)

// convert gives a description upstream's form, and checks that with the descriptions which are staged in dir.
func convert(ctx context.Context, f *prove.File, dir string) (*submit.Facts, error) {
	arch := f.Settings.Arch
	tree, treeErr := existing.Load(dir, arch, nil)
	source, _, sourceErr := syzlang.Load(filepath.Join(f.Settings.Out, f.Name), arch)
	install, clangErr := clang.Find(f.Settings.Libclang)
	if err := cmp.Or(treeErr, sourceErr, clangErr); err != nil {
		return nil, err
	} else if bytes.Contains(source.Text, []byte(merge.Marker)) {
		return nil, fmt.Errorf("%v has comments on conflicts; settle those and remove them first", source.Name)
	}
	facts := describeFile(f, source)
	headers := submit.Headers{Clang: install.Compiler(), SourceDir: f.Settings.SourceDir, Scratch: dir}
	description := &submit.Description{Source: source, Tree: tree, Arch: arch,
		Evaluate: func(file *syzlang.File, names, arches []string) (map[string]map[string]uint64, error) {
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
		errs = validate.New(arch, tree.Sources).Check(others, []*syzlang.Source{converted})
	}
	if len(errs) != 0 {
		return nil, fmt.Errorf("nothing is committed, since %w; if it needs another generated file, submit that first, and "+
			"give its branch as -base", errs[0])
	}
	return facts, nil
}

func describeFile(f *prove.File, source *syzlang.Source) *submit.Facts {
	facts := &submit.Facts{Driver: f.Group, Arch: f.Settings.Arch, Verdicts: f.Verdicts, Edited: f.Edited,
		Kernel: "unknown"}
	if m := kernelInHeader.FindSubmatch(source.Text); m != nil {
		facts.Kernel = string(m[1])
	}
	if _, rest, ok := strings.Cut(string(source.Text), outdir.Assisted); ok {
		facts.Model, _, _ = strings.Cut(rest, ";")
	}
	for _, h := range f.Handlers {
		facts.HasNodes = facts.HasNodes || len(h.Paths) != 0
		for _, c := range h.Calls {
			if facts.Calls++; strings.HasSuffix(c.File, ".c") && !slices.Contains(facts.Sources, c.File) {
				facts.Sources = append(facts.Sources, c.File)
			}
		}
	}
	if facts.Sources == nil {
		facts.Sources = f.Handlers[0].Calls[0].Files
	}
	facts.Options = submit.Options(f.Settings.SourceDir, facts.Sources...)
	return facts
}

// testPrograms gives the seeds of verify the names that they have upstream.
func testPrograms(set *prove.Set, rename *strings.Replacer) (files []store.File) {
	for _, seed := range set.Seeds() {
		requires, rest, _ := bytes.Cut([]byte(rename.Replace(string(seed.Data))), []byte("\n"))
		_, calls, _ := bytes.Cut(rest, []byte("\n"))
		files = append(files, store.File{Data: slices.Concat(requires, []byte("\n"), calls),
			Path: "sys/linux/test/" + strings.ReplaceAll(filepath.Base(seed.Path), "_kgpt", "")})
	}
	return files
}
