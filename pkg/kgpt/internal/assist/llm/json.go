// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// Decode finds the JSON object in a reply that has one of the given keys, whatever prose, fence or
// reasoning is around it. Of several, the last counts.
func Decode(text string, value any, keys ...string) error {
	if _, answer, ok := strings.Cut(text, "</think>"); ok {
		text = answer
	}
	var found json.RawMessage
	fault := errors.New("it has no JSON object with " + strings.Join(keys, " or "))
	const maxTries = 2000
	for tries := 0; strings.Contains(text, "{") && tries < maxTries; tries++ {
		text = text[strings.Index(text, "{"):]
		var object map[string]json.RawMessage
		decoder := json.NewDecoder(strings.NewReader(text))
		if err := decoder.Decode(&object); err != nil {
			if start := strings.TrimLeft(text, "{\" \t\r\n"); slices.ContainsFunc(keys,
				func(key string) bool { return strings.HasPrefix(start, key+`"`) }) {
				fault = errors.New("its JSON is broken: " + err.Error())
			}
			text = text[1:]
			continue
		}
		if slices.ContainsFunc(keys, func(key string) bool { return object[key] != nil }) {
			found = json.RawMessage(text[:decoder.InputOffset()])
		}
		text = text[decoder.InputOffset():]
	}
	if found == nil {
		return fault
	}
	return json.Unmarshal(found, value)
}
