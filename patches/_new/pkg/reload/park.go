// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/google/syzkaller/pkg/db"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/prog"
)

// Park copies to parked.db the programs of corpus.db that the target cannot read as they were written, which
// the manager would drop or alter. Parked programs that it can read again go back. Each is saved in its new
// place before it leaves the old one. Park returns the keys of the corpus, and how many programs stay parked.
func Park(workdir string, target *prog.Target) ([]string, int, error) {
	corpus, err := db.Open(filepath.Join(workdir, "corpus.db"), true)
	parked, parkedErr := db.Open(filepath.Join(workdir, "parked.db"), true)
	if err := cmp.Or(err, parkedErr); corpus == nil || parked == nil {
		return nil, 0, fmt.Errorf("failed to open the corpus: %w", err)
	} else if err != nil {
		log.Errorf("a part of the corpus is damaged: %v", err)
	}
	var returned []string
	for key, rec := range parked.Records {
		if reads(target, rec.Val) {
			corpus.Save(key, rec.Val, rec.Seq)
			returned = append(returned, key)
		}
	}
	if err := corpus.Flush(); err != nil {
		return nil, 0, err
	}
	for _, key := range returned {
		parked.Delete(key)
	}
	for key, rec := range corpus.Records {
		if !reads(target, rec.Val) {
			parked.Save(key, rec.Val, rec.Seq)
		}
	}
	if len(parked.Records)+len(returned) != 0 {
		log.Logf(0, "corpus: %v programs are parked, and %v have come back", len(parked.Records), len(returned))
	}
	return slices.Collect(maps.Keys(corpus.Records)), len(parked.Records), parked.Flush()
}

func reads(target *prog.Target, text []byte) bool {
	p, err := Parse(func() (*prog.Prog, error) { return target.Deserialize(text, prog.NonStrict) })
	return err == nil && string(p.Serialize()) == string(text)
}

// Parse turns a panic of the parser into an error.
func Parse(parse func() (*prog.Prog, error)) (p *prog.Prog, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			p, err = nil, fmt.Errorf("the parser failed: %v", fault)
		}
	}()
	return parse()
}
