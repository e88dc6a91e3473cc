version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, misspell, nolintlint, unconvert, unparam, usetesting]
  settings:
    gocritic:
      disabled-checks: [ifElseChain, mapKey, offBy1]
    # The layers of docs/architecture.md.
    depguard:
      rules:
        rules:
          files: ["**/rules/**", "!**/app/**", "!$test"]
          deny:
            - { pkg: fyne.io, desc: the rules know no window }
            - { pkg: os, desc: the rules know no files }
            - { pkg: unbowed/app, desc: the rules import no other folder }
            - { pkg: unbowed/export, desc: the rules import no other folder }
            - { pkg: unbowed/widgets, desc: the rules import no other folder }
        widgets:
          files: ["**/widgets/**"]
          deny:
            - { pkg: unbowed/rules, desc: widgets know nothing of the game }
            - { pkg: unbowed/app, desc: widgets know nothing of the screens }
        screens:
          files: ["**/app/internal/screen/**"]
          deny:
            - { pkg: unbowed/app/internal/screen/play, desc: &apart "screens share through view, and import no other screen" }
            - { pkg: unbowed/app/internal/screen/printing, desc: *apart }
            - { pkg: unbowed/app/internal/screen/roster$, desc: *apart }
            - { pkg: unbowed/app/internal/screen/rulebook, desc: *apart }
            - { pkg: unbowed/app/internal/screen/solo, desc: *apart }
            - { pkg: unbowed/app/internal/screen/table, desc: *apart }
            - { pkg: unbowed/app/internal/screen/wizard, desc: *apart }
        view:
          files: ["**/app/internal/view/**"]
          deny:
            - { pkg: unbowed/app/internal/screen, desc: what screens share knows no screen }
        session:
          files: ["**/app/internal/session/**", "**/app/internal/{store,exchange,disk,format,migrate}/**", "**/app/internal/cli/**"]
          deny:
            - { pkg: fyne.io, desc: the session and what is under it know no window }
            - { pkg: unbowed/widgets, desc: the session and what is under it know no window }
            - { pkg: unbowed/app/internal/view, desc: the session and what is under it know no window }
            - { pkg: unbowed/app/internal/screen, desc: the session and what is under it know no window }
        under-store:
          files: ["**/app/internal/{exchange,disk,format,migrate}/**"]
          deny:
            - { pkg: unbowed/app/internal/store, desc: what the store stands on knows no library }
            - { pkg: unbowed/app/internal/session, desc: what the store stands on knows no library }
        codec:
          files: ["**/app/internal/{format,migrate}/**", "!$test"]
          deny:
            - { pkg: os, desc: formats are read from bytes }
            - { pkg: unbowed/app/internal/disk, desc: formats are read from bytes }
        everywhere:
          files: ["!**/main.go"]
          deny:
            - { pkg: fyne.io/fyne/v2/app, desc: only main.go needs cgo and a display }
            - { pkg: net/http, desc: Unbowed never uses the network }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
