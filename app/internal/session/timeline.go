package session

import (
	"iter"
	"slices"
	"time"

	"unbowed/rules/campaign"
	"unbowed/rules/journal"
)

func (g *Campaign) began() (at time.Time) {
	if len(g.Book.Journal) > 0 {
		at = g.Book.Journal[0].At
	}
	return at
}

// inTimeOrder puts the lines that a merge added to the end of a journal where they happened.
func inTimeOrder(entries []journal.Entry) []journal.Entry {
	for i := 1; i < len(entries); i++ {
		if entries[i].At.Before(entries[i-1].At) {
			return slices.SortedStableFunc(slices.Values(entries), func(a, b journal.Entry) int { return a.At.Compare(b.At) })
		}
	}
	return entries
}

// Timeline is the campaign's entries, among what its members have written since it began and do not keep private.
func (g *Campaign) Timeline() iter.Seq[Line] {
	journals := map[campaign.MemberID][]journal.Entry{"": g.Book.Journal}
	speakers := make(map[*Character]string)
	for _, c := range g.participants() {
		speakers[c] = g.speaker(c)
		entries := inTimeOrder(g.withWithheld(c))
		since, _ := slices.BinarySearchFunc(entries, g.began(), func(entry journal.Entry, at time.Time) int { return entry.At.Compare(at) })
		// An NPC was made during the campaign, and how is no part of its story.
		for !g.State().Has(c.MemberID()) && since < len(entries) && entries[since].Step == "" {
			since++
		}
		if since == 0 && g.State().Solo.Begun() {
			since = creationLength(entries)
		}
		journals[c.MemberID()] = entries[since:]
	}
	return func(yield func(Line) bool) {
		for news := range g.inReadingOrder(campaign.Timeline(journals)) {
			line := Line{Entry: news.Entry, Book: g}
			if c := g.Member(news.Of); c != nil {
				line.Of, line.Book, line.Speaker = c, c, speakers[c]
			}
			line.Secret = g.isSecret(news)
			hidden := line.Of != nil && line.Of.Record.Hides(line.Entry)
			if !hidden && !yield(line) {
				return
			}
		}
	}
}

// creationLength counts the entries that a character was made with, which are no part of a story that they join.
func creationLength(entries []journal.Entry) (n int) {
	for n < len(entries) && entries[n].Step == "" && entries[n].At.Sub(entries[0].At) < time.Millisecond {
		n++
	}
	return n
}

func (g *Campaign) speaker(c *Character) string {
	alone := len(g.State().Members) == 1 && g.State().Has(c.MemberID())
	if alone || campaign.MemberID(g.State().Solo.Tale.Hero) == c.MemberID() {
		return ""
	}
	return g.nameApart(c, shortName)
}

// Excerpt says how much of a campaign's journal to give.
type Excerpt struct {
	// LastNight begins at the latest game night, and ForGM keeps what is for the GM only.
	LastNight, ForGM bool
	// Recap has Entries leave out the bookkeeping.
	Recap bool
}

// Lines is the timeline, oldest first, as the players may read it unless it is for the GM.
func (g *Campaign) Lines(excerpt Excerpt) (lines []Line) {
	for line := range g.Timeline() {
		switch {
		case excerpt.ForGM:
			lines = append(lines, line)
		case !line.Secret:
			line.Entry = line.AsTold()
			lines = append(lines, line)
		}
		if excerpt.LastNight && line.About == journal.GameNight {
			break
		}
	}
	slices.Reverse(lines)
	return lines
}

// Entries is Lines with each speaker in the title.
func (g *Campaign) Entries(excerpt Excerpt) (entries []journal.Entry) {
	if excerpt.Recap {
		return recap(g.Lines(excerpt))
	}
	for _, line := range g.Lines(excerpt) {
		line.Title = line.Headline()
		entries = append(entries, line.Entry)
	}
	return entries
}
