// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The replies in these tests are scripted. They test the machinery, and not a model.

const apiKey = "sk-very-secret"

func kilnKernel(t *testing.T, script llmtest.Script) (Config, *llmtest.Server) {
	t.Parallel()
	cfg, server := toyKernel(t), llmtest.New(t, script)
	unpack(t, cfg.SourceDir, "kiln.txtar")
	cfg.Model = ModelSettings{Name: "toy", APIKey: apiKey, BaseURL: server.URL, Backoff: time.Microsecond}
	return cfg, server
}

// answer words statements, each "kind | name | value | text of the line that it cites".
func answer(r *llmtest.Request, need []string, statements ...string) string {
	list := []map[string]any{}
	for _, s := range statements {
		parts := strings.Split(s, " | ")
		line, cited := "0", regexp.MustCompile(`(?m)^(\d+) .*`+regexp.QuoteMeta(parts[3]))
		for _, m := range r.Messages[1:] {
			if found := cited.FindStringSubmatch(m.Content); found != nil {
				line = found[1]
			}
		}
		list = append(list, map[string]any{"kind": parts[0], "name": parts[1], "value": parts[2], "line": json.Number(line),
			"why": "because of " + parts[3]})
	}
	text, _ := json.Marshal(map[string]any{"statements": list, "need": need})
	return string(text)
}

func say(r *llmtest.Request, statements ...string) http.HandlerFunc {
	return llmtest.Say(answer(r, nil, statements...))
}

func stage(r *llmtest.Request) string {
	for text, name := range map[string]string{"Find how user space": "identifiers", "Say what each": "types",
		"Tie them together": "dependencies", "were rejected": "repair", "a person wrote": "mend"} {
		if strings.Contains(r.Messages[0].Content, text) {
			return name
		}
	}
	return ""
}

// kilnReply is that of a model which gets everything right, and asks for one definition.
func kilnReply(r *llmtest.Request) string {
	switch {
	case stage(r) == "dependencies":
		return answer(r, nil, "declare | kiln_ticket | resource kiln_ticket[int32] | load.ticket",
			"set | kiln_load.ticket | kiln_ticket (out) | load.ticket", "set | ioctl$KILN_UNLOAD | ptr[in, kiln_ticket] | cool")
	case len(r.Messages) == 2:
		return "Sure:\n```json\n" + answer(r, []string{"struct kiln_step"},
			"declare | glazes | glazes = KILN_GLAZE_* | glaze",
			"set | kiln_load.glaze | flags[glazes] | kiln->fire", "handle | kiln_load.ticket | a firing | load.ticket",
			"handle | ioctl$KILN_UNLOAD | a firing | kiln->cool") + "\n```"
	}
	return answer(r, nil, "declare | kiln_step | kiln_step { degrees u16; minutes int16[1:60] } | struct kiln_step {",
		"set | kiln_load.plan | ptr64[in, array[kiln_step]] | kiln->fire",
		"set | kiln_load.steps | len[plan, int32] | kiln->fire")
}

func kilnScript(r *llmtest.Request) http.HandlerFunc { return llmtest.Say(kilnReply(r)) }

func kilnFile(t *testing.T, cfg Config) string {
	return strings.Join(strings.Fields(read(t, cfg.Out, "dev_kiln_kgpt.txt")), " ")
}

