// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"flag"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Statements has a folder for each mode, with those that a model has made on the benchmarks' handlers.
const Statements = "pkg/kgpt/testdata/statements"

// ModelFlags declares the flags with which new replies are recorded. Its result must be called once they are parsed.
func ModelFlags(m *kgpt.ModelSettings, export *string) (finish func()) {
	flag.StringVar(&m.Replies, "replies", "", "also use the recorded replies in this folder")
	flag.StringVar(export, "export", "", "write the requests that have no reply here")
	flag.Func("import", "store the results in this batch file first", func(path string) error {
		m.Import = append(m.Import, path)
		return nil
	})
	return func() {
		if m.Replies+*export != "" || m.Import != nil {
			m.Name = iface.Recorded
		}
	}
}
