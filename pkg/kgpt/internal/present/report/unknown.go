// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Unknown is a function or a macro that gets the user's data, and that the rules do not understand.
type Unknown struct {
	Name string `json:"name"`
	// Places counts the lines at which it does, and Losses those of them where a pointer or a new descriptor is lost.
	Places  int    `json:"places"`
	Losses  int    `json:"losses"`
	Example string `json:"example"`
}

// tally counts places by their names. Those with most losses come first.
func tally(places map[iface.Unknown]bool) (list []*Unknown) {
	byName := map[string]*Unknown{}
	for place := range places {
		if byName[place.Name] == nil {
			byName[place.Name] = &Unknown{Name: place.Name}
			list = append(list, byName[place.Name])
		}
		u, example := byName[place.Name], fmt.Sprint(place.File, ":", place.Line)
		if u.Places++; place.Whole {
			u.Losses++
		}
		u.Example = min(cmp.Or(u.Example, example), example)
	}
	slices.SortFunc(list, func(a, b *Unknown) int {
		return cmp.Or(b.Losses-a.Losses, b.Places-a.Places, cmp.Compare(a.Name, b.Name))
	})
	return list
}

func (r *Report) printUnknown(out io.Writer) {
	const most = 8
	var names []string
	for _, u := range r.Unknown[:min(len(r.Unknown), most)] {
		names = append(names, fmt.Sprintf("%v (%v)", u.Name, u.Places))
	}
	if len(r.Unknown) > most {
		names = append(names, fmt.Sprintf("and %v more, in the report", len(r.Unknown)-most))
	}
	if names != nil {
		fmt.Fprintf(out, "the user's data goes into code that is not understood: %v\n", strings.Join(names, ", "))
	}
}
