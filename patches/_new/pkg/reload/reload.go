// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package reload lets syz-manager take up new descriptions with no rebuild. They are compiled and tried in
// another process. If they pass, the manager swaps them in, or else executes itself again and starts with them.
// See docs/kgpt/manager.md.
package reload

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/google/syzkaller/pkg/config"
	"github.com/google/syzkaller/pkg/log"
	"github.com/google/syzkaller/pkg/mgrconfig"
	"github.com/google/syzkaller/pkg/osutil"
	"github.com/google/syzkaller/pkg/reload/descset"
	"github.com/google/syzkaller/pkg/reload/image"
	"github.com/google/syzkaller/prog"
)

// BuiltIn is the revision of the descriptions that the manager was built with.
const BuiltIn = "built-in"

const stateVersion = 1

// revision is a set of descriptions that has compiled.
type revision struct {
	Name string `json:"name"`
	// Build names the binary that compiled it.
	Build  string            `json:"build"`
	Since  time.Time         `json:"since"`
	Hashes map[string]string `json:"hashes"`
	Fresh  []string          `json:"fresh"`
}

// state is what outlasts the process. Writing it is the one step that makes a revision the next to be live.
type state struct {
	Version int      `json:"version"`
	Next    revision `json:"next"`
	// Good is the last revision that has passed the machine check, and Failed one that has not.
	Good    revision `json:"good"`
	Failed  string   `json:"failed"`
	Reloads int      `json:"reloads"`
	Refused *Refusal `json:"refused"`
}

// Refusal says why descriptions were not taken.
type Refusal struct {
	Revision string    `json:"revision"`
	Time     time.Time `json:"time"`
	Error    string    `json:"error"`
}

// Reloader keeps the descriptions of one manager.
type Reloader struct {
	configFile string
	os, arch   string
	source     string // The folder of descriptions.
	dir        string // Ours, in the work folder.
	configText []byte // As it was at the start.
	execprog   string // The binary without descriptions.
	isNew      bool   // No machine has checked the revision of the start before.
	accepted   chan struct{}

	// To change live, before or state takes both locks, and to read them either.
	building sync.Mutex
	mu       sync.Mutex
	live     revision
	before   string // The revision that the last swap has replaced.
	state    state
	busy     bool
	seen     string    // The fingerprint of the folder when it was last read.
	retry    time.Time // When to read it again all the same.
}

// Prepare loads the descriptions that a manager's config names, and must come before anything uses a target.
// It returns nil if the config names none. If they do not compile, the last ones that did are loaded.
func Prepare(configFile string, restarted bool) (*Reloader, error) {
	runBuilder()
	cfg := mgrconfig.DefaultValues()
	// What is wrong with the file is reported when the manager loads it.
	if config.LoadFile(configFile, cfg) != nil || cfg.Reload == nil || cfg.Reload.Descriptions == "" ||
		cfg.Workdir == "" {
		return nil, nil
	}
	target := strings.Split(cfg.RawTarget, "/")
	r := &Reloader{configFile: osutil.Abs(configFile), os: target[0], arch: target[len(target)-1],
		source: osutil.Abs(cfg.Reload.Descriptions), dir: filepath.Join(osutil.Abs(cfg.Workdir), "reload"),
		accepted: make(chan struct{}, 1), state: state{Version: stateVersion, Next: revision{Name: BuiltIn}}}
	r.configText, _ = os.ReadFile(r.configFile)
	if info, err := os.Stat(r.source); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("reload.descriptions: %v is no folder; name one like syzkaller's sys/linux", r.source)
	}
	if err := cmp.Or(osutil.MkdirAll(r.dir), r.loadState()); err != nil {
		return nil, err
	}
	if !restarted {
		r.state.Failed = "" // The kernel or the config may be another now.
	}
	if r.state.Next.Build != buildID() || !osutil.IsExist(r.path(r.state.Next.Name, ".image")) {
		r.rebuild()
	}
	r.Check()
	r.live, r.isNew = r.state.Next, r.state.Next.Name != r.state.Good.Name || r.state.Failed != ""
	r.removeOld()
	log.Logf(0, "descriptions: %v", r.live.Name)
	return r, r.useLive()
}

func (r *Reloader) useLive() error {
	if r.live.Name == BuiltIn {
		return nil
	}
	data, err := os.ReadFile(r.path(r.live.Name, ".image"))
	if err == nil {
		err = image.Use(data)
	}
	if err != nil {
		return fmt.Errorf("%w; delete %v to have it made again", err, r.path(r.live.Name, ".image"))
	}
	return nil
}

func (r *Reloader) path(name, suffix string) string { return filepath.Join(r.dir, name+suffix) }

func buildID() string {
	info, err := os.Stat(self())
	if err != nil {
		return prog.GitRevision
	}
	return fmt.Sprint(prog.GitRevision, " ", info.Size(), " ", info.ModTime().UnixNano())
}

func (r *Reloader) loadState() error {
	path := r.path("state", ".json")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil {
		err = json.Unmarshal(data, &r.state)
	}
	if err != nil {
		return fmt.Errorf("failed to read %v: %w; delete it to start from the folder of descriptions", path, err)
	} else if r.state.Version > stateVersion {
		return fmt.Errorf("%v has format %v, and this manager knows %v; upgrade it", path, r.state.Version, stateVersion)
	}
	return nil
}

