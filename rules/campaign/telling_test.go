package campaign_test

import (
	"slices"
	"testing"

	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/lore"
)

// told is the prose that a move would write.
func (g tale) told(name string, faces ...int) (prose []string) {
	g.t.Helper()
	outcome, err := campaign.Play(g.State, g.party, g.move(name), dice.Scripted(faces, lowDice{}))
	if err != nil {
		g.t.Fatal(err)
	}
	for _, news := range outcome.News {
		prose = append(prose, news.Prose())
	}
	return prose
}

func TestThePartingIsToldOnlyOnFirstSettingOut(t *testing.T) {
	g, parting := newTale(t, ann).supplied(), lore.OwnQuest(false).Parting
	equal(t, "that it is told", slices.Contains(g.told("Set out"), parting), true)
	g.press("Set out").press("Turn back")
	equal(t, "that it is told again", slices.Contains(g.told("Set out"), parting), false)
}

func TestAFeatThatIsWonOnAFailedCheckTellsHow(t *testing.T) {
	plot, _ := lore.QuestByID("wagon")
	g, steps := newTale(t, ann).supplied().inSite(), plot.Climax.Steps
	quest := &g.Solo.Tale.Quests[0]
	quest.Plot, quest.Marks = plot.ID, quest.Length
	g.press(plot.Climax.Name).press(steps[0].Name, 19).press(steps[1].Name, 19)
	equal(t, "that a failure is made good", slices.Contains(g.told(steps[2].Name, 2), plot.Climax.Narrowly), true)
	equal(t, "that a pass is", slices.Contains(g.told(steps[2].Name, 19), plot.Climax.Narrowly), false)
}
