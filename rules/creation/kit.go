package creation

import (
	"fmt"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// PickItems gives the character these items in place of its class's.
func (d *Draft) PickItems(items []kit.Item) {
	coins := d.Coins
	d.Pick(Kit)
	d.Items, d.Coins = slices.Clone(items), coins
}

// PickLoot is PickItems with more coins too, whose dice it rolls.
func (d *Draft) PickLoot(loot kit.Loot, source dice.Source) error {
	d.PickItems(loot.Items)
	d.Coins = d.Coins.Plus(loot.Coins)
	for _, roll := range loot.CoinDice {
		result, err := roll.Dice.Roll(source)
		if err != nil {
			return err
		}
		d.Coins = d.Coins.Plus(roll.Metal.Coins(result.Total))
	}
	return nil
}

// PickTalents gives the character these powers and skills in place of its classes'.
func (d *Draft) PickTalents(powers []kit.Power, skills []kit.Skill) {
	d.Pick(Talents)
	d.Powers, d.Skills = slices.Clone(powers), slices.Clone(skills)
}

// takesUsual reports a step that is left to the class's kit.
func (d Draft) takesUsual(step Step) bool {
	return d.Outfitted && d.Class != "" && !d.Picked[step] && !d.Skipped[step]
}

func (b *builder) kit() {
	starting, items := b.rs.Kit(b.d.Class), b.d.Items
	if b.d.takesUsual(Kit) {
		if b.d.Ready {
			starting = b.seasoned(starting)
		}
		// A Construct has no use for what only heals.
		items = slices.DeleteFunc(b.rs.KitItems(starting), func(item kit.Item) bool { return b.c.IsConstruct() && !item.Use.Heal.IsZero() })
	}
	b.c.Acquire(items...)
	// One whom a bane starts in debt gets no purse that would pay it off.
	if (b.d.takesUsual(Kit) || b.d.Picked[Kit]) && b.c.Coins.Worth() >= 0 {
		b.c.Coins = b.c.Coins.Plus(starting.Coins)
	}
	if b.d.Picked[Kit] {
		b.c.Coins = b.c.Coins.Plus(b.d.Coins)
	}
	if starting.Mounted && (b.d.takesUsual(Kit) || b.d.Picked[Kit]) {
		b.mount()
	}
}

// mount gives a horse, unless none can abide the character.
func (b *builder) mount() {
	const horse, enmity = "Riding horse", "horse-enmity"
	if !slices.ContainsFunc(b.c.Traits, func(trait character.Trait) bool { return trait.ID == enmity }) {
		b.c.Animals = kit.Named(bestiary.Animals(nil), []string{horse})
		b.c.Animals[0].ID = kit.IDOf(horse)
	}
}

func (b *builder) talents() {
	b.c.Powers, b.c.Skills = b.d.Powers, b.d.Skills
	if !b.d.takesUsual(Talents) {
		return
	}
	starting, lists := b.rs.Kit(b.d.Class), b.c.Lists(b.rs)
	if b.d.SecondClass != "" {
		second := b.rs.Kit(b.d.SecondClass)
		starting.Powers, starting.Skills = slices.Concat(starting.Powers, second.Powers), slices.Concat(starting.Skills, second.Skills)
	}
	// Rules that say which skills a class has need none of ours.
	if len(sheet.Derive(b.rs, b.c).Skills()) == 0 {
		b.c.Skills = kit.Named(lists.Skills, starting.Skills)
	}
	for _, power := range kit.Named(lists.Powers, starting.Powers) {
		if b.c.CouldPay(power.Cost) {
			b.c.Powers = append(b.c.Powers, power)
		}
	}
}

// checkPicked refuses picked rows that a character could not have.
func checkPicked[R kit.Thing](kind character.RowKind, rows []R) error {
	if err := character.CheckRange(fmt.Sprintf("the number of %ss", kind), len(rows), 0, kind.Most()); err != nil {
		return err
	}
	for i, row := range rows {
		if err := row.Validate(); err != nil {
			return fmt.Errorf("for %s, %w", words.Quote(row.Label()), err)
		}
		if kind != character.ItemRow && (kit.Index(rows, row.Label()) != i || kit.IndexOf(rows, row.Key()) != i) {
			return fmt.Errorf("the %s %s is picked twice", kind, words.Quote(row.Label()))
		}
	}
	return nil
}
