package app

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/rules/campaign"
)

func (p *player) printedText() string {
	p.t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		p.t.Skip("pdftotext is not installed")
	}
	text, err := exec.Command("pdftotext", p.printed(), "-").Output()
	p.must(err)
	return string(text)
}

func TestTheNightPrintsFromTheTableWithOrWithoutTheGMsPages(t *testing.T) {
	p := playAtTable(t)
	p.follow(prepareAmbush...)
	p.tap("Print the night")
	inOrder(t, p.printedText(), "Brannoch Vale", "Maren", "The bridge is sawn through", "Hidden at first", "Surviving", "Death saves")
	equal(t, "the GM's file", filepath.Base(p.viewed[0]), "the-salt-road-night-gm.pdf")
	p.shell.ui.Notices.Dismiss()
	p.tap("With the GM's pages", "Decks", "Maren")
	p.seesNo("Ambush")
	players := p.printedText()
	equal(t, "the players' file", filepath.Base(p.viewed[1]), "the-salt-road-night.pdf")
	equal(t, "that it has Brannoch", strings.Contains(players, "Brannoch Vale"), true)
	for _, unwanted := range []string{"Maren", "Ambush", "SURVIVING"} {
		equal(t, "that it has "+unwanted, strings.Contains(players, unwanted), false)
	}
}

func TestThePagesOfRulesFollowTheCampaigns(t *testing.T) {
	p := newPlayer(t)
	p.follow("Table", "Start a campaign", "Name > =The Salt Road\n")
	p.must(p.shell.ui.Campaign.Do(campaign.SetHouseRules{Text: "survival_dice = [30, 2]\n"}))
	p.restart()
	p.tap("Roster", "Print")
	for _, layout := range []string{"Blank", "GM's page", "Reference"} {
		p.tap(layout)
		equal(t, "the campaign's die on "+layout, strings.Contains(p.printedText(), "d30"), true)
		p.shell.ui.Notices.Dismiss()
	}
	p.tap("By the rules of The Salt Road")
	equal(t, "its die under the default rules", strings.Contains(p.printedText(), "d30"), false)
}
