// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/explain"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/report"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/review"
)

// Review writes the results of the work folder's last generate, verify and audit as HTML, into a folder.
func Review(cfg Config, out io.Writer, dir string) (err error) {
	if !store.Exists(report.Path(cfg.workdir())) {
		return fmt.Errorf("%v holds no results; run 'syz-kgpt generate' first, or give its -workdir", cfg.workdir())
	}
	var in review.Input
	if in.Report, err = report.Load(cfg.workdir()); err != nil {
		return err
	}
	if in.Records, err = explain.Load(cfg.workdir()); err != nil {
		return err
	}
	if in.Audit, err = audit.Load(cfg.workdir()); err != nil {
		return err
	}
	if in.Scope, err = cfg.generatedScope(in.Report.Arch); err != nil {
		fmt.Fprintf(out, "note: resources are not shown: %v\n", err)
	}
	in.Edited = cfg.editedFiles()
	index, err := review.Write(cmp.Or(dir, filepath.Join(cfg.workdir(), "review")), in)
	if err == nil {
		fmt.Fprintf(out, "%v; open %v\n", phrase.Plural(len(in.Report.Handlers), "handler"), index)
	}
	return err
}

func (cfg Config) generatedScope(arch string) (*syzlang.Scope, error) {
	origins, err := cfg.origins()
	if err != nil || len(origins) == 0 {
		return nil, err
	}
	folders, err := cfg.descriptions(origins)
	if err != nil {
		return nil, err
	}
	return existing.LoadScope(arch, folders)
}

// editedFiles leaves errors to generatedScope, which reads the same.
func (cfg Config) editedFiles() map[string]bool {
	edited, folders := map[string]bool{}, map[string]map[string]*outdir.Entry{}
	origins, _ := cfg.origins()
	for _, f := range origins {
		if folders[f.Settings.Out] == nil {
			folders[f.Settings.Out], _ = outdir.Read(f.Settings.Out, f.Settings.Arch)
		}
		entry := folders[f.Settings.Out][f.Name]
		edited[f.Name] = entry != nil && entry.Edited
	}
	return edited
}
