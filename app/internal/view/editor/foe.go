package editor

import (
	"cmp"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Foe makes the fields for a kind of foe, and a way to read what they hold.
func (e *Editor) Foe(ui *view.UI, kind bestiary.Kind) (fields []fyne.CanvasObject, read func() bestiary.Kind) {
	name := e.Line("Name", "Marsh Troll", &kind.Name)
	block, read := e.statBlock(&kind)
	conditions := List(e, &kind.Conditions, Lines[kit.Condition]{Title: "Starts with", Noun: "a condition", Fields: e.namedCondition})
	spoils := e.followUsual(e.Spoils(ui, &kind.Spoils, nil), &kind.Spoils.Experience, func() int { return bestiary.UsualExperience(kind.HitDice) })
	kind.Morale = kind.MoraleScore()
	head := widgets.TopRow(8, widgets.Grow(name), widgets.Wide(170, e.Number("Morale, from 2 to 12", &kind.Morale)))
	return slices.Concat(fieldsOf(head), block, fieldsOf(e.Tick("It is undead or unholy", &kind.Unholy), conditions, Section("Spoils", spoils))), read
}

// animal keeps the wounds of one whose hit points are changed.
func (e *Editor) animal(animal bestiary.Animal) (fields []fyne.CanvasObject, read func() kit.Thing) {
	wounds := animal.HitPoints - animal.Left
	head := Across(e.name("Thistle", &animal.Name), e.Line("It is a", "Mule", &animal.KindName), e.Pounds("Pounds that it can carry", &animal.Capacity))
	block, readBlock := e.statBlock(&animal.Kind)
	return slices.Insert(block, 0, head), func() kit.Thing {
		animal.Kind = readBlock()
		animal.Left = max(0, animal.HitPoints-wounds)
		return animal
	}
}

// statBlock is what foes and animals have alike.
func (e *Editor) statBlock(kind *bestiary.Kind) (fields []fyne.CanvasObject, read func() bestiary.Kind) {
	points := kind.Rolled
	if points.IsZero() {
		points, _ = dice.Parse(words.Number(kind.HitPoints)) // A number always reads as dice.
	}
	emblems := view.NamedOptions(append(ruleset.Emblems(), ""), "Star")
	numbers := Across(e.Number("Hit dice", &kind.HitDice), e.Dice("Hit points, or dice", "4d8", &points), e.Number("Armor class", &kind.ArmorClass),
		Pick(e, "Emblem", &kind.Emblem, emblems...))
	saves, readSaves := e.saves(kind)
	attacks := List(e, &kind.Attacks, Lines[kit.Attack]{Title: "Attacks", Noun: "an attack", Fields: e.attack})
	powers := List(e, &kind.Powers, Lines[kit.Power]{Title: "Powers", Noun: "a power", Blank: kit.Power{Per: kit.PerScene}, Fields: e.foesPower})
	traits := List(e, &kind.Traits, Lines[bestiary.Trait]{Title: "Traits", Noun: "a trait", Fields: e.trait})
	return fieldsOf(numbers, saves, attacks, powers, traits, e.Effects("Resistances and other effects", &kind.Effects)), func() bestiary.Kind {
		kind.HitPoints, kind.Rolled = points.Max(), dice.Expr{}
		if points.HasDice() {
			kind.Rolled = points
		}
		kind.Saves = readSaves()
		return kind.Tidied()
	}
}

func (e *Editor) saves(kind *bestiary.Kind) (fyne.CanvasObject, func() map[roll.Save]int) {
	saves := roll.Saves()
	targets, fields := make([]int, len(saves)), make([]fyne.CanvasObject, len(saves))
	for i, save := range saves {
		targets[i] = kind.SaveTarget(save)
		fields[i] = e.followUsual(e.Number(save.Name()+" save", &targets[i]), &targets[i], func() int { return bestiary.UsualSaves(kind.HitDice)[save] })
	}
	return Across(fields...), func() map[roll.Save]int {
		all := make(map[roll.Save]int)
		maps.Copy(all, kind.Saves)
		for i, save := range saves {
			all[save] = targets[i]
		}
		return all
	}
}

func (e *Editor) attack(weapon *kit.Attack) fyne.CanvasObject {
	damage := Typed(e, "Damage", view.NewEntryOf("such as 1d6+1", weapon.Damage.String()), &weapon.Damage, dice.ParseDamage)
	numbers := Across(e.Line("Attack's name", "Claws", &weapon.Name), e.Number("Attack bonus", &weapon.Bonus), damage,
		Pick(e, "Kind", &weapon.Missile, option(false, "Melee"), option(true, "Missile")))
	weapon.Times = weapon.TimesMade()
	routines := widgets.Options(including([]int{0, 1, 2, 3}, weapon.Routine), func(n int) string {
		return cmp.Or(words.When(n > 0, "In routine "+words.Number(n)), "By itself")
	})
	turn := Across(e.Number("Times in a turn", &weapon.Times), Pick(e, "Made", &weapon.Routine, routines...))
	return widgets.Column(4, numbers, turn, e.OnHit(weapon), widgets.Rule())
}

func (e *Editor) foesPower(power *kit.Power) fyne.CanvasObject {
	faces := widgets.Options(including([]int{0, 6, 5, 4, 3, 2}, power.Recharge), func(face int) string {
		return cmp.Or(words.When(face > 0, "On "+words.Number(face)+"+ on a d6"), "Never")
	})
	uses := e.Number("Uses a fight, or 0 for any", &power.Uses)
	return widgets.Column(8, Across(e.Line("Power's name", "Fire breath", &power.Name), uses, Pick(e, "Recharges", &power.Recharge, faces...)),
		e.Use(&power.Use), e.Line("Text", "On all in front of it", &power.Text), widgets.Rule())
}

func (e *Editor) trait(trait *bestiary.Trait) fyne.CanvasObject {
	return widgets.TopRow(8, widgets.Wide(170, e.Line("Trait's name", "Greedy", &trait.Name)),
		widgets.Grow(e.Line("What it means", "It stops to pick up gold.", &trait.Text)))
}

func (e *Editor) namedCondition(condition *kit.Condition) fyne.CanvasObject {
	return widgets.Column(8, e.Line("Condition's name", "Regenerating", &condition.Name), e.conditionRules(condition), widgets.Rule())
}
