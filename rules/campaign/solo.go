package campaign

import (
	"errors"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/solo"
)

// Solo is a move of solo play. Finishing a scene pays its Momentum Valor, unless a fight in it already has.
type Solo struct{ Move solo.Move }

func (m Solo) make(t *table) error {
	if solo.EndsScene(t.SoloGame(), m.Move) {
		if err := t.finishScene(); err != nil {
			return err
		}
	}
	next, entries, err := solo.Apply(t.SoloGame(), m.Move, t.source)
	if errors.As(err, &dice.WaitingError{}) {
		return Waiting{err, solo.DieFor(m.Move)}
	}
	if err != nil {
		return err
	}
	// The tale is no part of such a move, and one that makes it may be holding its quest.
	next.Tale = t.Solo.Tale
	t.Solo, t.Notebook = next.State, next.Notebook
	for _, entry := range entries {
		entry.Shared = true
		t.news = append(t.news, News{Entry: entry})
	}
	if err := t.validateNotebook(); err != nil {
		return err
	}
	if _, edits := m.Move.(solo.KeepPage); edits {
		return t.followThread()
	}
	return t.tick(solo.TicksOf(m.Move))
}

// SoloGame is the solo state with the notebook, whose shared people and quests it draws on.
func (s State) SoloGame() solo.Game { return solo.Game{State: s.Solo, Notebook: s.Notebook} }

func (t *table) finishScene() error {
	if t.Encounter.Running() {
		return errFighting
	}
	if err := t.each("", endOfScene); err != nil {
		return err
	}
	for _, id := range t.present() {
		var err error
		switch c, scene := t.character(id), t.Solo.Scene; {
		case c.Momentum.Scene != "" && len(c.Deferred) == 0:
			err = t.reach(id, action.EndScene{})
		case c.HasMomentum() && !scene.Fought && !slices.Contains(scene.Paid, string(id)):
			err = t.reach(id, action.Earn{For: action.FinishedScene, Amount: 1})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// payingOnce keeps a scene of solo play from earning its Momentum again, whether a fight or the member's own sheet ends the first.
func (t *table) payingOnce(id MemberID, a action.Action) action.Action {
	end, ends := a.(action.EndScene)
	scene := &t.Solo.Scene
	if !ends || !scene.Open || t.character(id).Momentum.Scene == "" {
		return a
	}
	end.Paid = slices.Contains(scene.Paid, string(id))
	if !end.Paid {
		scene.Paid = append(slices.Clip(scene.Paid), string(id))
	}
	return end
}

// followHerosDays moves the adventure's day with those that its hero passes from their own sheet.
func (t *table) followHerosDays(m Act) error {
	days := 0
	switch a := m.Action.(type) {
	case action.LongRest:
		days = 1
	case action.Rest:
		days = a.Days
	case action.PassDays:
		days = a.Days
	}
	if days == 0 || !t.Solo.Begun() || m.Member != t.hero() {
		return nil
	}
	t.Days = min(t.Days+days, character.MaxTally)
	return t.linger()
}

func needsHaven(a action.Action) bool {
	switch a := a.(type) {
	case action.Rest:
		return a.Pace == action.Peace
	case action.PassDays:
		return a.Pace == action.Peace
	case action.BuyItem, action.SellItem:
		return true
	}
	return false
}

// linger is what a rest that is no move costs a quest.
func (t *table) linger() error { return t.tick(1) }

// endOfScene ends and renews what is counted by the scene, for one who is in no scene of their own that would.
func endOfScene(c character.Character) action.Action {
	if c.HasSceneBusiness() && c.Momentum.Scene == "" {
		return action.EndDanger{}
	}
	return nil
}

// PlayedSolo reports a campaign of one, or one in which the oracle has stood in for a GM.
func (s State) PlayedSolo() bool { return len(s.Members) == 1 || s.Solo.Begun() }

// RollTable is a roll on a random table at the GM's table, which is secret until shared.
type RollTable solo.RollOn

func (m RollTable) make(t *table) error {
	if err := (Solo{solo.RollOn(m)}).make(t); err != nil {
		return err
	}
	t.lastNews().Shared = false
	return nil
}
