package export_test

import (
	"strings"
	"testing"

	"unbowed/export"
	"unbowed/rules/journal"
)

func TestABooksMarkdownKeepsEmphasisAndNoOtherMarkupOfThePlayers(t *testing.T) {
	book := export.Book{Title: "Tale", Mechanics: export.NoMechanics, Entries: []journal.Entry{
		{Tone: journal.Scene, Title: "Scene 1: [[Ford]]"},
		{Tone: journal.Note, Detail: "# *So* <b>%%hid%%\n- ==lit=="},
		{Tone: journal.Omen, Title: "Yes", Detail: "d20"},
	}}
	want := "# Tale\n\n## Scene 1: \\[\\[Ford\\]\\]\n\n\\# *So* \\<b\\>\\%\\%hid\\%\\%\n\n\\- \\=\\=lit\\=\\=\n"
	if got := book.Markdown(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	book.Mechanics = export.AllMechanics
	if got := book.Markdown(); !strings.HasSuffix(got, "\n> [!note]- Yes\n> d20\n") {
		t.Errorf("with the mechanics, got %q", got)
	}
}

func TestTheUsualBookHasAnswersALineForEachFightAndThePeopleAndQuests(t *testing.T) {
	book := export.Book{Title: "Tale", Mechanics: export.SomeMechanics, Entries: []journal.Entry{
		{Tone: journal.Scene, Title: "The ford"},
		{Tone: journal.Note, Detail: "I wade in."},
		{Tone: journal.Omen, Title: "Is it deep? Yes", Detail: "d20 (15)"},
		{Kind: journal.FightKind, Title: "Ogre hits", Round: 1},
		{Kind: journal.FightKind, Tone: journal.Valor, Title: "The encounter ended", Summary: journal.Wording{Title: "Fought an ogre", Detail: "Slain"}},
	}, People: []export.Listing{{Title: "Osk", Standing: "wary", Text: "A ferryman"}}, Quests: []export.Listing{{Title: "Cross", Standing: "won"}}}
	want := "# Tale\n\n## The ford\n\nI wade in.\n\n> Is it deep? Yes\n\n> **Fought an ogre.** Slain.\n\n" +
		"## People\n\n**Osk** (wary): A ferryman\n\n## Quests\n\n**Cross** (won)\n"
	if got := book.Markdown(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	book.Mechanics = export.NoMechanics
	if got := book.Markdown(); got != "# Tale\n\n## The ford\n\nI wade in.\n" {
		t.Errorf("with no mechanics, got %q", got)
	}
}
