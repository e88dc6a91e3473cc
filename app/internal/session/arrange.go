package session

import (
	"iter"
	"slices"
	"strings"

	"unbowed/app/internal/format"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// inReadingOrder puts the paragraphs that were moved where they are read, in a timeline that runs backward.
func (g *Campaign) inReadingOrder(written iter.Seq[campaign.News]) iter.Seq[campaign.News] {
	return func(yield func(campaign.News) bool) {
		var moved []journal.Entry
		for i := range g.Book.Journal {
			if entry := &g.Book.Journal[i]; entry.Moved != nil {
				moved = append(moved, *entry)
			}
		}
		slices.SortStableFunc(moved, func(a, b journal.Entry) int { return b.Position().Compare(a.Position()) })
		for news := range written {
			if news.Of == "" && news.Moved != nil {
				continue
			}
			for ; len(moved) > 0 && moved[0].Position().Compare(news.Position()) > 0; moved = moved[1:] {
				if !yield(campaign.News{Entry: moved[0]}) {
					return
				}
			}
			if !yield(news) {
				return
			}
		}
		for _, entry := range moved {
			if !yield(campaign.News{Entry: entry}) {
				return
			}
		}
	}
}

// Gap is the position that has so many lines of the timeline after it.
func (g *Campaign) Gap(after int) journal.Position {
	var below journal.Position
	for line := range g.Timeline() {
		if after == 0 {
			return journal.Between(line.Position(), below)
		}
		below = line.Position()
		after--
	}
	return journal.Between(journal.Position{}, below)
}

// InsertNote writes a paragraph into a Gap.
func (g *Campaign) InsertNote(text string, at journal.Position) error {
	return g.finish(g.Book.InsertNote(text, at, format.Stamp()))
}

// MoveNote takes one of the campaign's paragraphs to a Gap.
func (g *Campaign) MoveNote(number int, to journal.Position) error {
	return g.finish(g.Book.MoveNote(number, to, format.Stamp()))
}

// RenameScene rewrites a scene's heading.
func (g *Campaign) RenameScene(scene Line, heading string) error {
	if err := character.CheckName("heading", heading); err != nil {
		return err
	}
	state, heading := g.State(), words.OneLine(heading)
	if latest := &state.Solo.Scene; scene.Title == latest.String() || scene.Title == latest.Title {
		latest.Title = strings.TrimPrefix(heading, solo.Scene{Number: latest.Number}.String()+": ")
	}
	return g.finish(g.Book.Retitle(scene.Number, heading, state, format.Stamp()))
}

// RemoveLines takes lines out of the story, in one step for all the journals that hold them.
func (g *Campaign) RemoveLines(lines ...Line) error {
	numbers := make(map[*Character][]int)
	for _, line := range lines {
		_, found := g.Book.Entry(line.Number)
		if line.Of != nil {
			_, found = line.Of.Record.Entry(line.Number)
		}
		if !found {
			return record.ErrNoEntry
		}
		numbers[line.Of] = append(numbers[line.Of], line.Number)
	}
	stamp := format.Stamp()
	shared := stamp
	shared.Campaign = g.ID.String()
	for _, c := range g.participants() {
		if numbers[c] != nil {
			stamp.Members = append(stamp.Members, string(c.MemberID()))
			c.StopTyping()
			c.Record.RemoveEntries(numbers[c], shared)
			c.touch()
		}
	}
	g.Book.RemoveEntries(numbers[nil], stamp)
	return g.finish(nil)
}
