package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

func (t *table) foe(id fight.FoeID) *fight.Foe { return &t.Encounter.Foes[id-1] }

func (t *table) needFoe(id fight.FoeID) error {
	if t.Encounter.Running() && t.Encounter.Foe(id).Left == 0 {
		return errors.New("that foe is out of the encounter")
	}
	return t.needFight()
}

func (t *table) needAbleFoe(id fight.FoeID) error {
	if foe := t.Encounter.Foe(id); foe.Left > 0 && !foe.CanAct() {
		return fmt.Errorf("%s is %s", foe.ShortName(), kit.Disabling(foe.Conditions))
	}
	return t.needFoe(id)
}

// logFoe writes what follows a foe's name. The players are told that much of one in sight, and none of its figures.
func (t *table) logFoe(id fight.FoeID, tone journal.Tone, rest string, figures ...journal.Figure) {
	t.log(journal.FightKind, tone, t.foe(id).Name+rest, figures...)
	t.lastNews().Shared, t.lastNews().Told = !t.foe(id).Hidden, journal.Wording{Title: t.Encounter.KnownName(id) + rest}
}

// noteFate says in brief what the entry just written tells of a foe.
func (t *table) noteFate(id fight.FoeID, fate journal.Fate) {
	fate.Whom = t.foe(id).Name
	t.lastNews().Fate = fate
}

// hurt deals a foe damage, as its defences leave it.
func (t *table) hurt(id fight.FoeID, amount int, kinds roll.Kinds, by MemberID) {
	taken, _ := t.foe(id).AllEffects().Taken(amount, kinds)
	entry := len(t.news)
	t.wound(id, taken.Total(), by, roll.TakenFigure(taken))
	switch fate := &t.news[entry].Fate; {
	case taken.Total() > amount:
		fate.How = "weak to it"
	case taken.Total() < amount:
		fate.How = "resists"
	}
}

func (t *table) wound(id fight.FoeID, amount int, by MemberID, working ...journal.Figure) {
	foe := t.foe(id)
	was := foe.Left
	t.Encounter.Underway = true
	foe.Left = min(max(0, was-amount), foe.HitPoints)
	title, tone := fmt.Sprintf(" took %d damage", amount), journal.Plain
	fate := journal.Fate{What: fmt.Sprintf("%d damage", amount)}
	if amount < 0 {
		title = fmt.Sprintf(" healed %d", foe.Left-was)
		fate = journal.Fate{What: fmt.Sprintf("Healed %d", foe.Left-was), Helped: true}
	} else if foe.Left == 0 {
		title, tone, fate.What = title+" and fell", journal.Valor, "Slain"
		foe.SlainBy, foe.Conditions = t.name(by), nil
	}
	t.logFoe(id, tone, title, append(working, journal.Change("hit points", was, foe.Left))...)
	t.noteFate(id, fate)
	if amount > 0 {
		t.ageFoe(id, roll.AfterHarm)
	}
	if foe.Left == 0 && t.Encounter.Hostile(fight.Fighter{Foe: id}) {
		t.creditKill(by, action.Slay{HitDice: foe.HitDice, Whom: words.When(!foe.Hidden, t.Encounter.KnownName(id))})
	}
}

func (t *table) putOnFoe(id fight.FoeID, condition kit.Condition) {
	foe := t.foe(id)
	condition.Late = condition.Lasts.Rounds > 0 && t.Encounter.HasActed(fight.Fighter{Foe: id})
	condition = roll.Prolonged(foe.Conditions, condition)
	conditions := roll.PutOn(foe.Conditions, condition)
	if len(conditions) > character.MaxConditions {
		t.log(journal.FightKind, journal.Harm, words.Shorten(condition.Name, 60)+" did not take hold", journal.Remark(foe.Name+" has too many conditions"))
		return
	}
	t.logFoe(id, journal.Plain, " is now "+words.Shorten(condition.Name, 60), journal.Remark(words.Capital(condition.Describe())))
	t.noteFate(id, journal.Fate{What: words.Shorten(condition.Name, 60), Helped: !condition.Harms()})
	t.setFoesConditions(id, conditions)
}

func (t *table) setFoesConditions(id fight.FoeID, conditions []kit.Condition) {
	t.followCharm(fight.Fighter{Foe: id}, t.foe(id).Conditions, conditions)
	t.foe(id).Conditions = conditions
}

// endFoesRound rolls a foe's conditions, and then counts them down.
func (t *table) endFoesRound(id fight.FoeID) error {
	foe := t.foe(id)
	for _, points := range roll.RoundPoints(foe.Conditions) {
		if foe.Left == 0 || (points.Heals && foe.Left == foe.HitPoints) {
			continue
		}
		points.Name += " on " + t.Encounter.KnownName(id)
		rolled, err := t.rollPoints(points, !foe.Hidden)
		if err != nil {
			return err
		}
		if rolled.Total > 0 && points.Heals {
			t.wound(id, -rolled.Total, "")
		} else if rolled.Total > 0 {
			t.hurt(id, rolled.Total, roll.KindsOf(rolled.Parts), "")
		}
	}
	t.ageFoe(id, roll.AfterRound)
	return nil
}

