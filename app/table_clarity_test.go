package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/printjob"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
)

func (p *player) band(name string) bestiary.Band {
	return bestiary.Band{{Kind: bestiary.Ours()[kit.Index(bestiary.Ours(), name)], Count: 1}}
}

func (p *player) makeMove(m campaign.Move) {
	p.t.Helper()
	p.must(p.shell.ui.Campaign.Do(m))
	p.jobs.Wait()
}

func TestInitiativeKeepsItsFieldAndSaysWhoseRollItIs(t *testing.T) {
	p := playAtTable(t)
	p.tap("Fight")
	p.letPlayersRoll()
	foes := p.band("Bridge Ogre")
	foes[0].Kind.Rolled, _ = dice.Parse("4d8")
	p.makeMove(campaign.Engage{Foes: foes})
	p.sees("For the initiative of Brannoch Vale.")
	p.seesNo("So far")
	p.write("1")
	p.press(fyne.KeyEscape)
	p.write("8\n")
	p.sees("For the initiative of Isaude Thornlight. So far: 8.")
	p.write("25\n")
	p.sees("no face 25", "For the initiative of Isaude Thornlight.")
}

func TestThePartysFormTurnsToTheRowTypedIn(t *testing.T) {
	p := playAtTable(t)
	p.tap("After the game…")
	p.tabTo("18")
	p.write("11")
	p.tap("Sprain", "Apply")
	equal(t, "injuries", [2]int{len(p.saved("brannoch").Injuries), len(p.saved("isaude").Injuries)}, [2]int{0, 1})
}

func TestNamesakesAreToldApartAtTheTable(t *testing.T) {
	p := playAtTable(t)
	p.must(p.shell.ui.Campaign.Members()[3].Do(action.SetName{Name: "Brannoch Vale"}))
	p.jobs.Wait()
	paladin, priest := "Brannoch Vale (Paladin 3)", "Brannoch Vale (Priest 1)"
	p.sees(paladin, priest)
	p.makeMove(campaign.StashItems{Items: kit.Items{{Name: "Tin ring", Quantity: 1}}})
	p.tap("Give one", "To "+priest, "Fight")
	p.letPlayersRoll()
	p.makeMove(campaign.Engage{Foes: p.band("Bridge Ogre")})
	p.sees("For the initiative of " + paladin)
	p.write("4 3 2\n")
	p.sees("For the initiative of " + priest)
}

func TestNamesakesOfOneClassAreNumberedInTheRostersLists(t *testing.T) {
	p := newPlayer(t)
	p.follow("Brannoch Vale", "Roster", "Ready-made", "Brannoch Vale, Human Paladin 3", "Print")
	p.sees("Brannoch Vale (1), Paladin 3", "Brannoch Vale (2), Paladin 3")
	p.follow("Table", "Start a campaign", "Name > =The Salt Road\n", "Add", "Brannoch Vale (2), Paladin 3", "Add", "Brannoch Vale (1), Paladin 3")
	inOrder(t, p.page(), "Brannoch Vale (2)|", "Brannoch Vale (1)|")
}

func TestANarrowFightListStillTellsConditions(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.paralyse(1)
	p.resize(900, 600)
	p.sees("Isaude Thornlight|Paralysed", "Armor|17|4|15|")
}

func TestAnItemsSecretReadsInPartsAndStaysOutOfTheOwnList(t *testing.T) {
	p := playAtTable(t)
	p.makeMove(campaign.StashItems{Items: kit.Items{{Name: "Tin ring", Quantity: 1, Secret: &kit.Secret{Name: "Ring of lead", Text: "It hums."}}}})
	p.sees("Secret: Ring of lead · It hums.")
	p.tap("Tin ring", "Keep it in my own list, for other characters too")
	p.sees("The secret stays with this one")
}

func TestSpoilsPromiseNoCoinsBeforeTheirDiceAreRolled(t *testing.T) {
	p := playAtTable(t)
	p.follow("Spoils…", "Coins > =3 silver, 2d6 silver")
	p.seesNo("copper")
}

func TestAHiddenFoesFirstAttackIsTheHeadline(t *testing.T) {
	p := playAtTable(t)
	p.tap("Fight")
	foes := p.band("Bridge Ogre")
	foes[0].Hidden = true
	p.rolls(18, 12, 9, 6, 20, 2)
	p.makeMove(campaign.Engage{Foes: foes})
	p.pick("Brannoch Vale")
	p.tap("Club > Attack")
	inOrder(t, p.page(), "missed Brannoch Vale", "came into view", "Next turn")
}

func TestAHitThatCostsAConstructNothingSaysWhy(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.tap("Bridge Ogre")
	p.pick("Ninth Bell")
	p.rolls(19, 1, 1)
	p.tap("Club > Attack")
	inOrder(t, p.page(), "of the 10 damage that costs a point", "Next turn")
}

func TestTheSearchOfTablesSaysWhatToAdd(t *testing.T) {
	p := playAtTable(t)
	p.tap("Campaign", "Roll on a table…")
	p.sees("You have no tables yet")
}

func TestASharedNoteIsPrintedUnlessUnticked(t *testing.T) {
	p := playAtTable(t)
	p.makeMove(campaign.KeepPage{Page: notebook.Page{Title: "Rumours", Text: "The mill is haunted."}})
	night, err := printjob.NightOf(p.shell.ui.Campaign, false)
	p.must(err)
	job := night.Job(export.Options{}, func(part printjob.Part) bool { return part.Usual })
	equal(t, "the handouts", len(job.Packet.Known.Handouts), 1)
}
