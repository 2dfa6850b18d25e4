// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	probeFile = "descriptions/probe.txt"
	opener    = `resource fd_probe[fd]
openat$probe(fd const[AT_FDCWD], file ptr[in, string["/dev/loop-control"]], flags const[O_RDWR], mode const[0]) fd_probe
ioctl$probe_free(fd fd_probe, cmd const[LOOP_CTL_GET_FREE])
`
	adder      = "ioctl$probe_add(fd fd_probe, cmd const[LOOP_CTL_ADD], index intptr[20:30])\n"
	otherAdder = "ioctl$probe_add(fd fd_probe, cmd const[LOOP_CTL_ADD], index intptr[20:30], more ptr[in, int8])\n"
	opening    = "r0 = openat$probe(0xffffffffffffff9c, &(0x7f0000000000), 0x2, 0x0)\n"
)

var fewCalls = map[string]any{"enable_syscalls": []string{"openat$probe*", "ioctl$probe*", "write$probe*",
	"openat$ppp", "ioctl$PPP*", "socket$inet_udp", "setsockopt$inet_int", "bind$inet"}}

func marker(n int) string { return fmt.Sprintf("ioctl$probe_%v", n) }

func withMarker(text string, n int) string {
	return text + marker(n) + "(fd fd_probe, cmd const[LOOP_CTL_REMOVE], index intptr[20:30])\n"
}

func (r *rig) verdict(program string) (verdict *Verdict) {
	queued, err := r.AddSeed(r.Context(), program)
	require.NoError(r, err)
	r.until("a verdict", func() bool {
		verdict, _ = r.Verdict(r.Context(), queued.ID)
		return verdict != nil && verdict.Status != "queued"
	})
	return verdict
}

func TestSeedsAndRuns(t *testing.T) {
	r := newRig(t, fewCalls)
	// The fuzzer cannot come upon this call by itself.
	r.write(probeFile, opener+`openat$probe_tun(fd const[AT_FDCWD], file ptr[in, string["/dev/net/tun"]], `+
		"flags const[O_RDWR], mode const[0]) fd (no_generate)\n"+
		`openat$probe_ppp(fd const[AT_FDCWD], file ptr[in, string["/dev/ppp"]], `+
		"flags const[O_RDWR], mode const[0]) fd (no_generate)\n")
	r.start()
	r.ready()
	var trace []string
	for range 2 { // The second time, nothing is new.
		run, err := r.Run(t.Context(), opening+"ioctl$probe_free(0xffffffffffffffff, 0x4c82)\n")
		require.NoError(t, err)
		require.Len(t, run.Calls, 2)
		assert.Equal(t, []int{0, int(syscall.EBADF)}, []int{run.Calls[0].Errno, run.Calls[1].Errno})
		assert.Greater(t, len(run.Calls[0].Cover), len(run.Calls[1].Cover))
		trace = run.Calls[0].Cover
	}
	assert.False(t, slices.IsSorted(trace), "a trace is in the order of execution")
	lines, err := r.Lines(t.Context(), trace)
	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(trace, func(address string) bool {
		return slices.ContainsFunc(lines[address], func(f Frame) bool { return f.File == "drivers/char/misc.c" })
	}))
	run, err := r.Comparisons(t.Context(), "r0 = socket$inet_udp(0x2, 0x2, 0x0)\n"+
		"setsockopt$inet_int(r0, 0x0, 0x2, &AUTO=0x4321, 0x4)\n")
	require.NoError(t, err)
	assert.Contains(t, run.Program, "&(0x7f0000000040)=0x4321")
	assert.True(t, slices.ContainsFunc(run.Calls[1].Comparisons, func(c Comparison) bool { return c.Got == "0x4321" }))
	nodes, err := r.Nodes(t.Context())
	require.NoError(t, err)
	assert.Subset(t, nodes, []string{"/dev/ppp", "/dev/net/tun"})
	calls, err := r.Syscalls(t.Context())
	require.NoError(t, err)
	assert.GreaterOrEqual(t, calls["ioctl$probe_free"].Errnos[int(syscall.EBADF)], uint64(2))
	assert.Equal(t, "not enabled in the config", calls["getpid"].Reason)

	added := r.verdict("openat$probe_tun(0xffffffffffffff9c, &(0x7f0000000100), 0x2, 0x0)\r\n" + opening)
	require.Equal(t, "added", added.Status)
	r.until("the minimized seed in corpus.db", func() bool {
		corpus := r.programs("corpus.db")
		return slices.ContainsFunc(added.Corpus, func(key string) bool {
			return strings.HasPrefix(corpus[key], "openat$probe_tun(") && strings.Count(corpus[key], "\n") == 1
		})
	})
	whole := opening + "openat$probe_ppp(0xffffffffffffff9c, &(0x7f0000000100), 0x2, 0x0)\n"
	kept, err := r.Keep(t.Context(), whole)
	require.NoError(t, err)
	require.Equal(t, "added", kept.Status)
	text, err := r.Input(t.Context(), kept.Corpus[0])
	require.NoError(t, err)
	assert.Equal(t, strings.Count(whole, "\n"), strings.Count(text, "\n"))
	assert.Equal(t, "disabled", r.verdict("getpid()\n").Status)
	assert.Contains(t, r.verdict("nonsense(\n").Error, "unknown syscall nonsense")
	r.write("work/seeds/bad", "\x00\xff")
	r.until("a bad file to be set aside", func() bool {
		text, _ := os.ReadFile(r.path("work/seeds/rejected/bad"))
		return string(text) == "\x00\xff"
	})
}

