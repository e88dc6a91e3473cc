package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

// Wound is a kind of damage. Any word can be one.
type Wound string

// The kinds of wound that some rule cares about, beside the ordinary zero value.
const (
	Cutting    Wound = "cutting"
	Impaling   Wound = "impaling"
	DeathMagic Wound = "death-magic"
)

// Wounds lists the kinds of wound that are special for everyone.
func Wounds() []Wound { return []Wound{Cutting, Impaling, DeathMagic} }

// WoundsOf lists those, and any that a character resists, is immune to or is weak to.
func WoundsOf(s sheet.Sheet) []Wound {
	all := Wounds()
	for _, kind := range s.Effects().DefendedKinds() {
		if !slices.Contains(all, Wound(kind)) {
			all = append(all, Wound(kind))
		}
	}
	return all
}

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
	Amount int `json:"amount"`
	// Wound is the kind of all of it. Without one, Kinds are those that its dice were labelled with.
	Wound Wound      `json:"wound"`
	Kinds roll.Kinds `json:"kinds,omitempty"`
}

// Costing is the plain blow that takes some hit or structural points from a character.
func Costing(c character.Character, points int) Damage {
	if c.IsConstruct() {
		points *= damagePerStructure
	}
	return Damage{Amount: min(points, character.MaxAmount)}
}

func (a Damage) check(*turn) error {
	if kind := string(a.Wound); kind != words.Slug(kind) || len(kind) > kit.MaxRuleName {
		return refuse(BadValue, "a kind of damage is a word such as fire, not %s", words.Quote(kind))
	}
	return checkAmount("damage", a.Amount)
}

// taken is the damage after the character's defences, and then Thin Blood.
func (a Damage) taken(s sheet.Sheet) (tally.Parts, roll.Kinds) {
	if a.Wound != "" {
		a.Kinds = roll.Kinds{string(a.Wound): a.Amount}
	}
	taken, kinds := s.Effects().Taken(a.Amount, a.Kinds)
	if kinds[string(Cutting)]+kinds[string(Impaling)] > 0 {
		taken = taken.With(s.Modifier(kit.OpenWounds)).AtLeast("never below 0", 0)
	}
	return taken, kinds
}

// kind is that of all the damage, if it has only one.
func (a Damage) kind() Wound {
	for kind, amount := range a.Kinds {
		if len(a.Kinds) == 1 && amount == a.Amount {
			return cmp.Or(a.Wound, Wound(kind))
		}
	}
	return a.Wound
}

func (a Damage) apply(t *turn) {
	s := t.sheet()
	taken, kinds := a.taken(s)
	amount, working, drained := taken.Total(), roll.TakenFigure(taken), kinds[string(DeathMagic)]
	title := words.OneLine(fmt.Sprintf("Took %d %s damage", amount, a.kind().Name()))
	if amount == 0 {
		t.log(journal.PointsKind, journal.Plain, title, working, t.breakPeace())
		return
	}
	if woken := t.ageOwnConditions(roll.AfterHarm); len(woken) > 0 {
		t.log(journal.PointsKind, journal.Plain, "Roused by the blow", woken...)
	}
	if t.c.HasHealth() {
		wound := len(t.entries)
		t.woundHealth(title, working, amount, drained)
		t.entries[wound].Damage = amount
		return
	}
	lost, aftermath := amount, journal.Figure{}
	switch {
	case t.c.IsConstruct():
		total := t.c.RoundDamage + amount
		lost, t.c.RoundDamage = total/damagePerStructure, total%damagePerStructure
		aftermath = remark(fmt.Sprintf("This round, %d of the %d damage that costs a point", t.c.RoundDamage, damagePerStructure))
	case drained > 0:
		maximum := s.Body.Max.Total()
		t.c.DeathMagic += drained
		aftermath = change("maximum", &maximum, t.sheet().Body.Max.Total())
	}
	t.log(journal.PointsKind, journal.Plain, title, working, t.setBody(t.c.HitPoints-lost), aftermath, t.breakPeace())
	t.lastEntry().Damage = amount
	if s.Body.Current > 0 && t.c.HitPoints <= 0 {
		t.markBeat(journal.Fall, "")
	}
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
	if t.c.HitPoints > t.sheet().LethalAt() {
		return
	}
	t.markBeat(journal.Fall, "")
	if t.canPay() == nil {
		t.next(character.Task{Kind: character.MortalWound})
	} else {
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
	t.markBeat(journal.Death, "")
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
