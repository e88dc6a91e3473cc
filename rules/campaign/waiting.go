package campaign

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/internal/saved"
	"unbowed/rules/solo"
)

// Waiting is a source's error together with what the die was for.
type Waiting struct {
	error
	For string
}

func (w Waiting) Unwrap() error { return w.error }

// The moves that roll dice of the campaign's own, and so can wait.
var (
	rollingMoves = saved.Kinds[Move]{
		"share": Share{}, "stash": StashItems{},
		"join": Join{}, "set-away": SetAway{}, "roll": Roll{}, "engage": Engage{}, "begin": Begin{},
		"enlist": Enlist{}, "next-turn": NextTurn{}, "affect": Affect{}, "use-power": UsePower{}, "call-save": CallSave{},
		"fair-fight": FairFight{}, "roll-for-gm": RollTable{},
		"attack": Attack{}, "routine": Routine{}, "recharge": Recharge{}, "test-morale": TestMorale{},
		"take-move": TakeMove{}, "go-on": GoOn{}, "settle-fight": SettleFight{},
	}
	rollingSolo = saved.Kinds[solo.Move]{
		"ask": solo.Ask{}, "spark": solo.Spark{}, "draw": solo.Draw{}, "begin-scene": solo.BeginScene{}, "meet-someone": solo.MeetSomeone{},
		"roll-on":      solo.RollOn{},
		"settle-scene": solo.SettleScene{}, "draw-opening": solo.DrawOpening{}, "pick-person": solo.PickPerson{}, "pick-thread": solo.PickQuest{},
	}
)

func saveMove(m Move) (saved.Step, error) {
	if m, is := m.(Solo); is {
		return rollingSolo.Save(m.Move)
	}
	if offer, is := m.(Offer); is {
		return saveMove(offer.move)
	}
	return rollingMoves.Save(m)
}

func loadMove(step saved.Step) (Move, error) {
	if _, is := rollingSolo[step.Kind]; is {
		m, err := rollingSolo.Load(step)
		return Solo{m}, err
	}
	return rollingMoves.Load(step)
}

var (
	errDieWaits   = errors.New("enter the waiting die first, or cancel it")
	errNoDieWaits = errors.New("no die is waiting")
)

// Play makes a move and leaves what it was given unchanged. A die that must be rolled by hand waits in the
// outcome: a member's in that character, and any other as the state's Pending task, for Resume to answer.
func Play(s State, party Party, m Move, source dice.Source) (Outcome, error) {
	outcome, err := playOne(s, party, m, source)
	if err != nil {
		return outcome, err
	}
	return playTale(outcome, source)
}

func playOne(s State, party Party, m Move, source dice.Source) (Outcome, error) {
	var faces []int
	var totals []dice.Total
	switch answer := m.(type) {
	case Act:
		// A member's own actions do not wait on the campaign's die.
	case Resume:
		if !s.Pending.Waits() {
			return Outcome{}, errNoDieWaits
		}
		waiting, err := loadMove(s.Pending.Move)
		if err != nil {
			return Outcome{}, err
		}
		if answer.Total != nil {
			s.Pending = s.Pending.WithTotal(answer.Total.Sum, answer.Total.Natural)
		}
		m, faces, totals = waiting, append(dice.Faces(s.Pending.Dice), answer.Faces...), s.Pending.Totals
		s.Pending = character.Task{}
	default:
		if s.Pending.Waits() {
			return Outcome{}, errDieWaits
		}
	}
	rolled := dice.Scripted(faces, source).WithTotals(totals)
	t := newTable(s, party, rolled)
	t.handOverQuestions()
	err := m.make(t)
	if waiting, waits := errors.AsType[Waiting](err); waits {
		t = newTable(s, party, source)
		err = t.wait(m, waiting, rolled.Rolled())
		t.Pending.Totals, t.Pending.TakesTotal = totals, rolled.TakesTotal()
	}
	if err != nil {
		return Outcome{}, err
	}
	return t.outcome(), nil
}

// wait keeps a move until its dice are in. Nothing else has happened yet.
func (t *table) wait(m Move, waiting Waiting, rolled []dice.Die) error {
	die, byHand := errors.AsType[dice.WaitingError](waiting)
	if !byHand {
		return waiting
	}
	step, err := saveMove(m)
	t.Pending = character.Task{Kind: character.RollMove, Move: step, Purpose: waiting.For, Dice: rolled, Needs: die.Sides, More: die.More}
	return err
}

// Resume goes on with the move that waits, given what more of its dice show. The source rolls the rest.
type Resume struct {
	Faces []int
	// Total stands for the faces of the roll that is awaited.
	Total *action.Total
}

func (Resume) make(*table) error { return errNoDieWaits }

func (s State) validatePending() error {
	for _, question := range s.Undelivered {
		if question.Kind != character.HeldBlow {
			return errors.New("each of undelivered must be a blow")
		}
	}
	if s.Pending.Kind == "" && !s.Pending.Waits() {
		return nil
	}
	if s.Pending.Kind != character.RollMove || s.Pending.Needs < 1 {
		return errors.New("pending must be a move that waits for a die")
	}
	_, err := loadMove(s.Pending.Move)
	if err != nil {
		return fmt.Errorf("in pending, %w", err)
	}
	return nil
}

// waitingWords is what a person typed into the move that waits.
func (s State) waitingWords() string {
	m, _ := rollingSolo.Load(s.Pending.Move) // Any other move has no words.
	switch m := m.(type) {
	case solo.Ask:
		return m.Question
	case solo.SettleScene:
		return m.Outcome
	case solo.Spark:
		return m.Question
	}
	return ""
}

// Characters lists those whose files a move could need: the members, the NPCs who have fought, and one who waits to join.
func (s State) Characters() (ids []MemberID) {
	for _, member := range s.Members {
		ids = append(ids, member.ID)
	}
	for _, npc := range s.NPCs {
		if npc.Fought {
			ids = append(ids, npc.ID)
		}
	}
	m, _ := rollingMoves.Load(s.Pending.Move) // Any other move brings in nobody.
	switch m := m.(type) {
	case Join:
		ids = append(ids, m.Member)
	case Enlist:
		ids = append(ids, m.NPC)
	}
	return ids
}

// Awaits reports a member who has an attack under way here, or a question that is yet to be handed over.
func (s State) Awaits(id MemberID) bool {
	threatened := slices.ContainsFunc(s.Encounter.Blows, func(blow fight.Blow) bool { return blow.At.Member == id })
	return s.Undelivered[id].Waits() || s.Encounter.AimOf(id).By == id || threatened || (s.Solo.Tale.Waits() && s.Hero() == id)
}

// Asked is a member with any undelivered question as their own.
func (s State) Asked(id MemberID, c character.Character) character.Character {
	if question, held := s.Undelivered[id]; held && !c.Dead {
		c.Agenda = append(slices.Clip(c.Agenda), question)
	}
	return c
}

// handOverQuestions drops any for a member who is dead or missing.
func (t *table) handOverQuestions() {
	for id := range t.Undelivered {
		if t.needMember(id) == nil {
			t.take(id, action.Outcome{Character: t.Asked(id, t.character(id))})
		}
	}
	t.Undelivered = nil
}