func TestThreeStages(t *testing.T) {
	cfg, server := kilnKernel(t, kilnScript)
	var log bytes.Buffer
	cfg.Log = &log
	assert.Contains(t, generate(t, cfg, "kiln"), "toy: 2 questions, 2 answered")
	assert.Regexp(t, `1 new question for toy: .* about \d+ input`, log.String())
	for _, want := range []string{"by the language model toy;", "resource kiln_ticket[int32]",
		"const[KILN_UNLOAD], arg ptr[in, kiln_ticket])", "kiln_load { glaze flags[kiln_glazes, int16] shelf int16 " +
			"steps len[plan, int32] plan ptr64[in, array[kiln_step]] ticket kiln_ticket (out) spare const[0, int32] }",
		"kiln_step { degrees int16 minutes int16[1:60] }", "kiln_glazes = KILN_GLAZE_MATT, KILN_GLAZE_GLOSS"} {
		assert.Contains(t, kilnFile(t, cfg), want)
	}
	requests := server.Requests()
	require.Len(t, requests, 3)
	assert.Contains(t, requests[0].Last(), "shelf\tint16\t?\n")
	assert.NotContains(t, requests[0].Last(), "ioctl$KILN_HEAT")
	assert.Contains(t, requests[1].Last(), "__u16 degrees;")

	var explained bytes.Buffer
	require.NoError(t, Explain(cfg, &explained, "KILN_LOAD"))
	assert.Contains(t, explained.String(),
		"steps len[plan, int32]\n\t\t# drivers/kiln/kiln.c:24: because of kiln->fire (model)")
	asked := handlerNamed(t, cfg, "kiln").Model
	assert.Equal(t, [4]int{2, 3, 300, 2}, [4]int{asked.FirstTry, asked.Requests, asked.InputTokens, asked.Repaired})
	assert.Equal(t, []string{"identifiers: the rules know of nothing that they missed",
		"types of ioctl$KILN_HEAT: the kernel only writes the argument"}, asked.NotAsked)
	assert.Contains(t, read(t, cfg.Workdir, "transcripts/kiln.txt"), "## dependencies of kiln\n\n### request ")
	assert.NotContains(t, fmt.Sprint(contents(t, cfg.Workdir), contents(t, cfg.Out), log.String()), apiKey)

	// The code moves, the cache is all that is kept, and there is no endpoint.
	before := contents(t, cfg.Out)
	replace(t, filepath.Join(cfg.SourceDir, "drivers/kiln/kiln.c"), "#include", "\n\n#include")
	cfg.Model = ModelSettings{Name: "toy", Replies: filepath.Join(cfg.Workdir, "replies")}
	cfg.Workdir, cfg.Out = t.TempDir(), t.TempDir()
	generate(t, cfg, "kiln")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestRepairAndFallback(t *testing.T) {
	cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		if stage(r) == "types" {
			return say(r, "set | kiln_load.shelf | int16[0:3] | kiln->fire",
				"set | kiln_load.glaze | const[KILN_GLAZE_MAT, int16] | kiln->fire",
				"set | kiln_load.steps | len[plans, int32] | kiln->fire", "set | kiln_load.colour | bool32 | kiln->fire",
				"set | kiln_load.ticket | int64 | load.ticket")
		}
		return say(r, "set | kiln_load.glaze | const[KILN_GLAZE_MATT, int16] | kiln->fire",
			"set | kiln_load.steps | len[plans, int32] | kiln->fire", "set | kiln_load.ticket | bool64 | load.ticket")
	})
	assert.Contains(t, generate(t, cfg, "kiln"), "left to the facts: kiln: set kiln_load.ticket: it changes the layout")
	assert.Contains(t, kilnFile(t, cfg),
		"glaze const[KILN_GLAZE_MATT, int16] shelf int16[0:3] steps int32 plan int64 ticket const[0, int32]")
	repair := server.Requests()[1].Last()
	for _, want := range []string{`did you mean KILN_GLAZE_MATT`, `no integer constant "KILN_GLAZE_MAT"`,
		"kiln_load has no field colour",
		"len refers to plans, which is no field", "the place has 4 bytes, and this type 8", "kiln->fire(load.glaze"} {
		assert.Contains(t, repair, want)
	}
	assert.NotContains(t, repair, `"name":"kiln_load.shelf"`)
	asked := handlerNamed(t, cfg, "kiln").Model
	assert.Equal(t, [3]int{0, 2, 1}, [3]int{asked.FirstTry, len(asked.Fallbacks), len(asked.Withdrawn)})
	assert.LessOrEqual(t, len(server.Requests()), 4)
}

// A statement can be right by itself, and clash with a checkout.
func TestStatementThatBreaksTheFile(t *testing.T) {
	cfg, _ := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		return say(r, "set | kiln_load.shelf | int16[0:3] | kiln->fire", "set | kiln_load.steps | ipv4_addr | kiln->fire")
	})
	cfg.Syzkaller = t.TempDir()
	write(t, filepath.Join(cfg.Syzkaller, "sys/linux/sys.txt"), "resource fd[int32]\nopen_flags = 0, 1\n")
	generate(t, cfg, "kiln")
	assert.Contains(t, kilnFile(t, cfg), "shelf int16[0:3] steps int32")
	assert.Equal(t, []string{"dev_kiln_kgpt.statements.yaml: set kiln_load.steps: it does not compile with the other " +
		"files: unknown type ipv4_addr"}, readReport(t, cfg).SetAside)
}

