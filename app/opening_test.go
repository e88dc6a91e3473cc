package app

import (
	"os"
	"path/filepath"
	"testing"

	"unbowed/app/internal/store"
)

// openAttachment opens a copy of the library's only character from another folder.
func (p *player) openAttachment(keepOurs bool) (path string) {
	p.t.Helper()
	path = filepath.Join(p.t.TempDir(), "mail.unbowed")
	data, err := os.ReadFile(p.file(""))
	p.must(err)
	p.must(os.WriteFile(path, data, 0o600))
	if !keepOurs {
		p.must(os.Remove(p.file("")))
	}
	p.launch(path)
	return path
}

func TestAnOutsideCharacterShowsItsPathUntilImported(t *testing.T) {
	p := playBrannoch(t)
	p.seesNo("Not in your roster")
	path := p.openAttachment(false)
	p.sees("Not in your roster", "mail.unbowed")
	p.tap("Import")
	p.seesNo("Not in your roster")
	p.fill("Hit points > ", "5\n")
	equal(t, "the library's hit points", p.saved("").Character.HitPoints, 18)
	attachment, err := store.Read(path)
	p.must(err)
	equal(t, "the attachment's hit points", attachment.Record.State.HitPoints, 23)
}

func TestAnOutsideCharacterThatCannotBeSavedIsImportedAsPlayed(t *testing.T) {
	p := playBrannoch(t)
	p.must(os.Chmod(p.openAttachment(false), 0o400))
	p.fill("Hit points > ", "5\n")
	p.sees("it is read-only")
	p.tap("Import")
	p.seesNo("it is read-only")
	equal(t, "the library's hit points", p.saved("").Character.HitPoints, 18)
}

func TestAnOutsideCopyOfOurOwnCharacterIsNotDoubled(t *testing.T) {
	p := playBrannoch(t)
	p.openAttachment(true)
	p.tap("Import")
	p.seesNo("Not in your roster")

	p.openAttachment(true)
	p.fill("Hit points > ", "5\n")
	p.tap("Import", "Update")
	equal(t, "the library's hit points", p.saved("").Character.HitPoints, 18)
}
