package action

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// needAtHand refuses an item that is stored or has run out.
func needAtHand(item kit.Item) error {
	switch {
	case item.Place == kit.Stored:
		return refuse(DoesNotApply, "%s is stored; carry it first", words.Quote(item.Name))
	case item.Quantity == 0:
		return refuse(CannotAfford, "%s has run out: none is left", words.Quote(item.Name))
	}
	return nil
}

// needToSpend refuses an item that is not at hand with so many charges, or that has no room to leave its stack.
func (t *turn) needToSpend(item kit.Item, charges int) error {
	if err := needAtHand(item); err != nil {
		return err
	}
	if charges > item.ChargesLeft() {
		return refuse(CannotAfford, "%s has %s left", words.Quote(item.Name), words.Count(item.ChargesLeft(), "charge"))
	}
	if charges > 0 && item.Quantity > 1 {
		return checkRoom(character.ItemRow, len(t.c.Items)+1)
	}
	return nil
}

// takeItems lowers the quantity of an item that the character has.
func (t *turn) takeItems(item kit.Item, count int) journal.Figure {
	figure := change(shortName(item.Name), &item.Quantity, item.Quantity-count)
	item.Line = ""
	t.c.Items = t.c.Items.Changed(item)
	return figure
}

// takeCharges keeps an item, which may have had a use of a power spent too, with fewer charges.
func (t *turn) takeCharges(item kit.Item, charges int) journal.Figure {
	left := item.ChargesLeft()
	item.Spent += charges
	t.c.Items = t.c.Items.Spend(t.c.Name, item)
	return journal.Change("charges", left, item.ChargesLeft())
}

func (t *turn) editItem(id kit.ID, item kit.Item) {
	before, items := t.sheet(), t.c.Items
	old, _ := kit.Find(items, id)
	t.c.Items = items.Edited(id, item)
	item, _ = kit.Find(t.c.Items, id)
	for _, attack := range t.c.Attacks {
		if item.Name != old.Name {
			t.c.Attacks = kit.Put(t.c.Attacks, items.Follow(attack, item))
		}
	}
	t.logRefitted(before, journal.GearKind, "Edited "+shortName(item.Name), journal.Change("quantity", old.Quantity, item.Quantity),
		journal.Change("charges", old.ChargesLeft(), item.ChargesLeft()))
}

// needArms refuses an attack whose own item or ammunition is not at hand.
func (t *turn) needArms(weapon kit.Attack) error {
	if item, is := kit.Find(t.c.Items, weapon.ID); is && !item.AtHand() {
		return needAtHand(item)
	}
	if weapon.Ammunition == "" {
		return nil
	}
	ammunition, has := t.c.Items.AmmunitionOf(weapon)
	if !has {
		return refuse(CannotAfford, "its ammunition is %s, and this character has none", words.Quote(weapon.Ammunition))
	}
	return needAtHand(ammunition)
}

// AddItems takes up items, each of which stacks on any that is alike, and puts the coins found with them in the purse.
type AddItems struct {
	edit
	Items    kit.Items
	Coins    kit.Coins
	CoinDice []kit.CoinRoll
}

// AddLoot is the AddItems for some loot.
func AddLoot(loot kit.Loot) AddItems {
	return AddItems{Items: loot.Items, Coins: loot.Coins, CoinDice: loot.CoinDice}
}

func (a AddItems) checkCoins(t *turn) error {
	if err := (kit.Loot{Coins: a.Coins, CoinDice: a.CoinDice}).ValidateCoins(); err != nil {
		return badValue(err)
	}
	if len(a.CoinDice) > 0 && len(t.c.Agenda) > 0 {
		return t.refuseQuestion()
	}
	most := t.c.Coins.Plus(a.Coins)
	for _, roll := range a.CoinDice {
		most = most.Plus(roll.Metal.Coins(roll.Dice.Max()))
	}
	return checkPurse(most)
}

