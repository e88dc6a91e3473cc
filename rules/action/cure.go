package action

import (
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Cure casts a spell on one injury. One casting restores both eyes.
type Cure struct {
	play
	Injury ruleset.MaimingID
	By     ruleset.Cure
	// From picks among like injuries by what they took; otherwise it is the oldest.
	From kit.Stat
}

func (a Cure) find(t *turn) int {
	return slices.IndexFunc(t.c.Injuries, func(injury character.Injury) bool {
		return injury.ID == a.Injury && (a.From == "" || a.From == injury.From)
	})
}

func (a Cure) check(t *turn) error {
	index := a.find(t)
	if index < 0 {
		return refuse(DoesNotApply, "this character has no such injury to cure")
	}
	injury := t.injuryAt(index)
	if !slices.Contains(ruleset.Spells(), a.By) || !slices.Contains(injury.Cures, a.By) {
		return refuse(DoesNotApply, "%s is mended only by %s", injury.Name, injury.Remedies())
	}
	return nil
}

func (a Cure) apply(t *turn) {
	index := a.find(t)
	injury := t.injuryAt(index)
	if t.rs.Maiming(a.Injury).Limit > 0 {
		t.removeInjuries(func(held character.Injury) bool { return held.ID == a.Injury })
	} else {
		t.c.Injuries = nilIfEmpty(slices.Delete(t.c.Injuries, index, index+1))
	}
	t.c.Eyepatch = t.c.Eyepatch && t.lostAnEye()
	t.log(journal.InjuryKind, journal.Valor, "Cured: "+injury.Name, remark("By "+a.By.Name()), remark("No longer: "+injury.Text))
}

func (t *turn) removeInjuries(cured func(character.Injury) bool) {
	t.c.Injuries = nilIfEmpty(slices.DeleteFunc(t.c.Injuries, cured))
}

// nilIfEmpty keeps a character equal to itself after saving and reopening.
func nilIfEmpty[T any](items []T) []T {
	if len(items) == 0 {
		return nil
	}
	return items
}

func (t *turn) lostAnEye() bool {
	return slices.ContainsFunc(t.sheet().Injuries, func(injury sheet.Injury) bool { return injury.Patchable })
}

// Eyepatch buys and wears one, for 1 silver. Change is made, and what the purse lacks is owed.
type Eyepatch struct{ play }

var eyepatchPrice = kit.Coins{Silver: 1}

// Offer is its price and what it would do: "1 silver, attacks −2 → −1".
func (a Eyepatch) Offer(s sheet.Sheet) string {
	patched := s.Character
	patched.Eyepatch = true
	gain := journal.Change("attacks", s.Attack.Total(), sheet.Derive(s.Rules, patched).Attack.Total())
	return words.Joined(", ", eyepatchPrice.Describe()+a.Credit(s), strings.ToLower(gain.String()))
}

// Credit is " on credit" if the purse cannot pay for it, and else empty.
func (Eyepatch) Credit(s sheet.Sheet) string {
	_, owed := s.Character.Coins.Pay(eyepatchPrice)
	return words.When(owed.Worth() > 0, " on credit")
}

func (Eyepatch) check(t *turn) error {
	switch {
	case !t.lostAnEye():
		return refuse(DoesNotApply, "an eyepatch is only for a lost eye")
	case t.c.Eyepatch:
		return refuse(DoesNotApply, "this character already wears an eyepatch")
	}
	return nil
}

func (Eyepatch) apply(t *turn) {
	attack := t.sheet().Attack.Total()
	t.c.Eyepatch = true
	t.log(journal.InjuryKind, journal.Plain, "Put on an eyepatch", journal.Change("attacks", attack, t.sheet().Attack.Total()))
	left, _ := t.c.Coins.Pay(eyepatchPrice)
	t.addToLog(t.setCoins(left)...)
}
