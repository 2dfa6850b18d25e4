// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file find lengths by their names, where the code that uses them is out of reach.

func countWords() []string { return []string{"count", "cnt", "num", "nr", "n", "number", "of"} }
func sizeWords() []string  { return []string{"len", "length", "size", "sz", "bytes"} }

// pairLengths makes a length of a plain integer that is named after a pointer or a flexible array
// which has none: count_fbs for fb_id_ptr, data_len for data.
func (b *builder) pairLengths(s *iface.Struct, t *ctree.Type) {
	var arrays, lengths []*iface.Field
	for _, f := range s.Fields {
		_, isLength := subject(f.Name, slices.Concat(countWords(), sizeWords()))
		u := b.usage(flow.FieldKey{Record: t.Key, Field: f.Name})
		isResult := u.own != nil && u.own.Written && !u.isRead() && b.isInput
		if isLength && isPlainNumber(f.Type) && !isResult {
			lengths = append(lengths, f)
		} else if isOpenEnded(f.Type) && !isMeasured(f, s) {
			arrays = append(arrays, f)
		}
	}
	for _, length := range lengths {
		array := cmp.Or(arrayFor(length, s, arrays, len(lengths) == 1), recordFor(length, s))
		if array == nil && len(lengths) == 1 {
			array = b.onlyBuffer(length, t, arrays)
		}
		if array == nil || s.Union {
			continue
		}
		kind := iface.Len
		// A bare "len" beside a pointer to records counts those.
		isOfRecords := array.Type.Kind == iface.Pointer && isOpenEnded(array.Type) &&
			array.Type.Elem.Elem.Kind == iface.Record
		_, inBytes := subject(length.Name, sizeWords())
		if elem := elementOf(array.Type); strings.HasSuffix(length.Name, "_len") && elem != nil &&
			elem.Kind == iface.Int && elem.Size > 1 {
			continue // Some count bytes, and others numbers.
		} else if inBytes && length.Name != "len" && elem != nil && elem.Kind == iface.Pointer {
			continue // It is that of what each of them points to.
		} else if inBytes && (length.Name != "len" || !isOfRecords) {
			kind = iface.Bytes
		} else if array.Type.Kind == iface.Pages || b.group.IsVarlen(elementOf(array.Type)) {
			continue // syzkaller measures those only in bytes.
		}
		const page = 0x1000
		if step := length.Type.Step; step > page || step != 0 && array.Type.Kind != iface.Pages {
			continue // The size would hardly ever be aligned.
		}
		at := place{record: t, field: length.Name}
		length.Type = &iface.Type{Kind: kind, Name: array.Name, Size: length.Type.Size, BigEndian: length.Type.BigEndian,
			Evidence: at.guess("a length")}
	}
}

// arrayFor returns the array that a length is named after, or nil. A bare "count" or "len" will do for the only array,
// for the one right before it, and for one that is just called data.
func arrayFor(length *iface.Field, s *iface.Struct, arrays []*iface.Field, isAlone bool) *iface.Field {
	about, _ := subject(length.Name, slices.Concat(countWords(), sizeWords()))
	_, isCount := subject(length.Name, countWords())
	hasOthers := slices.ContainsFunc(s.Fields, func(f *iface.Field) bool {
		return f.Type.Kind == iface.Array && f.Type.Count != 0 && !isReserved(f.Name)
	})
	// A size right after an address is that of the range which starts there.
	i := slices.Index(s.Fields, length)
	isExtent := !isCount && i > 0 && isPlainNumber(s.Fields[i-1].Type) &&
		slices.Contains([]string{"iova", "addr", "address", "va"}, lastWord(s.Fields[i-1].Name))
	allPages := !slices.ContainsFunc(arrays, func(f *iface.Field) bool { return f.Type.Kind != iface.Pages })
	for _, fits := range []func(array *iface.Field) bool{
		func(array *iface.Field) bool { return isAbout(array.Name, about) },
		func(array *iface.Field) bool {
			return !isCount && about == "" && i > 0 && s.Fields[i-1] == array && array.Type.Kind == iface.Pages
		},
		func(array *iface.Field) bool {
			what, _ := subject(array.Name, nil)
			return isCount && about != "" && slices.Contains(strings.Split(what, "_"), about)
		},
		func(array *iface.Field) bool {
			return isAlone && !hasOthers && (len(arrays) == 1 && about == "" && array.Name != "name" && !isExtent ||
				allPages && (len(arrays) == 1 || about == ""))
		},
		func(array *iface.Field) bool {
			what, _ := subject(array.Name, append(pointerWords(), "data", "buf"))
			isBare := func(f *iface.Field) bool { return f != length && isSizeName(f.Name) && len(words(f.Name)) == 1 }
			return array.Type.Kind == iface.Pointer && !slices.ContainsFunc(s.Fields, isBare) && !isExtent &&
				((about == "" || about == "data") && what == "" && i > 0 || about == "" && slices.Index(s.Fields, array)+1 == i)
		},
	} {
		if i := slices.IndexFunc(arrays, fits); i >= 0 {
			return arrays[i]
		}
	}
	return nil
}

