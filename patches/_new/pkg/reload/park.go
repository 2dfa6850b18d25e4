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

// Park is ParkIn for a corpus.db that is not open. It returns the keys of the corpus, and how many programs are parked.
func Park(workdir string, target *prog.Target) ([]string, int, error) {
	corpus, err := openRepaired(filepath.Join(workdir, "corpus.db"))
	if err != nil {
		return nil, 0, err
	}
	parking, err := ParkIn(workdir, corpus, target)
	return slices.Collect(maps.Keys(corpus.Records)), parking.Parked, err
}

// Parking is what ParkIn has left.
type Parking struct {
	Texts    map[string][]byte // The programs of the corpus, by their keys.
	Returned map[string]bool   // The keys of those that have come back.
	Broken   []string          // The keys of those that do not parse at all, and may be deleted.
	Parked   int
}

// ParkIn copies to parked.db the programs of the corpus that the target cannot read as they were written, which
// the manager would drop or alter. Parked programs that it can read again go back. Each is saved in its new
// place before it leaves the old one.
func ParkIn(workdir string, corpus *db.DB, target *prog.Target) (Parking, error) {
	records, readErr := corpus.Stored()
	parked, err := openRepaired(filepath.Join(workdir, "parked.db"))
	if err := cmp.Or(readErr, err); err != nil {
		return Parking{}, err
	}
	res := Parking{Texts: map[string][]byte{}, Returned: map[string]bool{}}
	for key, rec := range parked.Records {
		if _, same := reads(target, rec.Val); same {
			corpus.Save(key, rec.Val, rec.Seq)
			res.Texts[key], res.Returned[key] = rec.Val, true
		}
	}
	if err := corpus.Flush(); err != nil {
		return Parking{}, err
	}
	for key := range res.Returned {
		parked.Delete(key)
	}
	for key, rec := range records {
		res.Texts[key] = rec.Val
		if parses, same := reads(target, rec.Val); !same {
			if parked.Save(key, rec.Val, rec.Seq); !parses {
				res.Broken = append(res.Broken, key)
			}
		}
	}
	if res.Parked = len(parked.Records); res.Parked+len(res.Returned) != 0 {
		log.Logf(0, "corpus: %v programs are parked, and %v have come back", res.Parked, len(res.Returned))
	}
	return res, parked.Flush()
}

func openRepaired(path string) (*db.DB, error) {
	file, err := db.Open(path, true)
	if file == nil {
		return nil, fmt.Errorf("failed to open the corpus: %w", err)
	} else if err != nil {
		log.Errorf("a part of the corpus is damaged: %v", err)
	}
	return file, nil
}

func reads(target *prog.Target, text []byte) (parses, same bool) {
	p, err := Parse(func() (*prog.Prog, error) { return target.Deserialize(text, prog.NonStrict) })
	return err == nil, err == nil && string(p.Serialize()) == string(text)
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
