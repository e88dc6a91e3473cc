package action

import (
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// SpendPool takes points from one of a rule set's pools, or with Regain puts them back.
type SpendPool struct {
	play
	// Pool is its name or its id.
	Pool   string
	Points float64
	Regain bool
}

func (t *turn) pool(name string) sheet.Derived { return t.sheet().Derived(t.rs.Pool(name).ID) }

func (a SpendPool) check(t *turn) error {
	switch pool := t.pool(a.Pool); {
	case pool.ID == "":
		return refuse(DoesNotApply, "these rules have no pool %s", words.Quote(a.Pool))
	case !(a.Points > 0 && a.Points <= character.MaxAmount):
		return refuse(BadValue, "the points must be more than 0, and at most %d", character.MaxAmount)
	case !kit.IsHalves(a.Points) && pool.Halves:
		return refuse(BadValue, "%s goes in wholes and halves", pool.Name)
	case a.Points != float64(int(a.Points)) && !pool.Halves:
		return refuse(BadValue, "%s goes in whole points", pool.Name)
	case a.Regain && pool.Spent == 0:
		return refuse(DoesNotApply, "%s is already full", pool.Name)
	case !a.Regain && a.Points > pool.Left():
		return refuse(CannotAfford, "it costs %s %s, and you have %s", words.Fraction(a.Points), pool.Name, words.Fraction(pool.Left()))
	}
	return nil
}

func (a SpendPool) apply(t *turn) {
	pool, title, points := t.pool(a.Pool), "Spent ", a.Points
	if a.Regain {
		title, points = "Regained ", -min(a.Points, pool.Spent)
	}
	t.log(journal.PointsKind, journal.Plain, title+words.Fraction(max(points, -points))+" "+pool.Name, t.drawOn(pool, points))
}

// drawOn takes points from a pool, or with a negative number gives them back.
func (t *turn) drawOn(pool sheet.Derived, points float64) journal.Figure {
	after := pool
	after.Spent += points
	spent := map[kit.Stat]float64{}
	maps.Copy(spent, t.c.PoolsSpent)
	spent[pool.ID] = after.Spent
	t.c.PoolsSpent = withoutZeros(spent)
	return reworded(pool.Name, words.Fraction(pool.Left()), words.Fraction(after.Left()))
}

// withoutZeros keeps a state as it would be read back from its file.
func withoutZeros[K comparable, V int | float64](values map[K]V) map[K]V {
	maps.DeleteFunc(values, func(_ K, value V) bool { return value == 0 })
	if len(values) == 0 {
		return nil
	}
	return values
}

// refillPools fills those that any of some periods refills.
func (t *turn) refillPools(periods ...kit.Period) (figures []journal.Figure) {
	if len(t.c.PoolsSpent) == 0 {
		return nil
	}
	for _, pool := range t.sheet().Pools() {
		if slices.Contains(periods, pool.Refills) {
			figures = append(figures, t.drawOn(pool, -pool.Spent))
		}
	}
	return figures
}
