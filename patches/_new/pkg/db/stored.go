// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package db

// Stored reads the records of an open database from its file, with their values also after DiscardData.
// Unlike Open, it does not rewrite the file.
func (db *DB) Stored() (map[string]Record, error) {
	if err := db.Flush(); err != nil {
		return nil, err
	}
	_, records, _, err := deserializeFile(db.filename)
	return records, err
}