func TestNoCallIsLeft(t *testing.T) {
	r := newRig(t, map[string]any{"enable_syscalls": []string{"openat$probe", "ioctl$probe*"}})
	r.write(probeFile, opener)
	r.start()
	good, guests := r.ready().Live, r.guests()
	r.write(probeFile, strings.Replace(opener, "loop-control", "mistyped", 1))
	status := r.await("the way back", func(s *Status) bool { return s.Ready() && s.Refused != nil })
	assert.Equal(t, good, status.Live)
	assert.Contains(t, status.Refused.Error, "disabled all calls")
	assert.Equal(t, guests, r.guests())
	_, err := r.Run(t.Context(), opening)
	assert.NoError(t, err)

	// A restart goes back as well.
	r.touchConfig()
	r.write(probeFile, strings.Replace(opener, "loop-control", "misspelt", 1))
	status = r.await("the way back from a restart", func(s *Status) bool {
		return s.Ready() && s.Refused.Revision != status.Refused.Revision
	})
	assert.Equal(t, good, status.Live)
	assert.NotEqual(t, guests, r.guests())
}

// touchConfig makes the next reload a restart.
func (r *rig) touchConfig() {
	config, err := os.ReadFile(r.path("manager.cfg"))
	require.NoError(r, err)
	r.write("manager.cfg", string(config)+"\n")
}

func TestGuestOutlastsReloads(t *testing.T) {
	r := newRig(t, fewCalls)
	r.write(probeFile, opener+adder)
	r.start("-bench", r.path("bench"))
	r.ready()
	key, guests := r.stored("ioctl$probe_add"), r.guests()
	r.stored("openat$probe")
	defer r.browse()()
	for n, text := range []string{opener, opener + adder, opener + strings.Replace(adder, "_add", "_renamed", 1)} {
		before := r.programs("corpus.db")
		r.write(probeFile, withMarker(text, n))
		r.ready()
		run, err := r.Run(t.Context(), opening+marker(n)+"(r0, 0x4c81, 0x14)\n")
		require.NoError(t, err)
		assert.True(t, run.Calls[1].Executed)
		corpus, parked := r.programs("corpus.db"), r.programs("parked.db")
		for key, text := range before {
			assert.Equal(t, text, cmp.Or(corpus[key], parked[key]), "reload %v has lost a program", n)
		}
		assert.Equal(t, n == 1, corpus[key] != "")
		assert.Equal(t, n != 1, parked[key] != "")
		assert.FileExists(t, r.path(fmt.Sprint("bench.", n+1)))
		if n == 1 {
			r.until("the parked program's signal", func() bool { return r.syscalls()["ioctl$probe_add"].Inputs != 0 })
		}
	}
	// The guest has been told of this signal, which the corpus has lost.
	r.stored("ioctl$probe_renamed")
	assert.Equal(t, guests, r.guests())
}

