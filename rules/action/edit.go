package action

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Edit changes one field. Edits are taken even while a question is open.
type Edit interface {
	Action
	isEdit()
}

type edit struct{ always }

func (edit) isEdit() {}

// Edits makes several edits as one step: all of them, or none.
type Edits []Edit

func (Edits) timing() timing { return anyTime }

// check tries the edits in turn on a copy, since one can change what the next may do.
func (edits Edits) check(t *turn) error {
	if len(edits) == 0 {
		return refuse(BadValue, "there is nothing to edit")
	}
	trial := &turn{rs: t.rs, c: t.c.Clone()}
	for _, one := range edits {
		if err := one.check(trial); err != nil {
			return err
		}
		one.apply(trial)
	}
	return nil
}

func (edits Edits) apply(t *turn) {
	for _, one := range edits {
		one.apply(t)
	}
}

func (t *turn) logEdit(field string, changed journal.Figure) {
	t.log(journal.EditKind, journal.Plain, "Edited "+field, cmp.Or(changed, remark("No change")))
}

// SetName renames the character.
type SetName struct {
	edit
	Name string
}

func (a SetName) check(*turn) error { return badValue(character.CheckName("name", a.Name)) }

func (a SetName) apply(t *turn) {
	before := t.c.Name
	t.c.Name = strings.TrimSpace(a.Name)
	t.logEdit("the name", remark(words.Shorten(before, 60)+" → "+words.Shorten(t.c.Name, 60)))
}

// SetNotes replaces the notes that print on the sheet.
type SetNotes struct {
	edit
	Notes string
}

func (a SetNotes) check(*turn) error { return badValue(character.CheckText(a.Notes)) }

func (a SetNotes) apply(t *turn) {
	t.c.Notes = a.Notes
	t.log(journal.EditKind, journal.Plain, "Edited the notes")
}

// SetAttribute sets a score before caps and injuries. Levels already gained
// keep the spirit points that they gave.
type SetAttribute struct {
	edit
	Attribute kit.Attribute
	Score     int
}

func (a SetAttribute) check(*turn) error {
	if !a.Attribute.IsAttribute() {
		return refuse(BadValue, "there is no attribute %s", words.Quote(string(a.Attribute)))
	}
	return badValue(character.CheckRange(a.Attribute.Name(), a.Score, kit.MinScore, kit.MaxScore))
}

func (a SetAttribute) apply(t *turn) {
	score := t.c.Attributes[a.Attribute]
	t.c.Attributes[a.Attribute] = a.Score
	t.logEdit(a.Attribute.Name(), change("base score", &score, a.Score))
}

// SetSaveTarget sets what a save must reach.
type SetSaveTarget struct {
	edit
	Save   roll.Save
	Target int
}

func (a SetSaveTarget) check(t *turn) error {
	return cmp.Or(Save{Save: a.Save}.check(t),
		badValue(character.CheckRange("the "+a.Save.In(t.rs).Name+" target", a.Target, 1, character.MaxSaveTarget)))
}

func (a SetSaveTarget) apply(t *turn) {
	s, row := t.sheet(), a.Save.In(t.rs)
	save, parts := roll.Save(row.ID), s.SaveTarget(a.Save)
	changes := map[roll.Save]int{}
	maps.Copy(changes, t.c.SaveChanges)
	// A target that a class gives goes on falling with the level, so only the difference is kept.
	changes[save] = a.Target - parts[0].Amount
	if s.SetsOwnTarget(save) {
		t.c.SaveTargets[save], changes[save] = a.Target, 0
	}
	t.c.SaveChanges = withoutZeros(changes)
	t.logEdit("the "+row.Name+" save", journal.Change("target", parts.Total(), a.Target))
}

// SetOrientation rewrites the orientation in the player's own words, or clears it.
type SetOrientation struct {
	edit
	Orientation ruleset.Orientation
}

func (a SetOrientation) check(*turn) error {
	if strings.TrimSpace(string(a.Orientation)) == "" {
		return nil
	}
	return badValue(character.CheckName("orientation", string(a.Orientation)))
}

func (a SetOrientation) apply(t *turn) {
	t.c.Orientation = ruleset.Orientation(strings.TrimSpace(string(a.Orientation)))
	t.logEdit("the orientation", remark("Now "+cmp.Or(words.OneLine(string(t.c.Orientation)), "not given")))
	t.lastEntry().About = journal.Orientation
	if t.c.PrivateOrientation {
		t.lastEntry().About = journal.PrivateOrientation
	}
}

// SetPrivateOrientation keeps the orientation off all that is printed or shared.
type SetPrivateOrientation struct {
	edit
	Private bool
}

func (SetPrivateOrientation) check(*turn) error { return nil }

func (a SetPrivateOrientation) apply(t *turn) {
	t.c.PrivateOrientation = a.Private
	title := "Orientation is printed"
	if a.Private {
		title = "Orientation is private"
	}
	t.log(journal.EditKind, journal.Plain, title)
	t.lastEntry().About = journal.Orientation
}

// SetHitPoints corrects current hit or structural points.
type SetHitPoints struct {
	edit
	Points int
}

func (a SetHitPoints) check(t *turn) error {
	if t.c.Dead {
		return t.refuseDead()
	}
	body := t.sheet().Body
	lowest := -character.MaxAmount
	if t.c.HasHealth() || (len(t.c.Agenda) > 0 && t.c.Pending().Kind != character.MortalWound) {
		// Vitality stops at 0, and a death cannot cut into another question.
		lowest = t.sheet().LethalAt() + 1
	}
	return badValue(character.CheckRange(body.Name(), a.Points, lowest, body.Max.Total()+body.Excess()))
}

func (a SetHitPoints) apply(t *turn) {
	t.c.Agenda = nilIfEmpty(slices.DeleteFunc(t.c.Agenda, func(task character.Task) bool {
		return task.Kind == character.MortalWound
	}))
	t.logEdit(t.sheet().Body.Name(), t.setBody(a.Points))
	t.settleWound()
}

// SetSpirit corrects current spirit points.
type SetSpirit struct {
	edit
	Points int
}

func (a SetSpirit) check(t *turn) error {
	return cmp.Or(t.needSoul(), badValue(character.CheckRange("spirit points", a.Points, 0, t.sheet().Spirit.Max.Total())))
}

func (a SetSpirit) apply(t *turn) { t.logEdit("spirit points", t.setSpirit(a.Points)) }

// SetValor corrects current Valor.
type SetValor struct {
	edit
	Points int
}

func (a SetValor) check(t *turn) error {
	lowest := 0
	if t.c.Pending().Kind == character.RollSurvival {
		// The point for the survival under way is paid when its die lands.
		lowest = 1
	}
	if t.c.Valor.System == character.NoValor {
		return refuse(DoesNotApply, "this character has no Valor")
	}
	return badValue(character.CheckRange("Valor", a.Points, lowest, t.sheet().MostValor()))
}

func (a SetValor) apply(t *turn) { t.logEdit("Valor", t.setValor(a.Points)) }
