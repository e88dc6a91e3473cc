package action

import (
	"cmp"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// TakePick spends a level's pick. Like an edit, it leaves the level's hit die open to a reroll.
type TakePick struct {
	always
	Kind character.PickKind
	// Of is the power or the skill.
	Of kit.ID
}

func (a TakePick) pick() character.Pick { return character.Pick{Kind: a.Kind, Of: a.Of} }

func (a TakePick) check(t *turn) error {
	switch {
	case len(t.c.Agenda) > 0:
		return t.refuseQuestion()
	case t.c.Dead:
		return t.refuseDead()
	case !t.c.OffersPicks(t.rs):
		return refuse(DoesNotApply, "levels offer no picks under these rules")
	case t.c.PicksLeft(t.rs) == 0:
		return refuse(CannotAfford, "no pick is left; the next level brings one")
	case slices.Contains(t.c.PicksOffered(t.rs), a.pick()):
		return nil
	case a.Kind == character.AttackPick:
		return refuse(DoesNotApply, "at level %d, picks add at most %d to attacks", t.c.Level(), t.c.MostPickedAttack())
	case a.Kind == character.PowerPick:
		return a.refusePower(t)
	}
	return refuse(DoesNotApply, "that skill cannot be picked")
}

func (a TakePick) refusePower(t *turn) error {
	power, listed := kit.Find(t.rs.Powers, a.Of)
	name, groups := words.Quote(power.Name), t.c.PowerGroups(t.rs)
	switch {
	case !listed:
		return refuse(BadValue, "the lists have no such power")
	case kit.IndexOf(t.c.Powers, a.Of) >= 0:
		return refuse(DoesNotApply, "this character already has %s", name)
	case groups != nil && !slices.Contains(groups, power.Group):
		return refuse(DoesNotApply, "%s is not among this class's groups: %s", name, words.List(groups, "and"))
	case power.Cost.Circle > character.CirclesAt(t.c.Level()):
		return refuse(DoesNotApply, "%s is of circle %d, which has not opened at level %d", name, power.Cost.Circle, t.c.Level())
	}
	return refuse(DoesNotApply, "this character could not use %s", name)
}

func (a TakePick) apply(t *turn) {
	before := t.sheet()
	t.c.Take(t.rs, a.pick())
	title, figures := "Picked +1 to attacks", changedNumbers(before, t.sheet())
	skill, _ := kit.Find(t.c.Skills, a.Of)
	switch a.Kind {
	case character.PowerPick:
		power, _ := kit.Find(t.c.Powers, a.Of)
		title, figures = "Learned "+shortName(power.Name), []journal.Figure{remark(words.Capital(power.Cost.Describe())), remark(power.DescribeUses()), remark(power.Describe())}
	case character.SkillPick:
		title, figures = "Learned "+shortName(skill.Name), []journal.Figure{remark(skill.Describe())}
	case character.RaisePick:
		title, figures = "Grew better at "+shortName(skill.Name), []journal.Figure{remark("Now " + skill.Describe())}
	case character.AttackPick:
	}
	t.log(journal.GrowthKind, journal.Valor, title, append(figures, t.picksLeft())...)
}

func (t *turn) picksLeft() journal.Figure {
	left := t.c.PicksLeft(t.rs)
	return remark(words.When(left > 0, words.Count(left, "pick")+" to take"))
}

// growSlots fits the slots to the level, and tells of any change.
func (t *turn) growSlots() journal.Figure {
	before := words.Numbers(t.c.Momentum.SlotCounts())
	t.c.GrowSlots()
	return reworded("Spell slots", cmp.Or(before, "none"), cmp.Or(words.Numbers(t.c.Momentum.SlotCounts()), "none"))
}
