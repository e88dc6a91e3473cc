package valor

import (
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Description is a system as it stands for one character. What a system lacks is empty.
type Description struct {
	System
	// Body is the pools that damage comes off, in order. There is always one.
	Body []Pool
	// Vitals is Body, and then the spirit points of a character with a soul.
	Vitals []Pool
	Valor  Pool
	// Summary is Valor in a few words: "2 of 4 Valor".
	Summary string
	// SurvivalDice has the sides of each in turn, and NextDie the index of the one to be rolled.
	SurvivalDice []int
	NextDie      int
	Stances      []Stance
	// Lines tell all but the Vitals in full, a fact to a line.
	Lines []Line
	// Brief is what a short account adds to the pools.
	Brief   []Line
	Printed Printed

	sheet sheet.Sheet
}

// Describe gives what the character's system has to show. It accepts a half-made character.
func Describe(s sheet.Sheet) Description {
	d := Description{System: Of(s.Character.Valor.System), sheet: s}
	d.Body = []Pool{poolOf(s.Body, func(n int) action.Edit { return action.SetHitPoints{Points: n} })}
	d.describe(&d, s)
	d.Vitals = slices.Clone(d.Body)
	if s.Character.HasSoul() {
		d.Vitals = append(d.Vitals, poolOf(s.Spirit, func(n int) action.Edit { return action.SetSpirit{Points: n} }))
	}
	return d
}

// Pools is the Vitals, and then Valor if there is any.
func (d Description) Pools() []Pool {
	if !d.HasValor {
		return d.Vitals
	}
	return append(slices.Clone(d.Vitals), d.Valor)
}

// Pool is points that change in play.
type Pool struct {
	// Name is for a sentence, "hit points", and Title for a sheet, "Hit points".
	Name, Title string
	Current     int
	// Max explains itself. It is nil for a pool without one.
	Max tally.Parts
	// Set is the edit that corrects it, if there is one.
	Set func(points int) action.Edit
	// Remark and Tracks are printed under it.
	Remark string
	Tracks []Track
}

func poolOf(pool sheet.Pool, set func(int) action.Edit) Pool {
	return Pool{Name: pool.Name(), Title: words.Capital(pool.Name()), Current: pool.Current, Max: pool.Max, Set: set}
}

func setValor(points int) action.Edit { return action.SetValor{Points: points} }

// Count is "7/23" or "7 of 23" by what goes between, and "7" for a pool without a maximum.
func (p Pool) Count(between string) string {
	if p.Max == nil {
		return words.Number(p.Current)
	}
	return words.Number(p.Current) + between + words.Number(p.Max.Total())
}

// Track is a row of boxes to tick off.
type Track struct {
	Name         string
	Done, Length int
}

// Stance is something in force: the scene, or a purchase that has yet to act.
type Stance struct {
	Name   string
	Bought bool
}

// Line is a label and what it says.
type Line struct {
	Label, Text string
	// Now ends a printed line with a value that changes in play, which a pencil may fill in.
	Now string
}

// Printed is the system's part of a character sheet, from the top down.
type Printed struct {
	// Counters are the pools at its head.
	Counters []Pool
	Tracks   []Track
	// Rules are paragraphs, each led by its Label.
	Rules []Line
	// Casting is how the character casts, and Stores are the spell slots and class resources.
	Casting []Line
	Stores  []Pool
}
