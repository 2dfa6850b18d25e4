// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manpage

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRelated(t *testing.T) {
	dir := t.TempDir()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	fmt.Fprint(w, ".SH NOTES\n.BR no (2)\n.SH \"SEE ALSO\"\n.BR tool (1),\n",
		".BR knead (2),\n.MR rise 2 ,\n.SH MORE\n.BR no (2)\n")
	require.NoError(t, w.Close())
	require.NoError(t, store.WriteAll([]store.File{{Path: dir + "/man2/bake.2.gz", Data: packed.Bytes()},
		{Path: dir + "/man2/bake4.2", Data: []byte(".so man2/bake.2\n")}}))
	t.Setenv("MANPATH", t.TempDir()+":"+dir)
	assert.Equal(t, []string{"knead", "rise"}, Related("bake"))
	assert.Equal(t, []string{"knead", "rise"}, Related("bake4"))
	assert.Empty(t, Related("fry"))
}
