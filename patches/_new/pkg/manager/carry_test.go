// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/google/syzkaller/pkg/corpus"
	"github.com/google/syzkaller/pkg/fuzzer"
	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/pkg/reload/descset"
	"github.com/google/syzkaller/pkg/signal"
	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	probeBoth = `resource fd_probe[fd]
openat$probe_same(fd const[AT_FDCWD], file ptr[in, string["/dev/same"]], flags const[O_RDWR]) fd
openat$probe_late(fd const[AT_FDCWD], file ptr[in, string["/dev/late"]], flags const[O_RDWR]) fd
openat$probe_glob(fd const[AT_FDCWD], file ptr[in, glob["/old/*"]], flags const[O_RDWR]) fd
ioctl$probe_use(fd fd_probe, cmd const[1])
`
	probeOld = `openat$probe_moved(fd const[AT_FDCWD], file ptr[in, string["/dev/here"]], flags const[O_RDWR]) fd_probe
ioctl$probe_gone(fd fd, cmd const[2])
ioctl$probe_wide(fd fd, cmd const[3], arg ptr[in, int32])
`
	probeNew = `openat$probe_moved(fd const[AT_FDCWD], file ptr[in, string["/dev/away"]], flags const[O_RDWR]) fd_probe
openat$probe_added(fd const[AT_FDCWD], file ptr[in, glob["/new/*"]], flags const[O_RDWR]) fd
ioctl$probe_wide(fd fd, cmd const[3], arg ptr[in, int64])
`
)

// probeTargets has Linux's descriptions before and after a change.
var probeTargets = sync.OnceValues(func() (old, next *prog.Target) {
	compile := func(text string) *prog.Target {
		files, err := descset.ReadDir("../../sys/linux")
		if err != nil {
			panic(err)
		}
		files["probe.txt"] = []byte(probeBoth + text)
		compiled, errs := descset.Compile(files, targets.Linux, targets.AMD64, map[string]bool{"probe.txt": true})
		if errs != nil {
			panic(errs[0])
		}
		// As with the executor's rows, a call's number does not depend on which others there are.
		for _, call := range compiled.Desc.Syscalls {
			compiled.Rows = append(compiled.Rows, int(call.NR))
		}
		return compiled.Target()
	}
	return compile(probeOld), compile(probeNew)
})

func TestCarrier(t *testing.T) {
	const (
		same     = "getpid()\n"
		gone     = "ioctl$probe_gone(0xffffffffffffffff, 0x2)\n"
		wider    = "ioctl$probe_wide(0xffffffffffffffff, 0x3, &(0x7f0000000000)=0x1)\n"
		disabled = "sync()\n"
		returned = "getuid()\n"
		dormant  = "getgid()\n"
		pending  = "geteuid()\n"
		test     = "r0 = openat$probe_added(0xffffffffffffff9c, 0x0, 0x2)\nclose(r0)\n"
	)
	old, next := probeTargets()
	parse := func(text string) *prog.Prog {
		p, err := old.Deserialize([]byte(text), prog.NonStrict)
		require.NoError(t, err)
		return p
	}
	key := func(text string) string { return hash.String([]byte(text)) }
	before, dir := corpus.NewCorpus(t.Context()), t.TempDir()
	c := &Carrier{Target: next, Enabled: map[*prog.Syscall]bool{}, Corpus: corpus.NewCorpus(t.Context()),
		Changed: map[string]bool{"openat$probe_added": true},
		Stored:  reload.Parking{Texts: map[string][]byte{}, Returned: map[string]bool{key(returned): true}}}
	for _, call := range next.Syscalls {
		c.Enabled[call] = true
	}
	delete(c.Enabled, next.SyscallMap["sync"])
	for i, text := range []string{same, gone, wider, disabled, returned, dormant} {
		if c.Stored.Texts[key(text)] = []byte(text); i < 4 {
			pcs := []uint64{uint64(i)}
			before.Save(corpus.NewInput{Prog: parse(text), Signal: signal.FromRaw(pcs, 0), Cover: pcs})
		}
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "new"), []byte(test), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "old"), []byte("getegid()\n"), 0o600))

	assert.ElementsMatch(t, []string{"ioctl$probe_gone", "ioctl$probe_wide", "sync"}, c.Items(before.Items()))
	require.Len(t, c.Corpus.Items(), 1)
	assert.Same(t, next, c.Corpus.Item(key(same)).Prog.Target)
	assert.Equal(t, []uint64{0}, c.Corpus.Signal().ToRaw())
	flags := map[string]fuzzer.ProgFlags{}
	for _, candidate := range c.Candidates([]fuzzer.Candidate{{Prog: parse(pending)}, {Prog: parse(same)}}, dir) {
		assert.Same(t, next, candidate.Prog.Target)
		flags[string(candidate.Prog.Serialize())] = candidate.Flags
	}
	stored := fuzzer.ProgFromCorpus | fuzzer.ProgMinimized | fuzzer.ProgSmashed
	assert.Equal(t, map[string]fuzzer.ProgFlags{wider: stored, returned: stored, pending: 0, test: fuzzer.ProgMinimized},
		flags)
}