func TestPathFromTheModel(t *testing.T) {
	cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		return say(r, "path |  | /dev/spinner# | pottery_announce", "path |  | /dev/../etc/spinner | pottery_announce",
			"path |  | /dev/invented | pottery_announce")
	})
	generate(t, cfg, "drivers/wheel")
	assert.Contains(t, server.Requests()[0].Last(), "Find its paths, and nothing else.")
	h := handlerNamed(t, cfg, "wheel")
	assert.Equal(t, iface.Described, h.Outcome)
	assert.Equal(t, []string{"/dev/spinner#"}, h.Opens)
	assert.Equal(t, []string{"syz_open_dev$wheel", "openat$wheel_0", "ioctl$WHEEL_STOP"}, h.Calls)
}

func TestPaperMode(t *testing.T) {
	cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		switch stage(r) {
		case "identifiers":
			return say(r, "path |  | /dev/kiln | MISC_DEVICE", "call | ioctl | KILN_LOAD | case KILN_LOAD",
				"call | ioctl | KILN_UNLOAD | case KILN_UNLOAD", "call | ioctl | KILN_HEAT | case KILN_HEAT",
				"call | ioctl | KILN_EXPLODE | switch")
		case "types":
			return say(r, "set | ioctl$KILN_UNLOAD | ptr[in, int32[1:9]] | cool",
				"set | ioctl$KILN_LOAD | ptr[in, kiln_load] | case KILN_LOAD",
				"declare | kiln_load | kiln_load {\nglaze int32\nshelf int16\n} | struct kiln_load")
		}
		if strings.Contains(r.Last(), "KILN_EXPLODE") {
			return say(r)
		}
		return say(r, "declare | kiln_load | kiln_load {\nglaze int16\n} | struct kiln_load")
	})
	cfg.Model.Paper = true
	replace(t, filepath.Join(cfg.SourceDir, "drivers/kiln/kiln.c"), "MISC_DEVICE(kiln, kiln_ioctl);",
		"static const struct file_operations kiln_fops = {\n\t.unlocked_ioctl = kiln_ioctl,\n};\n"+
			"static struct miscdevice kiln_misc = {\n\t.name = \"kiln\", .fops = &kiln_fops /* MISC_DEVICE */\n};")
	generate(t, cfg, "kiln")
	for _, r := range server.Requests()[:3] {
		assert.NotRegexp(t, `int(16|32|64)|ptr\[|/dev/`, r.Last(), "no conclusion of clang's is shown")
	}
	assert.Contains(t, server.Requests()[3].Last(), "glaze has 4 bytes, but glaze has 2 in the kernel")
	for _, want := range []string{`string["/dev/kiln"]`, "const[KILN_UNLOAD], arg ptr[in, int32[1:9]])",
		"const[KILN_LOAD], arg ptr[in, kiln_load])", "kiln_load { glaze int16 shelf int16 steps int32",
		"const[KILN_HEAT], arg ptr[out, int32])"} {
		assert.Contains(t, kilnFile(t, cfg), want)
	}
	assert.Equal(t, []string{"declare kiln_load: it changes the layout: no field starts at byte 2, where the " +
		"kernel has shelf",
		"ioctl$KILN_HEAT: nothing was said of it"}, handlerNamed(t, cfg, "kiln").Model.Fallbacks)
}

