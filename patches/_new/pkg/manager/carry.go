// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/prog"
)

// Carrier takes a fuzzer's programs over to other descriptions.
type Carrier struct {
	Target  *prog.Target
	Enabled map[*prog.Syscall]bool
	Corpus  *corpus.Corpus
	// Stored has the programs of corpus.db.
	Stored reload.Parking
	// Changed has the names of the calls whose programs may do something else than when they last ran.
	Changed map[string]bool

	candidates map[string]fuzzer.Candidate
}

// Items saves in the corpus, with their signal, the programs that the executor gets byte for byte as before.
// The others must run again. It returns the names of the calls that have lost signal.
func (c *Carrier) Items(items []*corpus.Item) (lost []string) {
	for _, item := range items {
		text := item.Prog.Serialize()
		p := c.parse(text)
		if p == nil || !p.OnlyContains(c.Enabled) || !bytes.Equal(p.Serialize(), text) || !runsAlike(p, item.Prog) {
			lost = append(lost, item.StringCall())
			c.add(text, 0)
			continue
		}
		c.Corpus.Save(corpus.NewInput{Prog: p, Call: item.Call, Signal: item.Signal, Cover: item.Cover,
			RawCover: item.Updates[0].RawCover})
		for _, update := range item.Updates[1:] {
			c.Corpus.Save(corpus.NewInput{Prog: p, Call: update.Call, RawCover: update.RawCover})
		}
	}
	return lost
}

func runsAlike(a, b *prog.Prog) bool {
	first, firstErr := a.SerializeForExec()
	second, secondErr := b.SerializeForExec()
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}

// Candidates must follow Items. It returns what the new fuzzer has to triage: what the old one has left unfinished,
// what Items could not keep, what has come back from parking, and the stored programs and tests with a changed call.
func (c *Carrier) Candidates(unfinished []fuzzer.Candidate, testDir string) []fuzzer.Candidate {
	for _, candidate := range unfinished {
		c.add(candidate.Prog.Serialize(), candidate.Flags)
	}
	for key, text := range c.Stored.Texts {
		if c.Stored.Returned[key] || c.hasChanged(text) {
			c.add(text, 0)
		}
	}
	entries, _ := os.ReadDir(testDir)
	for _, entry := range entries {
		if text, _ := os.ReadFile(filepath.Join(testDir, entry.Name())); c.hasChanged(text) {
			c.add(text, fuzzer.ProgMinimized)
		}
	}
	all := FilterCandidates(slices.Collect(maps.Values(c.candidates)), c.Enabled, true).Candidates
	// A short program should get the signal that it shares with a long one.
	slices.SortFunc(all, func(a, b fuzzer.Candidate) int { return len(a.Prog.Calls) - len(b.Prog.Calls) })
	return all
}

// hasChanged spares the parser the tests, most of which hold large images.
func (c *Carrier) hasChanged(text []byte) bool {
	for line := range bytes.Lines(text) {
		head, _, _ := bytes.Cut(line, []byte("("))
		if c.Changed[string(head[bytes.LastIndexAny(head, " =")+1:])] {
			return true
		}
	}
	return false
}

// add makes a program a candidate, unless it is in the corpus or does not parse.
func (c *Carrier) add(text []byte, flags fuzzer.ProgFlags) {
	key := hash.String(text)
	if _, added := c.candidates[key]; added || c.Corpus.Item(key) != nil {
		return
	}
	if c.Stored.Texts[key] != nil {
		flags = fuzzer.ProgFromCorpus | fuzzer.ProgMinimized | fuzzer.ProgSmashed
	}
	if c.candidates == nil {
		c.candidates = map[string]fuzzer.Candidate{}
	}
	if p := c.parse(text); p != nil {
		c.candidates[key] = fuzzer.Candidate{Prog: p, Flags: flags}
	}
}

func (c *Carrier) parse(text []byte) *prog.Prog {
	p, _ := reload.Parse(func() (*prog.Prog, error) { return ParseSeed(c.Target, text) })
	return p
}
