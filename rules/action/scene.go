package action

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// StartScene begins a scene, whose end earns Momentum Valor.
type StartScene struct {
	play
	Scene ruleset.Scene `json:"scene"`
}

func (a StartScene) check(t *turn) error {
	if open := t.c.Momentum.Scene; open != "" {
		return refuse(DoesNotApply, "the %s is still going; end it first", open.Name())
	}
	return cmp.Or(t.needMomentum(), checkOneOf("kind of scene", a.Scene, ruleset.Scenes()...))
}

func (a StartScene) apply(t *turn) {
	m, details := &t.c.Momentum, []journal.Figure(nil)
	m.Scene, m.Guard = a.Scene, false
	if a.Scene == ruleset.Combat {
		m.Round = 1
		details = append(details, change("action points", &m.ActionPoints, max(m.ActionPoints, m.EachRound)))
	}
	if a.Scene != ruleset.Social {
		details = append(details, t.breakPeace())
	}
	t.log(journal.TimeKind, journal.Plain, "A "+a.Scene.Name()+" began", details...)
}

// EndScene finishes the scene, under any kind of Valor. One that was begun earns 1 Momentum.
type EndScene struct {
	play
	// IfBegun leaves alone a character who is in no scene of their own.
	IfBegun bool `json:"if_begun,omitempty"`
	// Paid marks a part of a solo scene that has earned its Momentum already.
	Paid bool `json:"paid,omitempty"`
}

func (a EndScene) check(t *turn) error {
	// With Momentum, ending nothing would look as if it had earned something.
	if !t.inScene() && (a.IfBegun || (t.c.HasMomentum() && !t.c.HasSceneBusiness())) {
		return refuse(DoesNotApply, "no scene has begun")
	}
	return nil
}

func (t *turn) inScene() bool { return t.c.HasMomentum() && t.c.Momentum.Scene != "" }

func (a EndScene) apply(t *turn) {
	if !t.inScene() {
		t.log(journal.TimeKind, journal.Plain, "The scene ended", t.endRound(), t.endDanger())
		t.addToLog(t.leaveScene()...)
		return
	}
	title := "The " + t.c.Momentum.Scene.Name() + " ended"
	t.endScene()
	if a.Paid {
		t.log(journal.TimeKind, journal.Plain, title)
	} else {
		t.log(journal.TimeKind, journal.Valor, title, t.earn(1))
	}
	t.addToLog(t.leaveScene()...)
}

func (t *turn) endScene() {
	t.endRound()
	m := &t.c.Momentum
	m.Scene, m.Round, m.ActionPoints, t.c.LastRoll = "", 0, 0, character.LastRoll{}
}

// EndRound ends a round of combat: conditions roll and run down, a Construct forgets the odd damage, and a guard drops.
type EndRound struct{ play }

func (EndRound) check(*turn) error { return nil }

func (EndRound) apply(t *turn) {
	t.next(append(t.conditionDice(), character.Task{Kind: character.FinishRound})...)
}

func (t *turn) finishRound() {
	m, title := &t.c.Momentum, "The round ended"
	var figures []journal.Figure
	if m.Guard {
		figures = append(figures, remark("The guard drops"))
	}
	figures = append(figures, t.endRound())
	if m.Scene == ruleset.Combat {
		m.Round++
		title = "Round " + words.Number(m.Round) + " began"
		figures = append(figures, change("action points", &m.ActionPoints, m.EachRound))
	}
	figures = append(figures, t.ageConditions(roll.AfterRound)...)
	t.log(journal.TimeKind, journal.Plain, title, figures...)
	if m.Scene == ruleset.Combat {
		t.lastEntry().About = journal.NewRound
	}
}

func (t *turn) endRound() journal.Figure {
	t.c.Momentum.Guard = false
	return change("damage this round", &t.c.RoundDamage, 0)
}

// SetActionPoints enters what is left of this round's action points.
type SetActionPoints struct {
	edit
	Points int
}

func (a SetActionPoints) check(t *turn) error {
	return cmp.Or(t.needMomentum(), checkCount("action points", a.Points))
}

func (a SetActionPoints) apply(t *turn) {
	t.logEdit("action points", change("action points", &t.c.Momentum.ActionPoints, a.Points))
}

// SetRoundPoints sets the action points that each round begins with.
type SetRoundPoints struct {
	edit
	Points int
}

func (a SetRoundPoints) check(t *turn) error { return SetActionPoints(a).check(t) }

func (a SetRoundPoints) apply(t *turn) {
	t.logEdit("action points", change("each round", &t.c.Momentum.EachRound, a.Points))
}
