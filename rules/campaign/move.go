package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Move is a change to a campaign. It is refused whole or made whole.
type Move interface{ make(t *table) error }

// News is a journal entry, for a member's journal or with no Of for the campaign's.
type News struct {
	Of MemberID `json:"of"`
	journal.Entry
}

// Outcome is a campaign after a move.
type Outcome struct {
	State State
	// Changed holds the members that the move touched.
	Changed map[MemberID]character.Character
	// News is in the order that it happened.
	News []News
	// Party is every member as they are now, with the rules that they play by.
	Party Party
	// Label names a move that was on offer, whose news may begin with something else.
	Label string
}

func newTable(s State, party Party, source dice.Source) *table {
	return &table{State: s.Clone(), party: maps.Clone(party), source: dice.ForFoes(source), players: source, changed: make(map[MemberID]character.Character)}
}

func (t *table) outcome() Outcome {
	for place := range t.news {
		t.news[place].Place = place
	}
	return Outcome{t.State, t.changed, t.news, t.party, t.label}
}

// table is one move being worked out on private copies.
type table struct {
	State
	party Party
	// source gives the campaign's own dice, and players those that members roll.
	source, players dice.Source
	changed         map[MemberID]character.Character
	news            []News
	label           string
}

// log writes an entry for the GM only.
func (t *table) log(kind journal.Kind, tone journal.Tone, title string, figures ...journal.Figure) {
	t.tell("", journal.New(kind, tone, title, figures...))
}

// announce writes an entry that the players may read.
func (t *table) announce(kind journal.Kind, tone journal.Tone, title string, figures ...journal.Figure) {
	t.log(kind, tone, title, figures...)
	t.lastNews().Shared = true
}

// logEdit writes of a change to what the GM has prepared.
func (t *table) logEdit(title string, figures ...journal.Figure) {
	t.log(journal.EditKind, journal.Plain, title, figures...)
}

func (t *table) tell(of MemberID, entry journal.Entry) {
	entry.Round = t.Encounter.Round
	t.news = append(t.news, News{of, entry})
}

func (t *table) lastNews() *News { return &t.news[len(t.news)-1] }

// markEchoes marks the news of some kinds, from a place on, as saying again what was announced for all.
func (t *table) markEchoes(from int, kinds ...journal.Kind) {
	for i := from; i < len(t.news); i++ {
		if slices.Contains(kinds, t.news[i].Kind) {
			t.news[i].About = cmp.Or(t.news[i].About, journal.Echo)
		}
	}
}

// roll rolls dice of the campaign's own, and says what they were for if they must wait.
func (t *table) roll(expression dice.Expr, purpose string) (dice.Result, []dice.Die, error) {
	source := dice.Scripted(nil, t.source)
	result, err := expression.RollOrTotal(source, 0)
	if err != nil {
		return result, nil, Waiting{err, purpose}
	}
	return result, source.Rolled(), nil
}

// diceOf is the source of a fighter's dice. A foe, which has no id, and an NPC have no player.
func (t *table) diceOf(id MemberID) dice.Source {
	if t.Has(id) {
		return t.players
	}
	return t.source
}

func (t *table) sheet(id MemberID) sheet.Sheet {
	return sheet.Derive(t.party[id].Rules, t.character(id))
}

func (t *table) character(id MemberID) character.Character { return t.party[id].Character }

// name tells a member from any namesake, except in the prose of a solo game. It is empty for one whose file is not at hand.
func (t *table) name(id MemberID) string {
	var members []sheet.Named
	for _, member := range t.Members {
		if seat, seated := t.party[member.ID]; seated && !t.Solo.Begun() {
			members = append(members, sheet.Named{ID: string(member.ID), Rules: seat.Rules, Character: seat.Character})
		}
	}
	return sheet.Marked(t.character(id).Name, sheet.Marks(members)[string(id)], 60)
}

