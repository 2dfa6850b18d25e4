// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package seeds

import (
	"bytes"
	"maps"
	"math/rand"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/stretchr/testify/require"
)

// BenchmarkRetrieval reads a corpus.db of 100,000 programs, and retrieves the material for a round of targets among
// all of syzkaller's calls.
func BenchmarkRetrieval(b *testing.B) {
	const programs, targets, length = 100_000, 200, 8
	if os.Getenv("SYZKALLER") == "" {
		b.Skip("skipped: set SYZKALLER to a checkout")
	}
	scope, err := existing.LoadScope("amd64", []string{existing.Dir(os.Getenv("SYZKALLER"))})
	require.NoError(b, err)
	names, calls := slices.Sorted(maps.Keys(scope.Calls)), map[string]manager.Syscall{}
	builder, lines := &program.Builder{Scope: scope, Enabled: func(string) bool { return false }}, []string{}
	for _, name := range names {
		calls[name] = manager.Syscall{Name: name, Enabled: true}
		if text := builder.Build(nil, program.Step{Call: name}).Text; len(text) < 500 {
			lines = append(lines, text)
		}
	}
	rnd, texts := rand.New(rand.NewSource(1)), make([]string, programs)
	for i := range texts {
		for range length {
			texts[i] += lines[rnd.Intn(len(lines))]
		}
	}
	db := corpus.Encode(texts)
	for b.Loop() {
		index, err := corpus.Read(bytes.NewReader(db))
		require.NoError(b, err)
		require.Len(b, index.Programs(), programs)
		library := NewLibrary(scope, calls, index)
		for range targets {
			call, _, _ := strings.Cut(lines[rnd.Intn(len(lines))], "(")
			require.NotEmpty(b, library.Retrieve(call).Examples)
		}
	}
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	b.ReportMetric(float64(usage.Maxrss>>10), "peak-MB")
}
