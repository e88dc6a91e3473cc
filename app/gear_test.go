package app

import (
	"fmt"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
)

const gearSearch = "Search the gear"

func TestGearIsPackedSearchedSortedAndValued(t *testing.T) {
	p := playBrannoch(t)
	p.must(p.shell.hero().Do(action.SetGear{}))
	p.follow("Gear", addButton, "Paste a list…", "Items and coins > =Rope\nBackpack\nChain mail\nDagger", "Add them")
	p.sees("Worth 85 gold")
	p.follow("Rope > Carried", "In Backpack")
	inOrder(t, p.page(), "|Backpack|", "holding 8 of 40 lb", "|Rope|", "Packed|Chain mail|")
	p.follow("As added", "Heaviest first")
	inOrder(t, p.page(), "|Chain mail|", "|Backpack|", "|Rope|", "|Dagger|")
	p.follow(gearSearch + "=rop")
	inOrder(t, p.page(), "|Backpack|", "|Rope|")
	p.seesNo("|Dagger|")
	p.follow("Backpack > Carried", "Stored")
	equal(t, "the load of the mail and the dagger", p.saved("").Load(), 41.0)
}

func TestAMuleIsBoughtNamedLoadedHurtAndPartedWith(t *testing.T) {
	p := playBrannoch(t)
	p.must(p.shell.hero().Do(action.Receive{Coins: kit.Coins{Gold: 10}}))
	p.follow("Gear", addButton, "Animals and hirelings")
	p.seesNo("|Dagger|")
	p.follow("Mule > Buy")
	p.sees("In the purse: 2 gold.")
	p.travel("Escape", "Mule", "Name or edit…", "Name > =Thistle\n", "Thistle", "Load…", "Search your gear=chain\n", "Escape")
	p.follow("Amount, or dice=3\n")
	p.sees("Thistle took 3 damage", "|6 of 9|", "40 of 250 lb")
	p.travel("Amount, or dice=1", "Heal", "Condition", addField+"=blessed\n", "Escape")
	p.restart()
	p.tap("Brannoch Vale")
	p.sees("|Thistle|mule|7 of 9 · 40 lb|")
	p.tap("Thistle", "Blessed", "Remove", "Part with it")
	equal(t, "the animals", len(p.saved("").Character.Animals), 0)
	equal(t, "the mail that it bore", p.item("Chain mail").Quantity, 1)
}

func TestAStackIsPackedInPartAndUnpackedToItsLike(t *testing.T) {
	p := playBrannoch(t)
	p.take(action.SetGear{Gear: "Backpack\nDagger x2"})
	p.tap("Gear", "Dagger > Carried", "In Backpack")
	p.write("0\n")
	p.sees("from 1 to 2")
	p.follow("How many > =1\n")
	p.sees("Put Dagger in Backpack")
	equal(t, "the daggers in hand", p.item("Dagger").Quantity, 1)
	p.tap("Packed", "Carried")
	equal(t, "the daggers in hand", p.item("Dagger").Quantity, 2)
}

func TestADebtAndTheLoadStayInSightWithTwoMules(t *testing.T) {
	p := playBrannoch(t)
	p.resize(1280, 690) // What a title bar leaves of 720.
	p.take(mule, mule, action.Pay{Coins: kit.Coins{Gold: 24, Silver: 1}, Owe: true})
	equal(t, "the purse", p.saved("").Coins(), "12 gold, 1 silver in debt")
	purse, load := boxOf(p.find("12g1s in debt").widget), boxOf(p.find("Carrying").widget)
	equal(t, "the load is beside the purse", load.bottom <= purse.bottom, true)
	equal(t, "the purse is in sight", purse.bottom <= boxOf(p.find("Carrying").scrolls[0]).bottom, true)
}

func TestAnAnimalCanComeFromTheBestiary(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, "From the bestiary", addField+"=carrion\n")
	equal(t, "the animals", fmt.Sprint(kit.Labels(p.saved("").Character.Animals)), "[Carrion Hound]")
}

