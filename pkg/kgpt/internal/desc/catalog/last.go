// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A work folder may have entries of several trees and output folders. Where the user names none, the last one counts.

// Use is something that a run has done with descriptions.
type Use string

const (
	Generated Use = "generated"
	Tried     Use = "tried" // In a guest.
)

type note struct {
	Version  int      `json:"version"`
	Settings Settings `json:"settings"`
}

func (c Catalog) notePath(use Use) string {
	return filepath.Join(string(c), "last", string(use)+".json")
}

// Note stores the settings of the descriptions that a run has used.
func (c Catalog) Note(use Use, s Settings) error {
	file := store.JSON(c.notePath(use), note{version, s})
	return store.WriteShared(file.Path, file.Data)
}

// Last returns the settings of the last use, if some of the entries are still of that tree and folder. Otherwise it
// returns those of the last generate, or else of the entry that has changed last.
func (c Catalog) Last(use Use, entries []*Entry) (settings Settings) {
	for _, use := range []Use{use, Generated} {
		var n note
		if store.ReadJSON(c.notePath(use), version, &n, "generate") == nil && slices.ContainsFunc(entries,
			func(e *Entry) bool {
				return e.Settings.SourceDir == n.Settings.SourceDir && e.Settings.Out == n.Settings.Out
			}) {
			return n.Settings
		}
	}
	var latest time.Time
	for _, e := range entries {
		if info, err := os.Stat(c.path(e.Name)); err == nil && info.ModTime().After(latest) {
			settings, latest = e.Settings, info.ModTime()
		}
	}
	return settings
}

// LastTried returns the settings of the descriptions that a guest has last had, and all groups from their kernel tree.
func (c Catalog) LastTried() (Settings, *iface.Kernel, error) {
	entries, err := c.Load()
	if err != nil {
		return Settings{}, nil, err
	}
	settings, groups := c.Last(Tried, entries), new(iface.Kernel)
	for _, e := range entries {
		if e.Settings.SourceDir == settings.SourceDir {
			groups.Groups = append(groups.Groups, e.Group)
		}
	}
	return settings, groups, nil
}
