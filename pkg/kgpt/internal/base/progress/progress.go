// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package progress tells the user what a long run is doing.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// Meter rewrites one line on a terminal, and elsewhere prints a line now and then.
type Meter struct {
	out      io.Writer
	terminal bool
	start    time.Time

	mu    sync.Mutex
	last  time.Time
	dirty bool // The cursor is at the end of a line that will be rewritten.
}

// New returns a meter that writes to out, or nowhere if that is nil.
func New(out io.Writer) *Meter {
	m := &Meter{out: out, start: time.Now(), last: time.Now()}
	if out == nil {
		m.out = io.Discard
	} else if f, ok := out.(*os.File); ok {
		info, err := f.Stat()
		m.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return m
}

// Elapsed returns the time since the start, in whole seconds.
func (m *Meter) Elapsed() time.Duration { return time.Since(m.start).Round(time.Second) }

// Step announces a piece of work.
func (m *Meter) Step(what string) {
	m.Clear()
	fmt.Fprintf(m.out, "[%6v] %v\n", m.Elapsed(), what)
}

// Line prints a message as it is.
func (m *Meter) Line(text string) {
	m.Clear()
	fmt.Fprintln(m.out, text)
}

// Count says how far a piece of work has got.
func (m *Meter) Count(what string, done, total int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	line := fmt.Sprintf("[%6v] %v: %v of %v", m.Elapsed(), what, done, total)
	if wait := time.Since(m.last); m.terminal && wait > time.Second/5 {
		fmt.Fprint(m.out, "\r\033[K"+line)
		m.last, m.dirty = time.Now(), true
	} else if wait > 15*time.Second {
		fmt.Fprintln(m.out, line)
		m.last = time.Now()
	}
}

// Clear removes the line that Count left on a terminal.
func (m *Meter) Clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.dirty {
		fmt.Fprint(m.out, "\r\033[K")
	}
	m.dirty = false
}
