package action

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

var errNoRow = refuse(BadValue, "a row is an item, a power, a skill, a condition or a note")

// shortName is a row's name as the journal and refusals give it.
func shortName(name string) string { return words.Shorten(name, 60) }

// findRow finds a row by name, or says which there are.
func findRow[R kit.Row](kind character.RowKind, rows []R, name string) (int, error) {
	if index := kit.Index(rows, name); index >= 0 {
		return index, nil
	}
	if len(rows) == 0 {
		return 0, refuse(DoesNotApply, "this character has no %s %s, nor any other", kind, words.Quote(name))
	}
	return 0, refuse(BadValue, "this character has no %s %s, only %s", kind, words.Quote(name),
		words.Shorten(words.List(kit.Labels(rows), "and"), 200))
}

// withRow gives a new list with the row at an index, or at the end for −1. The old list is shared with undo.
func withRow[R kit.Row](rows []R, index int, row R) []R {
	if index < 0 {
		return append(slices.Clip(rows), row)
	}
	rows = slices.Clone(rows)
	rows[index] = row
	return rows
}

func withoutRow[R kit.Row](rows []R, name string) []R {
	index := kit.Index(rows, name)
	if index < 0 {
		return rows
	}
	return nilIfEmpty(slices.Concat(rows[:index], rows[index+1:]))
}

func checkRoom(kind character.RowKind, count int) error {
	if count > kind.Most() {
		return refuse(BadValue, "a character has at most %s %ss", words.Number(kind.Most()), kind)
	}
	return nil
}

// checkValorFree keeps an effect from taking away the Valor that a waiting survival die is about to cost.
func (t *turn) checkValorFree() error {
	if t.c.Pending().Kind == character.RollSurvival {
		return t.refuseQuestion()
	}
	return nil
}

// logRefitted logs a change of effects, with each number that has changed since the sheet given.
func (t *turn) logRefitted(before sheet.Sheet, kind journal.Kind, title string, figures ...journal.Figure) {
	t.log(kind, journal.Plain, title, slices.Concat(figures, changedNumbers(before, t.sheet()), t.refit())...)
}

// SetRow adds an item, a power, a skill, a condition or a titled note, or changes one.
type SetRow struct {
	edit
	// Replaces names the row to change. If empty, it is any of the same name.
	Replaces string
	Row      kit.Row
}

func (a SetRow) check(t *turn) error { return cmp.Or(a.checkRow(t), badValue(t.rs.Fits(a.Row))) }

func (a SetRow) checkRow(t *turn) error {
	switch row := a.Row.(type) {
	case character.Item:
		return cmp.Or(badValue(row.Validate()), checkPlace(a, t.c.Inventory()), t.checkValorFree())
	case character.Power:
		return cmp.Or(badValue(row.Validate()), checkPlace(a, t.sheet().HeldPowers()))
	case character.Skill:
		return cmp.Or(badValue(row.Validate()), checkPlace(a, t.sheet().Skills()))
	case character.Condition:
		return cmp.Or(badValue(row.Validate()), checkPlace(a, t.c.Conditions), t.checkValorFree())
	case character.Note:
		return cmp.Or(badValue(row.Validate()), checkPlace(a, t.c.TitledNotes))
	}
	return errNoRow
}

func (a SetRow) oldName() string { return cmp.Or(a.Replaces, a.Row.Label()) }

// checkPlace refuses a row that has no place in its list.
func checkPlace[R kit.Row](a SetRow, rows []R) error {
	kind := character.KindOf(a.Row)
	index, missing := findRow(kind, rows, a.oldName())
	namesake := kit.Index(rows, a.Row.Label())
	switch {
	case missing != nil && a.Replaces != "":
		return missing
	case missing != nil:
		return checkRoom(kind, len(rows)+1)
	case namesake >= 0 && namesake != index:
		return refuse(BadValue, "another %s is already called %s", kind, words.Quote(a.Row.Label()))
	}
	return nil
}

