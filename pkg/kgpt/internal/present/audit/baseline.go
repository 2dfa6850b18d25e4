// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

const baselineStamp = "# syz-kgpt audit baseline, format "

// Baseline is a file of accepted findings: a kind and a subject on each line, and whatever comments.
type Baseline struct {
	path, text string
	keys       map[string]bool
}

// LoadBaseline reads one. With create, it need not exist.
func LoadBaseline(path string, create bool) (*Baseline, error) {
	data, err := syzlang.ReadFile(path)
	if create && errors.Is(err, fs.ErrNotExist) {
		data, err = fmt.Appendf(nil, "%v%v\n", baselineStamp, version), nil
	}
	if err != nil {
		return nil, fmt.Errorf("%w; -accept makes a baseline", err)
	}
	b := &Baseline{path: path, text: string(data), keys: map[string]bool{}}
	_, rest, _ := strings.Cut(b.text, baselineStamp)
	var format int
	if _, err := fmt.Sscan(rest, &format); err != nil {
		return nil, fmt.Errorf("%v is no baseline: it lacks the line %q", path, fmt.Sprint(baselineStamp, version))
	} else if format > version {
		return nil, fmt.Errorf("%v has format %v, and this syz-kgpt knows %v; upgrade it", path, format, version)
	}
	for line := range strings.Lines(b.text) {
		line, _, _ = strings.Cut(line, "#")
		b.keys[strings.Join(strings.Fields(line), " ")] = true
	}
	return b, nil
}

// Mark tells a report which of its findings are accepted.
func (b *Baseline) Mark(r *Report) {
	for _, f := range r.Findings {
		f.Accepted = b.keys[f.key()]
	}
}

// With returns the file with more findings at its end.
func (b *Baseline) With(findings []*Finding) store.File {
	text := strings.TrimSuffix(b.text, "\n") + "\n"
	for _, f := range findings {
		if !b.keys[f.key()] {
			b.keys[f.key()], text = true, text+fmt.Sprintf("%v\t# %v\n", f.key(), f.Message)
		}
	}
	return store.File{Path: b.path, Data: []byte(text)}
}
