package reference

import (
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func belongings() Topic {
	return Topic{Title: "Items, powers, skills and conditions", Passages: []Passage{
		ruling("An item is worn, carried or stored. Its effects count while it is worn, once however many you have. A stored item weighs nothing and cannot be used."),
		ruling("An item is one thing. Its attack and its powers are among your actions while it is worn or carried and one is left, and they go wherever it goes. An attack can also stand alone, as claws do."),
		ruling("Using an item takes a charge if it has charges, and otherwise one of it. Charges stay spent, unless the item renews them each day."),
		ruling("Things stack only if they are alike in all but quantity. Wearing a suit of armor or a shield takes off any other of that kind."),
		ruling("Each attack takes one of its weapon's ammunition, hit or miss, and rolling again takes no more. The ammunition's effects count for that attack alone."),
		ruling("A power's cost is paid in full or not at all, and stays paid if its check fails or it fizzles. A new day renews every use; the end of a scene or a danger renews those counted by the scene."),
		ruling("A higher slot can pay for a lower spell. In Momentum combat, a power or an attack can cost action points."),
		ruling("A power or an item can be used on another, which leaves you unchanged, and a hit can carry a use. A save against it also avoids its condition. A condition that it puts on again keeps the longer duration."),
		ruling("A skill is an attribute check with a bonus, d100 at or under a percentage, or d20 at or under a number on your sheet. Any skill roll restarts the days of peace."),
		ruling("As a round ends, a condition's dice apply and then it loses a round. A day ends all that are counted in rounds. The same name again replaces it."),
		ruling("Advantage keeps the better of two dice, and disadvantage the worse. Together they cancel."),
		ruling("10 copper make 1 silver, and 10 silver 1 gold. Paying takes the coins named, then smaller ones, and then breaks a larger one. Selling brings half the price."),
		ruling(kit.ListsCredit),
	}}
}

func growth(rs *ruleset.Ruleset) Topic {
	marks := make([]string, len(rs.Experience))
	for i, experience := range rs.Experience {
		marks[i] = words.Number(experience)
	}
	return Topic{Title: "Experience and corrections", Passages: []Passage{
		rulingf("From level 2 on, the marks of experience are %s.", words.List(marks, "and")),
		ruling("The standard marks are World of Gaianar's. Reaching one offers the level and never forces it, and you can gain a level without it."),
		ruling("A character made above level 1 starts at that level's mark."),
		picks(rs),
		ruling("With a kit, a Wizard or a Conduit has slots that grow with the level until you edit them. Circle C opens at level 2C − 1 with two, and gains one at each of the next two levels."),
		ruling("A mistake in race, class, an attribute, hand, empathy or a level's roll can be put right, and the last level taken back. Wounds and spent points stay as far below the new maximum, but a correction never fells you."),
	}}
}
