// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package revision

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// LastChanges gives the day on which each of some files was last changed, and the day up to which it has looked. It
// looks two years back from the newest commit, since all of Linux's history takes many minutes. A folder that is not
// the top of a repository, or has only one commit, has no history.
func (r Repo) LastChanges(ctx context.Context, files []string) (days map[string]string, since string, err error) {
	newest, err := output(r.command(ctx, "log", "-1", "--format=%cs", "--min-parents=1", "--no-show-signature"))
	day, dayErr := time.Parse(time.DateOnly, newest)
	if err != nil || dayErr != nil || !store.Exists(filepath.Join(string(r), ".git")) {
		return nil, "", ctx.Err()
	}
	// A commit with no parent, as at the end of a shallow clone, seems to change every file.
	log, err := output(r.command(ctx, "log", "--format=%x00%cs", "--name-only", "--no-renames", "--no-show-signature",
		"--min-parents=1", "--max-parents=1", "--since="+day.AddDate(-2, 0, 0).Format(time.DateOnly)))
	if err != nil {
		return nil, "", fmt.Errorf("cannot read the history of %v: %w", r, err)
	}
	days, since = map[string]string{}, newest
	for _, file := range files {
		days[file] = ""
	}
	for commit := range strings.SplitSeq(strings.TrimPrefix(log, "\x00"), "\x00") {
		lines := strings.Split(commit, "\n")
		since = min(since, cmp.Or(lines[0], since))
		for _, file := range lines[1:] {
			if last, ok := days[file]; ok {
				days[file] = max(last, lines[0])
			}
		}
	}
	return days, since, nil
}
