package export

import (
	"strings"

	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Book is an adventure, to be read as a story. Its entries are given oldest first, and printed private or not.
type Book struct {
	Title   string
	Entries []journal.Entry
	// Heroes have their sheets at the end.
	Heroes []Subject
	// Mechanics puts the rolls and the oracle's answers among the prose.
	Mechanics bool
}

// bookChapter is a scene.
type bookChapter struct {
	title    string
	passages []passage
}

// passage is a paragraph of the player's, or a line of mechanics.
type passage struct {
	prose        string
	title, aside string
}

// chapters makes a prologue of anything that the player wrote before the first scene.
func (b Book) chapters() []bookChapter {
	all, wrote := []bookChapter{{title: "Prologue"}}, false
	for _, entry := range b.Entries {
		last := &all[len(all)-1]
		switch {
		case entry.Tone == journal.Scene:
			all = append(all, bookChapter{title: words.OneLine(entry.Title)})
		case entry.Prose() != "":
			last.passages = append(last.passages, paragraphs(entry.Prose())...)
			wrote = wrote || len(all) == 1
		case b.Mechanics && entry.Tone != journal.Note:
			last.passages = append(last.passages, passage{title: words.OneLine(entry.Title), aside: words.OneLine(entry.Detail)})
			wrote = wrote || (len(all) == 1 && entry.Tone == journal.Omen)
		}
	}
	if !wrote && len(all) > 1 {
		return all[1:]
	}
	return all
}

func paragraphs(prose string) (all []passage) {
	for line := range strings.Lines(words.Visible(prose)) {
		if strings.TrimSpace(line) != "" {
			all = append(all, passage{prose: strings.TrimSpace(line)})
		}
	}
	return all
}

// Markdown has a heading for each scene, and the mechanics in callouts that Obsidian folds.
func (b Book) Markdown() string {
	blocks := []string{markdown.title + markdown.line(b.Title)}
	for _, chapter := range b.chapters() {
		blocks = append(blocks, markdown.heading+markdown.line(chapter.title))
		for i, p := range chapter.passages {
			if p.prose != "" {
				blocks = append(blocks, emphasised(p.prose))
				continue
			}
			if i == 0 || chapter.passages[i-1].prose != "" {
				blocks = append(blocks, words.Joined("\n> ", "> [!note]- "+markdown.line(p.title), markdown.line(p.aside)))
			} else {
				blocks[len(blocks)-1] += "\n> - " + words.Joined(" · ", markdown.line(p.title), markdown.line(p.aside))
			}
		}
	}
	chapter := markdown
	chapter.title, chapter.heading = "## ", "### "
	for _, hero := range b.Heroes {
		blocks = append(blocks, strings.TrimSpace(chapter.character(hero.sheet())))
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func emphasised(prose string) string {
	var line strings.Builder
	for _, span := range words.Emphasis(prose) {
		mark := ""
		if span.Bold {
			mark = "**"
		}
		if span.Italic {
			mark += "*"
		}
		// A mark holds only if it touches its words.
		inner := strings.TrimSpace(span.Text)
		before, after, _ := strings.Cut(span.Text, inner)
		if inner == "" {
			mark = ""
		}
		line.WriteString(before + mark + escapeInline(inner) + mark + after)
	}
	return escapeOpening(line.String())
}
