// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package store writes files so that a killed run, a full disk or a second run never leaves half of one.
package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// Hash names a sequence of strings.
func Hash(parts ...string) string {
	var text []byte
	for _, part := range parts {
		text = append(append(strconv.AppendInt(text, int64(len(part)), 10), ':'), part...)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}

// File is a path and what it should hold.
type File struct {
	Path string
	Data []byte
}

// Write replaces one file atomically.
func Write(path string, data []byte) error {
	return WriteAll([]File{{path, data}})
}

// writing keeps goroutines out of each other's temporary files. A folder's lock only keeps other processes out.
var writing sync.Mutex

// WriteAll replaces files only after all of them have found room on the disk.
// A file that has the right content already is left alone.
func WriteAll(files []File) error {
	writing.Lock()
	defer writing.Unlock()
	var staged [][2]string
	defer func() {
		for _, pair := range staged {
			os.Remove(pair[0])
		}
	}()
	for _, file := range files {
		if old, err := os.ReadFile(file.Path); err == nil && bytes.Equal(old, file.Data) {
			continue
		}
		// Writers hold the folder's lock, so a fixed name is safe, and what a killed run left gets reused.
		tmp := filepath.Join(filepath.Dir(file.Path), "."+filepath.Base(file.Path)+".tmp")
		staged = append(staged, [2]string{tmp, file.Path})
		if err := os.MkdirAll(filepath.Dir(tmp), 0o755); err != nil {
			return Explain(file.Path, err)
		}
		if err := os.WriteFile(tmp, file.Data, 0o644); err != nil {
			return Explain(file.Path, err)
		}
	}
	for _, pair := range staged {
		if err := os.Rename(pair[0], pair[1]); err != nil {
			return Explain(pair[1], err)
		}
	}
	return nil
}

// WriteShared is Write for a folder that other processes write to without a lock.
func WriteShared(path string, data []byte) error {
	tmp := filepath.Join(filepath.Dir(path), fmt.Sprintf(".%v.%v", filepath.Base(path), rand.Text()))
	defer os.Remove(tmp)
	if err := Write(tmp, data); err != nil {
		return err
	}
	if err := os.Rename(tmp, path); err != nil {
		return Explain(path, err)
	}
	return nil
}

// Explain adds the cure to a failure to write at path.
func Explain(path string, err error) error {
	var errno syscall.Errno
	if !errors.As(err, &errno) {
		return fmt.Errorf("cannot write %v: %w", path, err)
	}
	if errno == syscall.ENOSPC || errno == syscall.EDQUOT {
		return fmt.Errorf("cannot write %v: %w; free some space and run again, finished work is kept", path, errno)
	}
	return fmt.Errorf("cannot write %v: %w; name a folder that you can write to", path, errno)
}

// Lock creates a folder, checks that it can be written, and takes it for this process.
// If another process has it, Lock calls waiting and blocks. The kernel frees the lock of a killed process.
func Lock(ctx context.Context, dir string, waiting func()) (unlock func(), err error) {
	if err := Writable(dir); err != nil {
		return nil, err
	}
	f, err := os.Open(dir)
	if err != nil {
		return nil, Explain(dir, err)
	}
	for announce := sync.OnceFunc(waiting); ; time.Sleep(100 * time.Millisecond) {
		err = cmp.Or(ctx.Err(), syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB))
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			break
		}
		announce()
	}
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("cannot lock %v: %w; use a folder on a local file system", dir, err)
	}
	return func() { f.Close() }, nil
}

// Writable creates a folder if need be, and checks that files can be made in it.
func Writable(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return Explain(dir, err)
	}
	probe, err := os.CreateTemp(dir, ".probe*")
	if err != nil {
		return Explain(dir, err)
	}
	probe.Close()
	return os.Remove(probe.Name())
}

// Exists says whether there is anything at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || errors.Is(err, fs.ErrPermission)
}

// Resolve returns the real, absolute path of a folder that may not exist yet.
func Resolve(dir string) string {
	dir, _ = filepath.Abs(dir)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil || dir == "/" {
		return resolved
	}
	return filepath.Join(Resolve(filepath.Dir(dir)), filepath.Base(dir))
}

// Overwrite keeps a person's file where its symlink points, and with its permissions.
func Overwrite(f File) error {
	path := Resolve(f.Path)
	info, statErr := os.Stat(path)
	if err := Write(path, f.Data); err != nil || statErr != nil {
		return err
	}
	return os.Chmod(path, info.Mode())
}
