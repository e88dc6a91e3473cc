package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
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

func (t *turn) setValor(points int) string { return change("Valor", &t.c.Valor.Points, points) }

func (t *turn) pay() string { return t.setValor(t.c.Valor.Points - 1) }

// regain adds 1 Reserve Valor up to the maximum. Others gain nothing.
func (t *turn) regain() string {
	if t.needReserve() != nil {
		return ""
	}
	return cmp.Or(t.setValor(min(t.c.Valor.Points+1, t.sheet().MaxValor.Total())), "Valor is already full")
}

// PassSave spends Valor to pass a Dodge or Health save without rolling.
type PassSave struct {
	play
	Save character.Save
}

func (a PassSave) check(t *turn) error {
	if a.Save != character.Dodge && a.Save != character.Health {
		return refuse(DoesNotApply, "Valor passes only a Dodge or Health save; it rerolls a failed Aura save")
	}
	return t.canPay()
}

func (a PassSave) apply(t *turn) {
	t.log(journal.Valor, a.Save.Name()+" save passed on Valor", t.pay(), t.breakPeace())
}

// UseAbility spends Valor on a class's own ability.
type UseAbility struct {
	play
	Name string
}

func (a UseAbility) check(t *turn) error {
	return cmp.Or(t.canPay(), badValue(character.CheckName("ability's name", a.Name)))
}

func (a UseAbility) apply(t *turn) {
	name, text := words.OneLine(a.Name), ""
	for _, ability := range t.sheet().Abilities {
		if words.Slug(ability.Name) == words.Slug(name) {
			name, text = ability.Name, words.OneLine(ability.Text)
		}
	}
	t.log(journal.Valor, "Used "+name, text, t.pay())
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
	t.next(character.Task{Kind: character.RollSurvival})
}

func (t *turn) rollSurvival() (err error) {
	points, rolled := 1, ""
	if sides := t.sheet().SurvivalDie; sides > 0 {
		if points, err = t.dice.Roll(sides); err != nil {
			return err
		}
		rolled = t.dice.Rolled()[0].String()
		t.c.Valor.Survivals++
	}
	t.c.InDanger = true
	t.log(journal.Valor, "Survived on Valor", rolled, t.setBody(points), t.pay(), t.breakPeace())
	t.next(character.Task{Kind: character.RollTest, Test: t.sheet().SurvivalSave(t.c.Valor.Points)})
	return nil
}

// Slay is landing the killing blow, which regains Valor if the foe was greater.
type Slay struct {
	play
	HitDice int
}

func (a Slay) check(*turn) error { return checkAmount("hit dice", a.HitDice) }

func (a Slay) apply(t *turn) {
	title := fmt.Sprintf("Slew a foe of %d hit dice", a.HitDice)
	if a.HitDice == 1 {
		title = "Slew a foe of 1 hit die"
	}
	if level := t.c.Level(); a.HitDice <= level && t.needReserve() == nil {
		t.log(journal.Plain, title, fmt.Sprintf("No Valor: it takes more than %d", level), t.breakPeace())
		return
	}
	t.log(journal.Valor, title, t.regain(), t.breakPeace())
}

// WitnessDeath is seeing another player character die.
type WitnessDeath struct{ play }

func (WitnessDeath) check(*turn) error { return nil }

func (WitnessDeath) apply(t *turn) {
	t.log(journal.Valor, "Saw a comrade die", t.regain(), t.breakPeace())
}
