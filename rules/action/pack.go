package action

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// PackItem puts an item in a container or on an animal. MoveItem takes it out again.
type PackItem struct {
	edit
	Item, In kit.ID
	// Quantity is how many of a stack, or 0 for the whole row.
	Quantity int
}

func (a PackItem) check(t *turn) error {
	item, err := findRow(t.c.Items, a.Item)
	container, isItem := kit.Find(t.c.Items, a.In)
	switch {
	case err != nil:
		return err
	case !isItem:
		_, err = findRow(t.c.Animals, a.In)
	case !container.IsContainer():
		return refuse(DoesNotApply, "%s is no container", words.Quote(container.Name))
	case item.IsContainer():
		return refuse(DoesNotApply, "a container cannot hold another")
	case container.Quantity == 0:
		return refuse(CannotAfford, "%s has run out: none is left", words.Quote(container.Name))
	}
	return cmp.Or(err, t.checkPart(item, a.Quantity, container.Quantity > 1), t.checkValorFree())
}

// checkPart wants so many in a stack, and a row for each stack that splits.
func (t *turn) checkPart(item kit.Item, count int, holderSplits bool) error {
	rows := len(t.c.Items)
	for _, splits := range []bool{holderSplits, count > 0 && count < item.Quantity} {
		if splits {
			rows++
		}
	}
	return cmp.Or(badValue(character.CheckRange("the quantity", count, 0, item.Quantity)), checkRoom(character.ItemRow, rows))
}

func (a PackItem) apply(t *turn) {
	before := t.sheet()
	item, _ := kit.Find(t.c.Items, a.Item)
	t.c.Items = t.c.Items.Packed(t.c.Name, item, a.Quantity, a.In)
	if a.Quantity > 0 {
		item = item.Part(a.Quantity)
	}
	item.In = a.In
	t.logRefitted(before, journal.GearKind, "Put "+shortName(item.GearLine())+" "+t.c.Whereabouts(item))
}

// settleItems has things follow their holders, and tells of those whose holder has gone.
func (t *turn) settleItems() journal.Figure {
	var loose []string
	packed := t.c.Items
	t.c.SettleItems()
	for i := range packed {
		if packed[i].In != t.c.Items[i].In {
			loose = append(loose, packed[i].Name)
		}
	}
	return remark(words.When(loose != nil, "Unpacked "+words.Shorten(words.List(loose, "and"), 400)))
}

// GiveItem parts with some of an item, and with what is in it. To a member, a table does the handing over.
type GiveItem struct {
	edit
	Item     kit.ID
	Quantity int
	To       string
}

func (a GiveItem) check(t *turn) error {
	item, err := findRow(t.c.Items, a.Item)
	return cmp.Or(err, badValue(character.CheckRange("the quantity", a.Quantity, 1, item.Quantity)),
		badValue(character.CheckName("name of whoever gets it", a.To)), t.checkValorFree())
}

func (a GiveItem) apply(t *turn) {
	before := t.sheet()
	item, _ := kit.Find(t.c.Items, a.Item)
	given := t.c.Items.Bundle(item, a.Quantity)
	t.c.Items = t.c.Items.Less(item, a.Quantity)
	t.logRefitted(before, journal.GearKind, "Gave "+shortName(given[0].GearLine())+" to "+shortName(a.To),
		remark(words.When(len(given) > 1, "With "+words.Shorten(given[1:].Describe(), 400))))
}