// rebuild compiles the last good descriptions again, for another binary.
func (r *Reloader) rebuild() {
	last := r.state.Next.Name
	r.state.Next = revision{Name: BuiltIn}
	for _, name := range []string{last, r.state.Good.Name} {
		if files, err := descset.ReadArchive(r.path(name, ".tar.gz")); err == nil && r.try(files, settled()) == nil {
			return
		}
	}
}

// Check reads the folder, and if that has other descriptions than were last accepted, accepts or refuses them.
func (r *Reloader) Check() *Refusal { return r.check(time.Time{}) }

// check comes to no decision if the folder changes again before a given time.
func (r *Reloader) check(quietUntil time.Time) *Refusal {
	r.building.Lock()
	defer r.building.Unlock()
	r.set(func() { r.busy = true })
	defer r.set(func() { r.busy = false })
	for {
		seen := fingerprint(r.source)
		files, err := descset.ReadDir(r.source)
		// Files that change while they are read may not belong together.
		if seen != fingerprint(r.source) {
			time.Sleep(pollPeriod)
			continue
		}
		r.set(func() { r.seen, r.retry = seen, time.Time{} })
		quiet := r.watchUntil(seen, quietUntil)
		if err == nil {
			return r.try(files, quiet)
		} else if !quiet.held() {
			return nil
		}
		return r.refuse("", err)
	}
}

func (r *Reloader) set(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *Reloader) try(files descset.Files, quiet quietness) *Refusal {
	name, next := files.Revision(), r.state
	var err error
	switch name {
	case next.Next.Name:
		return nil
	case next.Failed:
		return next.Refused
	case r.live.Name:
		next.Next = r.live
	default:
		next.Next, err = r.compile(quiet.ctx, name, files)
		next.Reloads, next.Failed = next.Reloads+1, ""
	}
	if !quiet.held() {
		return nil
	} else if err != nil {
		return r.refuse(name, err)
	}
	if err := r.save(next); err != nil {
		return r.refuse(name, fmt.Errorf("%w: %w", errTransient, err))
	}
	r.signal()
	return nil
}

func (r *Reloader) compile(ctx context.Context, name string, files descset.Files) (revision, error) {
	log.Logf(0, "descriptions: compiling %v", name)
	req := &buildRequest{Config: r.configFile, OS: r.os, Arch: r.arch, Archive: r.path(name, ".tar.gz"),
		Image: r.path(name, ".image"), Before: r.state.Good.Hashes}
	if err := osutil.WriteFileAtomically(req.Archive, files.Pack()); err != nil {
		return revision{}, fmt.Errorf("%w: %w", errTransient, err)
	}
	fresh, err := build(ctx, req)
	if err != nil && !r.keeps(name) {
		os.Remove(req.Archive)
	}
	return revision{Name: name, Build: buildID(), Since: time.Now(), Hashes: files.Hashes(), Fresh: fresh}, err
}

func (r *Reloader) signal() {
	select {
	case r.accepted <- struct{}{}:
	default:
	}
}

func (r *Reloader) refuse(name string, reason error) *Refusal {
	log.Logf(0, "descriptions: refused %v, so %v stays:\n%v", name, r.state.Next.Name, reason)
	if errors.Is(reason, errTransient) {
		r.set(func() { r.retry = time.Now().Add(time.Minute) })
	}
	next := r.state
	next.Refused = &Refusal{name, time.Now(), reason.Error()}
	if err := r.save(next); err != nil {
		log.Errorf("%v", err)
		r.set(func() { r.state = next })
	}
	return next.Refused
}

// Checked takes the outcome of the machine check. If that leaves no call, and there are earlier descriptions
// to go back to, it asks for a restart with those, and returns true.
func (r *Reloader) Checked(failure error) (goesBack bool) {
	r.building.Lock()
	defer r.building.Unlock()
	next := r.state
	if failure == nil && r.live.Name != BuiltIn {
		next.Good = r.live
		if err := r.save(next); err != nil {
			log.Errorf("%v", err)
		}
	}
	if failure == nil || next.Good.Name == "" || next.Good.Name == r.live.Name {
		return false
	}
	if next.Failed = r.live.Name; next.Next.Name == r.live.Name {
		next.Next = next.Good
	}
	r.set(func() { r.state = next })
	r.refuse(r.live.Name, failure)
	r.signal()
	return true
}

func (r *Reloader) save(next state) error {
	data, _ := json.Marshal(next)
	if err := osutil.WriteFileAtomically(r.path("state", ".json"), data); err != nil {
		return fmt.Errorf("failed to save the state of reloads: %w", err)
	}
	r.set(func() { r.state = next })
	return nil
}

// keeps says whether the files of a revision are still needed. Those of crashes have their own folder.
func (r *Reloader) keeps(name string) bool {
	return name == r.live.Name || name == r.before || name == r.state.Good.Name
}

func (r *Reloader) removeOld() {
	entries, _ := os.ReadDir(r.dir)
	for _, entry := range entries {
		name, suffix, _ := strings.Cut(entry.Name(), ".")
		isRevision := strings.HasPrefix(suffix, "image") || strings.HasPrefix(suffix, "tar.gz")
		if isRevision && !r.keeps(name) {
			os.Remove(filepath.Join(r.dir, entry.Name()))
		}
	}
}

// IsNew says whether this process has started for a change of descriptions.
func (r *Reloader) IsNew() bool { return r.isNew }

// Fresh lists the calls that this change has brought, or whose files it has touched.
func (r *Reloader) Fresh() []string {
	if !r.isNew {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.live.Fresh
}
