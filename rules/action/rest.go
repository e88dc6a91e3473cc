package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// LongRest is one day that restores a Momentum character, and sets Valor to exactly 1.
type LongRest struct{ play }

func (LongRest) check(t *turn) error { return t.needMomentum() }

func (LongRest) apply(t *turn) {
	before := t.c.Clone()
	renewed := t.beginDays()
	ended := t.passOneDay(t.restOneNight)
	t.log(journal.TimeKind, journal.Valor, "Took a long rest", slices.Concat(t.recoverySince(before), renewed, ended)...)
}

func (t *turn) restOneNight(extraHealing int) {
	m, s := &t.c.Momentum, t.sheet()
	// An earlier offer lapses. Recovering during this rest makes a new one.
	m.Recovered = false
	if t.c.HasHealth() {
		healed := max(0, 1+extraHealing)
		t.setBody(s.Body.Max.Total())
		t.setHealth(min(m.Health.Now+healed, m.Health.Most))
	}
	t.c.SpiritPoints += t.dailySpirit(s)
	t.c.Valor.Points, m.Strain = character.FirstMomentum, 0
	for i := range m.Slots {
		m.Slots[i].Now = m.Slots[i].Most
	}
	for i := range m.Resources {
		m.Resources[i].Now = m.Resources[i].Most
	}
}

// Rest is PassDays for someone who rests: with Momentum Valor, each day is a long rest.
type Rest struct {
	play
	Days int  `json:"days"`
	Pace Pace `json:"pace"`
}

func (a Rest) check(t *turn) error { return PassDays(a).check(t) }

func (a Rest) apply(t *turn) {
	if t.c.HasMomentum() {
		t.passDays(PassDays(a), t.restOneNight)
	} else {
		PassDays(a).apply(t)
	}
}

// recoverySince is what some days gave back.
func (t *turn) recoverySince(before character.Character) []journal.Figure {
	was, now := before.Momentum, t.c.Momentum
	figures := []journal.Figure{
		journal.Change(t.sheet().Body.Name(), before.HitPoints, t.c.HitPoints),
		journal.Change("Health", was.Health.Now, now.Health.Now),
		journal.Change("spirit points", before.SpiritPoints, t.c.SpiritPoints),
		journal.Change("threshold", was.Threshold+was.Strain, now.Threshold+now.Strain),
	}
	if !slices.Equal(was.Slots, now.Slots) {
		figures = append(figures, remark("Spell slots are restored"))
	}
	for i, resource := range now.Resources {
		figures = append(figures, journal.Change(words.Shorten(resource.Name, 60), was.Resources[i].Now, resource.Now))
	}
	return append(figures, journal.Change("Valor", before.Valor.Points, t.c.Valor.Points))
}
