package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

func (t *turn) needMomentum() error {
	if !t.c.HasMomentum() {
		return refuse(DoesNotApply, "this character has no Momentum Valor")
	}
	return nil
}

// Merit is a way to earn Momentum Valor that the program cannot see for itself.
type Merit string

// The merits.
const (
	GameNight Merit = "game-night"
	Natural   Merit = "natural"
	Recovered Merit = "recovered"
	Award     Merit = "award"
	// FinishedScene is for solo play, which keeps its own scenes. The player does not claim it.
	FinishedScene Merit = "scene"
)

// Merits lists the merits.
func Merits() []Merit { return []Merit{GameNight, Natural, Recovered, Award} }

var meritTitles = map[Merit]string{
	GameNight: "Sat down to a game night", Natural: "A natural 1 or 20 at the table",
	Recovered: "Recovered from being disabled", Award: "The GM's award", FinishedScene: "Finished a scene",
}

// Earn gains Momentum Valor.
type Earn struct {
	play
	For    Merit `json:"for"`
	Amount int   `json:"amount"`
	// Remark says what an award was for, or what handicap came with it.
	Remark string `json:"remark"`
}

func (a Earn) check(t *turn) error {
	if a.For == Recovered && t.c.HasMomentum() && t.needStanding() != nil {
		return refuse(DoesNotApply, "this character has not recovered yet")
	}
	return cmp.Or(t.needMomentum(), checkOneOf("way to earn Valor called", a.For, append(Merits(), FinishedScene)...),
		checkAmount("the Valor earned", a.Amount), badValue(character.CheckText(a.Remark)))
}

func (a Earn) apply(t *turn) {
	if a.For == Recovered {
		t.c.Momentum.Recovered = false
	}
	t.log(journal.ValorKind, journal.Valor, meritTitles[a.For], t.earn(a.Amount), remark(words.OneLine(a.Remark)))
	t.lastEntry().Typed = a.Remark
}

func (t *turn) earn(points int) journal.Figure {
	return t.setValor(min(t.c.Valor.Points+points, character.MaxTally))
}

func (t *turn) earnOnNatural(face int) {
	if t.c.HasMomentum() && (face == 1 || face == roll.D20) {
		earned := t.earn(1)
		t.addToLog(journal.Change(fmt.Sprintf("a natural %d: Valor", face), earned.From, earned.To))
	}
}

// SwitchValor changes the Valor system. The new pool starts as a new character's does.
type SwitchValor struct {
	play
	To character.ValorSystem
}

func (a SwitchValor) check(t *turn) error {
	if a.To == t.c.Valor.System {
		return refuse(DoesNotApply, "this character already plays with %s", a.To.Name())
	}
	return checkOneOf("kind of Valor", a.To, character.ValorSystems()...)
}

func (a SwitchValor) apply(t *turn) {
	m, standing := &t.c.Momentum, t.needStanding() == nil
	t.endScene()
	t.endDanger()
	t.c.LastRoll, t.c.Valor.System, t.c.Valor.Points = character.LastRoll{}, a.To, 0
	m.Advantage, m.Recovered, m.DeathSaves = false, false, character.DeathSaves{}
	if t.c.HasMomentum() && m.Caster == "" {
		*m = character.NewMomentum(character.Mana, nil)
	}
	// Whoever was on their feet stays so, and whoever was down stays down.
	switch {
	case t.c.HasHealth() && standing:
		m.Health.Now = max(1, m.Health.Now)
	case t.c.HasHealth():
		t.c.HitPoints, m.Health.Now = 0, 0
	case standing:
		t.c.HitPoints = max(1, t.c.HitPoints)
	default:
		t.c.HitPoints = min(0, t.c.HitPoints)
	}
	t.c.Valor.Points = t.sheet().FirstValor()
	t.log(journal.ValorKind, journal.Valor, "Switched to "+a.To.Name(), remark(fmt.Sprintf("Valor is %d", t.c.Valor.Points)))
}
