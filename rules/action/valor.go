package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func (t *turn) needReserve() error {
	if t.c.Valor.System != character.Reserve {
		return refuse(DoesNotApply, "this character has no Reserve Valor")
	}
	return nil
}

func (t *turn) canPay() error {
	if err := t.needReserve(); err != nil {
		return err
	}
	if t.c.Valor.Points == 0 {
		return refuse(CannotAfford, "no Valor is left")
	}
	return nil
}

func (t *turn) setValor(points int) journal.Figure { return change("Valor", &t.c.Valor.Points, points) }

func (t *turn) pay() journal.Figure { return t.setValor(t.c.Valor.Points - 1) }

// regain adds 1 Reserve Valor up to the maximum. Others gain nothing.
func (t *turn) regain() journal.Figure {
	if t.needReserve() != nil {
		return journal.Figure{}
	}
	return cmp.Or(t.setValor(min(t.c.Valor.Points+1, t.sheet().MaxValor.Total())), remark("Valor is already full"))
}

func (t *turn) passesOnValor(save roll.Save) bool {
	kind := save.In(t.rs).CountsAs
	return kind == ruleset.DodgeKind || kind == ruleset.HealthKind
}

// PassSave spends Valor to pass a save that counts as Dodge or Health, without rolling.
type PassSave struct {
	play
	Save roll.Save
}

func (a PassSave) check(t *turn) error {
	if !t.passesOnValor(a.Save) {
		return refuse(DoesNotApply, "Valor passes only a %s save; it rerolls a failed %s save",
			words.List(t.rs.SaveNames(ruleset.DodgeKind, ruleset.HealthKind), "or"), words.List(t.rs.SaveNames(ruleset.AuraKind), "or"))
	}
	return t.canPay()
}

func (a PassSave) apply(t *turn) {
	t.log(journal.ValorKind, journal.Valor, a.Save.In(t.rs).Name+" save passed on Valor", t.pay(), t.breakPeace())
}

// Survive spends Valor to get up from 0 hit points or lower.
type Survive struct{ always }

func (Survive) check(t *turn) error {
	if len(t.c.Agenda) > 0 && t.c.Pending().Kind != character.MortalWound {
		return t.refuseQuestion()
	}
	if t.c.Dead {
		return t.refuseDead()
	}
	if t.needReserve() == nil && t.c.HitPoints > 0 {
		return refuse(DoesNotApply, "survival is only for 0 %s or lower", t.sheet().Body.Name())
	}
	return t.canPay()
}

func (Survive) apply(t *turn) {
	if len(t.c.Agenda) > 0 {
		t.take()
	}
	t.letLastRollStand()
	t.next(character.Task{Kind: character.RollSurvival})
}

func (t *turn) rollSurvival() (err error) {
	points, rolled := 1, journal.Figure{}
	if sides := t.sheet().SurvivalDie; sides > 0 {
		points, err = t.dice.Roll(sides)
		if err != nil {
			return err
		}
		rolled = journal.Face(t.dice.Rolled()[0])
		t.c.Valor.Survivals++
	}
	t.c.InDanger = true
	t.log(journal.ValorKind, journal.Valor, "Survived on Valor", rolled, t.setBody(points), t.pay(), t.breakPeace())
	t.markBeat(journal.Survival, "Up with "+t.sheet().Body.Count(points))
	t.next(character.Task{Kind: character.RollTest, Test: t.sheet().SurvivalSave(t.c.Valor.Points)})
	return nil
}

// Slay is landing the killing blow, which regains Valor if the foe was greater.
type Slay struct {
	play
	HitDice int
	// Whom is empty for a foe that the players cannot name.
	Whom string
}

func (a Slay) check(t *turn) error {
	return cmp.Or(t.needStanding(), checkAmount("hit dice", a.HitDice))
}

func (a Slay) apply(t *turn) {
	slew := "Slew " + words.Joined(", ", shortName(a.Whom), "a foe")
	title := fmt.Sprintf("%s of %d hit dice", slew, a.HitDice)
	if a.HitDice == 1 {
		title = slew + " of 1 hit die"
	}
	if level := t.c.Level(); a.HitDice <= level && t.needReserve() == nil {
		t.log(journal.ValorKind, journal.Plain, title, remark(fmt.Sprintf("No Valor: it takes more than %d", level)), t.breakPeace())
		t.lastEntry().About = journal.Echo
		return
	}
	t.log(journal.ValorKind, journal.Valor, title, t.regain(), t.breakPeace())
}

// WitnessDeath is seeing another player character die.
type WitnessDeath struct{ play }

func (WitnessDeath) check(*turn) error { return nil }

func (WitnessDeath) apply(t *turn) {
	t.log(journal.ValorKind, journal.Valor, "Saw a comrade die", t.regain(), t.breakPeace())
}
