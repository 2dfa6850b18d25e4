// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package outdir

import (
	"regexp"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Stamp is the comment that Seal completes with checksums of the rest of the file, and of its constants.
const Stamp = " syz-kgpt format 1, checksum "

// constsMark leads the second checksum. The first releases wrote none.
const constsMark = ", constants "

// Seal puts the checksums into a description that has a Stamp.
func Seal(text []byte, values syzlang.Values) []byte {
	return withChecksum(text, checksum(text)+constsMark+constsChecksum(values))
}

func withChecksum(text []byte, sum string) []byte {
	start := strings.TrimSpace(Stamp)
	before, after, _ := strings.Cut(string(text), start)
	_, rest, _ := strings.Cut(after, "\n")
	return []byte(before + strings.TrimSpace(start+" "+sum) + "\n" + rest)
}

func checksum(text []byte) string { return store.Hash(string(withChecksum(text, "")))[:16] }

func constsChecksum(values syzlang.Values) string { return store.Hash(string(values.Format()))[:8] }

// checksums gives those that a file was written with.
func checksums(text []byte) (ofText, ofConsts string) {
	_, after, _ := strings.Cut(string(text), Stamp)
	line, _, _ := strings.Cut(after, "\n")
	ofText, ofConsts, _ = strings.Cut(strings.TrimSpace(line), constsMark)
	return ofText, ofConsts
}

// isEdited passes over what an editor or a checkout on Windows does to all lines, and over a .const file that is gone.
func isEdited(s *syzlang.Source) bool {
	ofText, _ := checksums(s.Text)
	return ofText != checksum([]byte(syzlang.Normalize(s.Text))) || HasEditedConsts(s)
}

// HasEditedConsts says whether a description's constants are not those that it was generated with.
func HasEditedConsts(s *syzlang.Source) bool {
	_, ofConsts := checksums(s.Text)
	values := syzlang.ValuesOf(s.ConstText)
	return ofConsts != "" && len(values) != 0 && ofConsts != constsChecksum(values)
}

// IsEdited says whether a description is there, and somebody has changed it.
func IsEdited(path string) bool {
	source, _, err := syzlang.Load(path, "")
	return err == nil && isEdited(source)
}

// Original returns what a stored description was before its edits, if that is a generated one but for the kernel that
// it names. Otherwise it returns nil. The result has constants only if they are the original ones too.
func (e *Entry) Original(text, consts []byte, arch string) *syzlang.Source {
	if own := kernelLine.Find([]byte(syzlang.Normalize(e.Text))); own != nil {
		text = kernelLine.ReplaceAllLiteral(text, own)
	}
	ofText, ofConsts := checksums(e.Text)
	if checksum(text) != ofText {
		return nil
	} else if ofConsts != constsChecksum(syzlang.ValuesOf(consts)) {
		consts = nil
	}
	source, _ := syzlang.NewSource(e.Name, withChecksum(text, strings.TrimSuffix(ofText+constsMark+ofConsts, constsMark)),
		consts, arch)
	return source
}

var kernelLine = regexp.MustCompile("#" + regexp.QuoteMeta(generatedMark) + ".*")
