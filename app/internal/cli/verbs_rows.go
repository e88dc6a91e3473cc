package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

var rowVerbs = []verb{
	act("power NAME [spirit=N] [valor=N] [circle=N] [threshold=N] [resource=NAME points=N] [uses=N] [per=day|scene] [innate=true] [group=NAME] [ROLL] [USE]", readPower),
	act("use-power NAME", func(a *arguments) action.Action {
		return action.UsePower{Name: ownName(a.text(), a.names(character.PowerRow))}
	}),
	remove("remove-power NAME", character.PowerRow),
	act("skill NAME attribute=KEY|percent=N|under=NUMBER [bonus=N]", readSkill),
	act("use-skill NAME"+rollOptions, func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		return action.UseSkill{Name: ownName(a.text(), a.names(character.SkillRow)), Target: target, Circumstances: circumstances}
	}),
	remove("remove-skill NAME", character.SkillRow),
	act("condition NAME [effects=EFFECTS] [damage=EXPR] [heal=EXPR] [rounds=N|days=N|until=scene|rest|removed]", readCondition),
	remove("end-condition NAME", character.ConditionRow),
	act("affected BY name=WHAT [heal=N] [damage=N] [save=SAVE] [half=true] [condition=NAME ...]", readAffected),
	act("titled-note TITLE [text=TEXT] [private=true]", readNote),
	remove("remove-titled-note TITLE", character.NoteRow),
	act("add item|power|skill|condition NAME", readListed),
	act("pin weapon|power|item|skill NAME", func(a *arguments) action.Action {
		pin := a.pin()
		return action.SetPins{Pins: append(a.pinsBut(pin), pin)}
	}),
	act("unpin weapon|power|item|skill NAME", func(a *arguments) action.Action {
		pin := a.pin()
		pins := a.pinsBut(pin)
		if len(pins) == len(a.c.Pinned) {
			a.fail(fmt.Errorf("%s is not pinned", words.Quote(pin.Name)))
		}
		return action.SetPins{Pins: pins}
	}),
}

// names lists those of one kind of the character's rows.
func (a *arguments) names(kind character.RowKind) []string {
	switch kind {
	case character.WeaponRow:
		return kit.Labels(a.c.Weapons)
	case character.ItemRow:
		return kit.Labels(a.c.Inventory())
	case character.PowerRow:
		return kit.Labels(a.sheet().Powers())
	case character.SkillRow:
		return kit.Labels(a.sheet().Skills())
	case character.ConditionRow:
		return kit.Labels(a.c.Conditions)
	default:
		return kit.Labels(a.c.TitledNotes)
	}
}

func remove(usage string, kind character.RowKind) verb {
	return act(usage, func(a *arguments) action.Action {
		return action.RemoveRow{Kind: kind, Name: ownName(a.text(), a.names(kind))}
	})
}

// startRow reads a name, and gives the row that has it, so that only changes need be typed. For a new row, replaces is empty.
func startRow[R kit.Row](a *arguments, rows []R, blank func(name string) R) (row R, replaces string) {
	name := a.leadingName(kit.Labels(rows))
	if index := kit.Index(rows, name); index >= 0 {
		return rows[index], name
	}
	return blank(name), ""
}

func (a *arguments) nameAndText(name, text *string) {
	option(a, "name", name, parseText)
	option(a, "text", text, parseText)
}

func readPower(a *arguments) action.Action {
	power, replaces := startRow(a, a.sheet().HeldPowers(), func(name string) character.Power { return character.Power{Name: name} })
	a.nameAndText(&power.Name, &power.Text)
	option(a, "group", &power.Group, parseText)
	option(a, "uses", &power.Uses, words.ParseNumber)
	option(a, "per", &power.Per, matching("period", kit.Periods()))
	option(a, "innate", &power.Innate, yesOrNo)
	a.cost(&power.Cost)
	a.check(&power.Check)
	a.use(&power.Use)
	power.Spent = min(power.Spent, max(0, power.Uses))
	return action.SetRow{Replaces: replaces, Row: power}
}

