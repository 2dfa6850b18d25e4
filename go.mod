module github.com/google/syzkaller

go 1.26.0

require (
	github.com/ebitengine/purego v0.11.3
	github.com/pmezard/go-difflib v1.0.0
	github.com/sashabaranov/go-openai v1.43.0
	github.com/stretchr/testify v1.11.1
	golang.org/x/sync v0.22.0
	golang.org/x/sys v0.47.0
	golang.org/x/tools v0.48.0
	gopkg.in/yaml.v3 v3.0.1
)

require (
	github.com/davecgh/go-spew v1.1.1 // indirect
	golang.org/x/mod v0.38.0 // indirect
	golang.org/x/telemetry v0.0.0-20260708182218-49f421fb7959 // indirect
)

tool golang.org/x/tools/cmd/deadcode

ignore ./kgpt-workdir
