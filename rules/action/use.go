package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// UseItem takes a charge of an item, or else one of it, and does what it does. One who is down can still be given a potion.
type UseItem struct {
	play
	Item    kit.ID
	Targets character.Targets
}

func (a UseItem) check(t *turn) error {
	item, err := findRow(t.c.Items, a.Item)
	if err != nil {
		return err
	}
	use := item.Use
	wasted := error(nil)
	if a.Targets.IsZero() && !use.Heal.IsZero() && use.Damage.IsZero() && use.Condition == nil {
		wasted = Heal{Amount: 1}.check(t)
	}
	return cmp.Or(t.needToSpend(item, min(1, item.Charges)), wasted, t.checkRoomFor(use, a.Targets))
}

func (a UseItem) apply(t *turn) {
	before := t.sheet()
	item, _ := kit.Find(t.c.Items, a.Item)
	take := t.takeItems
	if item.Charges > 0 {
		take = t.takeCharges
	}
	t.logRefitted(before, journal.GearKind, usedTitle(item.Name, a.Targets), take(item, 1))
	t.goOnUsing(character.Using{Name: shortName(item.Name), Use: item.Use, Targets: a.Targets})
}

func usedTitle(name string, targets character.Targets) string {
	return "Used " + shortName(name) + words.When(targets.Whom != "", " on "+shortName(targets.Whom))
}

// checkRoomFor refuses a use on an animal that is not there, or one that would put a condition too many on its user.
func (t *turn) checkRoomFor(use kit.Use, targets character.Targets) error {
	if targets.Animal != "" {
		_, err := findRow(t.c.Animals, targets.Animal)
		return err
	}
	if use.Condition == nil || !targets.IsZero() {
		return nil
	}
	return checkRoom(character.ConditionRow, len(roll.PutOn(t.c.Conditions, *use.Condition)))
}

// goOnUsing queues the next roll of a use. Each roll carries the rest, so that a retake can still lead to it.
func (t *turn) goOnUsing(using character.Using) {
	switch fizzles, check := using.Fizzles, using.Check; {
	case len(fizzles) > 0:
		using.Fizzles = nilIfEmpty(fizzles[1:])
		t.next(character.Task{Kind: character.RollTrait, Trait: fizzles[0], Using: &using})
	case check != nil:
		using.Check = nil
		t.next(character.Task{Kind: character.RollTest, Test: *check, Using: &using})
	case !using.Use.IsZero():
		t.next(character.Task{Kind: character.RollUse, Using: &using})
	}
}

// followPassed goes on with the use that a roll was for, if any. That roll then stands, or the use could come twice.
func (t *turn) followPassed(task character.Task) {
	if task.Using == nil {
		return
	}
	// An attack on an unknown armor class may yet have missed, and its use reaches nobody.
	if task.Test.Kind != roll.AttackTest || task.Test.Target > 0 {
		t.letLastRollStand()
	}
	t.goOnUsing(*task.Using)
}

func (t *turn) rollUse(using character.Using) (err error) {
	use := using.Use
	using.Healed, using.Dealt, using.Kinds, err = roll.UsePoints(using.Name, use, func(points roll.Points) (dice.Result, error) {
		points.Whom = shortName(using.Targets.Whom)
		return t.rollUsePoints(points)
	})
	if err != nil {
		return err
	}
	if !use.Damage.IsZero() {
		t.addToLog(remark(use.DescribeSave()), t.breakPeace())
	}
	switch {
	case using.Targets.Animal != "":
		return t.useOnAnimal(using)
	case !using.Targets.IsZero():
		return t.sendUse(using)
	case use.Damage.IsZero():
		t.receive(using)
	default:
		// Its damage and its save are for whoever the table says, and never for the user.
		using.Dealt = 0
		t.takeUse(using)
	}
	return nil
}

func (t *turn) rollUsePoints(points roll.Points) (dice.Result, error) {
	rolled, dropped, err := t.rollBetter(points.Dice)
	t.logPoints(points, rolled)
	t.addToLog(dropped)
	return rolled, err
}

// rollOthersPoints is for dice that are not the character's own, and so have none of its advantage.
func (t *turn) rollOthersPoints(points roll.Points) (dice.Result, error) {
	rolled, err := points.Dice.RollOrTotal(t.dice, 0)
	if points.Dice.HasDice() {
		t.logPoints(points, rolled)
	}
	return rolled, err
}

func (t *turn) logPoints(points roll.Points, rolled dice.Result) {
	_, title := points.From(rolled)
	t.log(journal.RollKind, journal.Plain, title, journal.Roll(rolled))
	t.lastEntry().About = journal.Prelude
}

