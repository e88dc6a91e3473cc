package action

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Buy spends Momentum Valor.
type Buy struct {
	always
	Purchase ruleset.PurchaseID
	// Units is the circle, blocks or points. With 0 it is 1, or a Conduit's highest circle.
	Units int
	// Resource names the class resource, unless there is only one.
	Resource string
}

// Quote is what a purchase would cost now.
type Quote struct{ Units, Valor, ActionPoints int }

// Quote prices the purchase for a character, whether or not it is allowed.
func (a Buy) Quote(rs *ruleset.Ruleset, c character.Character) Quote {
	purchase, units := rs.Purchase(a.Purchase), cmp.Or(a.Units, 1)
	if a.Units == 0 && purchase.Gives == ruleset.Slot && c.Momentum.Caster == character.Conduit {
		units = max(1, len(c.Momentum.Slots))
	}
	quote := Quote{Units: units, Valor: purchase.Cost(units)}
	if c.Momentum.Scene == ruleset.Combat {
		quote.ActionPoints = purchase.ActionPoints
	}
	return quote
}

// Choices lists the ways to make a purchase that would restore something,
// smallest first, whether or not they can be afforded. Long runs are cut at most.
func Choices(rs *ruleset.Ruleset, s sheet.Sheet, id ruleset.PurchaseID, most int) (all []Buy) {
	t, purchase := &turn{rs: rs, c: s.Character, derived: &s}, rs.Purchase(id)
	names := []string{""}
	if purchase.Gives == ruleset.Resource {
		names = nil
		for _, resource := range t.c.Momentum.Resources {
			names = append(names, resource.Name)
		}
	}
	for _, name := range names {
		for units := 1; units <= most; units++ {
			buy := Buy{Purchase: id, Units: units, Resource: name}
			if buy.applies(t, purchase, units) == nil {
				all = append(all, buy)
			}
		}
	}
	return all
}

func (a Buy) check(t *turn) error {
	purchase, quote := t.rs.Purchase(a.Purchase), a.Quote(t.rs, t.c)
	// A reroll answers a failed save, and can take back the death save that killed.
	again := purchase.Gives == ruleset.Reroll
	answers := t.turnsBlow(purchase.Gives) || (again && t.c.Pending().Kind == character.FailedSave)
	switch {
	case len(t.c.Agenda) > 0 && !answers:
		return t.refuseQuestion()
	case t.c.Dead && (!again || t.c.LastRoll.Task.Test.Kind != roll.DeathSaveTest):
		return t.refuseDead()
	}
	if err := cmp.Or(t.needMomentum(), checkOneOf("purchase", a.Purchase, t.rs.PurchaseIDs()...), checkAmount("the amount bought", quote.Units)); err != nil {
		return err
	}
	if err := a.applies(t, purchase, quote.Units); err != nil {
		return err
	}
	if have := t.c.Valor.Points; have < quote.Valor {
		return refuse(CannotAfford, "it costs %d Valor, and you have %d", quote.Valor, have)
	}
	if have := t.c.Momentum.ActionPoints; have < quote.ActionPoints {
		return refuse(CannotAfford, "in combat it also costs %d action points, and you have entered %d", quote.ActionPoints, have)
	}
	return nil
}

func (a Buy) applies(t *turn, purchase ruleset.Purchase, units int) error {
	m := t.c.Momentum
	switch gives := purchase.Gives; {
	case !purchase.Counted() && units != 1:
		return refuse(BadValue, "%s is bought one at a time", purchase.Name)
	case gives != ruleset.Resource && a.Resource != "":
		return refuse(BadValue, "%s takes no name", purchase.Name)
	case purchase.Scene != "" && purchase.Scene != m.Scene:
		return refuse(DoesNotApply, "%s is only for a %s", purchase.Name, purchase.Scene.Name())
	case gives == ruleset.Reroll && t.c.LastRoll.Task.Kind == "":
		return refuse(DoesNotApply, "there is no roll to make again: a reroll stands, and so does a roll once something else has happened")
	case gives == ruleset.Reroll:
		return t.canRollAgain()
	case gives == ruleset.Advantage && m.Advantage:
		return refuse(DoesNotApply, "your next roll already has advantage")
	case gives == ruleset.Guard && m.Guard:
		return refuse(DoesNotApply, "you are already on guard this round")
	case gives == ruleset.Stabilize:
		return t.needDying()
	case gives == ruleset.Slot:
		return t.canRegainSlot(units)
	case gives.Restores():
		return a.canRestore(t, purchase, units)
	case gives == ruleset.Guard || gives == "":
		return t.needStanding()
	}
	return nil
}

