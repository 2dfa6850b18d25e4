// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// Tally counts the verdicts on the selected calls.
type Tally struct {
	Outcomes        map[verdict.Outcome]int
	Faults, Fixable int
}

func (s *Set) Tally() Tally {
	t := Tally{Outcomes: map[verdict.Outcome]int{}}
	for _, f := range s.Files {
		for _, call := range f.Selected {
			if v := f.Verdicts.Calls[call]; v != nil {
				t.Outcomes[v.Outcome]++
				if v.IsFault() {
					t.Faults++
				}
				if len(v.Fixes) != 0 {
					t.Fixable++
				}
			}
		}
	}
	return t
}

func (t Tally) String() string {
	var parts []string
	all := 0
	for _, outcome := range verdict.Outcomes {
		all += t.Outcomes[outcome]
		if t.Outcomes[outcome] != 0 {
			parts = append(parts, fmt.Sprint(t.Outcomes[outcome], " ", outcome))
		}
	}
	return fmt.Sprintf("%v: %v", phrase.Plural(all, "call"), strings.Join(parts, ", "))
}

// Table prints a line for each call, or one for a file of which no call can be tried.
func (s *Set) Table(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "CALL\tVERDICT\tBLOCKS\tWHY")
	for _, f := range s.Files {
		if one := (&Set{Files: []*File{f}}).Tally(); len(f.Selected) > 1 && one.Outcomes[verdict.Untried] == len(f.Selected) {
			fmt.Fprintf(w, "%v of %v\t%v\t0\t%v\n", phrase.Plural(len(f.Selected), "call"), f.Group.Name, verdict.Untried,
				f.Verdicts.Calls[f.Selected[0]].Why())
			continue
		}
		for _, call := range f.Selected {
			if v := f.Verdicts.Calls[call]; v != nil {
				fmt.Fprintf(w, "%v\t%v\t%v\t%v\n", call, v.Outcome, v.Blocks, v.Why())
			}
		}
	}
	return w.Flush()
}
