// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/child"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// Config is a manager's, by its keys.
type Config map[string]any

var commentLine = regexp.MustCompile(`(?m)^\s*#.*$`)

func ReadConfig(path string) (Config, error) {
	var cfg Config
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(commentLine.ReplaceAll([]byte(strings.TrimPrefix(string(data), "\ufeff")), nil), &cfg)
	}
	if err == nil && (cfg.Text("http") == "" || cfg.Text("syzkaller") == "") {
		err = fmt.Errorf(`%v lacks "http" or "syzkaller"`, path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the manager's config: %w; 'make guest' writes one", err)
	}
	return cfg, nil
}

// Text gives the value of a key, if that is a string.
func (cfg Config) Text(key string) string {
	text, _ := cfg[key].(string)
	return text
}

// Arch is that of the programs that it runs.
func (cfg Config) Arch() string { return path.Base(cmp.Or(cfg.Text("target"), "amd64")) }

// Binary is the manager of the config's checkout.
func (cfg Config) Binary() string { return filepath.Join(cfg.Text("syzkaller"), "bin", "syz-manager") }

// CheckFork fails unless that is built, and has the reload mode.
func (cfg Config) CheckFork() error {
	if binary, _ := os.ReadFile(cfg.Binary()); !bytes.Contains(binary, []byte(`json:"seed_dir`)) {
		return fmt.Errorf("%v is missing or unpatched; make and build the fork, as docs/kgpt/fork.md says", cfg.Binary())
	}
	return nil
}

// Process is a manager that we have started.
type Process struct {
	Client
	// Done is closed when it has ended.
	Done chan struct{}
	cmd  *exec.Cmd
	log  string
}

// Start writes a config and the manager's log into a folder, and returns when the manager serves its port.
func Start(ctx context.Context, cfg Config, dir string) (*Process, error) {
	// Otherwise it could be another manager that answers.
	listener, err := net.Listen("tcp", cfg.Text("http"))
	if err != nil {
		return nil, fmt.Errorf(`%w; stop the manager that runs there, or change "http" in the config`, err)
	}
	cfg["http"] = listener.Addr().String()
	if cfg.Text("rpc") == "" && cfg.Text("type") == "qemu" {
		cfg["rpc"] = "127.0.0.1:0" // Its guests are on this machine, and the default listens on every address.
	}
	listener.Close()
	config := store.JSON(filepath.Join(dir, "manager.cfg"), cfg)
	if err := store.WriteAll([]store.File{config}); err != nil {
		return nil, err
	}
	p := &Process{Client: Client("http://" + cfg.Text("http")), Done: make(chan struct{}),
		cmd: exec.Command(cfg.Binary(), "-config", config.Path), log: filepath.Join(dir, "manager.log")}
	log, err := os.Create(p.log)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.SysProcAttr = log, log, child.Attrs(syscall.SIGKILL)
	p.cmd.SysProcAttr.Setpgid = true // After a terminal's interrupt, that of Stop would be its second, and cut it short.
	if err := p.cmd.Start(); err != nil {
		return nil, fmt.Errorf("%w; build the fork, as docs/kgpt/fork.md says", err)
	}
	go func() {
		_ = p.cmd.Wait() // Its log says more.
		close(p.Done)
	}()
	for {
		if conn, err := net.Dial("tcp", cfg.Text("http")); err == nil {
			conn.Close()
			return p, nil
		}
		select {
		case <-ctx.Done():
			p.Stop()
			return nil, ctx.Err()
		case <-p.Done:
			return nil, p.Err()
		case <-time.After(pollPause):
		}
	}
}

// Err returns the end of the log if the manager has ended, and otherwise nil.
func (p *Process) Err() error {
	const lastLines = 6
	select {
	case <-p.Done:
		data, _ := os.ReadFile(p.log)
		lines := strings.Split(strings.TrimSpace(string(data)), "\n")
		return fmt.Errorf("the manager has ended; %v ends in:\n%v", p.log,
			strings.Join(lines[max(0, len(lines)-lastLines):], "\n"))
	default:
		return nil
	}
}

// Stop ends the manager. Its virtual machines die with it.
func (p *Process) Stop() {
	const grace = 10 * time.Second
	_ = p.cmd.Process.Signal(os.Interrupt) // It may have ended.
	select {
	case <-p.Done:
	case <-time.After(grace):
		_ = p.cmd.Process.Kill()
		<-p.Done
	}
}
