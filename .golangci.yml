version: "2"
linters:
  default: standard
  enable: [funlen, gocognit, lll, misspell, nolintlint, unconvert, unparam]
  settings:
    funlen: {lines: 50, statements: 40}
    gocognit: {min-complexity: 30}
    lll: {line-length: 120}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, linters: [funlen]}
formatters:
  enable: [gofmt]
