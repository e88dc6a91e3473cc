package export

import (
	"cmp"
	"fmt"
	"unicode"

	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// The most that one sheet, journal or book prints, in letters: about 1,200 pages.
// A letter that our fonts lack is drawn as a shape, which takes the room of many.
const (
	maxLetters  = 6_000_000
	drawnLetter = 20
)

// letterCount counts letters before the long work of laying them out, and stops at the limit.
type letterCount struct {
	typesetter
	letters int
}

func (c *letterCount) add(texts ...string) {
	for _, text := range texts {
		for _, char := range text {
			if c.letters > maxLetters {
				return
			}
			c.letters++
			if char > unicode.MaxASCII && c.advance(char, regular) < 0 {
				c.letters += drawnLetter - 1
			}
		}
	}
}

func (c *letterCount) addEntries(entries []journal.Entry) {
	for i := range entries {
		c.add(entries[i].Title, entries[i].Detail)
	}
}

func (c *letterCount) check(what string) error {
	if c.letters <= maxLetters {
		return nil
	}
	return fmt.Errorf("%s is over the limit of %s letters for a PDF, or %s in a script such as Chinese; Markdown has no limit",
		words.Quote(what), words.Thousands(maxLetters), words.Thousands(maxLetters/drawnLetter))
}

// CheckLength refuses a character with too much to print.
func (s Subject) CheckLength(withJournal bool) error {
	var count letterCount
	for _, writing := range s.Record.State.Writings() {
		count.add(writing.Text)
	}
	if withJournal {
		count.addEntries(s.Record.Journal)
	}
	return count.check(s.Record.State.Name)
}

func checkEntries(title string, entries []journal.Entry) error {
	var count letterCount
	count.addEntries(entries)
	return count.check(title)
}

func (b Book) checkLength(chapters []bookChapter) error {
	var count letterCount
	for _, chapter := range chapters {
		for _, p := range chapter.passages {
			count.add(p.prose, p.title, p.aside)
		}
	}
	err := count.check(b.Title)
	for _, hero := range b.Heroes {
		err = cmp.Or(err, hero.CheckLength(false))
	}
	return err
}
