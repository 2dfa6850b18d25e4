// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

const journalVersion = 1

// What can come of a target.
const (
	FirstSuccess = "first success"
	NewCoverage  = "new coverage"
	Nothing      = "nothing"
)

// Journal is what has been tried in a work folder.
type Journal struct {
	Version int               `json:"version"`
	Round   int               `json:"round"`
	Targets map[string]*Entry `json:"targets"`
	path    string
}

// Entry is the last round on a target, and when its next is due.
type Entry struct {
	Round    int            `json:"round"`
	Why      string         `json:"why"`
	Model    string         `json:"model,omitempty"`
	Tried    map[string]int `json:"tried"`
	Outcome  string         `json:"outcome"`
	Way      string         `json:"way,omitempty"`
	Result   string         `json:"result,omitempty"`
	Trouble  string         `json:"trouble,omitempty"`
	Program  string         `json:"program,omitempty"`
	Verdict  string         `json:"verdict,omitempty"`
	Failures int            `json:"failures"`
	Due      int            `json:"due"`
}

// LoadJournal reads that of a folder, and starts its next round.
func LoadJournal(dir string) (*Journal, error) {
	j := &Journal{Version: journalVersion, path: filepath.Join(dir, "targets.json")}
	if store.Exists(j.path) {
		if err := store.ReadJSON(j.path, journalVersion, j, "seeds"); err != nil {
			return nil, err
		}
	}
	j.Round++
	if j.Targets == nil {
		j.Targets = map[string]*Entry{}
	}
	return j, nil
}

func (j *Journal) entry(call string) Entry { return *cmp.Or(j.Targets[call], new(Entry)) }

// Due leaves out the targets that rest, and puts those first that have waited longest. Another model ends a rest.
func (j *Journal) Due(targets []*Target, model string) []*Target {
	targets = slices.DeleteFunc(slices.Clone(targets), func(t *Target) bool {
		return j.entry(t.Name).Due > j.Round && (model == "" || model == j.entry(t.Name).Model)
	})
	slices.SortStableFunc(targets, func(a, b *Target) int { return j.entry(a.Name).Round - j.entry(b.Name).Round })
	return targets
}

// Record stores a round. With each round that has gained nothing, a target rests twice as long.
func (j *Journal) Record(targets []*Target, model string) error {
	const maxDoublings = 6
	for _, t := range targets {
		old := j.entry(t.Name)
		e := &Entry{Round: j.Round, Why: t.Why, Model: cmp.Or(model, old.Model), Tried: t.Tried, Outcome: t.Outcome(),
			Way: t.way, Result: t.result(), Trouble: t.Trouble, Program: t.best.Program}
		if t.seed != nil {
			e.Program, e.Verdict = t.seed.Text, t.seed.Verdict.Status
		}
		switch {
		case e.Outcome != Nothing:
			e.Due = j.Round + 1
		case t.Waits: // It stays at the head of the line, so that the reply is used when it comes.
			e.Failures, e.Round, e.Due = old.Failures, old.Round, j.Round+1
		default:
			e.Failures = old.Failures + 1
			e.Due = j.Round + 1<<min(e.Failures, maxDoublings)
		}
		j.Targets[t.Name] = e
	}
	return store.WriteAll([]store.File{store.JSON(j.path, j)})
}

// Outcome says what has come of a target.
func (t *Target) Outcome() string {
	switch {
	case t.seed != nil && t.seed.First:
		return FirstSuccess
	case t.seed != nil && !t.seed.Known && slices.ContainsFunc(t.seed.Kept, func(text string) bool {
		return slices.Contains(slices.Collect(progtext.Names(text)), t.Name)
	}):
		return NewCoverage
	}
	return Nothing
}

func (t *Target) result() string {
	switch {
	case t.works():
		return string(verdict.Succeeded)
	case t.best.Outcome != verdict.Refused:
		return ""
	}
	return cmp.Or(t.best.Reason, iface.ErrnoText(t.best.Errno))
}

// table prints the targets that have gained something or were named, and returns a line that counts all.
func table(out io.Writer, targets []*Target) (string, error) {
	w, counts := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), map[string]int{}
	head := "CALL\tTARGET FOR\tGAINED\tBY\tBLOCKS\tRESULT\n"
	for _, t := range targets {
		counts[t.Outcome()]++
		if t.Outcome() != Nothing || t.Why == Named {
			result := t.result()
			if t.Trouble != "" && !t.works() {
				result = strings.TrimPrefix(result+"; "+t.Trouble, "; ")
			}
			fmt.Fprintf(w, "%v%v\t%v\t%v\t%v\t%v\t%v\n", head, t.Name, t.Why, t.Outcome(), t.way, t.best.Blocks, result)
			head = ""
		}
	}
	tally := fmt.Sprintf("%v: %v with a first success, %v more with new coverage, %v with nothing",
		phrase.Plural(len(targets), "target"), counts[FirstSuccess], counts[NewCoverage], counts[Nothing])
	fmt.Fprintln(w, tally)
	return tally, w.Flush()
}
