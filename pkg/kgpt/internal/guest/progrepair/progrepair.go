// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package progrepair mends programs, so that they fit the descriptions and syzkaller's strict parser takes them.
// The work is done with package prog, by files that only the fork has.
package progrepair

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf16"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/progtext"
)

// Options say how far mending goes. With none, a valid program stays as it is.
type Options struct {
	// Enabled, if set, tells the only calls that may stay.
	Enabled func(call string) bool
	// Constants gives each constant argument the value that its description has.
	Constants bool
}

// Result is a mended program.
type Result struct {
	// Text parses strictly. It lacks what Faults name, and is empty if no call is left.
	Text            string
	Changes, Faults []progtext.Note
}

// Repairer knows a set of descriptions. It is safe for concurrent use.
type Repairer interface {
	Repair(text string, opts Options) *Result
	// Canonical parses a program strictly, and prints it as a corpus holds it.
	Canonical(text string) (string, error)
	// C translates a manager's reproducer, with the options in its first line.
	C(text string) ([]byte, error)
}

// ErrNoFork is the error of a binary that has been built alone.
var ErrNoFork = errors.New("this takes syzkaller's package prog, and this syz-kgpt was built outside the " +
	"fork; use the fork's bin/syz-kgpt, which is built as docs/kgpt/fork.md says")

// Opener compiles the descriptions in some folders, or in a manager's archives.
// Of two files with one name, the later counts.
type Opener func(arch string, folders ...string) (Repairer, error)

// maxSize is the most that a manager takes.
const maxSize = 4 << 20

// ReadFile reads a program, and refuses what cannot be one. "-" is the standard input.
func ReadFile(path string) (string, error) {
	f := os.Stdin
	if path != "-" {
		var err error
		if f, err = os.Open(path); err != nil {
			return "", err
		}
		defer f.Close()
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSize+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%w; name the file of one program", err)
	case len(data) > maxSize:
		return "", fmt.Errorf("%v has more than %v MiB, which no manager takes; split it", path, maxSize>>20)
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")):
		return decodeUTF16(data), nil
	case bytes.IndexByte(data, 0) >= 0:
		return "", fmt.Errorf("%v is binary, and a program is text; if it is a corpus, unpack it with syz-db", path)
	}
	return string(data), nil
}

// decodeUTF16 keeps the byte order mark, so that the change is reported.
func decodeUTF16(data []byte) string {
	low := int(data[0]&1 ^ 1)
	var units []uint16
	for i := 0; i+1 < len(data); i += 2 {
		units = append(units, uint16(data[i+low])|uint16(data[i+1-low])<<8)
	}
	return string(utf16.Decode(units))
}
