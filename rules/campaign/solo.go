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
	game := t.SoloGame()
	if solo.EndsScene(game, m.Move) {
		if err := t.finishScene(); err != nil {
			return err
		}
	}
	next, entries, err := solo.Apply(game, m.Move, t.source)
	if errors.As(err, &dice.WaitingError{}) {
		return Waiting{err, solo.DieFor(m.Move)}
	}
	if err != nil {
		return err
	}
	t.Solo, t.Notebook = next.State, next.Notebook
	for _, entry := range entries {
		entry.Shared = true
		t.news = append(t.news, News{Entry: entry})
	}
	return t.validateNotebook()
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