// recordFor returns the pointer to a record that a size is named after, or else the record behind the header.
func recordFor(length *iface.Field, s *iface.Struct) *iface.Field {
	about, isSize := subject(length.Name, sizeWords())
	for _, f := range s.Fields {
		if isSize && (f.Type.Kind == iface.Pointer && f.Type.Elem.Kind == iface.Record && isAbout(f.Name, about) ||
			about == "" && f.Name == payloadField && f.Type.Kind == iface.Record && !f.Type.Cast) {
			return f
		}
	}
	return nil
}

func pointerWords() []string {
	return []string{"ptr", "uptr", "addr", "uaddr", "p", "array", "base", "buffer", "user", "usr", "userspace"}
}

// isAbout says whether an array is named after the subject of a length.
func isAbout(array, about string) bool {
	what, _ := subject(array, append(pointerWords(), "id"))
	return about != "" && (what == about || what == about+"_data" || what == about+"p" || array == about ||
		array == about+"fer" || strings.HasPrefix(array, about+"_addr") || strings.HasPrefix(array, about+"_p"))
}

// elementOf returns the element of an array of any length, or of the one that a pointer is to. For pages it is nil.
func elementOf(t *iface.Type) *iface.Type {
	if t.Kind == iface.Pointer {
		return t.Elem.Elem
	}
	return t.Elem
}

// pairCount makes a length of the only field that is called like nitems or numsrc, before a flexible array with none.
func (b *builder) pairCount(s *iface.Struct, t *ctree.Type) {
	array := s.Fields[len(s.Fields)-1]
	counts := slices.DeleteFunc(slices.Clone(s.Fields), func(f *iface.Field) bool {
		return !isPlainNumber(f.Type) || !isJoinedCount(lastWord(f.Name)) || !hasField(t, f.Name)
	})
	if s.Union || len(counts) != 1 || array.Type.Kind != iface.Array || !isOpenEnded(array.Type) || array.Type.IsRaw() ||
		b.group.IsVarlen(array.Type.Elem) || isMeasured(array, s) {
		return
	}
	count := counts[0]
	isRival := func(f *iface.Field) bool {
		_, isLength := subject(f.Name, slices.Concat(countWords(), sizeWords()))
		return isLength && isPlainNumber(f.Type)
	}
	if !strings.HasSuffix(count.Name, array.Name) && slices.ContainsFunc(s.Fields, isRival) {
		return
	}
	count.Type = &iface.Type{Kind: iface.Len, Name: array.Name, Size: count.Type.Size, BigEndian: count.Type.BigEndian,
		Evidence: place{record: t, field: count.Name}.guess("a length")}
}

// isJoinedCount tells a word such as nitems or numsrc.
func isJoinedCount(word string) bool {
	return len(word) > len("nss") && !slices.Contains([]string{"names", "nsecs", "numid", "number"}, word) &&
		(strings.HasPrefix(word, "num") || word == "nent" || word[0] == 'n' && strings.HasSuffix(word, "s"))
}

func isMeasured(array *iface.Field, s *iface.Struct) bool {
	return slices.ContainsFunc(s.Fields, func(f *iface.Field) bool {
		return f.Type.Name == array.Name && (f.Type.Kind == iface.Len || f.Type.Kind == iface.Bytes)
	})
}

// onlyBuffer returns the only pointer of a record, if the current call copies bytes through it,
// and reads the only size.
func (b *builder) onlyBuffer(size *iface.Field, t *ctree.Type, arrays []*iface.Field) *iface.Field {
	if len(arrays) != 1 || arrays[0].Type.Kind != iface.Pointer || !arrays[0].Type.Elem.IsRaw() || !isSizeName(size.Name) {
		return nil
	}
	pointer := b.usage(flow.FieldKey{Record: t.Key, Field: arrays[0].Name}).own
	if pointer == nil || pointer.Pointee == nil || !b.usage(flow.FieldKey{Record: t.Key, Field: size.Name}).isOwn() {
		return nil
	}
	return arrays[0]
}
