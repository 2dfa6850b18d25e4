// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package reload

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/reload/image"
	"github.com/google/syzkaller/prog"
)

// ErrNoCalls is why descriptions that have compiled are refused.
var ErrNoCalls = errors.New("the machine check has disabled all calls")

// Change is an accepted revision that is about to replace the live one.
type Change struct {
	// Load builds the target.
	Load func() (*prog.Target, error)
	// Fresh lists the calls that are new, or whose files have changed.
	Fresh []string
	// Execprog writes a copy of syz-execprog that has the new descriptions, over that of the last change.
	Execprog func() (string, error)
}

// Swap makes the accepted revision live in this process, if there is one and apply succeeds. If apply returns
// ErrNoCalls, the revision is refused. An error of Swap means that the revision needs a restart.
func (r *Reloader) Swap(apply func(*Change) error) error {
	r.building.Lock()
	defer r.building.Unlock()
	next, name := r.state, r.state.Next.Name
	if name == r.live.Name {
		return nil // The change has been taken back meanwhile.
	}
	if text, _ := os.ReadFile(r.configFile); !bytes.Equal(text, r.configText) {
		return errors.New("the config has changed")
	}
	err := apply(&Change{Fresh: next.Next.Fresh, Load: func() (*prog.Target, error) { return r.load(name) },
		// The manager ends if the copy that it has started with changes.
		Execprog: func() (string, error) { return r.writeExecprog(filepath.Join(r.dir, "swapped"), name) }})
	if errors.Is(err, ErrNoCalls) {
		next.Failed, next.Next = name, r.live
		next.Refused = &Refusal{name, time.Now(), err.Error()} // No status may lack both Next and this.
		r.set(func() { r.state = next })
		r.refuse(name, err)
		return nil
	} else if err != nil {
		return err
	}
	next.Next.Since = time.Now()
	next.Good = next.Next
	r.set(func() { r.before, r.live, r.state = r.live.Name, next.Next, next })
	log.Logf(0, "descriptions: %v", name)
	if err := r.save(next); err != nil {
		log.Errorf("%v", err)
	}
	r.removeOld()
	return nil
}

func (r *Reloader) load(name string) (*prog.Target, error) {
	data, err := os.ReadFile(r.path(name, ".image"))
	if err != nil {
		return nil, err
	}
	target, err := image.Load(data)
	if err == nil {
		target.ReleaseWhenUnused()
	}
	return target, err
}
