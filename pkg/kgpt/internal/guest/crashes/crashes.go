// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package crashes reads those that a manager has stored, and says which generated calls they are owed to.
package crashes

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/catalog"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

const version = 1

// List is documented in docs/kgpt/files.md.
type List struct {
	Version int      `json:"version"`
	Crashes []*Crash `json:"crashes"`
}

// Kind says whether the kernel has found a fault in itself.
type Kind string

const (
	Fault Kind = "kernel fault"
	Hang  Kind = "hang"
	Lost  Kind = "lost guest"
)

// Crash is all that have one title.
type Crash struct {
	Title  string `json:"title"`
	Kind   Kind   `json:"kind"`
	Folder string `json:"folder"`
	Count  int    `json:"count"`
	// Attempts counts the reproductions that have failed.
	Attempts   int    `json:"attempts"`
	Reproduces bool   `json:"reproduces"`
	Program    string `json:"program,omitempty"`
	// C is the path of the program in C, and CReproduces is set if the manager has seen that crash too.
	C           string `json:"c,omitempty"`
	CReproduces bool   `json:"c_reproduces"`
	// Needs are the generated calls of the program. Without one, Suspects are those that ran before every crash.
	Needs    []string `json:"needs"`
	Suspects []string `json:"suspects"`
	// Descriptions is the archive of those that the manager had.
	Descriptions string `json:"descriptions,omitempty"`
	Report       string `json:"-"`
}

var (
	hangs = regexp.MustCompile(`^(INFO: (task|rcu detected)|BUG: (soft|workqueue) lockup|no output from test machine|` +
		`kernel panic: hung_task)`)
	losses = regexp.MustCompile(`^(lost connection|SYZFAIL|SYZFATAL|unexpected kernel reboot|suppressed report|` +
		`executor |panic: |go runtime error)|Attempted to kill init|[Oo]ut of memory|deadlocked on memory`)
	revision = regexp.MustCompile(`\nsyzkaller descriptions: (\w+) .*\n?$`)
)

// kindOf goes by syzkaller's titles. All but these come from the kernel's own checks.
func kindOf(title string) Kind {
	if hangs.MatchString(title) {
		return Hang
	} else if losses.MatchString(title) {
		return Lost
	}
	return Fault
}

// Read lists those in a manager's work folder, the kernel's faults first. The entries tell the generated calls of a
// crash that has no archive of descriptions.
func Read(dir string, entries []*catalog.Entry) (*List, error) {
	list := &List{Version: version, Crashes: []*Crash{}}
	folders, err := os.ReadDir(filepath.Join(dir, "crashes"))
	if err != nil && (!errors.Is(err, fs.ErrNotExist) || !store.Exists(filepath.Join(dir, "corpus.db"))) {
		return nil, fmt.Errorf(`%v is no manager's work folder: %w; name the "workdir" of its config`, dir, err)
	}
	generated := map[string]bool{}
	for _, e := range entries {
		for _, c := range e.Printed() {
			generated[c.Name] = true
		}
	}
	var archives store.Memo[string, map[string]bool]
	for _, folder := range folders {
		c := &Crash{Folder: filepath.Join(dir, "crashes", folder.Name()), Needs: []string{}, Suspects: []string{}}
		if c.Title = phrase.Line(c.file("description")); c.Title == "" {
			continue // The manager has only tried to reproduce it.
		}
		logs := c.read(dir)
		known := archives.Get(c.Descriptions, func() map[string]bool { return generatedIn(c.Descriptions) })
		if known == nil {
			known = generated
		}
		c.blame(logs, known)
		list.Crashes = append(list.Crashes, c)
	}
	kinds := []Kind{Fault, Hang, Lost}
	slices.SortFunc(list.Crashes, func(a, b *Crash) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), cmp.Compare(a.Title, b.Title))
	})
	return list, nil
}

// file returns one of the crash's, or "" if the manager has not written that.
func (c *Crash) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(c.Folder, name))
	return string(data)
}

func (c *Crash) has(name string) bool { return store.Exists(filepath.Join(c.Folder, name)) }

func (c *Crash) read(dir string) (logs []string) {
	for ; c.has(fmt.Sprint("log", c.Count)); c.Count++ {
		logs = append(logs, c.file(fmt.Sprint("log", c.Count)))
	}
	for c.has(fmt.Sprint("repro", c.Attempts)) {
		c.Attempts++
	}
	c.Kind, c.Program = kindOf(c.Title), phrase.Printable(c.file("repro.prog"))
	c.Reproduces, c.Report = c.Program != "", phrase.Printable(cmp.Or(c.file("repro.report"), c.file("report0")))
	if c.CReproduces = c.has("repro.cprog"); c.CReproduces {
		c.C = filepath.Join(c.Folder, "repro.cprog")
	}
	if match := revision.FindStringSubmatch(cmp.Or(c.file("repro.log"), c.file("log0"))); match != nil {
		if archive := filepath.Join(dir, "reload", "crashed", match[1]+".tar.gz"); store.Exists(archive) {
			c.Descriptions = archive
		}
	}
	return logs
}

func (c *Crash) blame(logs []string, generated map[string]bool) {
	own := func(program string) (calls []string) {
		for call := range progtext.Names(program) {
			if generated[call] && !slices.Contains(calls, call) {
				calls = append(calls, call)
			}
		}
		return calls
	}
	c.Needs = append(c.Needs, own(c.Program)...)
	for i := 0; i < len(logs) && !c.Reproduces; i++ {
		ran := own(lastPrograms(logs[i]))
		if i == 0 {
			c.Suspects = append(c.Suspects, ran...)
		}
		c.Suspects = slices.DeleteFunc(c.Suspects, func(call string) bool { return !slices.Contains(ran, call) })
	}
}

// lastPrograms returns those that a log has, without the kernel's output.
func lastPrograms(log string) string {
	programs, _, _ := strings.Cut(log, "\nkernel console output")
	return programs
}

// generatedIn lists the generated calls in an archive of descriptions. It returns nil if there is none to read.
func generatedIn(archive string) map[string]bool {
	data, _ := os.ReadFile(archive)
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	calls := map[string]bool{}
	for files := tar.NewReader(unpacked); ; {
		head, err := files.Next()
		if errors.Is(err, io.EOF) {
			return calls
		} else if err != nil {
			return nil
		}
		if text, _ := io.ReadAll(files); syzlang.IsGenerated(head.Name) {
			file, _ := syzlang.Parse(head.Name, text) // A manager has compiled it.
			for _, d := range file.Decls {
				calls[d.Name] = calls[d.Name] || d.Kind == syzlang.Call
			}
		}
	}
}