// Each of these costs the one question about kiln, and not that about extra.
func TestFaultsCostOneQuestion(t *testing.T) {
	needs := func(name func(r *llmtest.Request) string) llmtest.Script {
		return func(r *llmtest.Request) http.HandlerFunc { return llmtest.Say(answer(r, []string{name(r)})) }
	}
	just := func(h http.HandlerFunc) llmtest.Script { return func(*llmtest.Request) http.HandlerFunc { return h } }
	for name, test := range map[string]struct {
		script   llmtest.Script
		requests int
		reason   string
	}{
		"5xx":     {just(llmtest.Fail(503, "", "down, "+apiKey)), 5, "failed 5 times"},
		"dropped": {just(llmtest.Drop), 5, "failed 5 times"},
		"refusal": {just(llmtest.Raw(200, `{"choices":[{"message":{"refusal":"no"}}]}`)), 1,
			"under its policy (\"no\"); the facts stand"},
		"thoughts":  {just(llmtest.Say(`<think>{"statements":[]}`)), 2, "no JSON object"},
		"a draft":   {just(llmtest.Raw(200, llmtest.Body(`{"statements":[]} No, `, "length"))), 2, "it was cut off"},
		"empty":     {just(llmtest.Say("")), 2, "it was empty"},
		"cut off":   {just(llmtest.Raw(200, llmtest.Body(`{"statements":[{"kind":`, "length"))), 2, "it was cut off"},
		"prose":     {just(llmtest.Say("I think so.\x1b[2J")), 2, "no JSON object"},
		"too long":  {just(llmtest.Fail(400, "context_length_exceeded", "")), 2, "see -context"},
		"same name": {needs(func(*llmtest.Request) string { return "kiln_ticket" }), 3, ""},
		"no name":   {needs(func(r *llmtest.Request) string { return fmt.Sprint("nothing", r.Number) }), 2, ""},
		"a file":    {needs(func(*llmtest.Request) string { return "Makefile" }), 2, ""},
		"new names": {needs(func(r *llmtest.Request) string {
			return strings.Fields("kiln_ticket kiln_step KILN_GLAZE_* kiln_load.shelf kiln_ioctl file")[len(r.Messages)/2-1]
		}), 5, ""},
	} {
		t.Run(name, func(t *testing.T) {
			cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
				if strings.Contains(r.Messages[1].Content, "EXTRA_SET") {
					return say(r, "set | extra_level.value | bool32 | int value")
				}
				return test.script(r)
			})
			summary := generate(t, cfg, "kiln", "extra")
			assert.Len(t, server.Requests(), test.requests+1)
			assert.Contains(t, read(t, cfg.Out, "dev_extra_kgpt.txt"), "bool32")
			assert.Contains(t, kilnFile(t, cfg), "kiln_load { glaze int16")
			assert.Contains(t, summary, test.reason)
			assert.Equal(t, test.reason != "", handlerNamed(t, cfg, "kiln").Model.Failed == 1)
			stored := fmt.Sprint(summary, contents(t, filepath.Join(cfg.Workdir, "replies")),
				contents(t, cfg.Workdir+"/transcripts"),
				read(t, cfg.Workdir, "report.json"))
			assert.NotRegexp(t, apiKey+"|\x1b|SUBLEVEL", stored)
		})
	}
}

func TestFailedQuestionIsAskedAgain(t *testing.T) {
	for name, fault := range map[string]http.HandlerFunc{"empty": llmtest.Say(""),
		"too long": llmtest.Fail(400, "context_length_exceeded", "")} {
		t.Run(name, func(t *testing.T) {
			var healed atomic.Bool
			cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
				if !healed.Load() {
					return fault
				}
				return say(r, "set | kiln_load.shelf | int16[0:3] | kiln->fire")
			})
			cfg.Selectors = []string{"kiln"}
			require.True(t, IsUnfinished(Generate(t.Context(), cfg, io.Discard)))
			assert.Contains(t, kilnFile(t, cfg), "shelf int16 steps")
			failed := len(server.Requests())
			healed.Store(true)
			generate(t, cfg, "kiln")
			generate(t, cfg, "kiln")
			assert.Len(t, server.Requests(), failed+1)
			assert.Contains(t, kilnFile(t, cfg), "shelf int16[0:3]")
		})
	}
}

func TestBatchRetry(t *testing.T) {
	cfg, _ := kilnKernel(t, func(*llmtest.Request) http.HandlerFunc { return llmtest.Say("No.") })
	cfg.Selectors = []string{"kiln"}
	require.True(t, IsUnfinished(Generate(t.Context(), cfg, io.Discard)))
	cfg.Model.Export = filepath.Join(t.TempDir(), "requests.jsonl")
	require.True(t, IsUnfinished(Generate(t.Context(), cfg, io.Discard)))
	assert.Empty(t, read(t, cfg.Model.Export))
	cfg.Model.Retry = true
	assert.Contains(t, generate(t, cfg, "kiln"), "1 request in")
}

