// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package upgrade

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The output folder may have been moved or copied. So converted statements wait in the work folder, until a command
// writes to a folder that has their description.

func waitingDir(workdir string) string { return filepath.Join(workdir, "format1", "statements") }

// Waiting returns the folder in which the statements of a description wait, or "" if none do.
func Waiting(workdir, description string) string {
	if store.Exists(outdir.StatementsPath(waitingDir(workdir), description)) {
		return waitingDir(workdir)
	}
	return ""
}

// Adopt moves waiting statements to the descriptions of an output folder, whose lock the caller holds.
func Adopt(workdir, out string) error {
	waiting, err := outdir.ReadBook(waitingDir(workdir))
	for name, converted := range waiting {
		if store.Exists(filepath.Join(out, name)) {
			err = cmp.Or(err, adopt(converted, out, name))
		}
	}
	return err
}

// AdoptInPlace does so in the folders that the descriptions were written to.
func AdoptInPlace(ctx context.Context, workdir string) error {
	waiting, err := outdir.ReadBook(waitingDir(workdir))
	for name, converted := range waiting {
		out := catalog.In(workdir).Settings(name).Out
		if !store.Exists(filepath.Join(out, name)) {
			continue
		}
		unlock, lockErr := store.Lock(ctx, out, func() {})
		if lockErr != nil {
			return lockErr
		}
		err = cmp.Or(err, adopt(converted, out, name))
		unlock()
	}
	return err
}

// adopt adds to the statements that are there. The user's own answers take the place of those that syz-kgpt ships.
func adopt(converted *outdir.Statements, out, name string) error {
	file, err := outdir.ReadStatements(out, name)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(converted.Sections, func(s *iface.Section) bool { return s.Stage != "" }) {
		file.Sections = slices.DeleteFunc(file.Sections,
			func(s *iface.Section) bool { return s.Stage != "" && s.Model == iface.Recorded })
	}
	for _, s := range converted.Sections {
		if !slices.ContainsFunc(file.Sections, func(other *iface.Section) bool { return reflect.DeepEqual(s, other) }) {
			file.Sections = append(file.Sections, s)
		}
	}
	if err := file.Save(); err != nil {
		return err
	}
	return os.Remove(converted.Path)
}
