// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package image holds compiled descriptions, which a program loads in place of its built-in ones.
package image

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"io"
	"os"

	"github.com/google/syzkaller/prog"
	"github.com/google/syzkaller/sys/generated"
)

// Image is only good for the build that made it.
type Image struct {
	OS, Arch string
	Desc     *generated.Desc
	// Rows gives the executor's row for each call.
	Rows []int
}

// Encode must be called before Target, which links the descriptions in place.
func (img *Image) Encode() ([]byte, error) {
	buf := new(bytes.Buffer)
	err := gob.NewEncoder(buf).Encode(img)
	return buf.Bytes(), err
}

// Target builds the target. It can be called once.
func (img *Image) Target() *prog.Target {
	target := prog.Derive(img.OS, img.Arch, func(target *prog.Target) {
		target.Syscalls, target.Resources, target.Types = img.Desc.Syscalls, img.Desc.Resources, img.Desc.Types
		target.Consts, target.Flags = img.Desc.Consts, img.Desc.Flags
	})
	target.SetRows(img.Rows)
	return target
}

// Load returns the target of an encoded image.
func Load(data []byte) (*prog.Target, error) {
	img := new(Image)
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(img); err != nil {
		return nil, fmt.Errorf("failed to decode compiled descriptions: %w", err)
	}
	return img.Target(), nil
}

// Use makes prog.GetTarget return the descriptions of an encoded image.
func Use(data []byte) error {
	target, err := Load(data)
	if err == nil {
		target.Use()
	}
	return err
}

// A binary with an image ends in the image, its size, and this.
const trailerMagic = "syz-descriptions"

// Attach returns a binary that loads an encoded image when it calls UseAttached.
func Attach(executable, data []byte) []byte {
	return append(binary.LittleEndian.AppendUint64(append(executable, data...), uint64(len(data))), trailerMagic...)
}

// UseAttached is Use for the image at the end of the running binary. Without one, it does nothing.
func UseAttached() error {
	path, _ := os.Executable()
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	trailer := make([]byte, 8+len(trailerMagic))
	end, err := f.Seek(-int64(len(trailer)), io.SeekEnd)
	if _, readErr := f.Read(trailer); err != nil || readErr != nil || string(trailer[8:]) != trailerMagic {
		return nil
	}
	size := int64(binary.LittleEndian.Uint64(trailer))
	data, err := io.ReadAll(io.NewSectionReader(f, end-size, size))
	if err != nil {
		return fmt.Errorf("failed to read the descriptions in %v: %w", path, err)
	}
	return Use(data)
}