// browse loads the pages that look calls up, until its result is called.
func (r *rig) browse() (stop func()) {
	ctx, cancel := context.WithCancel(r.Context())
	var wg sync.WaitGroup
	pages := []string{"/syscalls", "/syscalls?json=1", "/corpus", "/metrics", "/", "/prio?call=openat$ppp"}
	wg.Go(func() {
		for n := 0; ctx.Err() == nil; n++ {
			if reply, err := http.Get(string(r.Client) + pages[n%len(pages)]); assert.NoError(r, err) {
				assert.Equal(r, http.StatusOK, reply.StatusCode, reply.Request.URL)
				reply.Body.Close()
			}
			time.Sleep(time.Second)
		}
	})
	return func() {
		cancel()
		wg.Wait()
	}
}

// refused writes descriptions that must not be taken, and checks that fuzzing goes on.
func (r *rig) refused(text, message string) {
	before := r.ready()
	r.write(probeFile, text)
	_, err := r.Reload(r.Context())
	var refusal *Refusal
	require.ErrorAs(r, err, &refusal)
	assert.Equal(r, http.StatusUnprocessableEntity, refusal.Code)
	assert.Contains(r, refusal.Message, message)
	after := r.ready()
	assert.Equal(r, before.Live, after.Live)
	assert.Contains(r, after.Refused.Error, message)
	_, err = r.Run(r.Context(), opening)
	assert.NoError(r, err)
}

// isMinimized tells a program that syzkaller's minimization has dropped, since others cover as much.
func (r *rig) isMinimized(key string) bool {
	log, err := os.ReadFile(r.path("log"))
	require.NoError(r, err)
	return strings.Contains(string(log), "minimization drops "+key)
}

func TestThirtyReloads(t *testing.T) {
	r := newRig(t, fewCalls)
	r.write(probeFile, opener+adder)
	r.start()
	r.ready()
	first := r.stored("ioctl$probe_add")
	ever := map[string]string{}
	var memory []int
	for n := range 30 {
		text := withMarker(opener+[]string{"", adder, otherAdder}[n%3], n)
		switch n % 10 {
		case 1:
			r.refused(text[:len(text)-20], "probe.txt:")
		case 3:
			r.refused(text+"ioctl$probe_bad(fd fd_probe, cmd const[NO_SUCH_CONSTANT])\n", "NO_SUCH_CONSTANT")
		case 6:
			r.refused(text+"syz_no_such_call()\n", "needs a rebuild")
		case 8:
			r.refused(text+"ioctl$probe_bad(fd fd_probe)\n", "ioctl$probe_bad")
		}
		maps.Copy(ever, r.programs("corpus.db"))
		r.change(n, text)
		r.executed(marker(n))
		status := r.ready()
		corpus, parked := r.programs("corpus.db"), r.programs("parked.db")
		missing := maps.Clone(ever)
		maps.DeleteFunc(missing, func(key, text string) bool { return cmp.Or(corpus[key], parked[key]) == text })
		for key, text := range missing {
			require.True(t, r.isMinimized(key), "reload %v has lost %q", n, text)
		}
		if n%3 == 1 { // The call is as it first was.
			assert.Contains(t, corpus, first, "reload %v", n)
			assert.NotContains(t, parked, first, "reload %v", n)
		} else {
			assert.Contains(t, parked, first, "reload %v", n)
		}
		memory = append(memory, r.memory("VmHWM"))
		t.Logf("reload %v: %v programs, %v parked, %v minimized away, %v MB at most", n+1, len(corpus), status.Parked,
			len(missing), memory[n])
	}
	assert.Less(t, slices.Min(memory[25:]), slices.Max(memory[:5])*11/10)
}

