// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
)

// AuditOptions say what Audit prints, and what it fails on.
type AuditOptions struct {
	JSON bool
	// Patch prints only the mechanical fixes, as one diff.
	Patch bool
	// Show and Fail are severities: "error", "warning" or "note". By default, warnings are shown and errors fail.
	Show, Fail string
	// Baseline is a file of accepted findings. With Accept, those that are shown are added to it.
	Baseline string
	Accept   bool
}

// Audit holds the hand-written descriptions of the selected handlers against the kernel.
func Audit(ctx context.Context, cfg Config, out io.Writer, opts AuditOptions) error {
	show, fail := audit.Severity(cmp.Or(opts.Show, "warning")), audit.Severity(cmp.Or(opts.Fail, "error"))
	if !slices.Contains(audit.Severities, show) || !slices.Contains(audit.Severities, fail) {
		return errors.New("-show and -fail take error, warning or note")
	} else if cfg.syzkaller() == "" {
		return errors.New("no descriptions were given; set -syzkaller to the top of a checkout")
	}
	baseline, err := new(audit.Baseline), error(nil)
	if opts.Baseline != "" {
		if baseline, err = audit.LoadBaseline(opts.Baseline, opts.Accept); err != nil {
			return err
		}
	}
	rep, err := runAudit(ctx, cfg)
	if err != nil {
		return err
	}
	if opts.Accept {
		if err := overwrite(baseline.With(rep.Open(show))); err != nil {
			return err
		}
	}
	baseline.Mark(rep)
	file := store.JSON(audit.Path(cfg.workdir()), rep)
	switch {
	case opts.JSON:
		_, err = out.Write(file.Data)
	case opts.Patch:
		_, err = io.WriteString(out, audit.Patch(rep.Open(show)))
	default:
		rep.Print(out, show)
	}
	if err == nil && rep.Calls == 0 && len(rep.Unread) != 0 {
		err = fmt.Errorf("nothing was audited, since %v does not parse; 'syz-kgpt list' shows why", rep.Unread[0])
	}
	if err := cmp.Or(err, store.Write(file.Path, file.Data)); err != nil || len(rep.Open(fail)) == 0 {
		return err
	}
	return fmt.Errorf("%w: %v to mend, or to -accept into a -baseline", ErrFindings, len(rep.Open(fail)))
}

func runAudit(ctx context.Context, cfg Config) (*audit.Report, error) {
	cfg.Model = Model{}
	r, err := start(ctx, cfg)
	if err != nil {
		return nil, err
	}
	defer r.close()
	if err := r.extract(ctx); err != nil {
		return nil, err
	}
	return audit.Run(r.code, r.model, r.gap), r.code.Err()
}
