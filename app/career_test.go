package app

import (
	"testing"

	"unbowed/rules/kit"
)

func playMomentum(t *testing.T, valor string) *player {
	p := playBrannoch(t)
	p.follow("Good Luck", "Remove", "Status", "GM > Rules", "Momentum Valor", "Edit…", "Points now > Momentum Valor > ="+valor+"\n", "Buy")
	return p
}

func TestPurchasesShowLivePricesAndSayWhyTheyDoNotApply(t *testing.T) {
	p := playMomentum(t, "4")
	p.sees("|Reroll 1|Enemy reroll 2|Advantage 3|Spell slot 3|Spell power 3|Vitality 3|Health 5|Class resource 2|Guard 3|Stabilize 3|Dash 2|Ally 2|")
	for label, reason := range map[string]string{
		"Ally": "only for a social scene", "Stabilize": "making death saves", "Spell slot": "Only a Wizard or a Conduit", "Reroll": "no roll",
	} {
		p.tap(label)
		p.sees(reason)
	}
	p.tap("Combat", "Guard")
	p.sees("Guard 3 · 3 AP", "also costs 3 action points")
	p.follow("Action points > =3\n", "Guard")
	p.sees("|Momentum Valor|1|Guard · Round 1|")
	p.tap("End round")
	p.sees("|Momentum Valor|1|Round 2|")
}

func TestAdvantageChangesTheOddsAndTheNextRollAndARerollTheLast(t *testing.T) {
	p := playMomentum(t, "4")
	p.tap("Advantage")
	p.sees("Dodge 11+ 75%")
	p.rolls(3, 5)
	p.tap("Dodge 11+")
	p.sees("Dodge save failed", "Dodge 11+ 50%")
	p.rolls(20)
	p.tap("Reroll for 1 Valor")
	p.sees("Dodge save passed", "A natural 20: Valor 0 → 1")
}

func TestDeathSavesRunInTheOrdeal(t *testing.T) {
	p := playMomentum(t, "0")
	p.follow("Vitality > =33\n")
	p.sees("|Disabled|", "pull through 59.3%")
	p.rolls(10, 9, 12, 15)
	p.tap("Roll a death save", "Roll a death save")
	p.sees("1 · DEATH SAVE|Still holding on|", "|9|DEATH SAVE|Failed|", "|Successes|Failures|")
	p.tap("Roll a death save", "Roll a death save", "Take 1 Valor for recovering", "Fight on")
	p.sees("|Health|1|of|10|", "|Momentum Valor|1|")
}

func TestInjuriesApplyByThemselvesAndSituationsByATick(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Status", "Injure", "Lost an Eye", "Grant…", "Nearsighted", "Grant…", "Boons", "Keen Eye",
		"Actions", addButton, addField+"=Bow", "New weapon…", "Attack bonus > =5", "Melee", "Missile", "Damage > =d6\n")
	p.rolls(10, 4)
	p.tap("Bow > Attack")
	p.sees("Bow: 11 to hit, 3 damage", "Sight 55%")
	p.rolls(8, 9)
	p.tap("If", "Keen Eye +1, once a day")
	p.sees("Sight 60%")
	p.tap("Sight 60%")
	p.sees("Sight check failed")
	p.seesNo("|If|")
	p.tap("Use Good Luck")
	p.sees("Sight check passed")
}

func TestLevelUpShowsBeforeAndAfterAtTheNewFaith(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Edit…", "FAITH > =16\n", "Level up…")
	p.sees("|Maximum hit points|23|24 to 33|", "|Maximum spirit points|33|40|", "|Valor|4 of 4|5 of 5|")
}

func TestTheOddsOfAnyDiceAreChartedOrRefused(t *testing.T) {
	p := playBrannoch(t)
	p.follow("Odds", "at least > =8")
	p.sees("|41.7%|", "16.7%", "From 2 to 12, and 7.0 on average.")
	p.fill("Dice odds > ", "1000d1000")
	p.sees("try fewer dice or sides")
}

func TestCancelTakesBackAWholeRollByHand(t *testing.T) {
	p := playBrannoch(t)
	p.follow("I roll my own dice", journalField+"=3d6\n", "Roll 3d6 > =4\n", "Cancel")
	p.seesNo("Roll 2d6")
	equal(t, "tasks waiting", len(p.saved("").Character.Agenda), 0)
}

func TestACharacterCopiedFromPaperKeepsItsTotalsAndCanBeCured(t *testing.T) {
	p := newPlayer(t)
	p.follow("Copy from paper…", "Name > =Old Tam", "Choose a race", "Dwarf", "Choose a class", "Warrior", "Level > =6", "d12", "d8",
		"STR > =17", "DEX > =9", "CON > =14", "INT > =8", "WIS > =11", "CHA > =10", "COM > =7", "FAITH > =12",
		"Maximum hit points > =51", "Maximum spirit points > =30", "Valor now > =2",
		"Add an injury", "Back Injury, DEX −1", "Add an injury", "Internal Injury, −3", "Add the character")
	p.sees("For “Empathy”, type a number first.")
	p.follow("Empathy > =10\n")
	p.sees("|51|of|51|", "|30|of|30|", "|2 of|6|", "|DEX|9|")
	p.tap("Status", "Cure…", "Wish", "Bed rest… 0/7", "Let it pass")
	s := p.saved("")
	equal(t, "Dexterity", s.Score(kit.Dexterity), 10)
	equal(t, "maximum hit points", s.Body.Max.Total(), 54)
	equal(t, "the survival die", s.SurvivalDie, 8)
}
