package action

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// SetDetail rewrites one of the things that say who a character is, or clears it.
type SetDetail struct {
	edit
	Detail character.Detail
	Text   string
}

func (a SetDetail) check(*turn) error {
	return cmp.Or(checkOneOf("detail called", a.Detail, character.Details()...), badValue(character.CheckText(a.Text)))
}

func (a SetDetail) apply(t *turn) {
	if t.c.Details == nil {
		t.c.Details = make(map[character.Detail]string)
	}
	t.c.Details[a.Detail] = a.Text
	if strings.TrimSpace(a.Text) == "" {
		delete(t.c.Details, a.Detail)
	}
	if len(t.c.Details) == 0 {
		t.c.Details = nil
	}
	t.log(journal.EditKind, journal.Plain, "Edited the "+string(a.Detail))
}

// GainExperience adds experience, or with a minus takes some away.
type GainExperience struct {
	aside
	Amount int
	Reason string
}

func (a GainExperience) check(t *turn) error {
	if a.Amount == 0 {
		return refuse(BadValue, "0 experience changes nothing")
	}
	return badValue(cmp.Or(character.CheckText(a.Reason),
		character.CheckRange("the experience gained", a.Amount, -t.c.Experience, character.MaxTally-t.c.Experience)))
}

func (a GainExperience) apply(t *turn) {
	title := "Gained " + words.Number(a.Amount) + " experience"
	if a.Amount < 0 {
		title = "Lost " + words.Number(-a.Amount) + " experience"
	}
	t.logWithReason(journal.GrowthKind, title, a.Reason, change("experience", &t.c.Experience, t.c.Experience+a.Amount))
	if t.sheet().Progress().Reached() {
		t.addToLog(remark(fmt.Sprintf("That is enough for level %d", t.c.Level()+1)))
	}
}

// SetBackground replaces the character's background.
type SetBackground struct {
	edit
	Background string
}

func (a SetBackground) check(*turn) error { return badValue(character.CheckText(a.Background)) }

func (a SetBackground) apply(t *turn) {
	t.c.Background = a.Background
	t.log(journal.EditKind, journal.Plain, "Edited the background")
}
