// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const kilnStatements, kilnSource = "dev_kiln_kgpt.statements.yaml", "drivers/kiln/kiln.c"

// paidFor returns a kernel whose kiln has a model's statements, and settings with no model.
func paidFor(t *testing.T) (cfg Config, model ModelSettings, server *llmtest.Server) {
	cfg, server = kilnKernel(t, kilnScript)
	generate(t, cfg, "kiln")
	require.NoError(t, os.RemoveAll(filepath.Join(cfg.Workdir, "replies")))
	model, cfg.Model = cfg.Model, ModelSettings{}
	return cfg, model, server
}

func TestStatementsOutlastThePrompt(t *testing.T) {
	cfg, model, server := paidFor(t)
	before := contents(t, cfg.Out)
	replace(t, filepath.Join(cfg.SourceDir, kilnSource), "#include", strings.Repeat("int inserted;\n", 10)+"#include")
	replace(t, filepath.Join(cfg.SourceDir, kilnSource), "		load.ticket =", "		load.ticket++;\n		load.ticket =")
	cfg.Workdir = t.TempDir()
	assert.NotContains(t, generate(t, cfg, "kiln"), "set aside")
	assert.Equal(t, before, contents(t, cfg.Out))
	var explained bytes.Buffer
	require.NoError(t, Explain(cfg, &explained, "KILN_LOAD"))
	assert.Contains(t, explained.String(), "drivers/kiln/kiln.c:34: because of kiln->fire (model)")

	cfg.Model = model
	generate(t, cfg, "kiln")
	assert.Len(t, server.Requests(), 3, "nothing is asked again")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestRenamedFieldCostsOneStatement(t *testing.T) {
	cfg, model, server := paidFor(t)
	statements := read(t, cfg.Out, kilnStatements)
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/kiln.h"), "steps;", "stages;")
	replace(t, filepath.Join(cfg.SourceDir, kilnSource), "load.steps", "load.stages")
	assert.Regexp(t, `set aside: dev_kiln_kgpt.statements.yaml:\d+: set kiln_load.steps: .*has no field steps`,
		generate(t, cfg, "kiln"))
	assert.Len(t, readReport(t, cfg).SetAside, 1)
	assert.Contains(t, kilnFile(t, cfg),
		"flags[kiln_glazes, int16] shelf int16 stages int32 plan ptr64[in, array[kiln_step]]")
	assert.Equal(t, statements, read(t, cfg.Out, kilnStatements))

	forgetting := cfg
	forgetting.Forget = "stale"
	assert.Contains(t, generate(t, forgetting, "kiln"), "-forget has deleted 1 statement")
	assert.NotContains(t, read(t, cfg.Out, kilnStatements), "kiln_load.steps")
	assert.Contains(t, kilnFile(t, cfg), "flags[kiln_glazes, int16]")

	cfg.Model = model
	generate(t, cfg, "kiln")
	assert.Contains(t, server.Requests()[3].Last(), "stages", "code that has changed is asked about again")
}

func TestStatementsGoOnlyWhenForgotten(t *testing.T) {
	cfg, _, _ := paidFor(t)
	paid := kilnFile(t, cfg)
	cfg.Out = t.TempDir()
	generate(t, cfg, "kiln")
	assert.Equal(t, paid, kilnFile(t, cfg), "they follow the work folder to another output folder")

	require.NoError(t, os.Remove(filepath.Join(cfg.Out, kilnStatements)))
	assert.Contains(t, generate(t, cfg, "kiln"),
		"is kept as it is, since the language model's statements in it are not in")
	assert.Equal(t, paid, kilnFile(t, cfg))

	cfg.Forget = "model"
	generate(t, cfg, "kiln")
	assert.NotRegexp(t, "kiln_glazes|language model", kilnFile(t, cfg))
	cfg.Forget = "everything"
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "-forget takes")
}

func TestForgettingLosesNothingElse(t *testing.T) {
	cfg, _, _ := paidFor(t)
	statements, header := read(t, cfg.Out, kilnStatements), filepath.Join(cfg.SourceDir, "include/uapi/linux/kiln.h")
	cfg.Forget, cfg.Selectors = "all", []string{"kiln"}
	blocker := filepath.Join(cfg.Workdir, "interfaces")
	require.NoError(t, os.Rename(blocker, blocker+".away"))
	write(t, blocker, "")
	require.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "interfaces")
	assert.Equal(t, statements, read(t, cfg.Out, kilnStatements), "a run that fails deletes nothing")

	require.NoError(t, errors.Join(os.Remove(blocker), os.Rename(blocker+".away", blocker)))
	replace(t, header, "steps;", "stpes;")
	cfg.Forget = "stale"
	assert.Contains(t, generate(t, cfg, "kiln"), "stay, since its source has an error")
	assert.Equal(t, statements, read(t, cfg.Out, kilnStatements))
}

func TestForgettingTheLastStatement(t *testing.T) {
	cfg, _ := kilnKernel(t, nil)
	cfg.Model = ModelSettings{}
	write(t, filepath.Join(cfg.Out, kilnStatements), "version: 1\nsections:\n- {by: model, model: toy, stage: types, "+
		"statements: [{kind: set, name: kiln_load.steps, value: 'int32[0:4]'}]}\n")
	generate(t, cfg, "kiln")
	require.Contains(t, kilnFile(t, cfg), "steps int32[0:4]")
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/kiln.h"), "steps;", "stages;")
	replace(t, filepath.Join(cfg.SourceDir, kilnSource), "load.steps", "load.stages")
	cfg.Forget = "stale"
	assert.NotRegexp(t, "kept as it is|set aside", generate(t, cfg, "kiln"))
	assert.NotRegexp(t, "steps|language model", kilnFile(t, cfg))
	assert.NoFileExists(t, filepath.Join(cfg.Out, kilnStatements))
}

