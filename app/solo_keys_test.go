package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/printjob"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
)

func (p *player) move(m campaign.Move) {
	p.t.Helper()
	p.must(p.shell.ui.Campaign.Do(m))
	p.jobs.Wait()
}

func (p *player) wound(amount int) {
	p.move(campaign.Act{Member: p.shell.hero().MemberID(), Action: action.Damage{Amount: amount}})
}

// failHazard has the hero fail a Dodge save against 2 damage.
func (p *player) failHazard() { p.meetHazard(1) }

func (p *player) meetHazard(save int) {
	damage, err := dice.Parse("d4")
	p.must(err)
	p.rolls(2, save)
	p.move(campaign.Affect{Picked: fight.Picked{{Member: p.shell.hero().MemberID()}}, Use: kit.Use{Damage: damage, Save: "dodge-save"}})
}

func (p *player) bookTells(phrases ...string) {
	p.t.Helper()
	book := printjob.BookOf(p.shell.ui.Campaign, export.SomeMechanics).Markdown()
	for _, phrase := range phrases {
		if !strings.Contains(book, phrase) {
			p.t.Errorf("the book lacks %q:\n%s", phrase, book)
		}
	}
}

// typeAnywhere sends each key and its letter as the driver does, wherever the focus is.
func (p *player) typeAnywhere(text string) {
	for _, char := range text {
		p.strike(fyne.KeyName(strings.ToUpper(string(char))))
		if surface := p.window.Canvas(); surface.Focused() != nil {
			surface.Focused().TypedRune(char)
		} else {
			surface.OnTypedRune()(char)
		}
	}
}

func TestAFailedSaveIsAnsweredByDigitsAndOneSpendsNothing(t *testing.T) {
	p := playByMoves(t)
	before := p.shell.hero().Record.State
	p.failHazard()
	p.sees("|1 · Take the failure|2 · Spend 1 Valor to pass|")
	p.strike(fyne.Key1)
	equal(t, "the Valor", p.shell.hero().Record.State.Valor, before.Valor)
	equal(t, "the hit points", p.shell.hero().Record.State.HitPoints, before.HitPoints-2)
	p.seesNo("Took the failure")
	p.failHazard()
	p.strike(fyne.Key2)
	p.bookTells("> Dodge save failed. Took 2 damage. Dodge save failed. Dodge save passed on Valor.\n")
}

func TestAFailedSaveSaysWhatIsAtStakeAndNoOddsOfARollThatIsNotOnOffer(t *testing.T) {
	p := playByMoves(t)
	p.failHazard()
	p.sees("At stake: 2 damage (0 on a save). A new roll would pass 50%")
	p.rolls(1)
	p.tap("3 · Use Good Luck")
	p.sees("At stake: 2 damage (0 on a save).")
	p.seesNo("A new roll")
}

func TestAHazardThatIsDodgedSaysThatItDidNoHarm(t *testing.T) {
	p := playByMoves(t)
	p.meetHazard(20)
	p.sees("Dodge save passed: no harm")
}

func TestAPotionHasItsOwnKeyAndItsHealingStaysOnItsOwnLine(t *testing.T) {
	p := playByMoves(t)
	p.tap("1 · Set out")
	p.wound(p.shell.hero().Record.State.HitPoints - 1)
	p.rolls(1)
	p.strike(fyne.Key5)
	p.sees("|5 · Healing potion|")
	p.strike(fyne.Key5)
	p.rolls(20)
	p.strike(fyne.Key1)
	p.sees("Used Healing potion  ·  Healed ")
	p.seesNo("Healing potion heals")
}

func TestAtAMortalWoundOneSurvivesAndGoesOnToTheStory(t *testing.T) {
	p := playByMoves(t)
	p.wound(90)
	p.sees("|1 · Spend 1 Valor to survive|2 · Accept death|")
	p.rolls(4, 20)
	p.strike(fyne.Key1)
	equal(t, "the hero is dead", p.shell.hero().Record.State.Dead, false)
	p.sees("|1 · Fight on|")
	p.strike(fyne.Key1)
	equal(t, "the ordeal is open", p.shell.ordeal.IsOpen(), false)
}

func TestTheOrdealOffersAFallenHeroTheTalesWaysOn(t *testing.T) {
	p := playByMoves(t)
	p.wound(p.shell.hero().Record.State.HitPoints)
	p.sees("STRUCK DOWN", "|1 · Spend 1 Valor to survive|2 · Come round|")
	p.strike(fyne.Key2)
	equal(t, "the ordeal is open", p.shell.ordeal.IsOpen(), false)
	equal(t, "the hero is up", p.shell.hero().Record.State.HitPoints > 0, true)
}

func TestLettersTypedOutsideTheFieldAreWrittenAndTheirDigitsMakeNoMove(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"on nothing":   func(p *player) { p.window.Canvas().Unfocus() },
		"on the moves": func(p *player) { p.shell.focusHome() },
	} {
		t.Run(name, func(t *testing.T) {
			p := playByMoves(t)
			leave(p)
			steps := len(p.shell.ui.Campaign.Book.Undo)
			p.typeAnywhere("I waited 3 hours")
			p.sees("|I waited 3 hours")
			equal(t, "the steps", len(p.shell.ui.Campaign.Book.Undo), steps)
		})
	}
}

func TestTheStorySaysARestAndAFindOnce(t *testing.T) {
	p := playByMoves(t)
	p.move(campaign.Rest{Days: 2, Pace: action.Peace})
	equal(t, "the rests told", strings.Count(p.page(), "2 days of peace"), 1)
	p.move(campaign.Share{Spoils: bestiary.Spoils{Experience: 9, Coins: kit.Coins{Gold: 4}}})
	p.sees("Took 9 experience, 4 gold")
	p.seesNo("Received")
	p.seesNo("Gained")
}

func TestTheHerosCardShowsAPickThatIsLeftAndThePurseInWords(t *testing.T) {
	p := playByMoves(t)
	p.move(campaign.Share{Spoils: bestiary.Spoils{Coins: kit.Coins{Silver: 9, Copper: 8}}})
	p.move(campaign.Act{Member: p.shell.hero().MemberID(), Action: action.LevelUp{Class: p.shell.hero().Record.State.Levels[0].Class}})
	p.sees("|1 pick|", "|12 gold · Shop|")
}

func TestTheUndoNoticeMovesNoMove(t *testing.T) {
	p := playByMoves(t)
	first := p.find(p.startingWith("1 · ")).widget
	was := position(first)
	p.wound(1)
	p.tap("Undo")
	p.sees("Undone: ")
	equal(t, "the first move's place", position(first), was)
}

func TestASmallWindowOpensAtTheScenesHeadingAndKeepsTheChances(t *testing.T) {
	p := newPlayer(t)
	p.resize(900, 560)
	p.tap("Start a solo adventure")
	p.sees("% clean")
	heading := p.find(p.startingWith("Scene 1"))
	page := heading.scrolls[len(heading.scrolls)-1]
	equal(t, "the heading is in sight", position(heading.widget).Y >= position(page).Y, true)
}

func TestTypingReplacesTheOldNameOfAnAdventure(t *testing.T) {
	p := playByMoves(t)
	p.tap("Adventure", "Rename the adventure…")
	p.write("Salt\n")
	equal(t, "the name", p.shell.ui.Campaign.State().Name, "Salt")
}
