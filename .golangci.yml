version: "2"
linters:
  default: standard
  enable: [depguard, funlen, gocognit, lll, misspell, nolintlint, unconvert, unparam]
  settings:
    # A wing imports only those before it. docs/kgpt/internals.md has their order.
    depguard:
      rules:
        base:
          list-mode: lax
          files: ["**/kgpt/internal/base/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
        iface:
          list-mode: lax
          files: ["**/kgpt/internal/iface/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
        csrc:
          list-mode: lax
          files: ["**/kgpt/internal/csrc/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
            - github.com/google/syzkaller/pkg/kgpt/internal/csrc
        facts:
          list-mode: lax
          files: ["**/kgpt/internal/facts/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
            - github.com/google/syzkaller/pkg/kgpt/internal/csrc
            - github.com/google/syzkaller/pkg/kgpt/internal/facts
        desc:
          list-mode: lax
          files: ["**/kgpt/internal/desc/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
            - github.com/google/syzkaller/pkg/kgpt/internal/csrc
            - github.com/google/syzkaller/pkg/kgpt/internal/facts
            - github.com/google/syzkaller/pkg/kgpt/internal/desc
        assist:
          list-mode: lax
          files: ["**/kgpt/internal/assist/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
            - github.com/google/syzkaller/pkg/kgpt/internal/csrc
            - github.com/google/syzkaller/pkg/kgpt/internal/facts
            - github.com/google/syzkaller/pkg/kgpt/internal/desc
            - github.com/google/syzkaller/pkg/kgpt/internal/assist
        guest:
          list-mode: lax
          files: ["**/kgpt/internal/guest/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
            - github.com/google/syzkaller/pkg/kgpt/internal/csrc
            - github.com/google/syzkaller/pkg/kgpt/internal/facts
            - github.com/google/syzkaller/pkg/kgpt/internal/desc
            - github.com/google/syzkaller/pkg/kgpt/internal/assist
            - github.com/google/syzkaller/pkg/kgpt/internal/guest
        present:
          list-mode: lax
          files: ["**/kgpt/internal/present/**"]
          deny: [{pkg: github.com/google/syzkaller/pkg/kgpt}]
          allow:
            - github.com/google/syzkaller/pkg/kgpt/internal/base
            - github.com/google/syzkaller/pkg/kgpt/internal/iface
            - github.com/google/syzkaller/pkg/kgpt/internal/csrc
            - github.com/google/syzkaller/pkg/kgpt/internal/facts
            - github.com/google/syzkaller/pkg/kgpt/internal/desc
            - github.com/google/syzkaller/pkg/kgpt/internal/assist
            - github.com/google/syzkaller/pkg/kgpt/internal/guest
            - github.com/google/syzkaller/pkg/kgpt/internal/present
    funlen: {lines: 50, statements: 40}
    gocognit: {min-complexity: 30}
    lll: {line-length: 120}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, linters: [funlen]}
formatters:
  enable: [gofmt]