// change brings descriptions in, in one of several ways.
func (r *rig) change(n int, text string) {
	switch n % 10 {
	case 2: // Two at once.
		var wg sync.WaitGroup
		for _, text := range []string{withMarker(opener, 100+n), text} {
			r.write(probeFile, text)
			wg.Go(func() {
				_, err := r.Reload(r.Context())
				assert.NoError(r, err)
			})
			time.Sleep(time.Second)
		}
		wg.Wait()
	case 4, 7: // A kill while it compiles, or while it swaps.
		r.write(probeFile, text)
		if n%10 == 4 {
			time.Sleep(2 * time.Second)
		} else {
			r.await("the swap", func(s *Status) bool { return s.Next != "" || s.Ready() })
		}
		r.stop(syscall.SIGKILL)
		r.start()
	default:
		r.write(probeFile, text)
	}
}

// The manager takes a line in the kernel's log for a crash.
const crasher = `resource fd_probe_log[fd]
openat$probe_log(fd const[AT_FDCWD], file ptr[in, string["/dev/kmsg"]], flags const[O_RDWR], mode const[0]) fd_probe_log
write$probe_log(fd fd_probe_log, text ptr[in, array[int8]], len len[text]) (no_generate)
`

func TestCrashOfReloadedCall(t *testing.T) {
	const line = "<0>BUG: probe is broken\n"
	r := newRig(t, map[string]any{"enable_syscalls": []string{"openat$probe*", "write$probe*", "getpid"},
		"reproduce": true})
	// Told of the emulation, the manager would give each step of the reproduction many times as long.
	config, _ := os.ReadFile(r.path("manager.cfg"))
	r.write("manager.cfg", strings.Replace(string(config), "-accel tcg", "-machine accel=tcg", 1))
	r.start()
	r.ready()
	r.write(probeFile, crasher)
	live := r.await("fuzzing", func(s *Status) bool { return s.Ready() && s.Phase == "fuzzing" }).Live
	program := fmt.Sprintf("r0 = openat$probe_log(0xffffffffffffff9c, &(0x7f0000000000), 0x2, 0x0)\n"+
		"write$probe_log(r0, &(0x7f0000000100)=\"%x\", %#x)\n", line, len(line))
	// A busy guest may print the line before the manager hears that the program has started, and the log then lacks it.
	_, err := r.Run(t.Context(), "getpid()\n")
	require.NoError(t, err)
	time.Sleep(2 * time.Second)
	for isAlive := true; isAlive; time.Sleep(time.Second) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		run, err := r.Run(ctx, program)
		isAlive = err == nil && run.Status == "finished"
		cancel()
	}
	file := func(name string) string {
		paths, _ := filepath.Glob(r.path("work/crashes/*", name))
		data, _ := os.ReadFile(append(paths, "")[0])
		return string(data)
	}
	r.until("a reproduction", func() bool {
		log, _ := os.ReadFile(r.path("log"))
		return strings.Contains(string(log), "start reproducing")
	})
	assert.Contains(t, file("log0"), "syzkaller descriptions: "+live)
	r.write(probeFile, opener)
	r.await("the reload to wait", func(s *Status) bool { return s.Next != "" && s.Live == live })
	r.await("the reload", func(s *Status) bool { return s.Live != live })
	assert.Contains(t, file("repro.prog"), "write$probe_log(")
	assert.Contains(t, file("repro.cprog"), "syscall(__NR_write")
	assert.FileExists(t, r.path("work/reload/crashed", live+".tar.gz"))
}
