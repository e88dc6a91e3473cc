package action

import (
	"cmp"
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// UsePower pays for a power, and then rolls for a fizzle, its check and its use. The cost stays paid if it fails.
type UsePower struct {
	play
	Name    string
	Targets character.Targets
}

func (t *turn) findPower(name string) (character.Power, error) {
	// The character's own come first, and need no list to be made.
	powers := t.c.Powers
	if kit.Index(powers, name) < 0 {
		powers = t.sheet().Powers()
	}
	index, err := findRow(character.PowerRow, powers, name)
	if err != nil {
		return character.Power{}, err
	}
	return powers[index], nil
}

func (a UsePower) check(t *turn) error {
	power, err := t.findPower(a.Name)
	if err := cmp.Or(err, t.needStanding()); err != nil {
		return err
	}
	if power.Uses > 0 && power.UsesLeft() == 0 {
		return refuse(CannotAfford, "%s has no use left this %s", words.Quote(power.Name), power.Period())
	}
	return cmp.Or(t.needNumberOf(power.Check), t.canPayCost(t.sheet().Cost(power)), t.checkRoomFor(power.Use, a.Targets),
		t.needAttackFor(t.abilityBehind(power)))
}

// abilityBehind is the class's ability that a power stands for, if it is not one that the character holds.
func (t *turn) abilityBehind(power character.Power) ruleset.Ability {
	if !t.sheet().IsAbility(power.Name) {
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
	return cmp.Or(problems...)
}

func (t *turn) canPaySlot(circle int) error {
	if !t.c.HasMomentum() || !t.c.Momentum.Caster.HasSlots() {
		return refuse(DoesNotApply, "it costs a slot of circle %d, and only a Wizard or a Conduit has spell slots", circle)
	}
	return Cast{Circle: circle}.check(t)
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
	}
	if cost.Circle > 0 {
		figures = append(figures, t.setSlots(cost.Circle, -1))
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
	power, _ := t.findPower(a.Name) // The check found it.
	ability := t.abilityBehind(power)
	figures := t.payCost(t.sheet().Cost(power))
	if power.Uses > 0 {
		figures = append(figures, journal.Change("uses left", power.UsesLeft(), power.UsesLeft()-1))
		power.Spent++
		t.c.Powers = withRow(t.c.Powers, kit.Index(t.c.Powers, power.Name), power)
	}
	tone := journal.Plain
	if power.Cost.Valor > 0 {
		tone = journal.Valor
	}
	t.log(journal.PowerKind, tone, "Used "+shortName(power.Name), figures...)
	using := t.usingPower(power)
	using.Targets = a.Targets
	t.goOnUsing(using)
	t.rerollAttackFor(ability)
}

func (t *turn) usingPower(power character.Power) character.Using {
	s := t.sheet()
	using := character.Using{Name: shortName(power.Name), Fizzles: s.Fizzles(power), Use: power.Use}
	if power.Check != (kit.Check{}) {
		using.Check = new(s.PowerCheck(power.Name, power.Check))
	}
	return using
}

// renewPowers gives back the uses of those counted by any of some periods.
func (t *turn) renewPowers(periods ...kit.Period) journal.Figure {
	var names []string
	for i, power := range t.c.Powers {
		if power.Spent > 0 && slices.Contains(periods, power.Period()) {
			power.Spent = 0
			t.c.Powers = withRow(t.c.Powers, i, power)
			names = append(names, shortName(power.Name))
		}
	}
	if len(names) == 0 {
		return journal.Figure{}
	}
	return remark("Renewed: " + words.Shorten(words.List(names, "and"), 200))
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
