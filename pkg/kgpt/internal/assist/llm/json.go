// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
)

var (
	thoughtStart = regexp.MustCompile(`(?i)<(think|thinking|thought)>|\[THINK\]`)
	// Some servers put the opening tag into the prompt.
	upToThoughtEnd = regexp.MustCompile(`(?is)^.*(</(think|thinking|thought)>|\[/THINK\])`)
	fenceOnly      = regexp.MustCompile("^\\s*(```\\w*\\s*)?$")
)

// Answer returns a reply without the model's reasoning. If that never ends, nothing after its start is an answer.
func Answer(text string) string {
	text = text[len(upToThoughtEnd.FindString(text)):]
	if at := thoughtStart.FindStringIndex(text); at != nil {
		return text[:at[0]]
	}
	return text
}

// Decode finds the JSON object in a reply that has one of the given keys, whatever prose, fence or reasoning is around
// it. Of several, it takes the one that the reply starts with, or else the first if only that starts a line.
func Decode(text string, value any, keys ...string) error {
	text = Answer(text)
	objects, fault := objectsIn(text, keys)
	if len(objects) == 0 {
		return fault
	}
	if len(objects) > 1 && !fenceOnly.MatchString(text[:objects[0].start]) {
		isInProse := func(o object) bool {
			return !fenceOnly.MatchString(text[strings.LastIndex(text[:o.start], "\n")+1 : o.start])
		}
		if !isInProse(objects[0]) {
			objects = slices.DeleteFunc(objects, isInProse)
		}
		if slices.ContainsFunc(objects, func(o object) bool { return o.text != objects[0].text }) {
			return errors.New("it has several JSON objects, and only one can be the answer")
		}
	}
	return json.Unmarshal([]byte(objects[0].text), value)
}

// object is a piece of a reply that is meant as an answer. It may be broken.
type object struct {
	start int
	text  string
}

// objectsIn lists those with one of some keys, or says why there is none that is whole.
func objectsIn(text string, keys []string) (objects []object, fault error) {
	const maxTries = 2000
	fault = errors.New("it has no JSON object with " + strings.Join(keys, " or "))
	isAnyWhole := false
	for tries, at := 0, 0; strings.Contains(text[at:], "{") && tries < maxTries; tries++ {
		at += strings.Index(text[at:], "{")
		var fields map[string]json.RawMessage
		decoder := json.NewDecoder(strings.NewReader(text[at:]))
		if err := decoder.Decode(&fields); err != nil {
			if start := strings.TrimLeft(text[at:], "{\" \t\r\n"); slices.ContainsFunc(keys,
				func(key string) bool { return strings.HasPrefix(start, key+`"`) }) {
				objects, fault = append(objects, object{at, text[at:]}), errors.New("its JSON is broken: "+err.Error())
			}
			at++
			continue
		}
		end := at + int(decoder.InputOffset())
		if slices.ContainsFunc(keys, func(key string) bool { return fields[key] != nil }) {
			objects, isAnyWhole = append(objects, object{at, text[at:end]}), true
		}
		at = end
	}
	if !isAnyWhole {
		return nil, fault
	}
	return objects, nil
}