func (a SetRow) apply(t *turn) {
	name := strings.TrimSpace(a.Row.Label())
	switch row := a.Row.(type) {
	case character.Item:
		row.Name = name
		t.setItem(a.oldName(), row)
	case character.Power:
		row.Name = name
		index := kit.Index(t.c.Powers, a.oldName())
		t.c.Powers = withRow(t.c.Powers, index, row)
		t.log(journal.PowerKind, journal.Plain, editedOr("Learned ", index)+shortName(name),
			remark(row.Cost.Describe()), remark(row.DescribeUses()), remark(row.Describe()))
	case character.Skill:
		row.Name = name
		index := kit.Index(t.sheet().Skills(), a.oldName())
		t.c.Skills = withRow(t.c.Skills, kit.Index(t.c.Skills, a.oldName()), row)
		t.log(journal.GrowthKind, journal.Plain, editedOr("Learned ", index)+shortName(name), remark(row.Describe()))
	case character.Condition:
		row.Name = name
		t.setCondition(a.oldName(), row)
	case character.Note:
		row.Title = name
		index := kit.Index(t.c.TitledNotes, a.oldName())
		t.c.TitledNotes = withRow(t.c.TitledNotes, index, row)
		// The journal is shared, and the title may be private.
		t.log(journal.EditKind, journal.Plain, editedOr("Wrote ", index)+"a titled note")
	}
	if !strings.EqualFold(a.oldName(), name) {
		t.forgo(character.KindOf(a.Row), a.oldName())
	}
	t.movePin(character.Pin{Kind: character.KindOf(a.Row), Name: a.oldName()}, name)
}

func editedOr(verb string, index int) string {
	if index >= 0 {
		return "Edited "
	}
	return verb
}

// RemoveRow takes away an item, a power, a skill or a titled note, or ends a condition.
type RemoveRow struct {
	edit
	Kind character.RowKind
	Name string
}

// label is the row's name as the character spells it.
func (a RemoveRow) label(t *turn) (string, error) {
	switch a.Kind {
	case character.ItemRow:
		return labelOf(a, t.c.Inventory())
	case character.PowerRow:
		return labelOf(a, t.sheet().HeldPowers())
	case character.SkillRow:
		return labelOf(a, t.sheet().Skills())
	case character.ConditionRow:
		return labelOf(a, t.c.Conditions)
	case character.NoteRow:
		return labelOf(a, t.c.TitledNotes)
	default:
		return "", errNoRow
	}
}

func labelOf[R kit.Row](a RemoveRow, rows []R) (string, error) {
	index, err := findRow(a.Kind, rows, a.Name)
	if err != nil {
		return "", err
	}
	return rows[index].Label(), nil
}

func (a RemoveRow) check(t *turn) error {
	_, err := a.label(t)
	return cmp.Or(err, t.checkValorFree())
}

func (a RemoveRow) apply(t *turn) {
	label, _ := a.label(t) // The check found it.
	before, name := t.sheet(), shortName(label)
	switch a.Kind {
	case character.ItemRow:
		t.removeItem(a.Name)
		t.logRefitted(before, journal.GearKind, "Gave up "+name)
	case character.PowerRow:
		t.c.Powers = withoutRow(t.c.Powers, a.Name)
		t.log(journal.PowerKind, journal.Plain, "Gave up "+name)
	case character.SkillRow:
		t.c.Skills = withoutRow(t.c.Skills, a.Name)
		t.log(journal.GrowthKind, journal.Plain, "Gave up "+name)
	case character.ConditionRow:
		t.c.Conditions = withoutRow(t.c.Conditions, a.Name)
		t.logRefitted(before, journal.PointsKind, name+" ended")
	default:
		t.c.TitledNotes = withoutRow(t.c.TitledNotes, a.Name)
		t.log(journal.EditKind, journal.Plain, "Removed a titled note")
	}
	t.forgo(a.Kind, a.Name)
	t.unpin(character.Pin{Kind: a.Kind, Name: a.Name})
}

// forgo keeps a class from granting again what the player has renamed or given up.
func (t *turn) forgo(kind character.RowKind, name string) {
	if t.sheet().Grants(kind, name) && !t.c.HasForgone(kind, name) {
		t.c.Forgone = append(slices.Clip(t.c.Forgone), character.Pin{Kind: kind, Name: strings.TrimSpace(name)})
	}
}
