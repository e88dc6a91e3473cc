package export_test

import (
	"strings"
	"testing"

	"unbowed/export"
	"unbowed/rules/journal"
)

func TestABooksMarkdownKeepsEmphasisAndNoOtherMarkupOfThePlayers(t *testing.T) {
	book := export.Book{Title: "Tale", Entries: []journal.Entry{
		{Tone: journal.Scene, Title: "Scene 1: [[Ford]]"},
		{Tone: journal.Note, Detail: "# *So* <b>%%hid%%\n- ==lit=="},
		{Tone: journal.Omen, Title: "Yes", Detail: "d20"},
	}}
	want := "# Tale\n\n## Scene 1: \\[\\[Ford\\]\\]\n\n\\# *So* \\<b\\>\\%\\%hid\\%\\%\n\n\\- \\=\\=lit\\=\\=\n"
	if got := book.Markdown(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	book.Mechanics = true
	if got := book.Markdown(); !strings.HasSuffix(got, "\n> [!note]- Yes\n> d20\n") {
		t.Errorf("with the mechanics, got %q", got)
	}
}
