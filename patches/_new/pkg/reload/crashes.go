// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload/image"
)

// Execprog returns the path of a copy of syz-execprog that has the descriptions of the start.
func (r *Reloader) Execprog(original string) (string, error) {
	r.execprog = original
	if r.live.Name == BuiltIn {
		return original, nil
	}
	return r.writeExecprog(r.dir, r.live.Name)
}

func (r *Reloader) writeExecprog(dir, name string) (string, error) {
	if r.execprog == "" {
		return "", nil
	}
	executable, err := os.ReadFile(r.execprog)
	data, imageErr := os.ReadFile(r.path(name, ".image"))
	path := filepath.Join(dir, filepath.Base(r.execprog))
	if err = cmp.Or(err, imageErr, osutil.MkdirAll(dir)); err == nil {
		err = osutil.WriteExecFile(path, image.Attach(executable, data))
	}
	return path, err
}

// Keep saves the live descriptions for good, and returns the lines that name them in the log of a crash.
// The guests outlast a swap, so soon after one the log may have programs of the descriptions before it.
func (r *Reloader) Keep() (string, error) {
	const soon = 15 * time.Minute // Longer than it takes to notice that a guest hangs.
	r.mu.Lock()
	defer r.mu.Unlock()
	var lines string
	var beforeErr error
	if r.before != "" && time.Since(r.live.Since) < soon {
		var path string
		path, beforeErr = r.keep(r.before)
		lines = fmt.Sprintf("descriptions until %v ago: %v %v\n", time.Since(r.live.Since).Round(time.Second),
			r.before, path)
	}
	path, err := r.keep(r.live.Name)
	return lines + fmt.Sprintf("syzkaller descriptions: %v %v\n", r.live.Name, path), cmp.Or(err, beforeErr)
}

// keep returns where a revision is kept. There is no file for the built-in one.
func (r *Reloader) keep(name string) (string, error) {
	path := filepath.Join(r.dir, "crashed", name+".tar.gz")
	if name == BuiltIn {
		return "", nil
	} else if osutil.IsExist(path) {
		return path, nil
	}
	return path, cmp.Or(osutil.MkdirAll(filepath.Dir(path)), osutil.CopyFile(r.path(name, ".tar.gz"), path))
}
