// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/prog"
	"golang.org/x/sync/errgroup"
)

// Seeder runs the programs that are put into a folder. A file leaves the folder only once it has its
// verdict, so one that a restart interrupts is run again.
type Seeder struct {
	Dir string
	// Hold says when seeds must wait, since they may need descriptions that are not live yet.
	Hold func() bool

	fuzzer  atomic.Pointer[seedFuzzer]
	running sync.Map // The names of files.
	mu      sync.Mutex
}

// seedFuzzer is a fuzzer with the queue for its seeds.
type seedFuzzer struct {
	*fuzzer.Fuzzer
	queue *queue.PlainQueue
}

// Use gives all further seeds and single runs to a fuzzer, and returns the seeds' requests.
func (s *Seeder) Use(f *fuzzer.Fuzzer) queue.Source {
	next := &seedFuzzer{f, queue.Plain()}
	s.fuzzer.Store(next)
	return next.queue
}

// Verdict is documented in docs/kgpt/manager.md.
type Verdict struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	File    string    `json:"file"`
	Status  string    `json:"status"`
	Error   string    `json:"error,omitempty"`
	Corpus  []string  `json:"corpus,omitempty"`
	Early   bool      `json:"early,omitempty"`
	Time    time.Time `json:"time,omitzero"`
}

const (
	seedQueued     = "queued"
	seedAdded      = "added"
	seedNothingNew = "nothing new"
	seedInvalid    = "invalid"
	seedDisabled   = "disabled"
)

var isSeedID = regexp.MustCompile(`^[0-9a-f]{40}$`).MatchString

// Add puts a program into the folder.
func (s *Seeder) Add(data []byte) (*Verdict, error) {
	id := hash.String(data)
	s.mu.Lock()
	defer s.mu.Unlock()
	tmp := filepath.Join(s.Dir, "."+id)
	if err := osutil.WriteFile(tmp, data); err != nil {
		return nil, err
	}
	return &Verdict{Version: APIVersion, ID: id, File: id, Status: seedQueued}, os.Rename(tmp, filepath.Join(s.Dir, id))
}

func (s *Seeder) verdictFile(id string) string { return filepath.Join(s.Dir, "verdicts", id+".json") }

// Verdict returns nil for a seed that is not known.
func (s *Seeder) Verdict(id string) *Verdict {
	if !isSeedID(id) {
		return nil
	}
	if osutil.IsExist(filepath.Join(s.Dir, id)) {
		return &Verdict{Version: APIVersion, ID: id, File: id, Status: seedQueued}
	}
	return s.stored(id)
}

func (s *Seeder) stored(id string) *Verdict {
	verdict, _ := osutil.ReadJSON[*Verdict](s.verdictFile(id))
	return verdict
}

// Verdicts lists those of all seeds that have one.
func (s *Seeder) Verdicts() []*Verdict {
	verdicts := []*Verdict{}
	entries, _ := os.ReadDir(filepath.Dir(s.verdictFile("")))
	for _, entry := range entries {
		if verdict := s.stored(strings.TrimSuffix(entry.Name(), ".json")); verdict != nil {
			verdicts = append(verdicts, verdict)
		}
	}
	return verdicts
}

// Loop runs seeds until ctx ends. It must come after Use.
func (s *Seeder) Loop(ctx context.Context) {
	const parallel, quietPeriod = 8, time.Second
	var group errgroup.Group
	group.SetLimit(parallel)
	for ; ctx.Err() == nil; time.Sleep(quietPeriod / 4) {
		entries, _ := os.ReadDir(s.Dir)
		for _, entry := range entries {
			name := entry.Name()
			info, err := os.Stat(filepath.Join(s.Dir, name))
			// A file that has just changed may still be written to, unless Add has made it.
			if err != nil || !info.Mode().IsRegular() || name[0] == '.' ||
				time.Since(info.ModTime()).Abs() < quietPeriod && !isSeedID(name) || s.Hold() {
				continue
			}
			if _, running := s.running.LoadOrStore(name, true); !running {
				group.Go(func() error {
					// A file that cannot be moved stays marked, or it would be run without end.
					if err := s.process(name); err != nil {
						log.Errorf("seed %q: %v", name, err)
					} else {
						s.running.Delete(name)
					}
					return nil
				})
			}
		}
	}
}

