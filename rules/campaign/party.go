package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

var (
	errFighting   = errors.New("end the encounter first")
	errNotInParty = errors.New("that character is not in the party")
)

// Rename gives the campaign a name.
type Rename struct{ Name string }

func (m Rename) make(t *table) error {
	t.Name = strings.TrimSpace(m.Name)
	t.announce(journal.EditKind, journal.Plain, "Named the campaign", journal.Remark(words.Shorten(t.Name, 80)))
	return character.CheckName("campaign's name", m.Name)
}

// SetHouseRules changes the campaign's rules, and those of every member at hand who has others.
type SetHouseRules struct {
	Text string
	// Differences are the sentences that the GM agreed to, for the journal.
	Differences []string
}

func (m SetHouseRules) make(t *table) error {
	rs, err := rulesfile.Load(m.Text)
	if err != nil {
		return err
	}
	title := "Changed the house rules"
	if t.HouseRules == m.Text {
		title = "Gave the party the house rules"
	}
	t.HouseRules = m.Text
	t.announce(journal.EditKind, journal.Plain, title, journal.Remark(words.Shorten(strings.Join(m.Differences, " "), 1000)))
	for _, member := range t.Members {
		if seat, seated := t.party[member.ID]; seated && (seat.Rules.ID() != rs.ID() || len(seat.Character.Deferred) > 0) {
			if err := t.reach(member.ID, action.SetHouseRules{Rules: rs}); err != nil {
				return err
			}
		}
	}
	return nil
}

// Join adds a character to the party. Its seat must be in the Party given.
type Join struct {
	Member MemberID `json:"member"`
}

func (m Join) make(t *table) error {
	if t.Has(m.Member) {
		return fmt.Errorf("%s is already in the party", t.name(m.Member))
	}
	if t.Encounter.Holds(m.Member) {
		return errFighting
	}
	t.Members = append(t.Members, Member{ID: m.Member, Name: t.name(m.Member)})
	t.announce(journal.EditKind, journal.Plain, t.name(m.Member)+" joined the party")
	if err := cmp.Or(character.CheckRange("the size of a party", len(t.Members), 1, MaxMembers), t.needMember(m.Member)); err != nil {
		return err
	}
	return t.fitEncounter(m.Member)
}

// Leave takes a character out of the party, or an NPC out of the campaign. Its file stays.
type Leave struct{ Member MemberID }

func (m Leave) make(t *table) error {
	for _, members := range []*[]Member{&t.Members, &t.NPCs} {
		if index := indexOf(*members, m.Member); index >= 0 {
			t.logEdit(cmp.Or(t.name(m.Member), (*members)[index].Name) + " left")
			t.lastNews().Shared = t.Has(m.Member)
			*members = rows.Drop(*members, index)
			return t.fitEncounter(m.Member)
		}
	}
	return errors.New("that character is not in the campaign")
}

// SetAway leaves a member out of what the party does, or brings them back.
type SetAway struct {
	Member MemberID `json:"member"`
	Away   bool     `json:"away"`
}

func (m SetAway) make(t *table) error {
	if !t.Has(m.Member) {
		return errNotInParty
	}
	if err := t.needMember(m.Member); err != nil {
		return err
	}
	t.Members[indexOf(t.Members, m.Member)].Away = m.Away
	t.announce(journal.EditKind, journal.Plain, t.name(m.Member)+map[bool]string{true: " is away", false: " is back"}[m.Away])
	return t.fitEncounter(m.Member)
}

// AddNPCs lists characters that were made for the campaign.
type AddNPCs struct{ NPCs []Member }

func (m AddNPCs) make(t *table) error {
	t.NPCs = append(t.NPCs, m.NPCs...)
	var names []string
	for _, npc := range m.NPCs {
		names = append(names, npc.Name)
	}
	t.logEdit("Made "+words.Count(len(m.NPCs), "NPC"), journal.Remark(words.Shorten(words.List(names, "and"), 200)))
	return cmp.Or(character.CheckRange("the number of new NPCs", len(m.NPCs), 1, MaxNewNPCs),
		character.CheckRange("the number of a campaign's NPCs", len(t.NPCs), 1, MaxNPCs))
}