func TestASaleStartsAtHalfThePriceOfAsManyAsAreSold(t *testing.T) {
	p := playBrannoch(t)
	p.travel("Gear", gearSearch+"=rations", "more:Rations", "Sell…")
	p.holds("Price for all > ", "2 silver")
	p.follow("How many > =3")
	p.holds("Price for all > ", "6 silver")
	p.follow("Price for all > =1g", "How many > =2\n")
	equal(t, "the purse", p.saved("").Coins(), "13 gold")
}

func TestAnItemOfOnesOwnLeavesItsListedNamesakeOnOffer(t *testing.T) {
	p := playBrannoch(t)
	p.must(p.library.KeepRow(kit.Item{Name: "Dagger", Text: "It hums."}))
	p.follow("Gear", addButton, addField+"=dagger")
	inOrder(t, p.page(), "d4 damage", "It hums.", "my own")
	p.follow("Paste a list…", "Items and coins > =Dagger", "Add them")
	equal(t, "the pasted dagger's weight", p.item("Dagger").Weight, 1.0)
}

func TestARefusedItemFocusesItsFieldAndTheRefusalGoesWithTheMistake(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=Wand\n", "Charges > =2", "Charges used > =3", "Description > =Ash", "Keep")
	p.sees("Charges used must be from 0 to 2")
	equal(t, "the focus is on the charges used", any(p.window.Canvas().Focused()) == any(p.field("Charges used > ").widget), true)
	p.follow("Charges used > =1")
	p.seesNo("Charges used must")
}

func TestANumberReachedByTabIsTypedOver(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=Wand\n", "Description > =Ash")
	p.window.Canvas().FocusNext()
	p.write("3\n")
	equal(t, "the wands", p.item("Wand").Quantity, 3)
}

func TestAnAnimalFightsOnItsOwnersSide(t *testing.T) {
	p := playAtTable(t)
	owner := p.shell.ui.Campaign.Members()[0]
	p.must(owner.Do(mule))
	p.meetOgre()
	ogre := func() int { return p.savedCampaign().Encounter.Foe(1).Left }
	unhurt := ogre()
	p.tap(owner.Name())
	p.rolls(19, 4)
	p.tap("Mule: Kick > Attack", "At Bridge Ogre")
	equal(t, "the ogre's hit points", ogre(), unhurt-4)
	p.tap("Bridge Ogre")
	p.rolls(19)
	p.tap("An animal or a hireling > Attack", p.savedCampaign().Encounter.Foe(1).Attacks[0].Name+" at Mule")
	equal(t, "the mule is hurt", p.saved("brannoch").Character.Animals[0].Left < 9, true)
}

func TestOnlyAmmunitionIsOfferedAsAmmunition(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=Dart", "New weapon…", "Ammunition > None")
	p.sees("|Arrows|")
	p.seesNo("Chain mail")
}

func TestSpoilsListEachItemOnceWithItsTaker(t *testing.T) {
	p := playAtTable(t)
	p.follow("Party", "Spoils…", "Add items…", addField+"=spyglass\n", "Close", "Spyglass > The stash", "Maren")
	equal(t, "the rows", strings.Count(p.page(), "|Spyglass|"), 1)
	p.tap("Share them")
	equal(t, "Maren has it", kit.Index(p.saved("maren").Character.Items, "Spyglass") >= 0, true)
}

func TestANewRowOfTheHouseRulesIsBroughtIntoSight(t *testing.T) {
	p := newPlayer(t)
	p.travel("menu:House rules…", "Edit the tables…", "Gear", "New item…", "Name > =Zither", "Escape")
	p.sees("|Zither|")
}

var (
	mule     = action.AddAnimal{Animal: bestiary.Animals(nil)[0]}
	gearWays = []way{
		by(mule, "Gear", addButton, addField+"=mule\n", "Close"),
		by(action.PackItem{Item: brannochs("Shield"), In: brannochs("Backpack")}, "Gear", "Shield > Worn", "In Backpack"),
		by(action.AffectAnimal{Animal: "mule", Use: kit.Use{Damage: expression("d4")}}, "Mule", "Amount, or dice=d4\n", "Close").after(mule),
		by(action.AnimalAttack{Animal: "mule", Weapon: "kick"}, "Mule", "Kick", "Close").after(mule),
	}
)