func TestStatementsOutlastTheFormsOfAStruct(t *testing.T) {
	cfg := toyKernel(t, "limits")
	write(t, filepath.Join(cfg.Out, "dev_oven_kgpt.statements.yaml"), `version: 1
sections:
  - by: person
    statements:
      - {kind: set, name: oven_pair.id, value: "int32[0:3]"}
      - {kind: set, name: oven_bake_bake_2.level, value: "int32[0:5]"}
      - {kind: set, name: oven_bake_tray.minutes, value: "int32[0:5]"}
`)
	generate(t, cfg, "oven")
	text := strings.Join(strings.Fields(read(t, cfg.Out, "dev_oven_kgpt.txt")), " ")
	assert.Equal(t, 2, strings.Count(text, "{ id int32[0:3]"), "the name in C stands for all forms")
	assert.Contains(t, text, "minutes int32[0:90] level int32[0:5]", "a form that is gone stands for its struct")
	assert.Len(t, readReport(t, cfg).SetAside, 1, "another struct does not")
}

func TestMisnamedStatements(t *testing.T) {
	cfg, _ := kilnKernel(t, nil)
	cfg.Model = ModelSettings{}
	write(t, filepath.Join(cfg.Out, "dev_klin_kgpt.statements.yaml"), pathStatement("kiln", "/dev/other"))
	assert.Contains(t, generate(t, cfg, "kiln"), "the statements for dev_kiln_kgpt.txt belong in "+kilnStatements)
}

func TestCodeThatIsGone(t *testing.T) {
	cfg, _, _ := paidFor(t)
	path := filepath.Join(cfg.SourceDir, kilnSource)
	write(t, path, strings.ReplaceAll(read(t, path), "kiln_ioctl", "kiln_control"))
	assert.NotContains(t, generate(t, cfg, "kiln"), "set aside", "the lines are still there")
	replace(t, path, "return kiln->cool(number);", "return 0;")
	assert.Contains(t, generate(t, cfg, "kiln"), "set ioctl$KILN_UNLOAD: the code that it rests on is gone")
}

func pathStatement(handler, path string) string {
	return fmt.Sprintf(`# Mine.
version: 1
sections:
  - by: person # Me.
    handler: %v
    statements:
      # From the manual.
      - kind: path
        value: %v
`, handler, path)
}

func TestPathFromAPerson(t *testing.T) {
	const file = "dev_wheel_kgpt.statements.yaml"
	for name, text := range map[string]string{
		"by symbol": pathStatement("wheel_fops", "/dev/spinner#"),
		"by name":   pathStatement("wheel", "/dev/spinner#"),
		"windows":   "\ufeff" + strings.ReplaceAll(pathStatement("wheel", "/dev/spinner#"), "\n", "\r\n"),
	} {
		t.Run(name, func(t *testing.T) {
			cfg, _ := kilnKernel(t, nil)
			cfg.Model = ModelSettings{}
			write(t, filepath.Join(cfg.Out, file), text)
			for _, selectors := range [][]string{{"wheel"}, nil, nil} {
				generate(t, cfg, selectors...)
				assert.Equal(t, []string{"syz_open_dev$wheel", "openat$wheel_0", "ioctl$WHEEL_STOP"},
					handlerNamed(t, cfg, "wheel").Calls)
			}
			assert.Equal(t, text, read(t, cfg.Out, file))
			cfg.Forget = "person"
			generate(t, cfg)
			assert.Equal(t, iface.Failed, handlerNamed(t, cfg, "wheel").Outcome)
			assert.NoFileExists(t, filepath.Join(cfg.Out, file))
		})
	}
}

func TestPeoplesStatementsStayAsWritten(t *testing.T) {
	cfg, _ := kilnKernel(t, kilnScript)
	write(t, filepath.Join(cfg.Out, kilnStatements), pathStatement("kiln", "/dev/other")+
		"      - {kind: set, name: kiln_load.shelf, value: 'int16[0:3]'}\n")
	assert.Contains(t, generate(t, cfg, "kiln"), "statements.yaml:8: path /dev/other: its paths are known")
	assert.Contains(t, kilnFile(t, cfg), "flags[kiln_glazes, int16] shelf int16[0:3]")
	for _, want := range []string{"# Mine.\n", "person # Me.\n", "# From the manual.\n", "model: toy\n"} {
		assert.Contains(t, read(t, cfg.Out, kilnStatements), want)
	}
}

func TestBadStatementsLoseNothing(t *testing.T) {
	cfg, _, _ := paidFor(t)
	good := read(t, cfg.Out, kilnStatements)
	for want, text := range map[string]string{
		"field kidn not found":   strings.Replace(good, "kind:", "kidn:", 1),
		"newer syz-kgpt":         strings.Replace(good, "version: 1", "version: 2", 1),
		`start with "version: 1`: strings.Replace(good, "version: 1", "", 1),
		`a section needs "by"`:   strings.Replace(good, "by: model", "by: me", 1),
		`"status" must be`:       strings.Replace(good, "by: model", "by: model\n    status: droped", 1),
		`"stage" must be`:        strings.Replace(good, "stage: types", "stage: tpyes", 1),
		"yaml: line":             good + "<<<<<<< HEAD\n\tx",
		`goes on after`:          good + "---\n" + good,
	} {
		write(t, filepath.Join(cfg.Out, kilnStatements), text)
		before := contents(t, cfg.Out)
		cfg.Selectors = []string{"kiln"}
		err := Generate(t.Context(), cfg, io.Discard)
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, kilnStatements)
		assert.Equal(t, before, contents(t, cfg.Out))
	}
}
