// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package fuzzer

import (
	"context"
	"time"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/prog"
)

// Target returns the target of all of the fuzzer's programs.
func (fuzzer *Fuzzer) Target() *prog.Target { return fuzzer.target }

// Successor returns a fuzzer with the same settings for other descriptions.
func (fuzzer *Fuzzer) Successor(target *prog.Target, programs *corpus.Corpus, enabled map[*prog.Syscall]bool,
	noMutate map[int]bool) *Fuzzer {
	cfg := *fuzzer.Config
	cfg.Corpus, cfg.EnabledCalls, cfg.NoMutateCalls = programs, enabled, noMutate
	next := NewFuzzer(context.Background(), &cfg, fuzzer.rand(), target)
	next.Cover.mu.Lock()
	defer next.Cover.mu.Unlock()
	// What only a program that has gone had covered must count as new again.
	next.Cover.maxSignal = programs.Signal()
	return next
}

// Stop ends the fuzzer's jobs, after which its corpus stays as it is. It returns the programs that it has not finished
// to triage, with those whose results are still to come. Nothing may take requests from it any more, and those that
// are under way must have copies of their programs, since a job that ends goes on to change its own.
func (fuzzer *Fuzzer) Stop() []Candidate {
	unfinished := fuzzer.ledger.unfinished()
	for fuzzer.cancel(); fuzzer.ledger.jobs.Load() != 0 || fuzzer.statJobs.Val() != 0; {
		time.Sleep(time.Millisecond)
	}
	return unfinished
}
