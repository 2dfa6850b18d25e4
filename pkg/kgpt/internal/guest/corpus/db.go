// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package corpus reads and writes syzkaller's corpus.db, and finds programs in one. syzkaller's own package rewrites
// a file when it opens it, so it cannot be used on that of a user or of a running manager.
package corpus

import (
	"bufio"
	"bytes"
	"compress/flate"
	"crypto/sha1"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
)

const (
	fileMagic, recordMagic = 0xbaddb, 0xfee1bad
	fileVersion            = 2
	// programVersion is that of programs which a manager need not minimize again.
	programVersion = 5
	deleted        = ^uint64(0)
	// maxExample is the size above which a program is mostly a disk's image, and of no use as an example.
	maxExample = 8 << 10
)

// Key is what a corpus and a manager call a program.
func Key(text string) string {
	sum := sha1.Sum([]byte(text))
	return hex.EncodeToString(sum[:])
}

// Encode returns a corpus.db that holds some programs.
func Encode(programs []string) []byte {
	le := binary.LittleEndian
	data := le.AppendUint64(le.AppendUint32(le.AppendUint32(nil, fileMagic), fileVersion), programVersion)
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // The level is valid, and writing to memory does not fail.
	for _, text := range programs {
		var packed bytes.Buffer
		w.Reset(&packed)
		_, _ = io.WriteString(w, text)
		w.Close()
		data = append(le.AppendUint32(le.AppendUint32(data, recordMagic), uint32(len(Key(text)))), Key(text)...)
		data = append(le.AppendUint32(le.AppendUint64(data, 0), uint32(packed.Len())), packed.Bytes()...)
	}
	return data
}

// ErrNoCorpus is the error of a file of another kind.
var ErrNoCorpus = errors.New("it is no corpus.db")

// Read indexes a corpus.db. If that is damaged, it returns an error and the programs before the damage.
func Read(file io.Reader) (*Index, error) {
	r := &reader{in: bufio.NewReaderSize(file, 1<<16), packed: bufio.NewReader(nil), programs: map[string]string{}}
	r.unpacker = flate.NewReader(r.packed)
	if _, err := r.in.Peek(1); errors.Is(err, io.EOF) {
		return NewIndex(nil), nil
	}
	magic, version := r.number(4), r.number(4)
	if magic != fileMagic || version == 0 {
		return NewIndex(nil), ErrNoCorpus
	} else if version > fileVersion {
		return NewIndex(nil), fmt.Errorf("it has format %v, and this syz-kgpt knows %v", version, fileVersion)
	} else if version > 1 {
		r.number(8)
	}
	records := 0
	for ; r.err == nil; records++ {
		if _, err := r.in.Peek(1); errors.Is(err, io.EOF) {
			return NewIndex(r.programs), nil
		}
		r.record()
	}
	return NewIndex(r.programs), fmt.Errorf("it is damaged or cut off after %v records (%w)", max(0, records-1), r.err)
}

type reader struct {
	in, packed *bufio.Reader
	unpacker   io.ReadCloser
	text       bytes.Buffer
	programs   map[string]string
	err        error
}

func (r *reader) read(data []byte) {
	if r.err == nil {
		_, r.err = io.ReadFull(r.in, data)
	}
}

func (r *reader) number(size int) uint64 {
	var data [8]byte
	r.read(data[:size])
	return binary.LittleEndian.Uint64(data[:])
}

func (r *reader) record() {
	const maxKey = 1 << 10
	magic, size := r.number(4), r.number(4)
	if r.err == nil && (magic != recordMagic || size > maxKey) {
		r.err = errors.New("no record starts there")
	}
	key := make([]byte, min(size, maxKey))
	r.read(key)
	if sequence := r.number(8); r.err != nil {
		return
	} else if delete(r.programs, string(key)); sequence == deleted {
		return
	}
	rest := &io.LimitedReader{R: r.in, N: int64(r.number(4))}
	if r.err != nil || rest.N == 0 {
		return
	}
	r.packed.Reset(rest)
	r.text.Reset()
	r.err = r.unpacker.(flate.Resetter).Reset(r.packed, nil)
	if r.err == nil {
		_, r.err = r.text.ReadFrom(io.LimitReader(r.unpacker, maxExample+1))
	}
	if r.err == nil {
		_, r.err = r.in.Discard(int(rest.N))
	}
	if r.err == nil && r.text.Len() <= maxExample {
		r.programs[string(key)] = r.text.String()
	}
}
