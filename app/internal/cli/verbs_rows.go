package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

var rowVerbs = []verb{
	act("power NAME [spirit=N] [valor=N] [circle=N] [threshold=N] [ap=N] [resource=NAME points=N] [uses=N] [per=day|scene] [innate=true] [group=NAME] "+
		"[item=ITEM] [charges=N] [ROLL] [USE]", readPower),
	act("use-power NAME"+onOption+rollOptions+" [extra=EXPR]", func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		option(a, "extra", &circumstances.Extra, dice.Parse)
		return action.UsePower{Targets: a.targets(), Power: a.held(character.PowerRow), Target: target, Circumstances: circumstances}
	}),
	act("remove-power NAME", readRemovePower),
	act("skill NAME attribute=KEY|percent=N|under=NUMBER [bonus=N]", readSkill),
	act("use-skill NAME"+rollOptions, func(a *arguments) action.Action {
		target, circumstances := a.circumstances()
		return action.UseSkill{Skill: a.held(character.SkillRow), Target: target, Circumstances: circumstances}
	}),
	remove("remove-skill NAME", character.SkillRow),
	act("condition NAME [effects=EFFECTS] [damage=EXPR] [heal=EXPR] [helpless=true] [turncoat=true] [fragile=true] [rounds=N|days=N|until=scene|rest|removed]", readCondition),
	remove("end-condition NAME", character.ConditionRow),
	act("affected BY name=WHAT [heal=N] [damage=N] [save=SAVE] [half=true] [condition=NAME ...]", readAffected),
	act("titled-note TITLE [text=TEXT] [private=true] [topic=person|place|quest|note] [closed=true]", readNote),
	remove("remove-titled-note TITLE", character.NoteRow),
	act("add item|power|skill|condition|animal NAME", readListed),
	act("pin weapon|power|item|skill NAME", func(a *arguments) action.Action {
		pin := a.pin()
		return action.SetPins{Pins: append(a.pinsBut(pin), pin)}
	}),
	act("unpin weapon|power|item|skill NAME", func(a *arguments) action.Action {
		pin := a.pin()
		if row, has := a.sheet().Row(pin); has && !slices.Contains(a.c.Pinned, pin) {
			a.fail(fmt.Errorf("%s is not pinned", words.Quote(row.Label())))
		}
		return action.SetPins{Pins: a.pinsBut(pin)}
	}),
}

func remove(usage string, kind character.RowKind) verb {
	return act(usage, func(a *arguments) action.Action {
		return action.RemoveRow{Pin: character.Pin{Kind: kind, ID: a.held(kind)}}
	})
}

func (a *arguments) nameAndText(name, text *string) {
	option(a, "name", name, parseText)
	option(a, "text", text, parseText)
}

func readPower(a *arguments) action.Action {
	name := a.leadingName()
	item, powers := a.itemOfPower(name), a.sheet().HeldPowers()
	if item.Key() != "" {
		powers = item.Powers
	}
	power, replaces := startRow(a, name, powers, kit.Power{Name: name})
	a.nameAndText(&power.Name, &power.Text)
	option(a, "group", &power.Group, parseText)
	option(a, "uses", &power.Uses, words.ParseNumber)
	option(a, "per", &power.Per, matching("period", kit.Periods()))
	option(a, "innate", &power.Innate, yesOrNo)
	a.cost(&power.Cost)
	a.check(&power.Check)
	a.use(&power.Use)
	power.Spent = min(power.Spent, max(0, power.Uses))
	if item.Key() == "" {
		return action.SetRow{Replaces: replaces, Row: power}
	}
	power.ID = cmp.Or(replaces, kit.FreeID(powers, power.Key()))
	item.Powers = kit.Put(item.Powers, power)
	return action.SetRow{Replaces: item.Key(), Row: item}
}

// itemOfPower is the one that the option names, or else the one that has a power of that name which the character itself lacks.
func (a *arguments) itemOfPower(name string) kit.Item {
	var id kit.ID
	if powers := a.sheet().AllPowers(); indexOfName(powers, name) >= 0 {
		id = powers[indexOfName(powers, name)].Item
	}
	option(a, "item", &id, func(typed string) (kit.ID, error) { return a.heldAs(character.ItemRow, typed), nil })
	item, _ := kit.Find(a.c.Items, id)
	return item
}

