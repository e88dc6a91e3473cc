package action

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

func (t *turn) needSoul() error {
	if !t.c.HasSoul() {
		return refuse(DoesNotApply, "an Awakened Construct has no spirit points")
	}
	return nil
}

func (t *turn) setSpirit(points int) journal.Figure {
	return change("spirit points", &t.c.SpiritPoints, points)
}

// SpendSpirit spends spirit points.
type SpendSpirit struct {
	play
	Amount int
}

func (a SpendSpirit) check(t *turn) error {
	if err := cmp.Or(t.needSoul(), checkAmount("spirit points", a.Amount)); err != nil {
		return err
	}
	if a.Amount > t.c.SpiritPoints {
		return refuse(CannotAfford, "you cannot spend %s with %d left", words.Count(a.Amount, "spirit point"), t.c.SpiritPoints)
	}
	return nil
}

func (a SpendSpirit) apply(t *turn) {
	details := []journal.Figure{t.setSpirit(t.c.SpiritPoints - a.Amount)}
	if t.sheet().Fatigued() {
		details = append(details, remark("Spiritually fatigued, but able to act"))
	}
	t.log(journal.PointsKind, journal.Plain, "Spent "+words.Count(a.Amount, "spirit point"), details...)
}

// RecoverSpirit restores spirit points, up to the maximum.
type RecoverSpirit struct {
	play
	Amount int
}

func (a RecoverSpirit) check(t *turn) error {
	return cmp.Or(t.needSoul(), checkAmount("spirit points", a.Amount))
}

func (a RecoverSpirit) apply(t *turn) {
	amount := min(a.Amount, t.sheet().Spirit.Missing())
	t.log(journal.PointsKind, journal.Plain, "Recovered "+words.Count(amount, "spirit point"),
		cmp.Or(t.setSpirit(t.c.SpiritPoints+amount), remark("None were missing")))
}

// Ensoul gives an Awakened Construct a soul, and its spirit points in arrears.
type Ensoul struct{ play }

func (Ensoul) check(t *turn) error {
	if t.c.HasSoul() {
		return refuse(DoesNotApply, "only an Awakened Construct lacks a soul")
	}
	return nil
}

func (Ensoul) apply(t *turn) {
	t.c.Construct = character.Living
	arrears := t.sheet().Spirit.Max
	t.log(journal.GrowthKind, journal.Valor, "Given a soul", remark("Now a Living Construct"), t.setSpirit(arrears.Total()), remark("In arrears: "+arrears.Sum()))
}
