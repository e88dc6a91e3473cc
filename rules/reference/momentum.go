package reference

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func momentumValor() Topic {
	gains := newTable("Occasion", "Valor")
	gains.add("The start of a game night, as a rule", "1")
	gains.add("The end of a combat, a skill challenge or a social scene", "1")
	gains.addNoted("Any roll counts in which a single d20 is kept, even beside other dice, as in 1d20+1d4. At advantage, that is the better die.", "Rolling a natural 1 or a natural 20", "1")
	gains.addNoted("It is offered, to take if the GM agrees, until your next long rest.", "Getting back up after being disabled", "1")
	gains.addNoted("The GM says how much.", "Playing to a trait, flaw or bond, or accepting a handicap from the GM", "Varies")
	return Topic{Title: "Momentum Valor", Game: legends, Passages: []Passage{
		rule("This kind of Valor comes and goes quickly. Earn it on these occasions.").with(gains),
		rulef("However much or little you have, a long rest leaves you with %d.", character.FirstMomentum),
		rulingf("You begin with %d, and can hold any amount. NPCs have none. “Momentum” is our name, to tell it from Reserve Valor.", character.FirstMomentum),
		ruling("A character plays with one kind of Valor at a time. On changing, the new pool starts as a new character's would."),
		ruling("Valor for a natural 1 or 20 rolled in Unbowed is added for you. The offer for getting back up also ends if you fall again."),
		ruling("The Maiming table is not part of this game, but the GM may order a roll on it."),
	}}
}

var purchaseNotes = map[ruleset.PurchaseID]string{
	"reroll":   "Once anything else happens it is too late, though a note or an edit does no harm.",
	"vitality": "Paying the 3 gets you 3 points, unless you lack fewer.",
	"health":   "The use for a Construct is ours.",
	"guard":    "It too takes no action points outside combat. The start of a scene ends it.",
}

func purchases(rs *ruleset.Ruleset) Topic {
	table := newTable("Purchase", "Valor", "Action points", "Effect")
	for _, purchase := range rs.Purchases {
		points := blank
		if purchase.ActionPoints > 0 {
			points = words.Number(purchase.ActionPoints)
		}
		table.addNoted(purchaseNotes[purchase.ID], purchase.Name, purchase.Price(), points, cmp.Or(purchase.Text, blank))
	}
	return Topic{Title: "Spending Momentum", Game: legends, Passages: []Passage{
		rule("Momentum Valor buys these. The action points are owed only in combat.").with(table),
		rule("Buy a reroll before you are told how the roll turned out."),
		ruling("In Unbowed a reroll takes back your latest roll, even a death save that killed you. A roll already rerolled stands, and so does a maiming; an attack is rerolled only while you are on your feet."),
		ruling("One purchase costs its action points once, however much it restores. You cannot buy for a pool that is full, or buy back more than you lack, though the last block of spell power may go partly unused."),
		ruling("You say how your character casts: by mana, by threshold, as a Wizard, as a Conduit or not at all. You also enter your slots, threshold, class resources and action points. Mana is your spirit points."),
	}}
}

func vitality() Topic {
	return Topic{Title: "Vitality and Health", Game: legends, Passages: []Passage{
		rulingf("With Momentum Valor, your hit points serve as Vitality. Behind them lies Health, whose maximum is %d until you change it.", character.FirstMaxHealth),
		ruling("Damage empties Vitality and then eats into Health; hit points never go below 0. You act freely until Health is gone, and are then disabled."),
		ruling("Being disabled limits what you can do. " + whileDown),
		rulingf("While disabled, roll death saves on d20, needing %d. After %d successes you have 1 Health; after %[2]d failures you are dead. Any new wound counts as a failure.",
			character.DeathSaveTarget, character.DeathSavesToSettle),
		ruling("Healing goes to Health, and what is left over to Vitality. Any Health regained ends the death saves."),
		ruling("A long rest takes a day. It refills Vitality, spell slots and class resources, resets your threshold, and gives 1 Health and a day's spirit points. Whatever makes a day heal more, such as Quick Recovery, makes the rest give that much more Health."),
		ruling("When you rest for days in Unbowed's window, you take a long rest on every one of them."),
		ruling("A Construct has neither pool. It takes damage to its structural points as usual, and pays the price of Health to regain them."),
	}}
}
