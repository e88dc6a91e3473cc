// Package paper is what changes on a sheet while it is away: its fields, and the reading of what was written in them.
package paper

import (
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Group is a part of the sheet, by its heading.
type Group string

// The groups.
const (
	Points   Group = "Points"
	Valor    Group = "Valor"
	Time     Group = "Days"
	Powers   Group = "Powers"
	Injuries Group = "Injuries"
	Gear     Group = "Gear"
	Notes    Group = "Notes"
)

// Groups lists them in the sheet's order.
func Groups() []Group { return []Group{Points, Valor, Time, Powers, Injuries, Gear, Notes} }

// NotesKey is that of the one field that holds words.
const NotesKey = "notes"

// Field is one thing to fill in. Uses and charges count what is spent, as ticks do.
type Field struct {
	character.CountID
	// Key is the same in every printing. Label begins with the Subject, which is the thing counted.
	Key, Label, Subject string
	Group               Group
	// Value, Least and Most are in thousandths for a pool.
	Value, Least, Most int
	// Capped marks a Most that is the character's own, and so worth showing.
	Capped bool
	// Boxes names the survival dice in turn.
	Boxes []string

	// runsTo is the real limit of days, which go on past their week.
	runsTo int
}

// Caption is the label, or for the survivals what a sheet shows of them.
func (f Field) Caption() string {
	if f.Kind == character.SurvivalCount {
		return "Survival die"
	}
	return f.Label
}

// Die is the next survival die after some survivals.
func (f Field) Die(survivals int) string { return f.Boxes[max(0, min(survivals, len(f.Boxes)-1))] }

// Text is the value as it is printed.
func (f Field) Text() string { return words.When(f.Key != NotesKey, f.Describe(f.Value)) }

// MostText is empty for a field without a maximum of its own.
func (f Field) MostText() string { return words.When(f.Capped, f.Describe(f.Most)) }

// Describe is any value of the field in figures.
func (f Field) Describe(value int) string {
	if f.Kind == character.PoolCount {
		return words.Fraction(float64(value) / character.PoolParts)
	}
	return words.Number(value)
}

// Filled is the field with something typed over its value.
func (f Field) Filled(typed string) Filled {
	return Filled{Key: f.Key, Label: f.Label, Printed: f.Text(), Typed: typed}
}

// Fields lists what can change on a character's sheet, in the sheet's order.
func Fields(s sheet.Sheet) []Field {
	var fields []Field
	for _, count := range counts(s) {
		if field := fit(fieldOf(count), s); field.Group != "" {
			fields = append(fields, field)
		}
	}
	fields = append(fields, Field{Key: NotesKey, Label: "Notes", Subject: "Notes", Group: Notes})
	slices.SortStableFunc(fields, func(a, b Field) int { return a.place() - b.place() })
	return fields
}

// place puts a few fields after the rest of their group.
func (f Field) place() int {
	place := 2 * slices.Index(Groups(), f.Group)
	if slices.Contains([]character.CountKind{character.SpiritPointCount, character.PoolCount, character.DeathMagicCount, character.ExperienceCount}, f.Kind) {
		place++
	}
	return place
}

// counts is the character's own list, with coins by their metal, and with all that is on the sheet though none of it is spent or suffered yet.
func counts(s sheet.Sheet) []character.Count {
	c := s.Character
	c.Injuries, c.PoolsSpent, c.Powers = nil, nil, s.HeldPowers()
	var all []character.Count
	add := func(kind character.CountKind, of kit.ID, name string, value, least, most int) {
		all = append(all, character.Count{CountID: character.CountID{Kind: kind, Of: of}, Name: name, Subject: name, Value: value, Least: least, Most: most})
	}
	for _, count := range c.Counts() {
		if count.Kind != character.CoinCount {
			all = append(all, count)
			continue
		}
		add(count.Kind, "gold", "Gold", c.Coins.Gold, -character.MaxTally, character.MaxTally)
		add(count.Kind, "silver", "Silver", c.Coins.Silver, -character.MaxTally, character.MaxTally)
		add(count.Kind, "copper", "Copper", c.Coins.Copper, -character.MaxTally, character.MaxTally)
	}
	for _, pool := range s.Pools() {
		add(character.PoolCount, kit.ID(pool.ID), pool.Name, parts(pool.Left()), 0, parts(pool.Value()))
	}
	for _, row := range s.Rules.Maimings {
		if suffered := s.Character.Suffered(row.ID); row.Injures() && (suffered > 0 || c.Valor.System == character.Reserve) {
			add(character.InjuryCount, kit.ID(row.ID), row.Name, suffered, 0, max(suffered, mostAlike))
		}
	}
	return all
}

// mostAlike bounds how often one sheet can give the same injury.
const mostAlike = 20

func parts(value float64) int { return int(math.Round(value * character.PoolParts)) }

func fieldOf(count character.Count) Field {
	return Field{
		CountID: count.CountID, Key: count.String(), Label: words.OneLine(count.Name), Subject: words.OneLine(count.Subject),
		Value: count.Value, Least: count.Least, Most: count.Most,
	}
}

// fit gives a field its group and its maximum. It is left without a group if this character has no use for it.
func fit(f Field, s sheet.Sheet) Field {
	c, m := s.Character, s.Character.Momentum
	in := func(group Group, wanted, capped bool) {
		f.Group, f.Capped = Group(words.When(wanted, string(group))), capped
	}
	switch f.Kind {
	case character.HitPointCount:
		f.Label, f.Most = words.Capital(s.Body.Name()), s.Body.Max.Total()
		f.Subject, f.Least = f.Label, -character.MaxAmount
		in(Points, true, true)
	case character.SpiritPointCount:
		f.Most = s.Spirit.Max.Total()
		in(Points, c.HasSoul(), true)
	case character.HealthCount:
		in(Points, c.HasHealth(), true)
	case character.PoolCount:
		in(Points, true, true)
	case character.ValorCount:
		f.Most = s.MostValor()
		in(Valor, c.Valor.System != character.NoValor, !c.HasMomentum())
	case character.SurvivalCount:
		for _, sides := range s.Rules.SurvivalDice {
			f.Boxes = append(f.Boxes, dice.Name(sides))
		}
		f.Most = character.MaxAmount
		in(Valor, s.SurvivalDie > 0, false)
	case character.DayCount:
		in(Time, true, false)
	case character.PeaceCount, character.BedRestCount:
		f.Most, f.runsTo = character.Week, character.MaxAmount
		in(Time, c.Valor.System == character.Reserve, true)
	case character.StrainCount:
		in(Powers, c.HasMomentum() && m.Caster == character.Threshold, false)
	case character.SlotCount:
		in(Powers, c.HasMomentum() && m.Caster.HasSlots() && f.Most > 0, true)
	case character.ResourceCount:
		in(Powers, c.HasMomentum(), true)
	case character.ChargeCount, character.UseCount:
		in(Powers, true, true)
	case character.InjuryCount:
		in(Injuries, true, false)
	case character.DeathMagicCount:
		in(Injuries, !c.IsConstruct(), false)
	default:
		in(Gear, true, f.Kind == character.AnimalCount)
	}
	return f
}
