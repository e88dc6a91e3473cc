package action

import (
	"cmp"
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// UsePower pays for a power, and then rolls for a fizzle, its check and its use. The cost stays paid if it fails.
type UsePower struct {
	play
	Power   kit.ID
	Targets character.Targets
	// Target and the Circumstances are for its check and its damage, if it has them.
	Target int
	Circumstances
}

func (a UsePower) check(t *turn) error {
	power, err := findRow(t.sheet().AllPowers(), a.Power)
	if err := cmp.Or(err, t.needAble()); err != nil {
		return err
	}
	if item, has := kit.Find(t.c.Items, power.Item); has {
		if err := t.needToSpend(item, power.Cost.Charges); err != nil {
			return err
		}
	}
	if roll.UsedUp(power) {
		return refuse(CannotAfford, "%s has no use left this %s", words.Quote(power.Name), power.Period())
	}
	return cmp.Or(t.needNumberOf(power.Check), t.canPayCost(t.sheet().Cost(power)), t.checkRoomFor(power.Use, a.Targets),
		t.needAttackFor(t.abilityBehind(power)), checkTarget("a check's target", a.Target), a.Circumstances.check(t, nil), a.checkExtra(power.Use.Damage))
}

// abilityBehind is the class's ability that a power stands for, if it is not one that the character holds.
func (t *turn) abilityBehind(power kit.Power) ruleset.Ability {
	if !t.sheet().IsAbility(power.Key()) {
		return ruleset.Ability{}
	}
	return t.ability(power.Name)
}

func (t *turn) canPayCost(cost kit.Cost) error {
	var problems []error
	if cost.Spirit > 0 {
		problems = append(problems, SpendSpirit{Amount: cost.Spirit}.check(t))
	}
	if have := t.c.Valor.Points; cost.Valor > have {
		problems = append(problems, refuse(CannotAfford, "it costs %d Valor, and you have %d", cost.Valor, have))
	}
	if cost.Circle > 0 {
		problems = append(problems, t.canPaySlot(cost.Circle))
	}
	if cost.Threshold > 0 && (!t.c.HasMomentum() || t.c.Momentum.Caster != character.Threshold) {
		problems = append(problems, refuse(DoesNotApply, "it raises a threshold, and this character is no threshold caster"))
	}
	if cost.Points > 0 {
		problems = append(problems, t.canPayResource(cost))
	}
	return cmp.Or(append(problems, t.canPayActionPoints(cost.ActionPoints))...)
}

func (t *turn) canPaySlot(circle int) error {
	if !t.c.HasMomentum() || !t.c.Momentum.Caster.HasSlots() {
		return refuse(DoesNotApply, "it costs a slot of circle %d, and only a Wizard or a Conduit has spell slots", circle)
	}
	return Cast{Circle: SlotFor(t.c, circle)}.check(t)
}

// SlotFor is the circle whose slot would pay for a spell: its own, or else the lowest above it with one left.
func SlotFor(c character.Character, circle int) int {
	for higher := circle; higher > 0 && higher <= len(c.Momentum.Slots); higher++ {
		if c.Momentum.Slots[higher-1].Now > 0 {
			return higher
		}
	}
	return circle
}

func (t *turn) countsActionPoints() bool {
	return t.c.HasMomentum() && t.c.Momentum.Scene == ruleset.Combat
}

func (t *turn) canPayActionPoints(points int) error {
	if have := t.c.Momentum.ActionPoints; t.countsActionPoints() && have < points {
		return refuse(CannotAfford, "in combat it costs %s, and you have %d", words.Count(points, "action point"), have)
	}
	return nil
}

func (t *turn) payActionPoints(points int) journal.Figure {
	if !t.countsActionPoints() {
		return journal.Figure{}
	}
	return change("action points", &t.c.Momentum.ActionPoints, t.c.Momentum.ActionPoints-points)
}

func (t *turn) canPayResource(cost kit.Cost) error {
	if t.rs.Pool(cost.Resource).ID != "" {
		return SpendPool{Pool: cost.Resource, Points: cost.Points}.check(t)
	}
	if t.c.Momentum.ResourceIndex(cost.Resource) < 0 {
		return refuse(DoesNotApply, "this character has no class resource %s", words.Quote(cost.Resource))
	}
	return SpendResource{Name: cost.Resource, Amount: int(math.Ceil(cost.Points))}.check(t)
}

func (t *turn) payCost(cost kit.Cost) []journal.Figure {
	m := &t.c.Momentum
	figures := []journal.Figure{
		t.setSpirit(t.c.SpiritPoints - cost.Spirit), t.setValor(t.c.Valor.Points - cost.Valor), t.setStrain(m.Strain + cost.Threshold),
		t.payActionPoints(cost.ActionPoints),
	}
	if cost.Circle > 0 {
		figures = append(figures, t.setSlots(SlotFor(t.c, cost.Circle), -1))
	}
	if t.rs.Pool(cost.Resource).ID != "" {
		return append(figures, t.drawOn(t.pool(cost.Resource), cost.Points))
	}
	if cost.Points > 0 {
		index := m.ResourceIndex(cost.Resource)
		figures = append(figures, t.setResource(index, m.Resources[index].Now-int(math.Ceil(cost.Points))))
	}
	return figures
}

func (a UsePower) apply(t *turn) {
	power, _ := kit.Find(t.sheet().Powers(), a.Power)
	ability := t.abilityBehind(power)
	figures := append(t.payCost(t.sheet().Cost(power)), t.spendUse(power)...)
	tone := journal.Plain
	if power.Cost.Valor > 0 {
		tone = journal.Valor
	}
	t.log(journal.PowerKind, tone, usedTitle(power.Name, a.Targets), figures...)
	using := t.usingPower(power)
	using.Targets, using.Use.Damage = a.Targets, a.withExtra(using.Use.Damage)
	if using.Check != nil {
		*using.Check = a.Onto(*using.Check, nil)
		if using.Check.Under == 0 {
			using.Check.Target = cmp.Or(a.Target, using.Check.Target)
		}
	}
	t.goOnUsing(using)
	t.rerollAttackFor(ability)
}

func (t *turn) usingPower(power kit.Power) character.Using {
	s := t.sheet()
	using := character.Using{Name: shortName(power.Name), Fizzles: s.Fizzles(power), Use: power.Use}
	if power.Check != (kit.Check{}) {
		using.Check = new(s.PowerCheck(power.Name, power.Check))
	}
	return using
}

// spendUse counts one use of a power, and takes any charges from its item.
func (t *turn) spendUse(power kit.Power) []journal.Figure {
	figures := []journal.Figure{roll.SpendUse(&power)}
	item, isItems := kit.Find(t.c.Items, power.Item)
	switch {
	case isItems && power.Uses+power.Cost.Charges > 0:
		item.Powers = slices.Clone(item.Powers)
		item.Powers[slices.IndexFunc(item.Powers, func(own kit.Power) bool { return item.PowerID(own) == power.ID })].Spent = power.Spent
		figures = append(figures, t.takeCharges(item, power.Cost.Charges))
	case power.Uses > 0:
		t.c.Powers = kit.Put(t.c.Powers, power)
	}
	return figures
}

// renewPowers gives back the uses and the charges that are counted by any of some periods.
func (t *turn) renewPowers(periods ...kit.Period) journal.Figure {
	var powers, items []string
	t.c.Powers, powers = kit.RenewPowers(t.c.Powers, periods...)
	t.c.Items, items = t.c.Items.Renewed(periods...)
	if len(powers)+len(items) == 0 {
		return journal.Figure{}
	}
	return remark("Renewed: " + words.Shorten(words.List(append(powers, items...), "and"), 200))
}

// SetMeditated marks the half hour that keeps innate powers from fizzling until the next day.
type SetMeditated struct {
	edit
	Meditated bool
}

func (SetMeditated) check(*turn) error { return nil }

func (a SetMeditated) apply(t *turn) {
	t.c.Meditated = a.Meditated
	if a.Meditated {
		t.log(journal.PowerKind, journal.Plain, "Meditated for half an hour", remark("No innate power fizzles today"))
	} else {
		t.log(journal.PowerKind, journal.Plain, "Did not meditate today")
	}
}
