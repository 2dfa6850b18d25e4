// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/corpus"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/stretchr/testify/require"
)

const (
	latheSource = "drivers/lathe/lathe.c"
	latheFile   = "dev_lathe_kgpt.txt"
	latheKey    = 0x51a7e
	latheGrit   = 0x2468a
)

// workshop is a scripted manager whose guest has the driver of lathe.txtar. An address is a line's number.
// It tests the machinery, and not a kernel.
type workshop struct {
	sync.Mutex
	*testing.T
	cfg   Config
	url   string
	lines []string

	node     string
	foreign  bool              // The node is of another driver in that folder, which has one of the commands too.
	probes   bool              // As a real one does, it disables the calls while their path is wrong.
	crashes  string            // The call that does.
	stubborn bool              // It never reloads.
	working  []string          // The calls that the fuzzer does well on.
	added    map[string]string // If set, it takes all seeds, by their keys.
	// If isShared, the power stays on from one program to the next, until the turns are read.
	isShared, isOn bool
	runs           int
	looks          int // At its calls. With lateCalls, it has executed them from the fifth on.
	lateCalls      bool
	cannotReboot   bool
	wears          bool     // A program crashes when the manager repeats it.
	crashesAlone   string   // The call that does after a reboot.
	covered        []string // The addresses that the corpus has.
	// polish, if set, is the code of that command.
	polish   func(call *manager.Call, number uint64) (lines []string)
	lifetime int // In runs, if set.
}

func newWorkshop(t *testing.T, more ...string) *workshop {
	t.Parallel()
	w := &workshop{T: t, cfg: toyKernel(t), node: "/dev/lathe"}
	for _, archive := range append(more, "lathe.txtar") {
		unpack(t, w.cfg.SourceDir, archive)
	}
	generate(t, w.cfg, "lathe")
	w.lines = strings.Split(read(t, w.cfg.SourceDir, latheSource), "\n")
	server := httptest.NewServer(w)
	t.Cleanup(server.Close)
	w.url = server.URL
	return w
}

func (w *workshop) change(do func()) {
	w.Lock()
	defer w.Unlock()
	do()
}

func (w *workshop) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	w.Lock()
	defer w.Unlock()
	body, _ := io.ReadAll(r.Body)
	reply := map[string]any{"version": 1}
	switch r.URL.Path {
	case "/reload":
		if reply["phase"] = "fuzzing"; !w.stubborn {
			reply["live"] = store.Hash(read(w.T, w.cfg.Out, latheFile))
		}
	case "/syscalls":
		var calls []manager.Syscall
		w.looks++
		for _, name := range regexp.MustCompile(`(?m)^\w+\$\w+`).FindAllString(read(w.T, w.cfg.Out, latheFile), -1) {
			call := manager.Syscall{Name: name, Enabled: true}
			if w.probes && !strings.Contains(read(w.T, w.cfg.Out, latheFile), `"`+w.node+`"`) {
				if call.Enabled, call.Reason = false, "no enabled call makes fd_lathe"; name == "openat$lathe" {
					call.Reason = "failed to open /dev/lathe: no such file or directory"
				}
			}
			if w.lateCalls && w.looks >= 5 {
				call.Executions = 1
			}
			if slices.Contains(w.working, name) {
				call.Inputs, call.Coverage, call.Successes = 1, 9, 1
			}
			calls = append(calls, call)
		}
		reply["calls"] = append(calls, manager.Syscall{Name: "getpid", Enabled: true})
	case "/corpus.db":
		return
	case "/rawcover":
		w.printCovered(out)
		return
	case "/seeds":
		w.seed(reply, string(body), r.FormValue("id"))
	case "/keep":
		w.keep(reply, string(body))
	case "/input":
		fmt.Fprint(out, w.added[r.FormValue("sig")])
		return
	case "/reboot":
		if w.runs == 0 {
			break
		}
		if w.isOn, w.crashes = false, cmp.Or(w.crashesAlone, w.crashes); w.cannotReboot {
			http.NotFound(out, r)
			return
		}
	case "/nodes":
		reply["nodes"] = []string{w.node}
	case "/lines":
		lines := map[string][]manager.Frame{}
		for _, address := range strings.Fields(string(body)) {
			n, _ := strconv.ParseUint(address, 0, 64)
			lines[address] = []manager.Frame{{File: latheSource, Line: int(n)}}
		}
		reply["lines"] = lines
	case "/run":
		if w.runs++; w.lifetime != 0 && w.runs > w.lifetime {
			out.WriteHeader(http.StatusInternalServerError)
			reply["error"] = "out of order"
			break
		}
		reply["program"] = string(body)
		reply["status"], reply["calls"] = w.run(string(body))
	}
	require.NoError(w, json.NewEncoder(out).Encode(reply))
}

