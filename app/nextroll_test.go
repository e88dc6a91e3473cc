package app

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
)

func TestWhatIsSaidOfTheNextRollLapsesWithIt(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Advantage", "Bonus=d4", "Extra damage=2d6", "Target=15")
	p.rolls(2, 11, 1, 5, 3, 4)
	p.tap("Longsword > Attack")
	p.hasWritten("Longsword hit for 14")
	p.rolls(2, 5)
	p.tap("Longsword > Attack")
	p.hasWritten("Longsword: 5 to hit, 7 damage")
}

// hasWritten looks in the journal on disk.
func (p *player) hasWritten(title string) {
	p.t.Helper()
	equal(p.t, "the latest entry", p.shell.hero().Record.LatestChange().Label, title)
}

func TestASavesButtonShowsWhatTheDieMustShow(t *testing.T) {
	p := playBrannoch(t)
	p.must(p.shell.hero().Do(action.Adjust{Adjustment: character.Adjustment{On: kit.Saves, Amount: 2, Label: "Cloak"}}))
	p.jobs.Wait()
	p.sees("Dodge 9+")
}

func TestRealDiceAreTakenAllAtOnceOrAsTheirTotal(t *testing.T) {
	p := playBrannoch(t)
	p.follow("I roll my own dice", "Longsword > Attack", "Faces=15 9\n")
	p.sees("d8 has no face 9")
	p.follow("Faces=15 6\n")
	p.hasWritten("Longsword: 18 to hit, 8 damage")
	p.follow("Longsword > Attack", "Faces==23\n", "Faces=7", "Total")
	p.hasWritten("Longsword: 23 to hit, 7 damage")
	p.seesNo("atural 20")
	p.follow("Dodge 11+", "Faces=1 5\n")
	p.sees("left over")
	p.follow("Faces=4", "Total", "The total, with a natural 20")
	p.hasWritten("Dodge save passed")
}

func TestAPotionHealsAFriendAsOneStep(t *testing.T) {
	p := playAtTable(t)
	p.follow("Roster", "Brannoch Vale")
	table := p.shell.hero().Campaign()
	giver, friend := table.Members()[0], table.Members()[1]
	p.must(friend.Do(action.Damage{Amount: 9}))
	hurt, own := friend.Sheet.Body.Current, giver.Sheet.Body.Current
	p.follow("Healing potion > On me", "On "+friend.Name())
	p.rolls(1, 2)
	p.tap("Healing potion > Use")
	equal(t, "the friend's points", friend.Sheet.Body.Current, hurt+5)
	equal(t, "the giver's", giver.Sheet.Body.Current, own)
	p.tap("Undo")
	equal(t, "the friend's points after one undo", friend.Sheet.Body.Current, hurt)
	p.sees("Use 1 left")
}

func TestPowersShowUnderTheirGroupWithItsSlots(t *testing.T) {
	p := playBrannoch(t)
	spell := func(name string, circle int) action.Action {
		return action.SetRow{Row: kit.Power{Name: name, Group: "Spells", Cost: kit.Cost{Circle: circle}, Text: "It crackles."}}
	}
	for _, a := range []action.Action{momentum, action.SetCaster{Caster: character.Wizard}, action.SetSlots{Counts: []int{1, 2}}, spell("Bolt", 2), spell("Spark", 1)} {
		p.must(p.shell.hero().Do(a))
	}
	p.jobs.Wait()
	p.tap("Spark > Use")
	inOrder(t, p.page(), "circle 1: 0 of 1 · circle 2: 2 of 2", "|Spark|", "Use circle 2", "|Bolt|")
	p.tap("Spark")
	p.sees("It takes a slot of circle 1.")
}

func TestTheFormsMakeAPoisonedBladeAndAWardAgainstFire(t *testing.T) {
	p := playBrannoch(t)
	p.follow(addButton, addField+"=Fang", "New attack…", "Damage > =d4", "A hit does more, as a poisoned bite does", "It puts a condition on",
		"The condition's name > =Numb", "To whoever is hit > None", "Health save", "Keep")
	equal(t, "the attack", p.saved("").Character.Attacks[0].Describe(), "d4 damage, and Numb on a failed Health save: until removed")
	p.follow("Gear", "Shield", "Edit", "Add an effect", "While worn, or shot > Armor class", "Resists", "Kind of damage > =fire", "Keep")
	p.rolls(3, 4)
	p.follow("Hit points > =2d6 fire\n")
	equal(t, "hit points", p.saved("").Body.Current, 20)
}

func TestAPotionHealsTheUsersAnimal(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Gear", addButton, addField+"=mule\n", "Close")
	mule := p.saved("").Character.Animals[0]
	p.take(action.AffectAnimal{Animal: mule.ID, Use: kit.Use{Damage: expression("6")}}, action.Damage{Amount: 6})
	p.rolls(1, 2)
	p.follow("Actions", "Healing potion > On me", "On "+mule.Name, "Healing potion > Use")
	equal(t, "the mule's points", p.saved("").Character.Animals[0].Left, mule.HitPoints-1)
	equal(t, "its owner's", p.saved("").Body.Current, 17)
}