func (t *table) needMember(id MemberID) error {
	if !t.Seats(id) {
		return errNotInParty
	}
	if _, seated := t.party[id]; !seated {
		listed := slices.Concat(t.Members, t.NPCs)
		return fmt.Errorf("the file of %s is not in the library", words.Shorten(listed[indexOf(listed, id)].Name, 60))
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
	before := t.character(id).Conditions
	outcome.Character.Conditions = t.markLate(id, outcome.Character.Conditions, outcome.Timed)
	t.party[id], t.changed[id] = Seat{cmp.Or(outcome.Rules, t.party[id].Rules), outcome.Character}, outcome.Character
	for _, entry := range outcome.Entries {
		if entry.About == journal.NewRound && t.Encounter.Running() {
			if entry.Title = "The round ended"; len(entry.Figures) == 0 && len(t.news) > 0 {
				continue
			}
		}
		t.Encounter.CountToll(id, entry)
		if t.Encounter.SideOf(fight.Fighter{Member: id}) != "" && slices.Contains(inPlainSight, entry.Kind) {
			entry.Shared, entry.Told = true, journal.Wording{Title: entry.Title}
		}
		t.tell(id, entry)
	}
	t.followCharm(fight.Fighter{Member: id}, before, outcome.Character.Conditions)
}

// inPlainSight are the kinds of entry whose titles the players learn of an NPC in the fight.
var inPlainSight = []journal.Kind{journal.FightKind, journal.RollKind, journal.PointsKind, journal.PowerKind, journal.InjuryKind}

// act takes a member's action, and fires whatever follows from it for the others.
func (t *table) act(id MemberID, a action.Action) error {
	if err := t.needMember(id); err != nil {
		return err
	}
	before, wasPresent := t.character(id), slices.Contains(t.present(), id)
	outcome, err := action.Apply(t.party[id].Rules, before, t.payingOnce(id, a), t.diceOf(id))
	if err != nil {
		return t.refusalOf(id, err)
	}
	t.take(id, outcome)
	t.noteChecks(id, outcome.Checks)
	if outcome.Character.Dead && wasPresent && before.Valor.System != character.NoValor {
		t.witnessDeath(id)
	}
	if !outcome.Character.Dead && slices.ContainsFunc(outcome.Entries, func(e journal.Entry) bool { return e.Beat.Part == journal.TakenBack }) {
		t.takeBackDeath(id, before.LastRoll.Witnesses)
	}
	if err := t.land(id, outcome.Attacks); err != nil {
		return err
	}
	return t.deliver(id, outcome.Uses)
}

// refusalOf says which member an error is about.
func (t *table) refusalOf(id MemberID, err error) error {
	if refusal, is := errors.AsType[action.Refusal](err); is && strings.HasPrefix(refusal.Reason, "this character ") {
		refusal.Reason = strings.Replace(refusal.Reason, "this character", t.name(id), 1)
		return refusal
	}
	return fmt.Errorf("for %s, %w", t.name(id), err)
}

// interrupt is for Valor that comes at once, whatever question is open. What does not apply is left out.
func (t *table) interrupt(id MemberID, a action.Action) {
	outcome, refusal := action.Interrupt(t.party[id].Rules, t.character(id), t.payingOnce(id, a))
	if refusal == nil {
		t.take(id, outcome)
	}
}

// actAtOnce is interrupt for what must not be left out, such as a share of the spoils.
func (t *table) actAtOnce(id MemberID, a action.Action) error {
	if err := t.needMember(id); err != nil {
		return err
	}
	outcome, err := action.Interrupt(t.party[id].Rules, t.character(id), a)
	if err != nil {
		return t.refusalOf(id, err)
	}
	t.take(id, outcome)
	return nil
}

func (t *table) asked(id MemberID) bool { return len(t.character(id).Agenda) > 0 }

// reach brings a party-wide step to a member: now, or once their open question is settled.
func (t *table) reach(id MemberID, a action.Action) error {
	if !t.asked(id) {
		return t.act(id, a)
	}
	rules := t.party[id].Rules
	if err := action.Check(rules, sheet.Derive(rules, action.Unasked(t.character(id))), a); err != nil {
		return t.refusalOf(id, err)
	}
	return t.reachIfItApplies(id, a)
}

// reachIfItApplies is reach for an action that the member may have no use for.
func (t *table) reachIfItApplies(id MemberID, a action.Action) error {
	if !t.asked(id) {
		t.interrupt(id, a)
		return nil
	}
	deferred, err := action.Defer(t.character(id), t.payingOnce(id, a))
	if err != nil {
		return t.refusalOf(id, err)
	}
	t.take(id, action.Outcome{Character: deferred})
	return nil
}

// Act is a member's own action, taken at the table.
type Act struct {
	Member MemberID
	Action action.Action
}

func (m Act) make(t *table) (err error) {
	if err := t.needMember(m.Member); err != nil {
		return err
	}
	if err := t.CheckHaven(); err != nil && needsHaven(m.Action) {
		return err
	}
	switch a := m.Action.(type) {
	case action.Attack, action.AnimalAttack:
		// An attack made from the sheet names no foe.
		t.Encounter.DropAim(m.Member)
	case action.MakeCheck, action.UseSkill:
		// Another check is no second try at the one that a move waits on.
		if check := &t.tale().Check; check.Outcome != "" && m.Member == t.hero() {
			check.Stands = true
		}
	case action.UseItem:
		item, _ := kit.Find(t.character(m.Member).Items, a.Item)
		a.Targets, err = t.aimUse(a.Targets, item.Use)
		m.Action = a
	case action.UsePower:
		power, _ := kit.Find(t.sheet(m.Member).Powers(), a.Power)
		a.Targets, err = t.aimUse(a.Targets, power.Use)
		m.Action = a
	}
	if err != nil {
		return err
	}
	if err := t.act(m.Member, m.Action); err != nil {
		return err
	}
	return t.followHerosDays(m)
}
