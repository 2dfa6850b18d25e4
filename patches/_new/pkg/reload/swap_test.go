// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/reload/descset"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withAccepted returns a reloader that has the revision "old", and has accepted "new".
func withAccepted(t *testing.T) *Reloader {
	old := revision{Name: "old"}
	r := &Reloader{dir: t.TempDir(), source: t.TempDir(), configFile: filepath.Join(t.TempDir(), "cfg"), live: old,
		state: state{Version: stateVersion, Good: old, Next: revision{Name: "new", Fresh: []string{"call"}}}}
	for _, name := range []string{"older", "old", "new"} {
		require.NoError(t, os.WriteFile(r.path(name, ".tar.gz"), nil, 0o600))
	}
	return r
}

func TestSwap(t *testing.T) {
	r := withAccepted(t)
	require.NoError(t, r.Swap(func(change *Change) error {
		assert.Equal(t, []string{"call"}, change.Fresh)
		assert.Equal(t, "new", r.Status().Next, "clients must wait")
		return nil
	}))
	assert.Equal(t, "new", r.Status().Live)
	assert.Empty(t, r.Status().Next)
	assert.NoFileExists(t, r.path("older", ".tar.gz"))
	lines, err := r.Keep()
	require.NoError(t, err)
	assert.Regexp(t, `^descriptions until \w+ ago: old \S+/old.tar.gz\nsyzkaller descriptions: new \S+\n$`, lines)
	restarted := &Reloader{dir: r.dir}
	require.NoError(t, restarted.loadState())
	assert.Equal(t, "new", restarted.state.Good.Name)
	assert.NoError(t, r.Swap(nil), "nothing is left to swap")
}

func TestSwapWithNoCalls(t *testing.T) {
	r := withAccepted(t)
	require.NoError(t, r.Swap(func(*Change) error { return ErrNoCalls }))
	status := r.Status()
	assert.Equal(t, []string{"old", "", "new"}, []string{status.Live, status.Next, status.Refused.Revision})
}

func TestSwapLeavesItToARestart(t *testing.T) {
	r := withAccepted(t)
	assert.Error(t, r.Swap(func(*Change) error { return errors.New("no VM") }))
	require.NoError(t, os.WriteFile(r.configFile, []byte("{}"), 0o600))
	assert.ErrorContains(t, r.Swap(nil), "the config has changed")
	assert.Equal(t, []string{"old", "new"}, []string{r.Status().Live, r.Status().Next})
}

func TestChangeInQuietPeriod(t *testing.T) {
	r, files := withAccepted(t), descset.Files{"a.txt": nil}
	r.live.Name = files.Revision() // Going back to it takes no compiler.
	quiet := r.watchUntil("the folder as it was", time.Now().Add(time.Hour))
	assert.Nil(t, r.try(files, quiet))
	assert.Equal(t, "new", r.Status().Next)
	assert.Nil(t, r.try(files, settled()))
	assert.Empty(t, r.Status().Next)
}
