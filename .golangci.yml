version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - lll
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    gocritic:
      enabled-checks:
        - ruleguard
      settings:
        ruleguard:
          failOn: all
          rules: ${base-path}/scripts/style/rules.go
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      mode: restricted
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [lll] # a struct tag cannot be broken
        source: 'help:".*"`$'
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
