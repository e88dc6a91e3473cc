package session

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
)

// ownLore is what the library adds to a tale.
type ownLore struct {
	// tables have the names of ours, or are linked from one that has.
	tables []tables.Table
	foes   bestiary.Bestiary
}

// ReadTables reads the library's foes, and those of its tables that take the place of ours, for the moves that follow.
func (g *Campaign) ReadTables() {
	library := g.session.Library
	Fetch(g.session, func() (ownLore, error) { return readOwnLore(library) }, func(own ownLore, err error) {
		g.own = own
		g.session.warn(err)
	})
}

func readOwnLore(library store.Library) (own ownLore, _ error) {
	listed, err := library.Tables()
	builtIn := solo.BuiltIn()
	for _, table := range listed {
		if slices.ContainsFunc(builtIn, func(ours tables.Table) bool { return tables.Names(ours.Name, table.Name) }) {
			linked, unread := library.LinkedTables(table)
			own.tables, err = append(own.tables, linked...), cmp.Or(err, unread)
		}
	}
	foes, unread := library.OwnFoes()
	own.foes = bestiary.Ours().With(foes...)
	return own, cmp.Or(err, unread)
}

// Offers are the moves of solo play that can be made now.
func (g *Campaign) Offers() []campaign.Offer { return campaign.Offers(g.State(), g.party()) }

// LineOffers are what can still be taken, fought or rolled from one of the campaign's own entries.
func (g *Campaign) LineOffers(entry journal.Entry) []campaign.Offer {
	foes := g.own.foes
	if foes == nil {
		foes = bestiary.Ours()
	}
	return campaign.LineOffers(g.State(), g.party(), entry, foes)
}

// TakeMove makes the Nth move on offer, counted from 1.
func (g *Campaign) TakeMove(n int) error {
	if offers := g.Offers(); n >= 1 && n <= len(offers) && offers[n-1].Newcomer != nil {
		return g.goOnAs(*offers[n-1].Newcomer)
	}
	return g.Do(campaign.TakeMove{N: n, Tables: g.own.tables})
}

// PressKey makes the move that has a key.
func (g *Campaign) PressKey(key int) error {
	offers := g.Offers()
	at := slices.IndexFunc(offers, func(offer campaign.Offer) bool { return offer.Key == key })
	if at < 0 && len(offers) > 0 {
		return fmt.Errorf("no move has the number %d just now", key)
	}
	return g.TakeMove(at + 1)
}

// UseMoves turns the moves on or off.
func (g *Campaign) UseMoves(on bool) error {
	return g.doSeeded(func(seed int) campaign.Move { return campaign.UseMoves{On: on, Seed: seed} })
}

// BeginTale turns on tension and moves, and begins a quest.
func (g *Campaign) BeginTale() error {
	return g.doSeeded(func(seed int) campaign.Move { return campaign.BeginTale{Seed: seed} })
}

// MakeQuest begins a quest from a thread of the notebook.
func (g *Campaign) MakeQuest(thread kit.ID, long bool) error {
	return g.doSeeded(func(seed int) campaign.Move { return campaign.MakeQuest{Page: thread, Long: long, Seed: seed} })
}

// doSeeded never asks the player for the seed, whatever dice they roll.
func (g *Campaign) doSeeded(move func(seed int) campaign.Move) error {
	const seeds = 1_000_000_000
	seed, err := g.session.Random.Roll(seeds)
	if err != nil {
		return err
	}
	return g.Do(move(seed))
}

// NewTale saves a campaign for one character of the library, with nothing in it yet.
func (c Command) NewTale(path string) (tale *Campaign, err error) {
	hero, err := c.Character(path)
	switch {
	case err != nil:
		return nil, err
	case !c.Library.Holds(path):
		return nil, fmt.Errorf("the character %s is not in the library, so import it first", path)
	}
	if err := campaign.CheckHero(hero.Record.State); err != nil {
		return nil, err
	}
	first := []campaign.Member{{ID: hero.MemberID(), Name: hero.Name()}}
	unsaved := c.StartCampaign("The tale of "+hero.Name(), hero.Rules, first, func(opened *Campaign, failure error) { tale, err = opened, failure })
	return tale, cmp.Or(unsaved, err)
}
