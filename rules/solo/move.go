// Package solo stands in for a GM: an oracle of our own design, scenes, prompt
// tables, and the quests, people and clocks that a story is waiting on.
package solo

import (
	"fmt"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/journal"
)

// Move is a change to a solo game.
type Move interface {
	check(s Game) error
	apply(t *turn)
}

// Check gives the refusal that Apply would give, or nil.
func Check(s Game, m Move) error { return m.check(s) }

// DieFor says what a move's dice are for, to a player who rolls them by hand.
func DieFor(m Move) string {
	switch m := m.(type) {
	case Ask:
		return "the oracle, and then any twist"
	case Spark:
		return "an action, and then a theme"
	case Draw:
		return "the " + string(m.Prompt) + " table"
	case BeginScene:
		if m.Title != "" {
			return "the tension, and what it brings"
		}
		return "the scene's place"
	case SettleScene:
		return DieFor(BeginScene{m.Title})
	case DrawOpening:
		return "the opening"
	case MeetSomeone:
		return "a name, and then a person"
	case RollOn:
		return m.Tables[0].Name
	}
	return "a pick from the list"
}

// Apply carries out a move and leaves the given state unchanged. If the source
// waits for a die, nothing has happened: apply the move again with that face known.
func Apply(s Game, m Move, source dice.Source) (Game, []journal.Entry, error) {
	if err := m.check(s); err != nil {
		return s, nil, err
	}
	t := &turn{Game: Game{s.Clone(), s.Notebook}, source: source}
	m.apply(t)
	if t.failure != nil {
		return s, nil, t.failure
	}
	return t.Game, t.entries, nil
}

// turn is a move under way.
type turn struct {
	Game
	source  dice.Source
	entries []journal.Entry
	// rolled holds the dice that no entry has yet.
	rolled []dice.Die
	// failure is the first die that could not be rolled, which voids the turn.
	failure error
}

// Roll gives ones after a failure, so that no move need look for one.
func (t *turn) Roll(sides int) (int, error) {
	if t.failure != nil {
		return 1, t.failure
	}
	face, err := t.source.Roll(sides)
	t.failure = err
	if err != nil {
		return 1, err
	}
	t.rolled = append(t.rolled, dice.Die{Sides: sides, Face: face})
	return face, nil
}

func (t *turn) roll(sides int) int {
	face, _ := t.Roll(sides)
	return face
}

// pick chooses one of several places, and needs no die for an only one.
func (t *turn) pick(places []int) int {
	if len(places) == 1 {
		return places[0]
	}
	return places[t.roll(len(places))-1]
}

// working writes the dice that the next entry will hold.
func (t *turn) working() string {
	var texts []string
	for _, die := range t.rolled {
		texts = append(texts, die.String())
	}
	return strings.Join(texts, ", ")
}

func (t *turn) log(tone journal.Tone, title string, remarks ...string) {
	kind := journal.StoryKind
	if tone == journal.Omen {
		kind = journal.OracleKind
	}
	entry := journal.Entry{Kind: kind, Tone: tone, Title: title, Dice: t.rolled}
	for _, remark := range remarks {
		entry = entry.With(journal.Figure{Text: remark})
	}
	t.entries, t.rolled = append(t.entries, entry), nil
}

// write adds a paragraph to the story. It is a note, so that the player can rewrite it.
func (t *turn) write(prose string) {
	t.entries = append(t.entries, journal.Entry{Kind: journal.NoteKind, Tone: journal.Note, Detail: prose})
}

func (t *turn) lastEntry() *journal.Entry { return &t.entries[len(t.entries)-1] }

func placesWhere[T any](list []T, wanted func(T) bool) (places []int) {
	for i, item := range list {
		if wanted(item) {
			places = append(places, i)
		}
	}
	return places
}

func checkPlace(what string, place, count int) error {
	if place < 0 || place >= count {
		return fmt.Errorf("that %s is no longer there", what)
	}
	return nil
}
