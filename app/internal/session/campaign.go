package session

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// Campaign is an open campaign or solo game. A step changes it and its members together, and is saved as one.
type Campaign struct {
	format.Campaign

	*file
	// awaitsSuccessor is set while a new hero's file is being written.
	awaitsSuccessor bool
	// loaded is the house rules as last read, which takes too long to do at each tap.
	loaded struct {
		text  string
		rules *ruleset.Ruleset
		err   error
	}
	own ownLore
}

// StartCampaign saves a new campaign and opens it. No undo takes its first members out.
func (s *Session) StartCampaign(name string, rules *ruleset.Ruleset, first []campaign.Member, then func(*Campaign, error)) error {
	fresh, err := format.NewCampaign(name, rules.Text())
	if err != nil {
		return err
	}
	fresh.Book.State.Members = first
	Run(s, func() error { return s.Library.AddFile(&fresh) }, func(err error) {
		if err != nil {
			then(nil, err)
			return
		}
		s.OpenCampaign(fresh.Origin.Path, then)
	})
	return nil
}

// State is the campaign as it stands.
func (g *Campaign) State() campaign.State { return g.Book.State }

// Name is the campaign's, fit for a message.
func (g *Campaign) Name() string { return words.Shorten(g.State().Name, 60) }

// Rules are the campaign's own, for the characters that are made for it.
func (g *Campaign) Rules() (*ruleset.Ruleset, error) {
	l, text := &g.loaded, g.State().HouseRules
	if l.text != text || (l.rules == nil && l.err == nil) {
		l.text = text
		l.rules, l.err = store.CampaignRules(g.Name(), text)
	}
	return l.rules, l.err
}

// UsableRules are the campaign's rules, or the standard ones while those cannot be read.
func (g *Campaign) UsableRules() *ruleset.Ruleset {
	rs, err := g.Rules()
	if err != nil {
		return rulesfile.Standard()
	}
	return rs
}

// Member is the open character with an id, or nil if its file is missing.
func (g *Campaign) Member(id campaign.MemberID) *Character { return g.session.members[id] }

// Members lists those whose files were found, in the party's order.
func (g *Campaign) Members() (found []*Character) {
	for _, member := range g.State().Members {
		if c := g.Member(member.ID); c != nil {
			found = append(found, c)
		}
	}
	return found
}

// participants are the members, and then the NPCs who have fought.
func (g *Campaign) participants() []*Character {
	all := g.Members()
	for _, npc := range g.State().NPCs {
		if c := g.Member(npc.ID); c != nil && npc.Fought && !g.State().Has(npc.ID) {
			all = append(all, c)
		}
	}
	return all
}

// Present lists the living members who are not away.
func (g *Campaign) Present() (present []*Character) {
	for _, member := range g.State().Members {
		if c := g.Member(member.ID); c != nil && !member.Away && !c.Record.State.Dead {
			present = append(present, c)
		}
	}
	return present
}

// NameOf is a member's name as it is now, told from any namesake's, or as it was on joining.
func (g *Campaign) NameOf(id campaign.MemberID) string {
	if c := g.Member(id); c != nil {
		return g.nameApart(c, longName)
	}
	for _, member := range slices.Concat(g.State().Members, g.State().NPCs) {
		if member.ID == id {
			return member.Name
		}
	}
	return "a former member"
}

func (g *Campaign) party() campaign.Party {
	party := make(campaign.Party)
	for id, c := range g.session.members {
		party[id] = campaign.Seat{Rules: c.Rules, Character: c.Record.State}
	}
	return party
}

// Check says why a move cannot be made now, by making it with dice that do not count.
func (g *Campaign) Check(m campaign.Move) error {
	_, err := campaign.Play(g.State(), g.party(), m, dice.Seeded(0))
	return err
}

// Do makes a move, with the program's dice or the player's own.
func (g *Campaign) Do(m campaign.Move) error { return g.play(m, g.session.dice()) }

// Roll rolls dice into the journal, for everyone to read.
func (g *Campaign) Roll(expression dice.Expr) error { return g.RollFor(Everyone, expression) }

// Join opens a character of the library and adds it to the party.
func (g *Campaign) Join(id campaign.MemberID, then func(error)) {
	g.doWith(id, campaign.Join{Member: id}, then)
}

// Enlist opens an NPC and brings it into the fight.
func (g *Campaign) Enlist(id campaign.MemberID, side fight.Side, then func(error)) {
	g.doWith(id, campaign.Enlist{NPC: id, Side: side}, then)
}

func (g *Campaign) doWith(id campaign.MemberID, m campaign.Move, then func(error)) {
	g.session.load(func(l *loading) error {
		l.characters[id], l.relist = true, true
		return nil
	}, func(error) { then(g.Do(m)) })
}

// play writes a move's outcome into every book that it touches, under one id.
func (g *Campaign) play(m campaign.Move, source dice.Source) error {
	state := g.State()
	if _, mayDraw := m.(campaign.Solo); mayDraw && len(g.own.tables) > 0 {
		// The tale holds them only for as long as the move waits.
		state.Solo.Tale.Tables = g.own.tables
	}
	outcome, err := campaign.Play(state, g.party(), m, source)
	if err != nil {
		return err
	}
	entries := make(map[campaign.MemberID][]journal.Entry)
	for _, news := range outcome.News {
		entries[news.Of] = append(entries[news.Of], news.Entry)
	}
	stamp := format.Stamp()
	shared, label := stamp, cmp.Or(outcome.Label, g.sheetsLabel(m), stepLabel(outcome))
	if !g.concernsOnlyActor(m, outcome) {
		shared.Campaign = g.ID.String()
		for _, id := range slices.Sorted(maps.Keys(outcome.Changed)) {
			stamp.Members = append(stamp.Members, string(id))
		}
		g.Book.Become(outcome.State, entries[""], label, stamp)
		g.touch()
	}
	for id := range outcome.Changed {
		// The campaign's label may be a secret, so a member's step is named after their own entries.
		own := record.Label(entries[id])
		if len(entries[id]) == 0 && outcome.Changed[id].Pending().Needs == 0 {
			own = tableStep
		}
		g.Member(id).become(outcome.Party[id], entries[id], own, shared)
	}
	g.session.changed()
	return nil
}

// concernsOnlyActor reports a member's action that is no step of the campaign's, since nothing followed from it.
func (g *Campaign) concernsOnlyActor(m campaign.Move, outcome campaign.Outcome) bool {
	_, acts := m.(campaign.Act)
	return acts && len(outcome.Changed) == 1 && reflect.DeepEqual(outcome.State, g.State())
}

func stepLabel(outcome campaign.Outcome) string {
	if len(outcome.News) > 0 {
		return outcome.News[0].Title
	}
	for _, c := range outcome.Changed {
		if c.Pending().Needs > 0 {
			return record.Label(nil)
		}
	}
	if outcome.State.Pending.Waits() {
		return record.Label(nil)
	}
	return "the next turn"
}
