package campaign

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Move is a change to a campaign. It is refused whole or made whole.
type Move interface{ make(t *table) error }

// News is a journal entry, for a member's journal or with no Of for the campaign's.
type News struct {
	Of MemberID
	journal.Entry
}

// Outcome is a campaign after a move.
type Outcome struct {
	State State
	// Changed holds the members that the move touched.
	Changed map[MemberID]character.Character
	// News is in the order that it happened.
	News []News
}

// Apply makes a move and leaves what it was given unchanged. A member's own die
// waits in that character; for any other, the source's WaitingError comes back.
func Apply(s State, party Party, m Move, source dice.Source) (Outcome, error) {
	t := &table{State: s.Clone(), party: maps.Clone(party), source: source, changed: make(map[MemberID]character.Character)}
	if err := m.make(t); err != nil {
		return Outcome{}, err
	}
	return Outcome{t.State, t.changed, t.news}, nil
}

// Check says why a move would be refused, by making it with dice that do not count.
func Check(s State, party Party, m Move) error {
	_, err := Apply(s, party, m, dice.Seeded(0))
	return err
}

// table is one move being worked out on private copies.
type table struct {
	State
	party   Party
	source  dice.Source
	changed map[MemberID]character.Character
	news    []News
}

func (t *table) log(tone journal.Tone, title string, details ...string) {
	t.news = append(t.news, News{Entry: journal.Entry{Tone: tone, Title: title, Detail: strings.Join(details, ". ")}})
}

// logRolled is log for an entry that keeps its dice.
func (t *table) logRolled(rolled *dice.Script, tone journal.Tone, title string, details ...string) {
	t.log(tone, title, details...)
	t.news[len(t.news)-1].Dice = rolled.Rolled()
}

func (t *table) character(id MemberID) character.Character { return t.party[id].Character }

func (t *table) sheet(id MemberID) sheet.Sheet {
	return sheet.Derive(t.party[id].Rules, t.character(id))
}

func (t *table) name(id MemberID) string { return words.Shorten(t.character(id).Name, 60) }

func (t *table) needMember(id MemberID) error {
	index := indexOf(t.Members, id)
	if index < 0 {
		return errors.New("that character is not in the party")
	}
	if _, seated := t.party[id]; !seated {
		return fmt.Errorf("the file of %s is not in the library", words.Shorten(t.Members[index].Name, 60))
	}
	return nil
}

// present lists the living members who are not away.
func (t *table) present() (ids []MemberID) {
	for _, member := range t.Members {
		if seat, seated := t.party[member.ID]; seated && !member.Away && !seat.Character.Dead {
			ids = append(ids, member.ID)
		}
	}
	return ids
}

func (t *table) take(id MemberID, outcome action.Outcome) {
	t.party[id], t.changed[id] = Seat{t.party[id].Rules, outcome.Character}, outcome.Character
	for _, entry := range outcome.Entries {
		t.news = append(t.news, News{id, entry})
	}
}

// act takes a member's action, and fires whatever follows from it for the others.
func (t *table) act(id MemberID, a action.Action) error {
	if err := t.needMember(id); err != nil {
		return err
	}
	before := t.character(id)
	outcome, err := action.Apply(t.party[id].Rules, before, a, t.source)
	if err != nil {
		return fmt.Errorf("for %s, %w", t.name(id), err)
	}
	t.take(id, outcome)
	if outcome.Character.Dead && !before.Dead && before.Valor.System != character.NoValor && !t.Members[indexOf(t.Members, id)].Away {
		for _, witness := range t.present() {
			if t.character(witness).Valor.System == character.Reserve {
				t.befall(witness, action.WitnessDeath{})
			}
		}
	}
	t.land(id, outcome.Attacks)
	return nil
}

// befall is for what happens to a member whatever question it has open: the
// end of a round, or a comrade's death. It rolls nothing, and what does not apply is left out.
func (t *table) befall(id MemberID, a action.Action) {
	c := t.character(id)
	agenda := c.Agenda
	c.Agenda = nil
	if outcome, err := action.Apply(t.party[id].Rules, c, a, dice.ByHand{}); err == nil {
		outcome.Character.Agenda = agenda
		t.take(id, outcome)
	}
}

// Act is a member's own action, taken at the table.
type Act struct {
	Member MemberID
	Action action.Action
}

func (m Act) make(t *table) error {
	switch a := m.Action.(type) {
	case action.Buy:
		// Bought from the member's own buttons, it still answers the waiting blow.
		if t.Encounter.Blow.Target == m.Member && slices.ContainsFunc(t.parries(), func(p Defence) bool { return p.ID == a.Purchase }) {
			return Parry{a.Purchase}.make(t)
		}
	case action.Attack:
		// An attack made from the sheet names no foe.
		t.Encounter.Aim = Aim{}
	case action.Damage:
		if t.Encounter.Blow.Target == m.Member {
			return errBlowWaits
		}
	}
	return t.act(m.Member, m.Action)
}
