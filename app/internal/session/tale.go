package session

import (
	"unbowed/rules/campaign"
)

// Offers are the moves of solo play that can be made now.
func (g *Campaign) Offers() []campaign.Offer { return campaign.Offers(g.State(), g.party()) }

// TakeMove makes the Nth of them, counted from 1.
func (g *Campaign) TakeMove(n int) error { return g.Do(campaign.TakeMove{N: n}) }

// UseMoves turns them on or off.
func (g *Campaign) UseMoves(on bool) error {
	const seeds = 1_000_000_000
	seed, err := g.session.Random.Roll(seeds)
	if err != nil {
		return err
	}
	return g.Do(campaign.UseMoves{On: on, Seed: seed})
}
