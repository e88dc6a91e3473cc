package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

const howField = "How did it happen? A line for the journal, if you like"

// slowMotion is a driver whose animations run only when told, where the test driver's end at once.
type slowMotion struct {
	fyne.Driver
	running []*fyne.Animation
}

func (m *slowMotion) StartAnimation(a *fyne.Animation) { m.running = append(m.running, a) }

func (m *slowMotion) StopAnimation(a *fyne.Animation) {
	m.running = slices.DeleteFunc(m.running, func(other *fyne.Animation) bool { return other == a })
}

// next ends the animations that are running now.
func (m *slowMotion) next() {
	ending := m.running
	m.running = nil
	for _, a := range ending {
		a.Tick(1)
	}
}

type slowApp struct {
	fyne.App
	motion *slowMotion
}

func (a slowApp) Driver() fyne.Driver { return a.motion }

func slowDown() *slowMotion {
	motion := &slowMotion{Driver: fyne.CurrentApp().Driver()}
	fyne.SetCurrentApp(slowApp{fyne.CurrentApp(), motion})
	return motion
}

// leaveOrdeal goes back to the screen, if an ordeal covers it.
func (p *player) leaveOrdeal() {
	p.jobs.Wait()
	if p.shell.ordeal.IsOpen() {
		p.press(fyne.KeyEscape)
	}
}

// loseAnEye takes Brannoch through a Bloodied but Unbowed, to the summary.
func (p *player) loseAnEye() {
	p.t.Helper()
	p.takeDamage("40")
	p.rolls(7, 4, 10, 2, 7)
	p.tap("Spend 1 Valor to survive", "Roll on the Maiming table")
}

func TestAnOrdealKeepsItsBeatsInSightAndEndsInASummary(t *testing.T) {
	p := playBrannoch(t)
	p.loseAnEye()
	inOrder(t, p.page(), "Took 40 damage", "4 of 4 Valor", "|7|1 · SURVIVAL|Up with 7 hit points|", "|4|2 · HEALTH SAVE|Failed|",
		"|10|3 · MAIMING|Bloodied but Unbowed|", "|7|MAIMING|Lost an Eye|", "Cured by Wish or Regeneration.", "With it: Sprain. Attacks −1.",
		"1 silver, attacks −3 → −2")
	p.seesNo("Roster")
	p.tap("Buy an eyepatch")
	p.sees("Attacks −1 with the eyepatch")
	p.seesNo("Buy an eyepatch")
	p.fill(howField, "The rail cracked first.\n")
	p.sees("Roster", "|The rail cracked first.|")
	equal(t, "the attack bonus", p.saved("").Attack.Total(), -2)
}

func TestEachDieLandsBeforeItsNewsAndAnyKeySkipsTheRest(t *testing.T) {
	p := playBrannoch(t)
	motion := slowDown()
	p.rolls(10, 2, 7)
	p.tap("Maiming roll")
	p.seesNo("2 more rolls")
	p.sees("Put away")
	motion.next()
	p.sees("|10|MAIMING|Bloodied but Unbowed|2 more rolls")
	p.seesNo("Attacks −2")
	p.press(fyne.KeyX)
	p.sees("|7|MAIMING|Lost an Eye|", "With it: Sprain")
	equal(t, "the animations left", len(motion.running), 0)
}

func TestASettingStillsTheDice(t *testing.T) {
	p := playBrannoch(t)
	p.menu("Keep the dice still")
	t.Cleanup(func() { widgets.Still = false })
	p.restart()
	p.menu("Play")
	motion := slowDown()
	p.rolls(10, 2, 7)
	p.tap("Maiming roll")
	p.sees("With it: Sprain")
	equal(t, "the animations", len(motion.running), 0)
}

func TestEscapeLeavesTheQuestionOpenAndTheLineIsKept(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("40")
	p.fill(howField, "The ogre")
	p.press(fyne.KeyEscape)
	p.sees("Roster", "A mortal wound")
	p.tap("Back to the ordeal")
	p.seesNo("Roster")
	p.restart()
	p.menu("Play")
	p.sees("STRUCK DOWN|A mortal wound|", "|The ogre "+howField)
}

func TestUndoingTheBlowClosesTheOrdeal(t *testing.T) {
	p := playBrannoch(t)
	p.rolls(2)
	p.tap("Maiming roll", "Fight on")
	p.takeDamage("25")
	p.sees("STRUCK DOWN|Incapacitated|")
	p.seesNo("· MAIMING")
	p.tap("Undo")
	p.sees("Roster")
	p.menu("The latest ordeal")
	p.sees("|2|MAIMING|Sprain|")
}

