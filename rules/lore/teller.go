package lore

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// Outcome is how a move's roll went. Its name labels a part of a row, and is that of the table for a row without that part.
type Outcome string

// The outcomes.
const (
	Clean   Outcome = "Clean"
	Cost    Outcome = "Cost"
	Setback Outcome = "Setback"
)

// A row is "The scene. // Clean: Words. // Cost: Words. => a doing; another // Setback: Words. => a doing".
const (
	partMark   = " // "
	doingsMark = "=>"
)

// Cast gives the words for placeholders such as {patron}.
type Cast map[string]string

var (
	placeholder  = regexp.MustCompile(`\{[a-z]+\}`)
	sentenceHead = regexp.MustCompile(`(?:^|[.!?] )\{[a-z]+\}`)
)

// Fill replaces the placeholders that it has words for, with a capital where one begins a sentence.
func (c Cast) Fill(text string) string {
	fill := func(slot string) string { return cmp.Or(c[strings.Trim(slot, "{}")], slot) }
	text = sentenceHead.ReplaceAllStringFunc(text, func(head string) string {
		at := strings.Index(head, "{")
		return head[:at] + words.Capital(fill(head[at:]))
	})
	return placeholder.ReplaceAllStringFunc(text, fill)
}

// Teller draws and reads the lines of one quest.
type Teller struct {
	Rules *ruleset.Ruleset
	Foes  bestiary.Bestiary
	// Own are the player's tables, and any others that they may link to.
	Own  []tables.Table
	Cast Cast
	// Seen names the rows already drawn, the latest last. None comes again until its table has run out.
	Seen []string
	// Hero is a name that no row may bring on as a stranger's.
	Hero string
	Dice dice.Source
}

// Draw tells a row of a table, as it goes for an outcome.
func (t *Teller) Draw(name Table, outcome Outcome) (Result, error) {
	return t.draw(name, outcome, nil)
}

// draw is given the tables that led to this one, which it does not enter again.
func (t *Teller) draw(name Table, outcome Outcome, trail []Table) (Result, error) {
	all := slices.Concat(t.Own, Tables())
	place := indexOf(all, name)
	if place < 0 {
		return Result{}, fmt.Errorf("there is no table %s", words.Quote(string(name)))
	}
	row, err := t.unseenRow(all[place])
	if err != nil {
		return Result{}, err
	}
	var told Result
	parts, hasOutcome := partsFor(row, outcome)
	for _, part := range parts {
		line, err := tables.Fill(part, all, t.Dice)
		if err != nil {
			return Result{}, err
		}
		if place < len(t.Own) {
			told = told.Plus(t.Mentioned(line))
		} else {
			told = told.Plus(t.Read(line))
		}
	}
	if !hasOutcome && outcome != Clean {
		told.then = append(told.then, Table(outcome))
	}
	return t.follow(told, append(slices.Clip(trail), name))
}

// follow draws the hazards and finds that a result leads to.
func (t *Teller) follow(told Result, trail []Table) (Result, error) {
	for _, next := range told.then {
		if slices.Contains(trail, next) {
			continue
		}
		more, err := t.draw(next, Clean, trail)
		if err != nil {
			return Result{}, err
		}
		told = told.Plus(more)
	}
	told.then = nil
	return told, nil
}

// unseenRow rolls the table's dice, and goes on to the next row that fits and was never seen, or else was seen longest ago.
func (t *Teller) unseenRow(table tables.Table) (string, error) {
	const remembered = 1000
	rolled, err := table.Dice.Roll(t.Dice)
	if err != nil {
		return "", err
	}
	keyOf := func(at int) string { return fmt.Sprint(table.Name, "#", at) }
	first := slices.IndexFunc(table.Entries, func(e tables.Entry) bool { return rolled.Total <= e.To })
	best, bestSeen := first, len(t.Seen)
	for step := 0; step < len(table.Entries) && bestSeen >= 0; step++ {
		at := (first + step) % len(table.Entries)
		if seen := slices.Index(t.Seen, keyOf(at)); seen < bestSeen && t.fits(table.Entries[at].Text) {
			best, bestSeen = at, seen
		}
	}
	key := keyOf(best)
	seen := slices.DeleteFunc(slices.Clone(t.Seen), func(other string) bool { return other == key })
	seen = append(seen, key)
	t.Seen = seen[max(0, len(seen)-remembered):]
	return table.Entries[best].Text, nil
}

func (t *Teller) fits(row string) bool { return !strings.Contains(row, "person: "+t.Hero+",") }

// partsFor gives a row's parts that have no label, and that for the outcome if it has one.
func partsFor(row string, outcome Outcome) (parts []string, hasOutcome bool) {
	for part := range strings.SplitSeq(row, partMark) {
		label, text, _ := strings.Cut(part, ": ")
		switch {
		case Outcome(label) == outcome:
			parts, hasOutcome = append(parts, text), true
		case !slices.Contains([]Outcome{Clean, Cost, Setback}, Outcome(label)):
			parts = append(parts, part)
		}
	}
	return parts, hasOutcome
}