func TestPromptShrinksToFit(t *testing.T) {
	cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		if len(r.Last()) > 3000 {
			return llmtest.Fail(400, "context_length_exceeded", "")
		}
		return say(r, "set | kiln_load.shelf | int16[0:3] | shelf")
	})
	replace(t, filepath.Join(cfg.SourceDir, "drivers/kiln/kiln.c"), "\t\tload.ticket",
		strings.Repeat("\t\tkiln->fire(load.glaze + 1000000, load.shelf + 1000000, load.plan, load.steps);\n",
			90)+"\t\tload.ticket")
	generate(t, cfg, "kiln")
	assert.Greater(t, len(server.Requests()), 1)
	assert.Contains(t, kilnFile(t, cfg), "shelf int16[0:3]")
}

func TestFatalFaultWritesNothing(t *testing.T) {
	cfg, server := kilnKernel(t, func(*llmtest.Request) http.HandlerFunc {
		return llmtest.Fail(401, "", "bad key "+apiKey)
	})
	cfg.Model.Parallel = 1
	err := Generate(t.Context(), cfg, new(bytes.Buffer))
	assert.ErrorContains(t, err, `"bad key [key]"; set OPENAI_API_KEY`)
	assert.Len(t, server.Requests(), 1)
	assert.Empty(t, contents(t, cfg.Out))
}

func TestBudgetStopsCleanly(t *testing.T) {
	cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		return llmtest.Raw(200, strings.Replace(llmtest.Body(kilnReply(r), "stop"), `:10}`, `:2000}`, 1))
	})
	cfg.Selectors, cfg.Model.Budget = []string{"kiln"}, "5k"
	assert.True(t, IsUnfinished(Generate(t.Context(), cfg, new(bytes.Buffer))))
	assert.Len(t, server.Requests(), 1)
	assert.Contains(t, kilnFile(t, cfg), "glaze flags[kiln_glazes, int16] shelf int16 steps int32")

	cfg.Model.Budget = ""
	generate(t, cfg, "kiln")
	assert.Len(t, server.Requests(), 3)
}

func TestEstimateAsksNothing(t *testing.T) {
	cfg, server := kilnKernel(t, kilnScript)
	cfg.Model.Estimate, cfg.Model.Price = true, "1000,1000"
	assert.Regexp(t, `^1 new question for toy: .* tokens, \$\d\.\d\d\n$`, generate(t, cfg, "kiln"))
	assert.Empty(t, server.Requests())
	assert.Empty(t, contents(t, cfg.Out))
}

func TestBatchRounds(t *testing.T) {
	cfg, server := kilnKernel(t, kilnScript)
	batch, results := filepath.Join(t.TempDir(), "requests.jsonl"), filepath.Join(t.TempDir(), "results.jsonl")
	cfg.Model.Export = batch
	rounds := 0
	for ; strings.Contains(generate(t, cfg, "kiln"), "1 request in"); rounds++ {
		var line struct {
			ID   string `json:"custom_id"`
			Body llmtest.Request
		}
		require.NoError(t, json.Unmarshal([]byte(read(t, batch)), &line))
		write(t, results, fmt.Sprintf(`{"custom_id":%q,"response":{"status_code":200,"body":%v}}`, line.ID,
			llmtest.Body(kilnReply(&line.Body), "stop")))
		cfg.Model.Import = []string{results}
		require.Less(t, rounds, 3)
	}
	assert.Equal(t, 3, rounds)
	assert.Empty(t, server.Requests())
	assert.Contains(t, kilnFile(t, cfg), "ticket kiln_ticket (out)")

	cfg.Model = ModelSettings{Name: "other"}
	err := Generate(t.Context(), cfg, new(bytes.Buffer))
	assert.True(t, IsUnfinished(err))
	assert.Contains(t, kilnFile(t, cfg), "ticket kiln_ticket (out)", "a mistyped name costs no description")
	require.NoError(t, os.RemoveAll(filepath.Join(cfg.Workdir, "replies")))
	assert.ErrorContains(t, Generate(t.Context(), cfg, new(bytes.Buffer)), "there is no endpoint")
}
