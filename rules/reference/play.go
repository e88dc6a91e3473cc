package reference

import (
	"unbowed/rules/bestiary"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

const whileDown = "Saves and spending Valor stay open to you. Attacking, slaying, checks, casting, skills and powers do not."

func damage() Topic {
	states := newTable("Points left", "Condition")
	states.addNoted(whileDown, "0 to −10 hit points", "Incapacitated")
	states.add("−11 hit points or fewer", "Dead")
	states.add("0 spirit points", "Spiritually fatigued, but able to act")
	states.addNoted("Limited in the same way as the incapacitated.", "0 structural points", "Disabled")
	states.add("−1 structural points or fewer", "Destroyed")
	return Topic{ID: DamageTopic, Title: "Damage", Game: gaianar, Passages: []Passage{
		rule("Running out of points leaves you in one of these states.").with(states),
		rule("What Death Magic takes from your hit points returns with your next level."),
		ruling("In the meantime Death Magic lowers your maximum as well, to no less than 1."),
		rule("A round must deal a Construct at least 10 damage to harm it."),
		ruling("A Construct loses a structural point each time the round's damage reaches another 10, and starts the next round from nothing. Death Magic is ordinary damage to it."),
		ruling("Damage has the kind that its dice are labelled with, as in 2d6 fire. Anyone can resist a kind (half, rounded down), be immune to it, or be weak to it (double)."),
	}}
}

func days(s switches) Topic {
	return Topic{Title: "Days and healing", Game: gaianar, Passages: []Passage{
		rule("A bane or boon that works once a day is ready again the next day."),
		s.dailyHitPoints, s.dailySpirit,
		ruling("Structural points return only by repair. A Living Construct regains spirit points like anyone else."),
	}}
}

func rolls(rs *ruleset.Ruleset) Topic {
	saves := rulingf("There are three saves: Dodge, Health and Aura. Roll d20, add your modifiers, and try to reach your target, which is %d until you change it.", roll.FirstSaveTarget)
	if !hasUsualSaves(rs) {
		saves = rulingf("The saves are %s. Roll d20, add your modifiers, and try to reach your target.", words.List(rs.SaveNames(ruleset.SaveKinds()...), "and"))
	}
	return Topic{Title: "Saves and rolls", Passages: []Passage{
		saves,
		ruling("On a save, a natural 20 passes and a natural 1 fails whatever the sum. If your group saves in its own way, enter just the outcome, and do the same when the save is rerolled."),
		ruling("A failed save waits for you while Valor or a retake could still change it, and one against harm while you can pay for a reroll. Only you know whether it was against fear, so Fearless is offered on any but the save after surviving."),
		rulingf("For a check, add the attribute and your modifiers to d20. You need %d, unless the GM sets another target. Sight goes by Wisdom.", sheet.UsualCheckTarget),
		rulingf("Armor class is %d without armor, and higher is better. To hit, an attack's d20 and modifiers must come to at least that much. Each weapon has the bonus and damage that you give it.", sheet.FirstArmorClass),
		ruling("An attack's damage is rolled once, however often its d20 is rolled again, and is never below 0."),
		ruling("The next roll can be given advantage or disadvantage, a bonus that may hold dice, extra damage and a target. They lapse with it."),
		ruling("Real dice are entered as their faces, or as the total with its modifiers. A total has no natural 1 or 20 unless you say so."),
	}}
}

func fights() Topic {
	return Topic{Title: "Fights", Passages: []Passage{
		ruling("Initiative is a d20, with characters ahead on a tie. Everyone acts once a round. One who delays acts after the next fighter from then on."),
		ruling("Anyone can attack anyone, or change sides. A foe that ends on the party's side gives its experience and keeps its loot."),
		ruling("A condition of so many rounds covers that many of its bearer's turns. It ends with the fight unless the GM keeps it."),
		ruling("The killing blow belongs to whoever's turn it is, unless the GM names another."),
		ruling("A foe makes one routine of attacks a turn, and none falls on one who is down. A spent power that recharges rolls a d6 as its foe's turn begins."),
		rulingf("Morale runs from %d to %d, and is %d if not given. It is tested when the first foe falls and when half have, or for a lone foe at half its hit points. "+
			"On one 2d6, each foe whose morale is lower flees or yields, unless helpless.", bestiary.MinMorale, bestiary.MaxMorale, bestiary.UsualMorale),
	}}
}