func (t *turn) canRegainSlot(circle int) error {
	m := t.c.Momentum
	switch {
	case !m.Caster.HasSlots():
		return refuse(DoesNotApply, "only a Wizard or a Conduit has spell slots")
	case len(m.Slots) == 0:
		return refuse(DoesNotApply, "no spell slots have been entered")
	case m.Caster == character.Conduit && circle != len(m.Slots):
		return refuse(DoesNotApply, "a Conduit always regains a slot of the highest circle, which is %d", len(m.Slots))
	}
	if err := t.needCircle(circle); err != nil || m.Slots[circle-1].Missing() > 0 {
		return err
	}
	return refuse(DoesNotApply, "no slot of circle %d is spent", circle)
}

// lack is how much of something is missing, and the way to give some back.
type lack struct {
	name    string
	missing int
	restore func(points int) journal.Figure
}

func (a Buy) lack(t *turn, gives ruleset.Benefit) (lack, error) {
	m, s := t.c.Momentum, t.sheet()
	switch {
	case gives == ruleset.Resource:
		index, err := t.findResource(a.Resource)
		if err != nil {
			return lack{}, err
		}
		resource := m.Resources[index]
		return lack{words.Shorten(resource.Name, 40), resource.Missing(), func(n int) journal.Figure { return t.setResource(index, resource.Now+n) }}, nil
	case gives == ruleset.SpellPower && m.Caster == character.Threshold:
		return lack{"threshold", m.Strain, func(n int) journal.Figure { return t.setStrain(m.Strain - n) }}, nil
	case gives == ruleset.SpellPower && m.Caster == character.Mana:
		return lack{"mana", s.Spirit.Missing(), func(n int) journal.Figure { return t.setSpirit(s.Spirit.Current + n) }}, t.needSoul()
	case gives == ruleset.SpellPower:
		return lack{}, refuse(DoesNotApply, "spell power is only for a mana or threshold caster")
	case gives == ruleset.Vitality && t.c.IsConstruct():
		return lack{}, refuse(DoesNotApply, "a Construct buys its structural points back as Health")
	case gives == ruleset.Vitality:
		return lack{"Vitality", s.Body.Missing(), func(n int) journal.Figure { return t.setBody(s.Body.Current + n) }}, t.needStanding()
	case t.c.IsConstruct():
		return lack{"structure", s.Body.Missing(), func(n int) journal.Figure {
			_, changes := t.restore(n)
			return changes[0]
		}}, nil
	}
	return lack{"Health", m.Health.Missing(), func(n int) journal.Figure { return t.setHealth(m.Health.Now + n) }}, nil
}

func (a Buy) canRestore(t *turn, purchase ruleset.Purchase, units int) error {
	lack, err := a.lack(t, purchase.Gives)
	switch {
	case err != nil:
		return err
	case lack.missing == 0:
		return refuse(DoesNotApply, "there is no %s to restore", lack.name)
	// The last block may be only partly used.
	case (units-1)*purchase.Points >= lack.missing:
		return refuse(DoesNotApply, "that is more than the %d %s to be restored", lack.missing, lack.name)
	}
	return nil
}

func (a Buy) apply(t *turn) {
	m, purchase, quote := &t.c.Momentum, t.rs.Purchase(a.Purchase), a.Quote(t.rs, t.c)
	effect := remark(purchase.Text)
	if purchase.Gives != ruleset.Reroll {
		t.letLastRollStand()
	}
	if t.turnsBlow(purchase.Gives) {
		t.turnBlow(purchase.Gives)
	}
	switch gives := purchase.Gives; {
	case gives == ruleset.Reroll:
		t.rollLastAgain(true)
	case gives == ruleset.Advantage:
		m.Advantage = true
	case gives == ruleset.Guard:
		m.Guard = true
	case gives == ruleset.Stabilize:
		effect = t.setHealth(1)
	case gives == ruleset.Slot:
		effect = t.setSlots(quote.Units, 1)
	case gives.Restores():
		lack, _ := a.lack(t, gives)
		paidFor := max(quote.Units, purchase.LeastUnits())
		effect = lack.restore(min(lack.missing, paidFor*purchase.Points))
	}
	t.log(journal.ValorKind, journal.Valor, "Bought: "+purchase.Name, effect, t.setValor(t.c.Valor.Points-quote.Valor),
		change("action points", &m.ActionPoints, m.ActionPoints-quote.ActionPoints))
	if purchase.Gives == ruleset.Stabilize {
		t.markBeat(journal.Stable, "Stable")
	} else if purchase.Gives == ruleset.Reroll && t.c.Pending().Test.Kind == roll.DeathSaveTest {
		t.markBeat(journal.TakenBack, "")
	}
}
