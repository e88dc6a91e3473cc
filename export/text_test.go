package export

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
)

func TestPlainTextTellsTheWholeCharacter(t *testing.T) {
	holds(t, Subject{Rules: standard, Record: equipped(t, wizard(t))}.Text(), "Isaude Marrow\n", "STR 16 · DEX 11",
		"Vitality 23/23 · Health 10/10 · Spirit points 33/33 · Momentum Valor 1", "Circle 1 3/4", "Ki 12/20",
		"- Longsword: melee +3, 2d4+1", "- Bedroll", "Notes\nOwes the ferryman a favour.")
}

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	rendered := func(text string) (tags, shown string) {
		var out bytes.Buffer
		if err := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Convert([]byte(text), &out); err != nil {
			t.Fatal(err)
		}
		tag := regexp.MustCompile(`<[^>]*>`)
		return strings.Join(tag.FindAllString(out.String(), -1), ""), html.UnescapeString(tag.ReplaceAllString(out.String(), ""))
	}
	everywhere := func(text string) string {
		r := written(t, text, "first\n"+text)
		r.State.Items, r.State.Details = kit.ItemsFromLines(text), map[character.Detail]string{character.Bond: text}
		r.State.Acquire(kit.Item{Name: "a " + text, Text: text, Quantity: 1})
		r.State.Powers = []kit.Power{{Name: text, Text: text}}
		r.State.Skills = []kit.Skill{{Name: text, Text: text}}
		r.State.Conditions = []kit.Condition{{Name: text, Text: text}}
		r.State.Notebook = notebook.Pages{{Title: text, Text: text}}
		return Subject{Rules: standard, Record: r}.Markdown() + JournalMarkdown(text, []journal.Entry{{Title: text, Detail: "first\n" + text}})
	}
	want, _ := rendered(everywhere("plain"))
	for _, text := range []string{"*a* _b_ `c` ~~d~~", "[a](b) ![c](d)", "<b>a</b> &amp;", "# a", "> a", "- a", "+ a", "+", "1. a", "1.", "1.5", "2) a", "===", "---", `a\`, "|-|", "    a", "```"} {
		if tags, shown := rendered(everywhere(text)); tags != want || strings.Count(shown, strings.TrimSpace(text)) < 17 {
			t.Errorf("%q became markup:\n%s\n%s", text, tags, shown)
		}
	}
}

func TestAPrivateOrientationIsInNoTextAndNoJournal(t *testing.T) {
	all := func(r record.Record) int {
		s := Subject{Rules: standard, Record: r}
		return strings.Count(s.Text()+s.Markdown()+s.JournalMarkdown()+read(lay(Options{Layout: Sheet, Paper: A4, Journal: true}, r).pages[1]), "bisexual")
	}
	r := made(t)
	open := all(r)
	play(t, &r, action.SetPrivateOrientation{Private: true})
	if open != 4 || all(r) != 0 {
		t.Errorf("it is told %d times when open, and %d when private", open, all(r))
	}
}

func TestMarkdownEscapesObsidiansOwnMarks(t *testing.T) {
	const text, want = "a %%hidden%% ==lit== 5% = b ^name", `a \%\%hidden\%\% \=\=lit\=\= 5% = b \^name`
	r := written(t, "Ann", text)
	entries := []journal.Entry{{Tone: journal.Note, Detail: text}}
	for _, markdown := range []string{Subject{Rules: standard, Record: r}.Markdown(), JournalMarkdown("A tale", entries), Book{Entries: entries}.Markdown()} {
		if !strings.Contains(markdown, want) {
			t.Errorf("the text is not escaped in:\n%s", markdown)
		}
	}
}
