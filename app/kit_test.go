package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view/editor"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func (p *player) item(name string) kit.Item {
	p.t.Helper()
	items := p.saved("").Character.Items
	at := kit.Index(items, name)
	if at < 0 {
		p.t.Fatalf("there is no %s among %v", name, kit.Labels(items))
	}
	return items[at]
}

func TestAPotionIsOneClickAndThenSaysThatNoneIsLeft(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("6+4")
	p.rolls(3, 1)
	p.tap("Healing potion > Use")
	p.sees("|19|of|23|", "|Use 0 left|")
	p.tap("Healing potion > Use")
	equal(t, "hit points", p.saved("").Body.Current, 19)
	p.tap("Undo")
	p.sees("|13|of|23|", "Heals 2d4+2|On me|Use 1 left|")
}

func TestABlessingChangesTheOddsUntilItsRoundsRunOut(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Blessing > Use")
	p.sees("|30|of|33|", "Blessed 6 rounds", "Dodge 10+ 55%", "Attack +4")
	for range 6 {
		p.tap("End round")
	}
	p.sees("Dodge 11+ 50%", "Attack +3", "Blessed ended")
}

func TestShoppingMakesChangeAndRefusesWhatThePurseCannotPay(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=3 club", "Buy")
	p.sees("Bought Club for 3 silver.", "In the purse: 11 gold, 7 silver.")
	p.follow(addField+"=plate", "Buy")
	equal(t, "the purse", p.saved("").Coins(), "11 gold, 7 silver")
	equal(t, "clubs", p.item("Club").Quantity, 3)
}

func TestAnEmptyPurseSaysSoAndStillOpens(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=120 club", "Buy")
	p.sees("Bought Club for 120 silver.", "In the purse: no coins.")
	p.travel("Escape", "No coins")
	p.sees("In the purse: no coins.", "Receive")
}

func TestWhatThePurseCannotPayCanBeOwed(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=200 club", "Buy", "Buy it, and owe the rest")
	equal(t, "the purse, in copper", p.saved("").Character.Coins.Worth(), 1200-2000)
	equal(t, "clubs", p.item("Club").Quantity, 200)
}

func TestANewRowNeverTakesThePlaceOfItsNamesake(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Notebook", addButton, "Title > =The ford", "Text > =We crossed at night.", "Keep", addButton, "Title > =the ford", "Keep")
	equal(t, "the pages", len(p.pages()), 2)
	equal(t, "the note", p.saved("").Character.Notebook[0].Text, "We crossed at night.")
	p.travel("Actions", addButton, addField+"=Blessing\n")
	p.sees("Another power is already called")
	p.follow(addField+"=Chain mail", "New item…", "Keep")
	items := p.saved("").Character.Items
	equal(t, "the suit of mail", p.item("Chain mail").Quantity, 1)
	equal(t, "its namesake, which gives no armor", items[len(items)-1].Name+items[len(items)-1].Describe(), "Chain mail")
}

func TestAPastedListBecomesItemsInOneStep(t *testing.T) {
	p := playBrannoch(t)
	before := len(p.saved("").Character.Items)
	p.follow("Gear", addButton, "Paste a list…", "Items and coins > =3 odd keys\nGlass beads x20", "Add them")
	equal(t, "keys", p.item("odd keys").Quantity, 3)
	equal(t, "beads", p.item("Glass beads").Quantity, 20)
	p.tap("Undo")
	equal(t, "items after undo", len(p.saved("").Character.Items), before)
}

func TestAnItemOfOnesOwnExplainsItsEffectAndServesAnotherCharacter(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=Ring of the ford\n", "Pounds each > =heavy")
	p.sees("“heavy” is not a number of pounds")
	p.follow("Pounds each > =0,1", "Carried", "Worn", "Add an effect", "Amount > =2", "Keep it in my own list, for other characters too", "Keep")
	p.point("19")
	p.sees("|Ring of the ford|+2|")
	p.follow("Roster", "Ready-made", "Ninth Bell, Living Construct Protector 4", "Gear", addButton, addField+"=ford\n")
	p.sees("Added Ring of the ford.")
}

func TestOpeningAndKeepingAListedRowChangesNothing(t *testing.T) {
	rs := rulesfile.Standard()
	p := playBrannoch(t)
	lists := p.saved("").Character.Lists(rs)
	for _, row := range slices.Concat(kit.Things(lists.Items), kit.Things(lists.Powers), kit.Things(lists.Skills), kit.Things(lists.Conditions)) {
		form := &editor.Editor{}
		_, read := form.Row(row, editor.Owner{Rules: rulesfile.Standard()})
		form.Changed()
		if got, want := editor.Line(read()), editor.Line(row); got.Hint != want.Hint || got.Count != want.Count {
			t.Errorf("%s became %q, %q; want %q, %q", row.Label(), got.Hint, got.Count, want.Hint, want.Count)
		}
	}
}

func TestFindAnythingTakesAnActionAndOpensARuleOrAScreen(t *testing.T) {
	p := playBrannoch(t)
	find := func(typed string) {
		p.chord(fyne.KeyK)
		p.write(typed)
	}
	find("bless\n")
	p.sees("Blessed 6 rounds")
	find("solo\n")
	p.sees("Set out with one of yours")
	find("eyepatch\n")
	p.sees("eyepatch Search the rules")
}

func TestPinnedActionsComeFirstAndTakeTheFirstKeys(t *testing.T) {
	p := playBrannoch(t)
	p.travel("Ride", "Pin", "Blessing", "Pin", "Blessing", "Move up", "menu:Action 1")
	equal(t, "spirit points", p.saved("").Spirit.Current, 30)
	page := p.page()
	equal(t, "that Ride comes before the sword", strings.Index(page, "|Ride|") < strings.Index(page, "|Longsword|"), true)
}

func TestEightActionsAreInViewUnderAQuestion(t *testing.T) {
	for _, start := range []func() *player{func() *player { return playBrannoch(t) }, func() *player { return playMomentum(t, "3") }} {
		p := start()
		p.rolls(2)
		p.follow("Actions", addButton, addField+"=dagger\n", "Close", "Blessing > Use", "Dodge 10+")
		equal(t, "eight actions are in view", p.actionsInView() >= 8, true)
	}
}

func (p *player) actionsInView() (rows int) {
	for _, s := range p.sights() {
		isAction := s.isButton() && slices.Contains([]string{"Attack", "Use", "Roll"}, s.words[0])
		if isAction && boxOf(s.widget).bottom <= p.window.Canvas().Size().Height-16 {
			rows++
		}
	}
	return rows
}

func TestTheWizardsKitCanBeChangedOrSkipped(t *testing.T) {
	p := newPlayer(t)
	p.follow("New character", "Human", "Roll the rest for me", "Kit", "Skip", "Add", addField+"=dagger\n", "Close", "Powers and skills", "Skip", "Review", "Begin play")
	s := p.saved("")
	equal(t, "the items", strings.Join(kit.Labels(s.Character.Items), ", "), "Dagger")
	equal(t, "skills", len(s.Character.Skills), 0)
	p.sees("Dagger", "d4 damage")
}
