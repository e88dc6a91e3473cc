package campaign

import (
	"errors"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/solo"
)

// Solo is a move of solo play. Finishing a scene pays its Momentum Valor, unless a fight in it already has.
type Solo struct{ Move solo.Move }

func (m Solo) make(t *table) error {
	if solo.EndsScene(t.Solo, m.Move) {
		if err := t.finishScene(); err != nil {
			return err
		}
	}
	next, entries, err := solo.Apply(t.Solo, m.Move, t.source)
	if errors.As(err, &dice.WaitingError{}) {
		return Waiting{err, solo.DieFor(t.Solo, m.Move)}
	}
	t.Solo = next
	for _, entry := range entries {
		t.news = append(t.news, News{Entry: entry})
	}
	return err
}

func (t *table) finishScene() error {
	if t.Encounter.Running() {
		return errFighting
	}
	if err := t.each("", endOfScene); err != nil {
		return err
	}
	return t.each("", func(c character.Character) action.Action {
		switch {
		case c.Momentum.Scene != "" && len(c.Deferred) == 0:
			return action.EndScene{}
		case c.HasMomentum() && !t.Solo.Scene.Fought:
			return action.Earn{For: action.FinishedScene, Amount: 1}
		}
		return nil
	})
}

// endOfScene ends and renews what is counted by the scene, for one who is in no scene of their own that would.
func endOfScene(c character.Character) action.Action {
	if c.HasSceneBusiness() && c.Momentum.Scene == "" {
		return action.EndDanger{}
	}
	return nil
}

// MeetFoe brings in a foe suited to a member's level, and begins a fight if there is none.
type MeetFoe struct{ For MemberID }

func (m MeetFoe) make(t *table) error {
	if err := t.needMember(m.For); err != nil {
		return err
	}
	if t.character(m.For).Dead {
		return errors.New("the dead meet no more foes")
	}
	kind, err := FoeFor(t.character(m.For).Level(), t.source)
	if err != nil {
		return Waiting{err, "the kind of foe"}
	}
	return AddFoes{[]Kind{kind}}.make(t)
}

// PlayedSolo reports a campaign of one, or one in which the oracle has stood in for a GM.
func (s State) PlayedSolo() bool { return len(s.Members) == 1 || s.Solo.Begun() }