func (t *table) ageFoe(id fight.FoeID, passing roll.Passing) {
	left, ended := roll.Age(t.foe(id).Conditions, passing)
	for _, condition := range ended {
		t.logEnded(id, condition.Name)
	}
	t.setFoesConditions(id, left)
}

func (t *table) logEnded(id fight.FoeID, condition string) {
	t.logFoe(id, journal.Plain, " is no longer "+words.Shorten(condition, 60))
}

// findSave looks in the members' rules, which may have other saves than the standard three. One that none has counts as Health.
func (t *table) findSave(save roll.Save) ruleset.Save {
	for _, member := range t.Members {
		if seat, seated := t.party[member.ID]; seated && save.In(seat.Rules).ID != "" {
			return save.In(seat.Rules)
		}
	}
	if standard := save.In(rulesfile.Standard()); standard.ID != "" {
		return standard
	}
	return ruleset.Save{ID: ruleset.SaveID(save), Name: save.Name(), CountsAs: ruleset.HealthKind}
}

// rollSave reports whether a foe's save passes.
func (t *table) rollSave(id fight.FoeID, save roll.Save, source dice.Source) (bool, error) {
	rolled, found := dice.Scripted(nil, source), t.findSave(save)
	test, err := t.foe(id).Save(found).Thrown(rolled)
	if err != nil {
		return false, Waiting{err, test.Name()}
	}
	t.logFoe(id, journal.Plain, fmt.Sprintf("'s %s save %s", found.Name, test.Outcome()),
		journal.Figure{Text: test.Working(), Total: test.Total(), Die: test.Die()})
	t.lastNews().Dice = rolled.Rolled()
	t.noteFate(id, journal.Fate{How: cmp.Or(words.When(test.Passes(), "Saved"), "Failed")})
	return test.Passes(), nil
}

// Withdraw takes a foe out of the fight with no killing blow.
type Withdraw struct{ Foe fight.FoeID }

func (m Withdraw) make(t *table) error {
	if err := t.needFoe(m.Foe); err != nil {
		return err
	}
	t.withdraw(m.Foe, " left the encounter")
	return nil
}

func (t *table) withdraw(id fight.FoeID, how string) {
	foe := t.foe(id)
	foe.Left, foe.Fled, foe.Conditions = 0, true, nil
	t.logFoe(id, journal.Plain, how)
}

var moraleDice, _ = dice.Parse("2d6")

// TestMorale rolls once for the enemies. Each whose morale is under the roll flees or yields.
type TestMorale struct{}

func (TestMorale) make(t *table) error {
	wavering := t.Encounter.Wavering()
	if len(wavering) == 0 {
		return errors.New("no foe is left that could lose heart")
	}
	result, rolled, err := t.roll(moraleDice, "the foes' morale")
	if err != nil {
		return err
	}
	t.Encounter.Tested = max(t.Encounter.Tested, t.Encounter.Strain())
	broken := slices.DeleteFunc(wavering, func(id fight.FoeID) bool { return result.Total <= t.foe(id).MoraleScore() })
	title := "The foes' morale held"
	if len(broken) > 0 {
		title = "The foes' morale broke"
	}
	t.log(journal.FightKind, journal.Plain, title, journal.Roll(result))
	t.lastNews().Dice = rolled
	for _, id := range broken {
		t.withdraw(id, " fled or yielded")
	}
	return nil
}

// Hide keeps some foes from the players, or shows them.
type Hide struct {
	Foes   []fight.FoeID
	Hidden bool
}

func (m Hide) make(t *table) error {
	if !slices.ContainsFunc(m.Foes, func(id fight.FoeID) bool { return t.Encounter.Foe(id).Hidden != m.Hidden }) {
		return errors.New("pick a foe that this would change")
	}
	for _, id := range m.Foes {
		if err := t.needFoe(id); err != nil {
			return err
		}
		t.setHidden(id, m.Hidden)
	}
	return nil
}

func (t *table) setHidden(id fight.FoeID, hidden bool) {
	foe := t.foe(id)
	switch was := foe.Name; {
	case foe.Hidden == hidden:
	case hidden:
		foe.Hidden = true
		t.logFoe(id, journal.Plain, " hid")
	default:
		t.Encounter.Reveal(id)
		var renamed journal.Figure
		if foe.Name != was {
			renamed = journal.Remark("It was " + was)
		}
		t.logFoe(id, journal.Plain, " came into view", renamed)
	}
}

// comeOut reveals a foe that acts. The telling waits, so that what the foe did heads the step.
func (t *table) comeOut(id fight.FoeID) (tell func()) {
	before := len(t.news)
	t.setHidden(id, false)
	held := slices.Clone(t.news[before:])
	t.news = t.news[:before]
	return func() { t.news = append(t.news, held...) }
}