// useOnAnimal throws the animal's save, if the use allows one. One that has gone meanwhile is passed over.
func (t *turn) useOnAnimal(using character.Using) error {
	animal, has := kit.Find(t.c.Animals, using.Targets.Animal)
	if save := t.rs.SaveOn(using.Use.Save); has && save.ID != "" {
		test, err := animal.Save(save).Thrown(t.dice)
		if err != nil {
			return err
		}
		t.log(journal.RollKind, journal.Plain, test.Name()+" "+string(test.Outcome()), working(test))
		using.Saved = test.Passes()
	}
	t.affectAnimal(using.Targets.Animal, using)
	return nil
}

// sendUse leaves a use for the table to deliver, once for the members and once for each foe, whose save it throws.
func (t *turn) sendUse(using character.Using) error {
	if to := using.Targets; len(to.Members)+len(to.Foes) == 0 && using.Use.Condition != nil {
		// Only the journal can tell the player what to pass on.
		given := kit.Use{Save: using.Use.Save, Condition: using.Use.Condition}
		t.log(journal.PowerKind, journal.Plain, shortName(given.Condition.Name)+" is for "+shortName(to.Whom), remark(given.Describe()))
	}
	var sent []character.Using
	for i, foe := range using.Targets.Foes {
		one := using
		one.Targets = character.Targets{Foes: []int{foe}}
		if i < len(using.Targets.Saves) {
			save, err := using.Targets.Saves[i].Thrown(dice.ForFoes(t.dice))
			if err != nil {
				return err
			}
			// Its dice go in the table's journal.
			one.Targets.Saves, t.logged = []roll.Test{save}, len(t.dice.Rolled())
		}
		sent = append(sent, one)
	}
	using.Targets.Foes, using.Targets.Saves = nil, nil
	t.uses = append(append(t.uses, sent...), using)
	return nil
}

// takeUse is what a use does to this character.
func (t *turn) takeUse(using character.Using) {
	using = using.AfterSave()
	switch {
	case using.Use.Heal.IsZero():
	case t.c.IsConstruct():
		t.log(journal.PointsKind, journal.Plain, using.Name+" healed nothing", remark("A Construct needs repair"))
	default:
		t.mend("Healed", using.Healed)
	}
	if condition := using.Use.Condition; condition != nil {
		t.putOn(*condition)
	}
	if using.Dealt > 0 {
		Damage{Amount: using.Dealt, Kinds: using.Kinds}.apply(t)
	}
}

func (t *turn) putOn(condition kit.Condition) {
	if err := t.checkRoomFor(kit.Use{Condition: &condition}, character.Targets{}); err != nil {
		t.log(journal.PointsKind, journal.Harm, shortName(condition.Name)+" did not take hold", remark(words.Sentence(err)))
		return
	}
	prolonged := roll.Prolonged(t.c.Conditions, condition)
	if prolonged.Lasts == condition.Lasts {
		t.timed = append(t.timed, condition.Name)
	}
	SetRow{Row: prolonged}.apply(t)
}

// Affected is an item or a power reaching this character at a table, with its dice already rolled.
type Affected struct {
	play
	// By is empty for the GM's own word, which needs no announcing and can repair a Construct.
	By    string          `json:"by"`
	Using character.Using `json:"using"`
}

func (a Affected) check(t *turn) error {
	return badValue(cmp.Or(character.CheckText(a.By), character.CheckName("name of what was used", a.Using.Name), a.Using.Validate(t.rs)))
}

func (a Affected) apply(t *turn) {
	using := a.Using
	using.Name, using.Targets = shortName(using.Name), character.Targets{}
	switch {
	case a.By != "":
		t.log(journal.PowerKind, journal.Plain, fmt.Sprintf("Reached by %s's %s", shortName(a.By), using.Name))
		t.lastEntry().About = journal.Echo
	case t.c.IsConstruct() && !using.Use.Heal.IsZero():
		t.mend("Repaired", using.Healed)
		using.Use.Heal = dice.Expr{}
	}
	t.receive(using)
}

// receive has a use land on this character, after any save against it.
func (t *turn) receive(using character.Using) {
	t.next(character.Task{Kind: character.TakeUse, Using: &using})
	if save := t.rs.SaveOn(using.Use.Save); save.ID != "" {
		t.next(character.Task{Kind: character.RollTest, Test: t.sheet().Save(roll.Save(save.ID))})
	}
}

// noteSaved tells a use that waits behind a save that the save has passed.
func (t *turn) noteSaved() {
	if t.c.Pending().Kind == character.TakeUse {
		using := *t.c.Pending().Using
		using.Saved = true
		t.c.Agenda[0].Using = &using
	}
}

// usePurpose says what the dice of a use are for.
func usePurpose(using character.Using) string {
	text := using.Name + ": " + kit.Use{Heal: using.Use.Heal, Damage: using.Use.Damage}.Describe()
	if using.Use.Save != "" && len(using.Targets.Foes) > 0 {
		text += ", then each foe's save"
	}
	return text
}