func readRemovePower(a *arguments) action.Action {
	power, _ := kit.Find(a.sheet().AllPowers(), a.held(character.PowerRow))
	item, isItems := kit.Find(a.c.Items, power.Item)
	if !isItems {
		return action.RemoveRow{Pin: character.PinOf(power)}
	}
	own := slices.IndexFunc(item.Powers, func(own kit.Power) bool { return item.PowerID(own) == power.ID })
	item.Powers = kit.Without(item.Powers, item.Powers[own].Key())
	return action.SetRow{Replaces: item.Key(), Row: item}
}

func readSkill(a *arguments) action.Action {
	name := a.leadingName()
	skill, replaces := startRow(a, name, a.sheet().Skills(), kit.Skill{Name: name})
	if replaces == "" && !a.has("attribute", "percent", "under") {
		a.fail(fmt.Errorf("a new skill needs its roll; the action is: %s", a.usage))
	}
	a.nameAndText(&skill.Name, &skill.Text)
	a.check(&skill.Check)
	return action.SetRow{Replaces: replaces, Row: skill}
}

func readCondition(a *arguments) action.Action {
	name := a.leadingName()
	condition, replaces := startRow(a, name, a.c.Conditions, kit.Condition{Name: name})
	a.nameAndText(&condition.Name, &condition.Text)
	option(a, "effects", &condition.Effects, a.parseEffects)
	option(a, "damage", &condition.Damage, parseDice)
	option(a, "heal", &condition.Heal, parseDice)
	option(a, "helpless", &condition.Helpless, yesOrNo)
	option(a, "turncoat", &condition.Turncoat, yesOrNo)
	option(a, "fragile", &condition.Fragile, yesOrNo)
	a.duration(&condition.Lasts)
	return action.SetRow{Replaces: replaces, Row: condition}
}

func readNote(a *arguments) action.Action {
	name := a.leadingName()
	note, replaces := startRow(a, name, a.c.Notebook, notebook.Page{Title: name})
	a.nameAndText(&note.Title, &note.Text)
	option(a, "private", &note.Private, yesOrNo)
	option(a, "topic", &note.Topic, notebook.ParseTopic)
	option(a, "closed", &note.Closed, yesOrNo)
	return action.SetRow{Replaces: replaces, Row: note}
}

// readAffected enters another's use, whose dice they have rolled.
func readAffected(a *arguments) action.Action {
	affected := action.Affected{By: a.leadingName()}
	using := &affected.Using
	option(a, "name", &using.Name, parseText)
	a.use(&using.Use)
	if using.Use.Heal.HasDice() || using.Use.Damage.HasDice() {
		a.fail(errors.New("give the healing and the damage as they were rolled, such as damage=9"))
	}
	var err error
	using.Healed, using.Dealt, using.Kinds, err = roll.UsePoints(using.Name, using.Use, func(points roll.Points) (dice.Result, error) {
		return points.Dice.Roll(dice.ByHand{})
	})
	a.fail(err)
	return affected
}

// readListed takes a row from the rule set's lists.
func readListed(a *arguments) action.Action {
	lists := a.c.Lists(a.rs)
	switch name(a, "list of", []character.RowKind{character.ItemRow, character.PowerRow, character.SkillRow, character.ConditionRow, character.AnimalRow}) {
	case character.AnimalRow:
		return readNewAnimal(a)
	case character.PowerRow:
		return action.SetRow{Row: listed(a, lists.Powers)}
	case character.SkillRow:
		return action.SetRow{Row: listed(a, lists.Skills)}
	case character.ConditionRow:
		return action.SetRow{Row: listed(a, lists.Conditions)}
	default:
		return readGear(a, lists)
	}
}

func readGear(a *arguments, lists kit.Lists) action.Action {
	found := lists.ReadGear(a.text())
	for _, f := range found {
		if f.Near != "" {
			a.remarks = append(a.remarks, fmt.Sprintf("%s is not on the lists; did you mean %s?", words.Quote(f.Typed), f.Near))
		}
	}
	loot, err := found.Loot()
	a.fail(err)
	return action.AddLoot(loot)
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
	return character.Pin{Kind: kind, ID: a.held(kind)}
}

func (a *arguments) poolPoints(regain bool) action.Action {
	var pools []kit.Stat
	for _, pool := range a.sheet().Pools() {
		pools = append(pools, pool.ID)
	}
	return action.SpendPool{Pool: string(name(a, "pool", pools)), Points: read(a, words.ParseFraction), Regain: regain}
}

func (a *arguments) pinsBut(left character.Pin) []character.Pin {
	return slices.DeleteFunc(a.sheet().Pinned(), func(pin character.Pin) bool { return pin == left })
}
