package export

import (
	"fmt"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// chapter is a heading over a list, or over the player's own prose.
type chapter struct {
	title string
	items []figure
	prose string
	// A titledNote is told even if it is only a title.
	titledNote bool
}

func figuresOf[T any](things []T, describe func(T) figure) (all []figure) {
	for _, thing := range things {
		all = append(all, describe(thing))
	}
	return all
}

// chapters are the same for every character, though some may be empty.
func chapters(s sheet.Sheet) []chapter {
	c := s.Character
	return []chapter{
		{title: "Weapons", items: figuresOf(s.Attacks(), func(w kit.Attack) figure { return weaponFigure(s, w) })},
		{title: "Powers", items: figuresOf(s.Powers(), func(p kit.Power) figure { return powerFigure(s, p) })},
		{title: "Skills", items: figuresOf(s.Skills(), func(k kit.Skill) figure { return skillFigure(s, k) })},
		{title: "Conditions", items: figuresOf(c.Conditions, conditionFigure)},
		{title: "Gear", items: figuresOf(belongings(s), func(item kit.Item) figure { return itemFigure(c, item) })},
		{title: "Animals and hirelings", items: figuresOf(c.Animals, func(a bestiary.Animal) figure { return animalFigure(c, a) })},
		{title: "Injuries", items: figuresOf(s.Injuries, func(i sheet.Injury) figure { return figure{i.Name, i.Text} })},
		{title: "Banes and boons", items: figuresOf(s.Traits, func(t sheet.Trait) figure { return figure{t.Name, t.Text} })},
		{title: "Adjustments", items: figuresOf(c.Adjustments, func(a character.Adjustment) figure { return figure{a.Label, adjusted(a)} })},
		{title: "Who they are", items: detailFigures(c)},
		{title: "Background", prose: trimmed(c.Background)},
		{title: "Notes", prose: trimmed(c.Notes)},
	}
}

func noteChapters(s sheet.Sheet) (all []chapter) {
	for _, note := range s.Character.Notebook {
		all = append(all, chapter{title: note.Heading(), prose: trimmed(note.Text), titledNote: true})
	}
	return all
}

func weaponFigure(s sheet.Sheet, weapon kit.Attack) figure {
	ammunition := ""
	if weapon.Ammunition != "" {
		ammunition = fmt.Sprintf("%s: %d", weapon.Ammunition, s.AmmunitionLeft(weapon))
	}
	return figure{weapon.Name, words.Joined(" · ", reach(weapon)+" "+strike(s, weapon), s.Strike(weapon).DescribeEdge(), weapon.DescribeUse(), ammunition)}
}

func powerFigure(s sheet.Sheet, power kit.Power) figure {
	uses := ""
	if power.Uses > 0 {
		uses = fmt.Sprintf("%d left of %s", power.UsesLeft(), power.DescribeUses())
	}
	return remarked(power.Name, words.Joined(" · ", s.Cost(power).Describe(), uses, powerRemark(s, power)))
}

func skillFigure(s sheet.Sheet, skill kit.Skill) figure {
	test := s.Skill(skill)
	return figure{skill.Name, words.Joined(" · ", needs(test), words.Percent(test.Chance()), skillRemark(s, skill))}
}

func conditionFigure(condition kit.Condition) figure {
	return figure{condition.Name, words.Joined(" · ", condition.Lasts.Describe(), conditionRemark(condition))}
}

func animalFigure(c character.Character, animal bestiary.Animal) figure {
	return figure{animal.Name, c.DescribeAnimal(animal) + " · " + animal.DescribeSaves() + ". " + animal.DescribePassages()}
}

func itemFigure(c character.Character, item kit.Item) figure {
	var weight, price string
	if item.Weight > 0 {
		weight = kit.Pounds(item.Weight)
	}
	if item.Price.Worth() > 0 {
		price = item.Price.Describe()
	}
	measures := words.Joined(", ", weight, price)
	if measures != "" && item.Quantity != 1 {
		measures += " each"
	}
	return remarked(item.GearLine(), words.Joined(" · ", measures, itemRemark(c, item, item.DescribeCharges())))
}

// remarked gives a name with nothing to say of it as a value, which no colon follows.
func remarked(name, remark string) figure {
	if words.OneLine(remark) == "" {
		return figure{value: name}
	}
	return figure{name, remark}
}

func detailFigures(c character.Character) (all []figure) {
	for _, detail := range character.Details() {
		if text := words.OneLine(c.Details[detail]); text != "" {
			all = append(all, figure{detail.Name(), text})
		}
	}
	return all
}

func statLines(s sheet.Sheet, saves []figure) [][]figure {
	c := s.Character
	modifiers := modifierFigures(s, slices.Concat([]kit.Stat{kit.Saves}, s.Rules.SaveStats(), []kit.Stat{kit.Checks, kit.Sight})...)
	casting := figuresOf(valor.Describe(s).Brief, func(line valor.Line) figure { return figure{line.Label, line.Text} })
	return [][]figure{
		attributeFigures(s), numberFigures(s), poolFigures(s, false), slices.Concat(saves, modifiers), slices.Concat(fightFigures(s), senseFigures(s)), casting,
		{{"Orientation", string(c.Orientation)}, {"Experience", words.Number(c.Experience)}, {"Weight", s.Weight()}, {"Coins", s.Coins()}, {"Load", load(s)}},
	}
}
