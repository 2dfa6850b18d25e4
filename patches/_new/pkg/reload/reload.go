// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package reload lets syz-manager take up new descriptions with no rebuild. They are compiled and tried in
// another process, and if they pass, the manager executes itself again and starts with them.
// See docs/kgpt/manager.md.
package reload

import (
	"cmp"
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

// state is what outlasts the process. Writing it is the one step that makes a revision the next to be live.
type state struct {
	Version  int    `json:"version"`
	Revision string `json:"revision"`
	// Build names the binary that compiled the revision.
	Build   string            `json:"build"`
	Since   time.Time         `json:"since"`
	Reloads int               `json:"reloads"`
	Hashes  map[string]string `json:"hashes"`
	Fresh   []string          `json:"fresh"`
	Refused *Refusal          `json:"refused"`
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
	live       state  // As the process started.
	accepted   chan struct{}

	building sync.Mutex
	mu       sync.Mutex
	state    state
	busy     bool
	seen     string // The fingerprint of the folder when it was last read.
}

// Prepare loads the descriptions that a manager's config names, and must come before anything uses a target.
// It returns nil if the config names none. If they do not compile, the last ones that did are loaded.
func Prepare(configFile string) (*Reloader, error) {
	runBuilder()
	cfg := mgrconfig.DefaultValues()
	// What is wrong with the file is reported when the manager loads it.
	if config.LoadFile(configFile, cfg) != nil || cfg.Reload == nil || cfg.Reload.Descriptions == "" || cfg.Workdir == "" {
		return nil, nil
	}
	target := strings.Split(cfg.RawTarget, "/")
	r := &Reloader{configFile: osutil.Abs(configFile), os: target[0], arch: target[len(target)-1],
		source: osutil.Abs(cfg.Reload.Descriptions), dir: filepath.Join(osutil.Abs(cfg.Workdir), "reload"),
		accepted: make(chan struct{}, 1), state: state{Version: stateVersion, Revision: BuiltIn}}
	if info, err := os.Stat(r.source); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("reload.descriptions: %v is no folder; name one like syzkaller's sys/linux", r.source)
	}
	if err := cmp.Or(osutil.MkdirAll(r.dir), r.loadState()); err != nil {
		return nil, err
	}
	if r.state.Build != buildID() || !osutil.IsExist(r.path(r.state.Revision, ".image")) {
		r.rebuild()
	}
	r.Check()
	select {
	case <-r.accepted:
	default:
	}
	r.live = r.state
	r.removeOld()
	log.Logf(0, "descriptions: %v", r.live.Revision)
	if r.live.Revision == BuiltIn {
		return r, nil
	}
	data, err := os.ReadFile(r.path(r.live.Revision, ".image"))
	if err == nil {
		err = image.Use(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; delete %v to have it made again", err, r.path(r.live.Revision, ".image"))
	}
	return r, nil
}

func (r *Reloader) path(revision, suffix string) string { return filepath.Join(r.dir, revision+suffix) }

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
	last := r.state.Revision
	r.state.Revision, r.state.Refused = BuiltIn, nil
	if files, err := readArchive(r.path(last, ".tar.gz")); err == nil {
		r.try(files)
	}
	if r.state.Revision == BuiltIn {
		r.state.Hashes, r.state.Fresh = nil, nil
	}
}

func readArchive(path string) (descset.Files, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return descset.Unpack(data)
}

// Check reads the folder, and if that has other descriptions than were last accepted, accepts or refuses them.
func (r *Reloader) Check() *Refusal {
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
		r.set(func() { r.seen = seen })
		if err != nil {
			return r.refuse("", err)
		}
		return r.try(files)
	}
}

func (r *Reloader) set(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

func (r *Reloader) try(files descset.Files) *Refusal {
	revision, next := files.Revision(), r.state
	if revision == next.Revision {
		return nil
	}
	log.Logf(0, "descriptions: compiling %v", revision)
	req := &buildRequest{Config: r.configFile, OS: r.os, Arch: r.arch, Archive: r.path(revision, ".tar.gz"),
		Image: r.path(revision, ".image"), Before: next.Hashes}
	err := osutil.WriteFileAtomically(req.Archive, files.Pack())
	if err == nil {
		next.Fresh, err = build(req)
	}
	if err == nil {
		next.Revision, next.Build, next.Hashes = revision, buildID(), files.Hashes()
		next.Since, next.Reloads = time.Now(), next.Reloads+1
		err = r.save(next)
	}
	if err != nil {
		if revision != r.live.Revision {
			os.Remove(req.Archive)
		}
		return r.refuse(revision, err)
	}
	select {
	case r.accepted <- struct{}{}:
	default:
	}
	return nil
}

func (r *Reloader) refuse(revision string, reason error) *Refusal {
	log.Logf(0, "descriptions: refused %v, so %v stays:\n%v", revision, r.state.Revision, reason)
	next := r.state
	next.Refused = &Refusal{revision, time.Now(), reason.Error()}
	if err := r.save(next); err != nil {
		log.Errorf("%v", err)
		r.set(func() { r.state = next })
	}
	return next.Refused
}

func (r *Reloader) save(next state) error {
	data, _ := json.Marshal(next)
	if err := osutil.WriteFileAtomically(r.path("state", ".json"), data); err != nil {
		return fmt.Errorf("failed to save the state of reloads: %w", err)
	}
	r.set(func() { r.state = next })
	return nil
}

// removeOld keeps the files of the live revision alone. Those of crashes have their own folder.
func (r *Reloader) removeOld() {
	entries, _ := os.ReadDir(r.dir)
	for _, entry := range entries {
		name := entry.Name()
		isRevision := strings.Contains(name, ".image") || strings.Contains(name, ".tar.gz")
		if isRevision && name != r.live.Revision+".image" && name != r.live.Revision+".tar.gz" {
			os.Remove(filepath.Join(r.dir, name))
		}
	}
}

// Revision returns that of the descriptions which this process has.
func (r *Reloader) Revision() string { return r.live.Revision }

// Fresh lists the calls that are new in them, or whose files have changed.
func (r *Reloader) Fresh() []string { return r.live.Fresh }

// Execprog returns the path of a copy of syz-execprog that has the live descriptions.
func (r *Reloader) Execprog(original string) (string, error) {
	if r.live.Revision == BuiltIn || original == "" {
		return original, nil
	}
	executable, err := os.ReadFile(original)
	data, imageErr := os.ReadFile(r.path(r.live.Revision, ".image"))
	path := filepath.Join(r.dir, filepath.Base(original))
	if err = cmp.Or(err, imageErr); err == nil {
		err = osutil.WriteExecFile(path, image.Attach(executable, data))
	}
	return path, err
}

// Keep saves the live descriptions for good, and returns where. There is no file for the built-in ones.
func (r *Reloader) Keep() (string, error) {
	path := filepath.Join(r.dir, "crashed", r.live.Revision+".tar.gz")
	if r.live.Revision == BuiltIn {
		return "", nil
	} else if osutil.IsExist(path) {
		return path, nil
	}
	return path, cmp.Or(osutil.MkdirAll(filepath.Dir(path)), osutil.CopyFile(r.path(r.live.Revision, ".tar.gz"), path))
}