func readSkill(a *arguments) action.Action {
	skill, replaces := startRow(a, a.sheet().Skills(), func(name string) character.Skill { return character.Skill{Name: name} })
	if replaces == "" && !a.has("attribute", "percent", "under") {
		a.fail(fmt.Errorf("a new skill needs its roll; the action is: %s", a.usage))
	}
	a.nameAndText(&skill.Name, &skill.Text)
	a.check(&skill.Check)
	return action.SetRow{Replaces: replaces, Row: skill}
}

func readCondition(a *arguments) action.Action {
	condition, replaces := startRow(a, a.c.Conditions, func(name string) character.Condition { return character.Condition{Name: name} })
	a.nameAndText(&condition.Name, &condition.Text)
	option(a, "effects", &condition.Effects, a.parseEffects)
	option(a, "damage", &condition.Damage, parseDice)
	option(a, "heal", &condition.Heal, parseDice)
	a.duration(&condition.Lasts)
	return action.SetRow{Replaces: replaces, Row: condition}
}

func readNote(a *arguments) action.Action {
	note, replaces := startRow(a, a.c.TitledNotes, func(title string) character.Note { return character.Note{Title: title} })
	a.nameAndText(&note.Title, &note.Text)
	option(a, "private", &note.Private, yesOrNo)
	return action.SetRow{Replaces: replaces, Row: note}
}

// readAffected enters another's use, whose dice they have rolled.
func readAffected(a *arguments) action.Action {
	affected := action.Affected{By: a.leadingName(nil)}
	using := &affected.Using
	option(a, "name", &using.Name, parseText)
	a.use(&using.Use)
	if using.Use.Heal.HasDice() || using.Use.Damage.HasDice() {
		a.fail(errors.New("give the healing and the damage as they were rolled, such as damage=9"))
	}
	using.Healed, using.Dealt = using.Use.Heal.Max(), using.Use.Damage.Max()
	return affected
}

// readListed takes a row from the rule set's lists.
func readListed(a *arguments) action.Action {
	lists := a.c.Lists(a.rs)
	switch name(a, "list of", []character.RowKind{character.ItemRow, character.PowerRow, character.SkillRow, character.ConditionRow}) {
	case character.PowerRow:
		return action.SetRow{Row: a.notHeld(listed(a, lists.Powers))}
	case character.SkillRow:
		return action.SetRow{Row: a.notHeld(listed(a, lists.Skills))}
	case character.ConditionRow:
		return action.SetRow{Row: listed(a, lists.Conditions)}
	default:
		return action.AddItems{Items: lists.ReadItems(a.text())}
	}
}

// notHeld keeps a listed row from replacing one that the player may have changed.
func (a *arguments) notHeld(row kit.Row) kit.Row {
	kind := character.KindOf(row)
	if slices.ContainsFunc(a.names(kind), func(name string) bool { return strings.EqualFold(name, row.Label()) }) {
		a.fail(fmt.Errorf("this character already has the %s %s", kind, words.Quote(row.Label())))
	}
	return row
}

func listed[R kit.Row](a *arguments, rows []R) (row R) {
	found, err := words.Match("listed "+string(character.KindOf(row)), a.text(), kit.Labels(rows))
	a.fail(err)
	if err != nil {
		return row
	}
	return rows[kit.Index(rows, found)]
}

func (a *arguments) pin() character.Pin {
	kind := name(a, "kind of action", character.PinnedKinds())
	return character.Pin{Kind: kind, Name: ownName(a.text(), a.names(kind))}
}

func (a *arguments) pinsBut(left character.Pin) (pins []character.Pin) {
	for _, pin := range a.c.Pinned {
		if !pin.Is(left) {
			pins = append(pins, pin)
		}
	}
	return pins
}

func (a *arguments) poolPoints(regain bool) action.Action {
	var pools []kit.Stat
	for _, pool := range a.sheet().Pools() {
		pools = append(pools, pool.ID)
	}
	return action.SpendPool{Pool: string(name(a, "pool", pools)), Points: read(a, words.ParseFraction), Regain: regain}
}
