package export

import (
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Book is an adventure, to be read as a story. Its entries are given oldest first, and printed private or not.
type Book struct {
	Title   string
	Entries []journal.Entry
	// Heroes have their sheets at the end.
	Heroes []Subject
	// People and Quests are listed after the story.
	People, Quests []Listing
	Mechanics      Mechanics
}

// Listing is a person or a quest. Standing is such as "friendly" or "won".
type Listing struct{ Title, Standing, Text string }

// Mechanics is how much of the game a book has among its prose.
type Mechanics string

// The forms of a book.
const (
	// SomeMechanics is the oracle's answers and a line for each fight and hazard.
	SomeMechanics Mechanics = "some"
	// NoMechanics also leaves out the people and quests.
	NoMechanics  Mechanics = "none"
	AllMechanics Mechanics = "all"
)

// MechanicsForms lists them, the usual one first.
func MechanicsForms() []Mechanics { return []Mechanics{SomeMechanics, NoMechanics, AllMechanics} }

// bookChapter is a scene.
type bookChapter struct {
	title    string
	passages []passage
}

// passage is a paragraph of the player's, or a line of mechanics.
type passage struct {
	prose        string
	title, aside string
	// inStory marks a line that is read as a part of the story, where others are small print.
	inStory bool
	// hazard marks the one line that gathers what a hazard did.
	hazard bool
}

func (p passage) smallPrint() bool { return p.prose == "" && !p.inStory }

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
		case b.Mechanics == SomeMechanics && tellsOfHazard(entry, last.inHazard()):
			last.addToHazard(entry)
		case b.Mechanics != NoMechanics && entry.Tone != journal.Note:
			last.passages = append(last.passages, b.mechanics(entry)...)
			wrote = wrote || (len(all) == 1 && entry.Tone == journal.Omen)
		}
	}
	if !wrote && len(all) > 1 {
		all = all[1:]
	}
	if b.Mechanics == NoMechanics {
		return all
	}
	return slices.Concat(all, appendix("People", b.People), appendix("Quests", b.Quests))
}

// tellsOfHazard reports a save, a wound or a part of an ordeal outside a fight, and whatever else those do to the body.
func tellsOfHazard(entry journal.Entry, underway bool) bool {
	begins := entry.About == journal.Save || entry.Damage > 0 || entry.Beat.Part != ""
	return entry.Round == 0 && (begins || underway && entry.Kind == journal.PointsKind)
}

func (c *bookChapter) inHazard() bool {
	return len(c.passages) > 0 && c.passages[len(c.passages)-1].hazard
}

func (c *bookChapter) addToHazard(entry journal.Entry) {
	if !c.inHazard() {
		c.passages = append(c.passages, passage{inStory: true, hazard: true})
	}
	line, told := &c.passages[len(c.passages)-1], entry.Title
	if entry.Beat.Part == journal.Death {
		told = entry.Sentences()
	}
	line.aside = words.Joined(" ", line.aside, strings.TrimSuffix(words.OneLine(told), ".")+".")
}

// mechanics is the line for an entry that is not prose, if the book has one.
func (b Book) mechanics(entry journal.Entry) []passage {
	switch {
	case b.Mechanics == AllMechanics:
		return []passage{{title: words.OneLine(entry.Title), aside: words.OneLine(entry.Detail)}}
	case entry.EndsFight():
		fight := entry.FightLine()
		return []passage{{title: words.OneLine(fight.Title) + ".", aside: bestiary.Sentences(words.OneLine(fight.Detail)), inStory: true}}
	case entry.Tone == journal.Omen:
		return []passage{{aside: words.OneLine(entry.Title), inStory: true}}
	}
	return nil
}

func appendix(title string, listings []Listing) []bookChapter {
	if len(listings) == 0 {
		return nil
	}
	chapter := bookChapter{title: title}
	for _, l := range listings {
		name := "**" + words.Unmarked(words.OneLine(l.Title)) + "**" + words.When(l.Standing != "", " ("+l.Standing+")")
		chapter.passages = append(chapter.passages, paragraphs(words.Joined(": ", name, l.Text))...)
	}
	return []bookChapter{chapter}
}

func paragraphs(prose string) (all []passage) {
	for line := range strings.Lines(words.Visible(prose)) {
		if strings.TrimSpace(line) != "" {
			all = append(all, passage{prose: strings.TrimSpace(line)})
		}
	}
	return all
}

// Markdown has a heading for each scene, and any small print in callouts that Obsidian folds.
func (b Book) Markdown() string {
	blocks := []string{markdown.title + markdown.line(b.Title)}
	for _, chapter := range b.chapters() {
		blocks = append(blocks, markdown.heading+markdown.line(chapter.title))
		for i, p := range chapter.passages {
			switch {
			case p.prose != "":
				blocks = append(blocks, emphasised(p.prose))
			case p.inStory:
				blocks = append(blocks, "> "+words.Joined(" ", words.When(p.title != "", "**"+markdown.line(p.title)+"**"), markdown.line(p.aside)))
			case i == 0 || !chapter.passages[i-1].smallPrint():
				blocks = append(blocks, words.Joined("\n> ", "> [!note]- "+markdown.line(p.title), markdown.line(p.aside)))
			default:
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
