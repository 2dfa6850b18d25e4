// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload/image"
)

// Execprog returns the path of a copy of syz-execprog that has the live descriptions.
func (r *Reloader) Execprog(original string) (string, error) {
	if r.live.Name == BuiltIn || original == "" {
		return original, nil
	}
	executable, err := os.ReadFile(original)
	data, imageErr := os.ReadFile(r.path(r.live.Name, ".image"))
	path := filepath.Join(r.dir, filepath.Base(original))
	if err = cmp.Or(err, imageErr); err == nil {
		err = osutil.WriteExecFile(path, image.Attach(executable, data))
	}
	return path, err
}

// Keep saves the live descriptions for good, and returns where. There is no file for the built-in ones.
func (r *Reloader) Keep() (string, error) {
	path := filepath.Join(r.dir, "crashed", r.live.Name+".tar.gz")
	if r.live.Name == BuiltIn {
		return "", nil
	} else if osutil.IsExist(path) {
		return path, nil
	}
	return path, cmp.Or(osutil.MkdirAll(filepath.Dir(path)), osutil.CopyFile(r.path(r.live.Name, ".tar.gz"), path))
}
