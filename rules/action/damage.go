package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Wound is a kind of damage that some rule cares about.
type Wound string

// The kinds of wound, beside the ordinary zero value.
const (
	Cutting    Wound = "cutting"
	Impaling   Wound = "impaling"
	DeathMagic Wound = "death-magic"
)

// Wounds lists the special kinds of wound.
func Wounds() []Wound { return []Wound{Cutting, Impaling, DeathMagic} }

// Name is the wound as the player reads it.
func (w Wound) Name() string {
	if w == DeathMagic {
		return "Death Magic"
	}
	return string(w)
}

// damagePerStructure is the damage in one round that costs a structural point.
const damagePerStructure = 10

// Damage is a blow.
type Damage struct {
	play
	Amount int   `json:"amount"`
	Wound  Wound `json:"wound"`
}

func (a Damage) check(*turn) error {
	return cmp.Or(checkAmount("damage", a.Amount), checkOneOf("kind of wound", a.Wound, append(Wounds(), "")...))
}

func (a Damage) apply(t *turn) {
	s := t.sheet()
	amount, working := a.Amount, journal.Figure{}
	if extra := s.Modifier(kit.OpenWounds); len(extra) > 0 && (a.Wound == Cutting || a.Wound == Impaling) {
		amount += extra.Total()
		working = journal.Figure{Text: words.Number(a.Amount) + extra.Terms(), Total: amount}
	}
	title := words.OneLine(fmt.Sprintf("Took %d %s damage", amount, a.Wound.Name()))
	if t.c.HasHealth() {
		t.woundHealth(title, working, amount, a.Wound)
		return
	}
	lost, aftermath := amount, journal.Figure{}
	switch {
	case t.c.IsConstruct():
		total := t.c.RoundDamage + amount
		lost, t.c.RoundDamage = total/damagePerStructure, total%damagePerStructure
		aftermath = remark(fmt.Sprintf("This round, %d of the %d damage that costs a point", t.c.RoundDamage, damagePerStructure))
	case a.Wound == DeathMagic:
		maximum := s.Body.Max.Total()
		t.c.DeathMagic += amount
		aftermath = change("maximum", &maximum, t.sheet().Body.Max.Total())
	}
	t.log(journal.PointsKind, journal.Plain, title, working, t.setBody(t.c.HitPoints-lost), aftermath, t.breakPeace())
	t.settleWound()
}

func (t *turn) setBody(points int) journal.Figure {
	if points == t.c.HitPoints {
		return journal.Figure{}
	}
	if t.c.HasMomentum() && t.c.IsConstruct() {
		t.offerRecovery(t.c.HitPoints, points)
	}
	t.settleDeathSave()
	return change(t.sheet().Body.Name(), &t.c.HitPoints, points)
}

// settleWound lets a killing blow wait for Valor, if there is any.
func (t *turn) settleWound() {
	switch {
	case t.c.HitPoints > t.sheet().LethalAt():
	case t.canPay() == nil:
		t.next(character.Task{Kind: character.MortalWound})
	default:
		t.die()
	}
}

func (t *turn) die() {
	t.c.Dead, t.c.InDanger, t.c.Agenda = true, false, nil
	s := t.sheet()
	cause := "At " + s.Body.Count(t.c.HitPoints)
	if t.c.HasHealth() {
		cause = "Three death saves failed"
	}
	t.log(journal.PointsKind, journal.Harm, words.Capital(string(s.Status)), remark(cause))
}

// Heal restores hit points, up to the maximum.
type Heal struct {
	play
	Amount int
}

func (a Heal) check(t *turn) error {
	if t.c.IsConstruct() {
		return refuse(DoesNotApply, "a Construct does not heal: it needs repair")
	}
	return checkAmount("healing", a.Amount)
}

func (a Heal) apply(t *turn) { t.mend("Healed", a.Amount) }

// Repair restores a Construct's structural points.
type Repair struct {
	play
	Amount int
}

func (a Repair) check(t *turn) error {
	if !t.c.IsConstruct() {
		return refuse(DoesNotApply, "only a Construct is repaired: others heal")
	}
	return checkAmount("a repair", a.Amount)
}

func (a Repair) apply(t *turn) { t.mend("Repaired", a.Amount) }

func (t *turn) mend(verb string, amount int) {
	restored, changes := t.restore(amount)
	what := t.sheet().Body.Count(restored)
	if t.c.HasHealth() {
		what = words.Number(restored)
	}
	if restored == 0 {
		changes = []journal.Figure{remark("None were missing")}
	}
	t.log(journal.PointsKind, journal.Plain, verb+" "+what, changes...)
}

// EndDanger drops hit points above the maximum, and ends and renews what is counted by the scene.
type EndDanger struct{ play }

func (EndDanger) check(*turn) error { return nil }

func (EndDanger) apply(t *turn) {
	t.log(journal.PointsKind, journal.Plain, "The danger is over", t.endRound(), t.endDanger())
	t.addToLog(t.leaveScene()...)
}

func (t *turn) endDanger() journal.Figure {
	t.c.InDanger = false
	return t.cutExcess()
}

// cutExcess holds hit points to the maximum, except during a danger.
func (t *turn) cutExcess() journal.Figure {
	if t.c.InDanger {
		return journal.Figure{}
	}
	return t.setBody(t.c.HitPoints - t.sheet().Body.Excess())
}