func (a AddItems) check(t *turn) error {
	if len(a.Items)+len(a.CoinDice) == 0 && a.Coins == (kit.Coins{}) {
		return refuse(BadValue, "there is no item to add")
	}
	trial := t.c
	for _, item := range a.Items {
		if err := item.Validate(); err != nil {
			return refuse(BadValue, "for %s, %v", words.Quote(item.Name), err)
		}
		trial.Acquire(item)
		if err := checkRoom(character.ItemRow, len(trial.Items)); err != nil {
			return err
		}
	}
	// Together, a container and its contents can take more rows than one by one.
	trial = t.c
	trial.Acquire(a.Items...)
	return cmp.Or(badValue(trial.Items.Validate()), badValue(a.Items.NeedNoSecret()), a.checkCoins(t), t.checkValorFree())
}

func (a AddItems) apply(t *turn) {
	before := t.sheet()
	t.c.Acquire(a.Items...)
	if len(a.Items) == 1 {
		t.logRefitted(before, journal.GearKind, "Gained "+shortName(a.Items.Describe()))
	} else if len(a.Items) > 1 {
		t.logRefitted(before, journal.GearKind, "Gained "+words.Count(len(a.Items), "item"), remark(words.Shorten(a.Items.Describe(), 400)))
	}
	if a.Coins != (kit.Coins{}) {
		Receive{Coins: a.Coins}.apply(t)
	}
	for _, roll := range slices.Backward(a.CoinDice) {
		t.next(character.Task{Kind: character.RollCoins, CoinDice: roll})
	}
}

// MoveItem wears, carries or stores an item, out of whatever it was packed in.
type MoveItem struct {
	edit
	Item  kit.ID
	Place kit.Place
	// Quantity is how many of a stack, or 0 for the whole row.
	Quantity int
}

func (a MoveItem) check(t *turn) error {
	item, err := findRow(t.c.Items, a.Item)
	return cmp.Or(err, checkOneOf("place for an item called", a.Place, kit.Places()...), t.checkPart(item, a.Quantity, false), t.checkValorFree())
}

func (a MoveItem) apply(t *turn) {
	before := t.sheet()
	item, _ := kit.Find(t.c.Items, a.Item)
	t.c.Items = t.c.Items.Moved(t.c.Name, item, a.Quantity, a.Place, "")
	var off []journal.Figure
	for _, other := range before.Character.Items {
		if now, _ := kit.Find(t.c.Items, other.Key()); other.Key() != a.Item && other.Place != now.Place {
			off = append(off, remark("Took off "+shortName(other.Name)))
		}
	}
	some := words.When(a.Quantity > 0 && a.Quantity < item.Quantity, fmt.Sprintf(" (%d of %d)", a.Quantity, item.Quantity))
	t.logRefitted(before, journal.GearKind, fmt.Sprintf("%s%s is %s", shortName(item.Name), some, a.Place), off...)
}

// SetGear replaces the items with a list, one to a line. An item that is still listed keeps all that is known of it.
type SetGear struct {
	edit
	Gear string
}

func (a SetGear) check(t *turn) error {
	return cmp.Or(badValue(character.CheckText(a.Gear)), checkRoom(character.ItemRow, len(kit.ItemsFromLines(a.Gear))), t.checkValorFree())
}

func (a SetGear) apply(t *turn) {
	before, unlisted := t.sheet(), t.c.Items
	t.c.Items = nil
	for _, item := range kit.ItemsFromLines(a.Gear) {
		if i := kit.Index(unlisted, item.Name); i >= 0 {
			known := unlisted[i]
			known.Quantity, known.Line = item.Quantity, item.Line
			item, unlisted = known, kit.Without(unlisted, known.Key())
		}
		// Two like lines stay two, so that the gear reads as it was typed.
		t.c.Items = t.c.Items.WithRow(t.c.Name, item)
	}
	t.logRefitted(before, journal.GearKind, "Edited the gear")
	if len(unlisted) > 0 {
		t.addToLog(remark("Gave up " + words.Shorten(words.List(kit.Labels(unlisted), "and"), 400)))
	}
}
