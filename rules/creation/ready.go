package creation

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// MakeReady has the draft give a character who is ready to play, and rolls any trait, flaw or bond that it lacks.
func (d *Draft) MakeReady(rs *ruleset.Ruleset, source dice.Source) error {
	d.Ready, d.Outfitted, d.Details = true, true, copied(d.Details)
	for _, detail := range character.RewardedDetails() {
		text := d.Details[detail]
		if err := rollIfBlank(&text, detail.Choices(rs), source); err != nil {
			return err
		}
		d.Details[detail] = text
	}
	return nil
}

// seasoned is a kit after some adventures. Every three levels past the first add a potion and some gold,
// and +1 to the first weapon or, by turns, to the armor.
func (b *builder) seasoned(starting ruleset.StartingKit) ruleset.StartingKit {
	const levelsEach, mostStages, goldEach, potion = 3, 6, 50, "Healing potion"
	stages := min((b.c.Level()-1)/levelsEach, mostStages)
	if stages == 0 {
		return starting
	}
	starting.Coins.Gold += stages * goldEach
	starting.Worn = b.enchantFirst(starting.Worn, stages/2, func(item kit.Item) bool { return item.Kind == kit.Armor })
	starting.Carried = b.enchantFirst(starting.Carried, (stages+1)/2, func(item kit.Item) bool { return item.Attack != nil })
	starting.Carried = append(starting.Carried, fmt.Sprint(potion, " x", stages))
	return starting
}

// enchantFirst gives a bonus to the first of a kit's lines that suits.
func (b *builder) enchantFirst(lines []string, bonus int, suits func(kit.Item) bool) []string {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if item, listed := b.rs.Item(line); listed && bonus > 0 && suits(item) {
			lines[i] = fmt.Sprintf("%s %+d", item.Name, bonus)
			break
		}
	}
	return lines
}

// takePicks spends them as the draft says, and then on a power, the attack and a skill by turns.
func (b *builder) takePicks() {
	turns := []character.PickKind{character.PowerPick, character.AttackPick, character.RaisePick}
	for i := 0; b.d.Ready && b.c.PicksLeft(b.rs) > 0; i++ {
		offered := b.c.PicksOffered(b.rs)
		if len(offered) == 0 {
			return
		}
		pick := b.bestPick(offered, turns[i%len(turns)])
		if i < len(b.d.Picks) && slices.Contains(offered, b.d.Picks[i]) {
			pick = b.d.Picks[i]
		}
		b.c.Take(b.rs, pick)
	}
}

// bestPick is one of a kind if there is any: the power of the highest circle, or the skill that was raised least.
func (b *builder) bestPick(offered []character.Pick, kind character.PickKind) character.Pick {
	circles := make(map[kit.ID]int)
	for _, power := range b.rs.Powers {
		if kind == character.PowerPick && power.Cost.Circle > 0 {
			circles[power.Key()] = power.Cost.Circle
		}
	}
	worth := func(pick character.Pick) (points int) {
		if pick.Kind != kind {
			return math.MinInt
		}
		for _, taken := range b.c.Picks {
			if taken.Of == pick.Of {
				points--
			}
		}
		return points + circles[pick.Of]
	}
	return slices.MaxFunc(offered, func(one, other character.Pick) int { return cmp.Compare(worth(one), worth(other)) })
}
