package action

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// shortName is a row's name as the journal and refusals give it.
func shortName(name string) string { return words.Shorten(name, 60) }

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

// logRefitted settles and logs a change of gear or effects, with each number that has changed since the sheet given.
func (t *turn) logRefitted(before sheet.Sheet, kind journal.Kind, title string, figures ...journal.Figure) {
	figures = append(figures, t.settleItems())
	t.log(kind, journal.Plain, title, slices.Concat(figures, changedNumbers(before, t.sheet()), t.refit())...)
}

func errNoRow(kind character.RowKind) error {
	return refuse(BadValue, "this character no longer has that %s", kind)
}

// findRow finds a row by its id, or refuses.
func findRow[T kit.Thing](rows []T, id kit.ID) (T, error) {
	row, has := kit.Find(rows, id)
	if !has {
		return row, errNoRow(character.KindOf(row))
	}
	return row, nil
}

// needOwn refuses a row that the character lacks, or that can be changed only with its item or in the rules.
func (t *turn) needOwn(pin character.Pin) error {
	row, has := t.sheet().Row(pin)
	power, isPower := row.(kit.Power)
	switch {
	case !has:
		return errNoRow(pin.Kind)
	case isPower && power.Item != "":
		return refuse(DoesNotApply, "%s belongs to %s; change it there", words.Quote(power.Name), words.Quote(power.Group))
	case isPower && t.sheet().IsAbility(pin.ID):
		return refuse(DoesNotApply, "%s comes with the class; change it in the house rules", words.Quote(power.Name))
	}
	return nil
}

// SetRow adds an item, an attack, a power, a skill, a condition or a page, or changes one of these or an animal.
type SetRow struct {
	edit
	// Replaces is the row to change, or empty for a new one. A new condition takes the place of any of its name.
	Replaces kit.ID
	Row      kit.Thing
}

func (a SetRow) check(t *turn) error {
	kind := character.KindOf(a.Row)
	if err := badValue(cmp.Or(a.Row.Validate(), t.rs.Fits(a.Row))); err != nil {
		return err
	}
	if power, is := a.Row.(kit.Power); is && power.Cost.Charges > 0 {
		return refuse(BadValue, "only an item's power can cost charges")
	}
	if item, is := a.Row.(kit.Item); is && a.Replaces == "" {
		return AddItems{Items: kit.Items{item}}.check(t)
	}
	if kind == character.AnimalRow && a.Replaces == "" {
		return errNoRow(kind)
	}
	if kind == character.ItemRow || kind == character.ConditionRow {
		if err := t.checkValorFree(); err != nil {
			return err
		}
	}
	if id := a.replaced(t); id != "" {
		return cmp.Or(t.needOwn(character.Pin{Kind: kind, ID: id}), a.checkName(t, id))
	}
	return cmp.Or(a.checkName(t, ""), checkRoom(kind, len(t.ownRows(kind))+1))
}

func (a SetRow) replaced(t *turn) kit.ID {
	if i := kit.Index(t.c.Conditions, a.Row.Label()); i >= 0 && character.KindOf(a.Row) == character.ConditionRow {
		return cmp.Or(a.Replaces, t.c.Conditions[i].Key())
	}
	return a.Replaces
}

// ownRows are those of a kind that are no part of an item.
func (t *turn) ownRows(kind character.RowKind) []kit.Thing {
	switch kind {
	case character.WeaponRow:
		return kit.Things(t.c.Attacks)
	case character.PowerRow:
		return kit.Things(t.sheet().HeldPowers())
	default:
		return t.sheet().Rows(kind)
	}
}

// checkName keeps a name to one row. Only pages, and items with all that belongs to them, can be namesakes.
func (a SetRow) checkName(t *turn, id kit.ID) error {
	kind := character.KindOf(a.Row)
	rows := t.ownRows(kind)
	old, isOwn := kit.Find(rows, id)
	if kind == character.ItemRow || kind == character.NoteRow || (id != "" && (!isOwn || old.Label() == a.Row.Label())) {
		return nil
	}
	if kit.Index(kit.Without(rows, id), a.Row.Label()) >= 0 {
		return refuse(BadValue, "another %s is already called %s; edit that one, or give this one another name", kind, words.Quote(a.Row.Label()))
	}
	return nil
}

