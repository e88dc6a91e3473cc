package session_test

import (
	"slices"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
)

func TestAnHeirIsMadeOnceLastsARestartAndIsOneUndo(t *testing.T) {
	c := newComputer(t)
	g, dead := c.campaign(), c.id(party[0])
	c.done(g.BeginTale())
	c.do(party[0], action.Damage{Amount: 99})
	if c.character(party[0]).Question().Kind != "" {
		c.answer(party[0], action.Accept{})
	}
	c.Random = dice.Seeded(1)
	files := len(c.library.List().Entries)
	heir := 1 + slices.IndexFunc(g.Offers(), func(offer campaign.Offer) bool { return offer.Name == "Go on as an heir" })
	check(t, g.TakeMove(heir))
	c.done(g.TakeMove(heir))
	equal(t, "the characters in the library", len(c.library.List().Entries), files+1)

	c.restart()
	g = c.campaign()
	hero := g.Member(g.State().Hero())
	equal(t, "the hero being another, and alive", hero.MemberID() != dead && !hero.Record.State.Dead, true)
	equal(t, "the first move", g.Offers()[0].Name, "Ask around")
	c.done(g.Cross(session.Back))
	equal(t, "the hero after an undo", g.State().Hero(), dead)
}
