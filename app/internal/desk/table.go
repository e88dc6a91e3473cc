package desk

import (
	"errors"
	"slices"
	"time"

	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Table is the open campaign. A step changes it and its members together, and is saved as one.
type Table struct {
	store.Campaign
	// Members holds those whose files were found, and Files every character that could join or is an NPC.
	Members map[campaign.MemberID]*Character
	Files   map[campaign.MemberID]store.Entry
	// Waiting is a die of the campaign's own that the player is rolling by hand.
	Waiting *WaitingDie
	// Touched is the members that the latest step changed.
	Touched []campaign.MemberID

	desk   *Desk
	keeper *Keeper
	file   *file
	edits  int
	// unsaved members are written with the campaign until that has succeeded.
	unsaved   []*Character
	rules     *ruleset.Ruleset
	rulesText string
}

// WaitingDie holds a move until all its dice are in. Nothing has happened yet, so it is not saved.
type WaitingDie struct {
	Sides int
	For   string

	move  campaign.Move
	faces []int
}

// State is the campaign as it stands.
func (t *Table) State() campaign.State { return t.Book.State }

// Rules are the campaign's own. Ones that no longer load give way to the standard game.
func (t *Table) Rules() *ruleset.Ruleset { return t.load(t.State().HouseRules) }

func (t *Table) load(text string) *ruleset.Ruleset {
	if t.rules == nil || t.rulesText != text {
		rules, err := ruleset.Load(text)
		if t.rules, t.rulesText = rules, text; err != nil {
			t.rules = ruleset.Standard()
		}
	}
	return t.rules
}

// Party is the members as the rules take them.
func (t *Table) Party() campaign.Party {
	party := make(campaign.Party)
	for id, c := range t.Members {
		party[id] = campaign.Seat{Rules: c.Rules, Character: c.Record.State}
	}
	return party
}

var errDieWaits = errors.New("enter the waiting die first, or cancel it")

// Check says why a move cannot be made now, or gives nil.
func (t *Table) Check(m campaign.Move) error {
	if t.Waiting != nil {
		return errDieWaits
	}
	return campaign.Check(t.State(), t.Party(), m)
}

// Do makes a move, with the program's dice or the player's own.
func (t *Table) Do(m campaign.Move) error {
	if t.Waiting != nil {
		return errDieWaits
	}
	return t.play(m, nil, t.desk.source())
}

// Face answers the waiting die.
func (t *Table) Face(face int) error {
	if err := dice.CheckFace(face, t.Waiting.Sides); err != nil {
		return err
	}
	return t.play(t.Waiting.move, append(slices.Clip(t.Waiting.faces), face), dice.ByHand{})
}

// RollWaiting leaves the waiting die, and any after it, to the program.
func (t *Table) RollWaiting() error { return t.play(t.Waiting.move, t.Waiting.faces, t.desk.Random) }

// CancelWaiting gives up the move whose die waits.
func (t *Table) CancelWaiting() {
	t.Waiting = nil
	t.desk.Changed()
}

func (t *Table) play(m campaign.Move, faces []int, then dice.Source) error {
	outcome, err := campaign.Apply(t.State(), t.Party(), m, dice.Scripted(faces, then))
	if waiting, waits := errors.AsType[dice.WaitingError](err); waits {
		purpose, _ := errors.AsType[campaign.Waiting](err)
		t.Waiting = &WaitingDie{waiting.Sides, purpose.For, m, faces}
		t.desk.Changed()
		return nil
	}
	if t.Waiting = nil; err != nil {
		return err
	}
	t.take(outcome)
	return nil
}

// take writes an outcome into every book that it touches, under one id.
func (t *Table) take(outcome campaign.Outcome) {
	stamp, label := store.Stamp(), "the next turn"
	entries := make(map[campaign.MemberID][]journal.Entry)
	for i, news := range outcome.News {
		// A microsecond between entries keeps their order across the journals.
		news.At = stamp.At.Add(time.Duration(i) * time.Microsecond)
		if entries[news.Of] = append(entries[news.Of], news.Entry); i == 0 {
			label = news.Title
		}
	}
	own, shared := stamp, stamp
	shared.Campaign, t.Touched = t.ID.String(), nil
	for _, member := range t.State().Members {
		if _, changed := outcome.Changed[member.ID]; changed {
			t.Touched = append(t.Touched, member.ID)
		}
	}
	for id, state := range outcome.Changed {
		c := t.Members[id]
		if state.HouseRules != c.Record.State.HouseRules {
			c.Carry(t.load(outcome.State.HouseRules))
		}
		c.Record.Become(state, entries[id], record.Label(entries[id]), shared)
		own.Members = append(own.Members, string(id))
		t.enlist(c)
	}
	slices.Sort(own.Members)
	t.Book.Become(outcome.State, entries[""], label, own)
	t.changed()
}

// enlist has a member that a step changed saved with the campaign.
func (t *Table) enlist(c *Character) {
	if !slices.Contains(t.unsaved, c) {
		t.unsaved = append(t.unsaved, c)
	}
	c.edits++
	c.savedBy = t
	c.derive()
}

func (t *Table) changed() {
	t.edits++
	t.save()
	t.seatNewcomers()
	t.desk.Changed()
}

// Jot writes a note in the campaign's journal.
func (t *Table) Jot(text string) error { return t.note(t.Book.Jot(text, store.Stamp().At)) }

// EditNote rewrites a note of the campaign's journal.
func (t *Table) EditNote(number int, text string) error {
	return t.note(t.Book.EditNote(number, text, store.Stamp()))
}

// DeleteNote removes a note from the campaign's journal.
func (t *Table) DeleteNote(number int) error { return t.note(t.Book.DeleteNote(number, store.Stamp())) }

func (t *Table) note(err error) error {
	if err == nil {
		t.changed()
	}
	return err
}

func (t *Table) began() (at time.Time) {
	if len(t.Book.Journal) > 0 {
		at = t.Book.Journal[0].At
	}
	return at
}

// Journals are the campaign's, and what its members have shared since it began, for campaign.Timeline.
func (t *Table) Journals() map[campaign.MemberID][]journal.Entry {
	journals := map[campaign.MemberID][]journal.Entry{"": t.Book.Journal}
	for _, member := range t.State().Members {
		if c := t.Members[member.ID]; c != nil {
			entries := c.Record.Shared().Journal
			since, _ := slices.BinarySearchFunc(entries, t.began(), func(entry journal.Entry, at time.Time) int { return entry.At.Compare(at) })
			journals[member.ID] = entries[since:]
		}
	}
	return journals
}

// NameOf is a member's name as it is now, or as it was on joining.
func (t *Table) NameOf(id campaign.MemberID) string {
	if c := t.Members[id]; c != nil {
		return words.Shorten(c.Sheet.Name(), 60)
	}
	for _, member := range slices.Concat(t.State().Members, t.State().NPCs) {
		if member.ID == id {
			return member.Name
		}
	}
	return "a former member"
}