func (s *Seeder) read(name string) ([]byte, error) {
	f, err := os.Open(filepath.Join(s.Dir, name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxProgramSize+1))
}

func (s *Seeder) process(name string) error {
	data, err := s.read(name)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	used := s.fuzzer.Load()
	verdict := used.judge(data, func(p *prog.Prog) ([]*prog.Prog, queue.Status) { return used.TrySeed(used.queue, p) })
	good := verdict.Status == seedAdded || verdict.Status == seedNothingNew
	if verdict.Status != seedAdded && (s.Hold() || s.fuzzer.Load() != used) {
		return nil // A reload may have cut it short, or may bring what it needs.
	}
	verdict.Version, verdict.ID, verdict.File, verdict.Time = APIVersion, hash.String(data), name, time.Now()
	log.Logf(1, "seed %q: %v %v", name, verdict.Status, verdict.Error)
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.stored(verdict.ID); old != nil && old.Status == seedAdded && verdict.Status == seedNothingNew {
		verdict = old // It is not new only because it has been added before.
	}
	folder := filepath.Join(s.Dir, "done")
	if !good {
		folder = filepath.Join(s.Dir, "rejected")
	}
	if err := cmp.Or(osutil.MkdirAll(folder), osutil.MkdirAll(filepath.Dir(s.verdictFile(""))),
		osutil.WriteJSON(s.verdictFile(verdict.ID), verdict)); err != nil {
		return err
	}
	if now, _ := s.read(name); string(now) != string(data) {
		return nil // It has been replaced meanwhile, and is another seed now.
	}
	kept := filepath.Join(folder, name)
	for n := 2; osutil.IsExist(kept) && name != verdict.ID; n++ {
		kept = filepath.Join(folder, fmt.Sprint(name, ".", n))
	}
	return os.Rename(filepath.Join(s.Dir, name), kept)
}

func (f *seedFuzzer) judge(data []byte, try func(*prog.Prog) ([]*prog.Prog, queue.Status)) *Verdict {
	p, status, err := f.parse(data)
	if err != nil {
		return &Verdict{Status: status, Error: err.Error()}
	}
	verdict := &Verdict{Status: seedNothingNew, Early: !f.CandidateTriageFinished()}
	added, result := try(p)
	if result != queue.Success {
		verdict.Status = statusName(result)
	}
	for _, p := range added {
		verdict.Status, verdict.Corpus = seedAdded, append(verdict.Corpus, hash.String(p.Serialize()))
	}
	verdict.Corpus = slices.Compact(verdict.Corpus) // A program that is kept whole is saved for each of its calls.
	return verdict
}

// parse returns with an error the status that it gives a seed.
func (f *seedFuzzer) parse(data []byte) (*prog.Prog, string, error) {
	const maxMessage = 1000
	if len(data) > maxProgramSize {
		return nil, seedInvalid, fmt.Errorf("a program may have %v bytes", maxProgramSize)
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
	p, err := reload.Parse(func() (*prog.Prog, error) { return ParseSeed(f.Target(), []byte(text)) })
	if err != nil {
		return nil, seedInvalid, fmt.Errorf("%.*s", maxMessage, err)
	} else if len(p.Calls) == 0 {
		return nil, seedInvalid, errors.New("the program has no calls")
	}
	for _, call := range p.Calls {
		if !f.Config.EnabledCalls[call.Meta] {
			return nil, seedDisabled, fmt.Errorf("%v is not enabled; /syscalls?json=1 says why", call.Meta.Name)
		}
	}
	return p, "", nil
}
