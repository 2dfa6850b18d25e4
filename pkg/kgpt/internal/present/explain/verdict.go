// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package explain

import (
	"fmt"
	"io"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
)

// showVerdict prints what a kernel has said of a call, if that was for the description as it was last generated.
func showVerdict(out io.Writer, workdir string, r *Record, call string) error {
	file, err := verdict.Load(workdir, r.File, r.Hash)
	if err != nil || file.Calls[call] == nil {
		return err
	}
	v := file.Calls[call]
	fmt.Fprintf(out, "# In a kernel: %v. %v\n", v.Outcome, v.Why())
	for line := range strings.Lines(v.Program) {
		fmt.Fprint(out, "#\t", line)
	}
	for i, line := range v.Lines {
		if i == 0 {
			fmt.Fprintln(out, "# Its last lines, which end in a guess at the check:")
		}
		fmt.Fprintf(out, "#\t%v\n", line)
	}
	fmt.Fprintln(out)
	return nil
}
