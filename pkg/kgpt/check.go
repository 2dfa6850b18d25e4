// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/infer"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/repair"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/validate"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progrepair"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Check prints the faults of description files as "file:line: message", and fails if there are any.
func Check(cfg Config, out io.Writer, paths []string) error {
	if err := cfg.begin(); err != nil {
		return err
	}
	for _, cfg.Arch = range cfg.arches {
		files := cfg.files()
		files.Arches = cfg.arches
		if err := files.Check(out, paths); err != nil {
			return err
		}
	}
	return nil
}

func (cfg Config) files() validate.Files {
	return validate.Files{Compiler: cfg.Tools.Compiler, Arch: cfg.Arch, Checkout: cfg.Syzkaller}
}

// RepairDescription prints the changes that make a description file compile, and with write makes them. It draws on
// a language model and on a kernel tree if cfg has them.
func RepairDescription(ctx context.Context, cfg Config, out io.Writer, path string, write bool) error {
	if err := cfg.beginOne(); err != nil {
		return err
	}
	path = strings.TrimSuffix(path, ".const")
	others, contextErr := cfg.files().Context(map[string]bool{store.Resolve(path): true})
	client, modelErr := cfg.Model.Open(cfg.Workdir, cfg.meter)
	if err := cmp.Or(contextErr, modelErr); err != nil {
		return err
	}
	opts, r := repair.Options{Context: others, Validator: validate.New(cfg.Tools.Compiler, cfg.Arch, others)}, new(reading)
	if cfg.SourceDir != "" {
		var err error
		if r, err = cfg.locate(ctx); err != nil {
			return err
		}
		defer r.close()
		if err := r.code.Prepare(); err != nil {
			return err
		}
		opts.UseKernel(r.code, hold.SameLayout, func(selector string) (*iface.Kernel, error) {
			r.Selectors = []string{selector}
			return r.extract(nil)
		})
	}
	if client == nil {
		return repair.Run(opts, cfg.meter, out, path, write)
	}
	model := infer.NewRepairer(client, r.code)
	opts.Ask = func(faults []*repair.Fault) ([]string, error) { return model.Ask(ctx, faults) }
	return model.Finish(cfg.meter, filepath.Join(cfg.Workdir, "transcripts", "repair-"+filepath.Base(path)),
		repair.Run(opts, cfg.meter, out, path, write))
}

// RepairProgram prints a program so that syzkaller's strict parser takes it. The changes, and what cannot be repaired,
// go to cfg.Log. It works only in a binary that was built in the fork.
func RepairProgram(cfg Config, out io.Writer, path string, opts RepairOptions) error {
	if cfg.Tools.Programs == nil {
		return progrepair.ErrNoFork
	} else if err := cfg.beginOne(); err != nil {
		return err
	}
	return progrepair.File(func() (progrepair.Repairer, error) {
		folders, err := cfg.descriptions()
		if err != nil {
			return nil, err
		}
		return cfg.Tools.Programs(cfg.Arch, folders...)
	}, cfg.meter, out, path, opts)
}
