// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

//go:build unix

package reload

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/google/syzkaller/pkg/osutil"
)

// TakeFolder makes a folder, and keeps other managers from taking it for as long as this program runs.
func TakeFolder(dir string) error {
	if err := osutil.MkdirAll(dir); err != nil {
		return err
	}
	fd, err := syscall.Open(dir, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	// A file system that has no locks is no reason to stop.
	if err == nil && errors.Is(syscall.Flock(fd, syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return fmt.Errorf("another manager uses %v, and each would take the other's seeds; leave seed_dir out, "+
			"or give each its own", dir)
	}
	return err
}