// each takes an action for every member present. It gives none for one who is left out.
func (t *table) each(nobody string, of func(character.Character) action.Action) error {
	acted := false
	for _, id := range t.present() {
		if a := of(t.character(id)); a != nil {
			if err := t.reach(id, a); err != nil {
				return err
			}
			acted = true
		}
	}
	if !acted && nobody != "" {
		return errors.New(nobody)
	}
	return nil
}

func (t *table) earn(earn action.Earn) error {
	return t.each("nobody present has Momentum Valor, and Reserve Valor is not handed out", func(c character.Character) action.Action {
		if c.HasMomentum() {
			return earn
		}
		return nil
	})
}

// GameNight marks the start of an evening, and pays its Momentum Valor.
type GameNight struct{}

func (GameNight) make(t *table) error {
	t.announce(journal.ValorKind, journal.Valor, "A game night began")
	t.lastNews().About = journal.GameNight
	if !slices.ContainsFunc(t.present(), func(id MemberID) bool { return t.character(id).HasMomentum() }) {
		return nil
	}
	return t.earn(action.Earn{For: action.GameNight, Amount: 1})
}

// Award gives Momentum Valor to all who are present.
type Award struct{ Amount int }

func (m Award) make(t *table) error {
	t.announce(journal.ValorKind, journal.Valor, fmt.Sprintf("The GM awarded %d Valor", m.Amount))
	return t.earn(action.Earn{For: action.Award, Amount: m.Amount})
}

// LongRest is one day: a long rest with Momentum Valor, and an ordinary day for the others.
type LongRest struct{}

func (LongRest) make(t *table) error {
	err := t.pass(1, "The party took a long rest", func(c character.Character) action.Action {
		if c.HasMomentum() {
			return action.LongRest{}
		}
		return action.PassDays{Days: 1}
	})
	if err != nil {
		return err
	}
	return t.linger()
}

// Rest lets days go by for the whole party. With Momentum Valor, each is a long rest.
type Rest struct {
	Days int
	Pace action.Pace
}

func (m Rest) make(t *table) error {
	if err := t.CheckHaven(); err != nil && m.Pace == action.Peace {
		return err
	}
	if err := t.rest(m); err != nil {
		return err
	}
	return t.linger()
}

func (t *table) rest(m Rest) error {
	if err := character.CheckRange("days", m.Days, 1, action.MaxDays); err != nil {
		return err
	}
	title := action.PassDays{Days: m.Days, Pace: m.Pace}.Title()
	return t.pass(m.Days, title, func(character.Character) action.Action { return action.Rest{Days: m.Days, Pace: m.Pace} })
}

func (t *table) pass(days int, title string, of func(character.Character) action.Action) error {
	if t.Encounter.Running() {
		return errFighting
	}
	t.Days = min(t.Days+days, character.MaxTally)
	t.Stash, _ = t.Stash.Renewed(kit.Periods()...)
	t.announce(journal.TimeKind, journal.Plain, title, journal.Remark(fmt.Sprintf("It is day %d", t.Days+1)))
	defer t.markEchoes(len(t.news), journal.TimeKind)
	return t.each("", of)
}

// Roll rolls the GM's own dice into the journal.
type Roll struct {
	Expression dice.Expr `json:"expression"`
	// Shared lets the players read it.
	Shared bool `json:"shared"`
}

func (m Roll) make(t *table) error {
	if m.Expression.IsZero() {
		return errors.New("there is nothing to roll")
	}
	rolled := dice.Scripted(nil, t.source)
	results, err := m.Expression.RollEach(rolled)
	if err != nil {
		return Waiting{err, m.Expression.String()}
	}
	title, figures := journal.Rolls(results)
	t.log(journal.RollKind, journal.Plain, title, figures...)
	t.lastNews().Dice, t.lastNews().Shared = rolled.Rolled(), m.Shared
	return nil
}