func TestAFallWithNothingToDecideHasNoOrdeal(t *testing.T) {
	p := playBrannoch(t)
	p.take(action.SwitchValor{To: character.NoValor})
	p.takeDamage("25")
	p.sees("Roster", "Incapacitated")
	p.menu("The latest ordeal")
	p.sees("There is no fall or maiming to show here.")
}

func TestADeathHasALastPageAndNoKeyBringsTheDeadBack(t *testing.T) {
	p := playBrannoch(t)
	p.fill("Hit points > ", "40\n")
	p.press(fyne.KeySpace)
	p.press(fyne.KeyReturn)
	p.sees("A mortal wound", "4 of 4 Valor")
	p.tabTo("Accept death")
	p.press(fyne.KeySpace)
	p.sees("HERE ENDS THE STORY OF|Brannoch Vale|Human Paladin 3. Dead on day 1. At −17 hit points.")
	for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn, fyne.KeySpace} {
		p.press(key)
	}
	p.sees("Roster", "The GM brings them back")
	equal(t, "the status", p.saved("").Status, sheet.Dead)
}

func TestRealDiceRunAnOrdealAndOneTooManyLeavesItsSummary(t *testing.T) {
	p := playBrannoch(t)
	p.tap("I roll my own dice", "Maiming roll")
	p.sees("|d10|MAIMING|Roll a d10|")
	p.write("10\n8\n8\n1\n")
	p.press(fyne.KeyReturn)
	inOrder(t, p.page(), "3 · MAIMING|Rolled again|", "4 · MAIMING|Fortune Smiles|", "|8|MAIMING|Lose Left Hand|")
}

func TestOneOrdealWaitsForAnotherAndAnNPCHasNone(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.follow("NPCs", "Generate NPCs…", "Generate", "Fight")
	g := p.shell.ui.Campaign
	g.Enlist(g.State().NPCs[0].ID, fight.Ally, p.must)
	p.jobs.Wait()
	p.must(g.Member(g.State().NPCs[0].ID).Do(action.Damage{Amount: 500}))
	p.sees("Roster")
	p.must(g.Members()[0].Do(action.Damage{Amount: 25}))
	p.must(g.Members()[1].Do(action.Damage{Amount: 500}))
	p.jobs.Wait()
	p.sees("|Brannoch Vale|Took 25 damage|")
	p.tap("Put away")
	p.sees("|" + g.Members()[1].Name() + "|Took 500 damage|")
}

func TestPressingTheFigureGivesEachInjurysEffectAndCure(t *testing.T) {
	p := playBrannoch(t)
	p.loseAnEye()
	p.press(fyne.KeyEscape)
	p.pressFigure(0.5, 0.5)
	p.sees("|Sprain|Attacks −1.|Cured by a week of bed rest.|")
	p.pressFigure(0.555, 17.0/220)
	p.sees("Lost an Eye. Attacks −2; sight checks −1. Cured by Wish or Regeneration.")
}

// pressFigure clicks at shares of the figure's width and height.
func (p *player) pressFigure(across, down float32) {
	p.t.Helper()
	for _, s := range p.widgets() {
		if figure, is := s.widget.(*widgets.Sketch); is {
			test.TapCanvas(p.window.Canvas(), position(figure).AddXY(across*figure.Size().Width, down*figure.Size().Height))
			p.jobs.Wait()
			return
		}
	}
	p.t.Fatal("there is no figure")
}

func TestThePlayersViewShowsAMembersOrdealWithNothingToAnswer(t *testing.T) {
	p := playAtTable(t)
	p.meetOgre()
	p.tap("Campaign", "Players' view")
	windows := fyne.CurrentApp().Driver().AllWindows()
	watching := &player{t: t, window: windows[len(windows)-1]}
	// The test driver places every click in its last window, so the GM's goes without.
	hero := p.shell.ui.Campaign.Members()[0]
	p.rolls(6, 4)
	p.must(hero.Do(action.Damage{Amount: 25}))
	p.must(hero.Do(action.Survive{}))
	p.field(howField).widget.(*widgets.Entry).SetText("It was the baron's doing")
	p.jobs.Wait()
	watching.frame()
	watching.sees("Up with 6 hit points", "Health save failed")
	for _, hidden := range []string{"baron", "Roll on the Maiming table", "Undo"} {
		if strings.Contains(watching.page(), hidden) {
			t.Errorf("the players see %q", hidden)
		}
	}
	p.shell.ordeal.PutAway()
	watching.frame()
	watching.sees("Bridge Ogre")
}