func (a SetRow) apply(t *turn) {
	name, id, isNew := strings.TrimSpace(a.Row.Label()), a.replaced(t), false
	if id == "" {
		id, isNew = kit.FreeID(t.sheet().Rows(character.KindOf(a.Row)), kit.IDOf(name)), true
	}
	title := func(verb, what string) string {
		if !isNew {
			verb = "Edited"
		}
		return verb + " " + shortName(what)
	}
	switch row := a.Row.(type) {
	case kit.Item:
		if isNew {
			AddItems{Items: kit.Items{row}}.apply(t)
		} else {
			t.editItem(id, row)
		}
	case kit.Attack:
		row.ID, row.Name, row.Ammunition = id, name, strings.TrimSpace(row.Ammunition)
		t.setAttack(row, title("Took up", name))
	case kit.Power:
		row.ID, row.Name = id, name
		t.c.Powers = kit.Put(t.c.Powers, row)
		t.log(journal.PowerKind, journal.Plain, title("Learned", name), remark(row.Cost.Describe()), remark(row.DescribeUses()), remark(row.Describe()))
	case bestiary.Animal:
		row.ID, row.Name = id, name
		t.editAnimal(row)
	case kit.Skill:
		row.ID, row.Name = id, name
		t.c.Skills = kit.Put(t.c.Skills, row)
		t.log(journal.GrowthKind, journal.Plain, title("Learned", name), remark(row.Describe()))
	case kit.Condition:
		row.ID, row.Name = id, name
		t.setCondition(row)
	case notebook.Page:
		row.ID = a.Replaces
		t.c.Notebook = t.c.Notebook.With(row)
		// The journal is shared, and the title may be private.
		t.log(journal.EditKind, journal.Plain, title("Wrote", "a page of the notebook"))
	}
}

// setAttack changes the item that an attack belongs to, if there is one.
func (t *turn) setAttack(attack kit.Attack, title string) {
	figure := remark(words.Signed(attack.Bonus) + " to hit, " + attack.Damage.String() + " damage")
	if item, has := kit.Find(t.c.Items, attack.ID); has {
		t.editItem(attack.ID, item.WithWeapon(attack))
		t.addToLog(figure)
		return
	}
	attack.After = len(t.c.Items)
	if old, has := kit.Find(t.c.Attacks, attack.ID); has {
		attack.After = old.After
	}
	t.c.Attacks = kit.Put(t.c.Attacks, attack)
	t.log(journal.GearKind, journal.Plain, title, figure)
}

// RemoveRow takes away an item, an attack, a power, a skill or a page, or ends a condition.
// An item whose attack is taken away stays, and so does what a container or an animal held.
type RemoveRow struct {
	edit
	character.Pin
}

func (a RemoveRow) check(t *turn) error { return cmp.Or(t.needOwn(a.Pin), t.checkValorFree()) }

func (a RemoveRow) apply(t *turn) {
	before := t.sheet()
	row, _ := before.Row(a.Pin)
	name := shortName(row.Label())
	switch a.Kind {
	case character.ItemRow:
		t.c.Items = kit.Without(t.c.Items, a.ID)
		t.logRefitted(before, journal.GearKind, "Gave up "+name)
	case character.WeaponRow:
		t.c.Attacks = kit.Without(t.c.Attacks, a.ID)
		if item, has := kit.Find(t.c.Items, a.ID); has {
			item.Attack, name = nil, "attacking with "+name
			t.c.Items = t.c.Items.Changed(item)
		}
		t.log(journal.GearKind, journal.Plain, "Gave up "+name)
	case character.PowerRow:
		t.c.Powers = kit.Without(t.c.Powers, a.ID)
		t.log(journal.PowerKind, journal.Plain, "Gave up "+name)
	case character.AnimalRow:
		t.c.Animals = kit.Without(t.c.Animals, a.ID)
		t.logRefitted(before, journal.GearKind, "Parted with "+name)
	case character.SkillRow:
		t.c.Skills = kit.Without(t.c.Skills, a.ID)
		t.log(journal.GrowthKind, journal.Plain, "Gave up "+name)
	case character.ConditionRow:
		t.c.Conditions = kit.Without(t.c.Conditions, a.ID)
		t.logRefitted(before, journal.PointsKind, name+" ended")
	case character.NoteRow:
		t.c.Notebook = kit.Without(t.c.Notebook, a.ID)
		t.log(journal.EditKind, journal.Plain, "Removed a page of the notebook")
	}
	// A class must not grant again what the player has given up.
	if before.Grants(a.Pin) && !slices.Contains(t.c.Forgone, a.Pin) {
		t.c.Forgone = append(slices.Clip(t.c.Forgone), a.Pin)
	}
	// Only an item's id is its alone: another row would take over the pin along with the name.
	if a.Kind != character.ItemRow {
		t.c.Pinned = nilIfEmpty(slices.DeleteFunc(slices.Clone(t.c.Pinned), func(pin character.Pin) bool { return pin == a.Pin }))
	}
}
