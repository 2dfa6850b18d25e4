// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

const latheStatements = "dev_lathe_kgpt.statements.yaml"

// oldFolders gives a workshop the folders that the first release has left.
func oldFolders(t *testing.T) *workshop {
	w := newWorkshop(t, "kiln.txtar")
	w.change(func() { w.node = "/dev/misc/lathe" })
	require.NoError(t, errors.Join(os.RemoveAll(w.cfg.Workdir), os.RemoveAll(w.cfg.Out)))
	root := filepath.Dir(w.cfg.Out)
	for _, file := range txtar.Parse([]byte(read(t, "testdata/format1.txtar"))).Files {
		write(t, filepath.Join(root, file.Name), strings.ReplaceAll(string(file.Data), "@ROOT@", root))
	}
	return w
}

// declarations leaves out the header, whose wording may change.
func declarations(t *testing.T, cfg Config) (texts []string) {
	for _, name := range []string{"dev_kiln_kgpt.txt", latheFile} {
		_, text, _ := strings.Cut(read(t, cfg.Out, name), "meta arches")
		texts = append(texts, text, read(t, cfg.Out, name+".const"))
	}
	return texts
}

func TestFoldersOfTheFirstRelease(t *testing.T) {
	w := oldFolders(t)
	// Transcripts still have the format that they had then.
	asking, server := w.cfg, llmtest.New(t, kilnScript)
	asking.Workdir, asking.Out, asking.Model = t.TempDir(), t.TempDir(), ModelSettings{Name: "toy", BaseURL: server.URL}
	generate(t, asking, "kiln")
	write(t, filepath.Join(w.cfg.Workdir, "transcripts/kiln.txt"), read(t, asking.Workdir, "transcripts/kiln.txt"))
	before, asked := declarations(t, w.cfg), len(server.Requests())

	var out bytes.Buffer
	require.NoError(t, Explain(w.cfg, &out, "LATHE_SETUP"))
	assert.Regexp(t, `(?s)return key == 0x51a7e;.*In a kernel: succeeded`, out.String())
	require.NoError(t, Review(t.Context(), w.cfg, &out, ReviewOptions{}))

	replace(t, filepath.Join(w.cfg.SourceDir, kilnSource), "#include", "\n#include")
	assert.NotRegexp(t, "set aside|note:|changed:|removed:", generate(t, w.cfg, "kiln", "lathe"))
	assert.Equal(t, before, declarations(t, w.cfg))
	assert.Regexp(t, `(?s)0x51a7e.*status: dropped.*status: kept`, read(t, w.cfg.Out, latheStatements))
	assert.Contains(t, before[0], "int16[0:3]")
	assert.Len(t, handlerNamed(t, w.cfg, "lathe").Verdicts, 6)

	// The statements are enough, even if the rules should word the questions in another way.
	require.NoError(t, os.RemoveAll(filepath.Join(w.cfg.Workdir, "replies")))
	w.cfg.Model = asking.Model
	generate(t, w.cfg, "kiln")
	text, err := w.verify(true, "lathe")
	require.NoError(t, err, text)
	assert.Len(t, server.Requests(), asked)
	assert.Equal(t, before, declarations(t, w.cfg))
}

func TestFirstReleaseInAnotherPlace(t *testing.T) {
	for name, prepare := range map[string]func(w *workshop, copied string){
		"moved":  func(w *workshop, _ string) { require.NoError(t, os.RemoveAll(w.cfg.Out)) },
		"copied": func(*workshop, string) {},
		"with a file of statements": func(_ *workshop, copied string) {
			write(t, filepath.Join(copied, latheStatements), "version: 1\nsections: []\n")
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := oldFolders(t)
			before, original := declarations(t, w.cfg), contents(t, w.cfg.Out)
			cfg := w.cfg
			cfg.Out = t.TempDir()
			require.NoError(t, os.CopyFS(cfg.Out, os.DirFS(w.cfg.Out)))
			prepare(w, cfg.Out)
			require.NoError(t, Explain(cfg, new(bytes.Buffer), "LATHE_SETUP"))
			generate(t, cfg, "lathe")
			assert.Equal(t, before, declarations(t, cfg))
			assert.Len(t, handlerNamed(t, cfg, "lathe").Verdicts, 6)
			if name == "moved" {
				assert.NoDirExists(t, w.cfg.Out)
			} else {
				assert.Equal(t, original, contents(t, w.cfg.Out))
			}
		})
	}
}

func TestFirstReleaseWithoutTranscripts(t *testing.T) {
	w := oldFolders(t)
	before := declarations(t, w.cfg)
	text, err := w.verify(false, "lathe")
	require.NoError(t, err, text)
	assert.Contains(t, generate(t, w.cfg, "kiln", "lathe"), "dev_kiln_kgpt.txt is kept as it is")
	assert.Equal(t, before, declarations(t, w.cfg))
	server := llmtest.New(t, kilnScript)
	w.cfg.Model = ModelSettings{Name: "toy", BaseURL: server.URL}
	assert.Contains(t, generate(t, w.cfg, "kiln"), "2 questions, 2 answered")
	assert.Empty(t, server.Requests(), "the stored replies are used")
	assert.Equal(t, before, declarations(t, w.cfg))
}
