package fightview

import (
	"fmt"
	"math"

	"unbowed/app/internal/session"
	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

// Rating is how hard some foes are for the party present.
type Rating struct {
	Mark
	Why string
}

// Rate gives the rating on a band.
func Rate(c *session.Campaign, band bestiary.Band) Rating {
	var party []sheet.Sheet
	for _, member := range c.Present() {
		party = append(party, member.Sheet)
	}
	switch {
	case len(band) == 0:
		return Rating{Mark{Ink: widgets.Dim}, "Press a foe to add it."}
	case len(party) == 0:
		return Rating{Mark{Ink: widgets.Dim}, "With a party present, this would say how hard it is."}
	}
	difficulty := fight.DifficultyOf(band, party)
	cost := fmt.Sprintf("about %.0f%% of their points", math.Max(5, 5*math.Round(float64(difficulty)*20)))
	if difficulty >= 1 {
		cost = "more points than they have"
	}
	grade := difficulty.Grade()
	ink := [...]widgets.Ink{fight.Easy: widgets.Good, fight.Fair: widgets.Plain, fight.Hard: widgets.Gold, fight.Deadly: widgets.Harm}[grade]
	return Rating{Mark{grade.Name(), ink}, fmt.Sprintf("%s for the %d present: it should cost %s, without Valor or powers.", grade.Name(), len(party), cost)}
}
