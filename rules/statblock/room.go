package statblock

import (
	"slices"
	"strings"

	"unbowed/rules/kit"
)

var treasureLine = pattern(`^[-•*_ ]*(?:treasure|loot)[*_]*:[*_ ]*(.+)`)

// ReadRoom is Read for an encounter. What stands before the first block is its notes, and a line of treasure that is wholly known is its loot.
func ReadRoom(text string, armor Armor, lists kit.Lists) Reading {
	blocks, err := split(text)
	if err != nil {
		return Reading{Refused: []error{err}}
	}
	var opening []string
	var loot kit.Loot
	// Lines are emptied and not dropped, so that a refusal names the right one.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if found, is := treasureIn(line, lists); is {
			loot, lines[i] = loot.Plus(found), ""
		} else if i+1 < blocks[0].number {
			opening, lines[i] = append(opening, strings.TrimRight(line, "\r")), ""
		}
	}
	reading := Read(strings.Join(lines, "\n"), armor)
	reading.Notes, reading.Loot = strings.TrimSpace(strings.Join(opening, "\n")), loot
	return reading
}

// treasureIn takes only coins, and items that are listed or priced: “Treasure: C” names none.
func treasureIn(line string, lists kit.Lists) (kit.Loot, bool) {
	match := treasureLine().FindStringSubmatch(line)
	if match == nil {
		return kit.Loot{}, false
	}
	found := lists.ReadGear(match[1])
	loot, mistake := found.Loot()
	unknown := func(f kit.Finding) bool { return f.Items != nil && !f.Listed && f.Items[0].Price == kit.Coins{} }
	return loot, mistake == nil && found != nil && !slices.ContainsFunc(found, unknown)
}