// printCovered gives the address of the call before each block.
func (w *workshop) printCovered(out io.Writer) {
	for _, address := range w.covered {
		n, _ := strconv.ParseUint(address, 0, 64)
		fmt.Fprintln(out, n-5)
	}
}

func (w *workshop) seed(reply map[string]any, text, id string) {
	if reply["status"] = "nothing new"; text != "" && w.added != nil {
		reply["id"], w.added[corpus.Key(text)] = corpus.Key(text), text
	} else if w.added[id] != "" {
		reply["status"], reply["corpus"] = "added", []string{id}
	}
}

func (w *workshop) keep(reply map[string]any, text string) {
	w.seed(reply, text, "")
	if w.seed(reply, "", corpus.Key(text)); w.wears {
		reply["status"] = "crashed"
	}
}

func (w *workshop) at(code string) string {
	return fmt.Sprintf("%#x", 1+slices.IndexFunc(w.lines, func(line string) bool { return strings.Contains(line, code) }))
}

var hexNumber = regexp.MustCompile(`0x[0-9a-f]+`)

func (w *workshop) run(program string) (status string, calls []manager.Call) {
	w.isOn = w.isOn && w.isShared
	for line := range strings.Lines(program) {
		call := manager.Call{Executed: true, Finished: true}
		switch {
		case line[0] == '#' || line[0] == '\n':
			continue
		case w.crashes != "" && strings.HasPrefix(line, w.crashes+"("):
			return "crashed", nil
		case strings.HasPrefix(line, "ioctl") && w.foreign:
			if strings.Contains(line, "0x6c03") {
				call.Cover = []string{"2"}
			} else {
				call.Errno = int(syscall.ENOTTY)
			}
		case strings.HasPrefix(line, "ioctl"):
			if w.ioctl(&call, line); !call.Executed {
				return "crashed", nil
			}
		case !strings.Contains(line, fmt.Sprintf(`"%x00"`, w.node)):
			call.Errno = int(syscall.ENOENT)
		}
		calls = append(calls, call)
	}
	return "finished", calls
}

func (w *workshop) ioctl(call *manager.Call, line string) {
	var args []uint64
	for _, text := range hexNumber.FindAllString(regexp.MustCompile(`&\(\w+\)`).ReplaceAllString(line, ""), -1) {
		n, _ := strconv.ParseUint(text, 0, 64)
		args = append(args, n)
	}
	pass := func(code ...string) {
		for _, text := range code {
			call.Cover = append(call.Cover, w.at(text))
		}
	}
	check := func(code string, holds bool, errno syscall.Errno) {
		if pass(code); !holds {
			call.Errno = int(errno)
		} else {
			pass("MISC_DEVICE")
		}
	}
	switch pass("switch (cmd)"); args[0] {
	case 0x6c01:
		check("(!lathe->on)", w.isOn, syscall.ENOTTY)
	case 0x40086c02:
		pass("return key ==")
		check("(!lathe->fits", args[1] == latheKey, syscall.EINVAL)
		call.Comparisons = []manager.Comparison{{At: w.at("return key =="), Got: fmt.Sprint(args[1]),
			Wanted: fmt.Sprint(latheKey)}}
	case 0x6c03:
		pass("lathe->on = 1")
		w.isOn = true
	case 0x40046c04:
		if w.polish != nil {
			pass(w.polish(call, args[1])...)
			break
		}
		check("(!lathe->has_grit", args[1] == latheGrit, syscall.EINVAL)
	case 0x80046c05:
		w.isOn = w.isOn && !w.isShared
		if pass("case LATHE_TURNS"); strings.Contains(line, "&(0x7f0000fffffe)") { // Two bytes before the end.
			check("return copy_to_user", false, syscall.EFAULT)
		}
	default:
		call.Errno = int(syscall.ENOTTY)
	}
}
