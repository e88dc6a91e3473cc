package action

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

func (t *turn) findItem(name string) (character.Item, error) {
	items := t.c.Inventory()
	index, err := findRow(character.ItemRow, items, name)
	if err != nil {
		return character.Item{}, err
	}
	return items[index], nil
}

// needAtHand refuses an item that is stored or has run out.
func needAtHand(item character.Item) error {
	switch {
	case item.Place == kit.Stored:
		return refuse(DoesNotApply, "%s is stored; carry it first", words.Quote(item.Name))
	case item.Quantity == 0:
		return refuse(CannotAfford, "%s has run out: none is left", words.Quote(item.Name))
	}
	return nil
}

// takeItems lowers the quantity of an item that the character has.
func (t *turn) takeItems(name string, count int) journal.Figure {
	t.c.ReadGear()
	index := kit.Index(t.c.Items, name)
	item := t.c.Items[index]
	t.c.SetQuantity(index, item.Quantity-count)
	return journal.Change(shortName(item.Name), item.Quantity, item.Quantity-count)
}

func (t *turn) setItem(oldName string, item character.Item) {
	t.c.ReadGear()
	before, index := t.sheet(), kit.Index(t.c.Items, oldName)
	if index < 0 {
		t.c.Acquire(item)
		t.logRefitted(before, journal.GearKind, "Gained "+shortName(item.GearLine()))
		return
	}
	old := t.c.Items[index]
	item.Place, item.Line = item.Where(), ""
	if item.Name == old.Name && item.Quantity == old.Quantity {
		item.Line = old.Line
	}
	t.c.Items = withRow(t.c.Items, index, item)
	t.followRename(old, item.Name)
	t.logRefitted(before, journal.GearKind, "Edited "+shortName(item.Name), journal.Change("quantity", old.Quantity, item.Quantity))
}

// followRename keeps weapons tied to their ammunition, and to the item that they came with.
func (t *turn) followRename(old character.Item, name string) {
	for i := range t.c.Weapons {
		if strings.EqualFold(t.c.Weapons[i].Ammunition, old.Name) {
			t.c.Weapons[i].Ammunition = name
		}
	}
	if index := t.c.WeaponIndex(old.Name); index >= 0 && old.Weapon != nil && t.c.WeaponIndex(name) < 0 {
		t.c.Weapons[index].Name = name
		t.movePin(character.Pin{Kind: character.WeaponRow, Name: old.Name}, name)
	}
}

// removeItem also takes away the attack that came with it.
func (t *turn) removeItem(name string) {
	t.c.ReadGear()
	item := t.c.Items[kit.Index(t.c.Items, name)]
	t.c.Items = withoutRow(t.c.Items, name)
	if item.Weapon != nil && t.c.WeaponIndex(name) >= 0 {
		t.removeWeapon(name)
	}
}

// needArms refuses a weapon whose own item or ammunition is not at hand.
func (t *turn) needArms(weapon character.Weapon) error {
	if index := kit.Index(t.c.Items, weapon.Name); index >= 0 && t.c.Items[index].Weapon != nil {
		if err := needAtHand(t.c.Items[index]); err != nil {
			return err
		}
	}
	if weapon.Ammunition == "" {
		return nil
	}
	ammunition, err := t.findItem(weapon.Ammunition)
	if err != nil {
		return refuse(CannotAfford, "its ammunition is %s, and this character has none", words.Quote(weapon.Ammunition))
	}
	return needAtHand(ammunition)
}

// AddItems takes up items from a list or a paste. More of one that the character has adds to its quantity.
type AddItems struct {
	edit
	Items []character.Item
}

func (a AddItems) check(t *turn) error {
	if len(a.Items) == 0 {
		return refuse(BadValue, "there is no item to add")
	}
	trial := t.c
	for _, item := range a.Items {
		if err := item.Validate(); err != nil {
			return refuse(BadValue, "for %s, %v", words.Quote(item.Name), err)
		}
		trial.Acquire(item)
		held := trial.Items[kit.Index(trial.Items, item.Name)]
		if err := cmp.Or(checkRoom(character.ItemRow, len(trial.Items)), badValue(held.Validate())); err != nil {
			return err
		}
	}
	return t.checkValorFree()
}

func (a AddItems) apply(t *turn) {
	before := t.sheet()
	var lines []string
	for _, item := range a.Items {
		t.c.Acquire(item)
		lines = append(lines, item.GearLine())
	}
	if len(lines) == 1 {
		t.logRefitted(before, journal.GearKind, "Gained "+shortName(lines[0]))
		return
	}
	t.logRefitted(before, journal.GearKind, "Gained "+words.Count(len(lines), "item"), remark(words.Shorten(strings.Join(lines, ", "), 400)))
}

// MoveItem wears, carries or stores an item.
type MoveItem struct {
	edit
	Name  string
	Place kit.Place
}

func (a MoveItem) check(t *turn) error {
	_, err := t.findItem(a.Name)
	return cmp.Or(err, checkOneOf("place for an item called", a.Place, kit.Places()...), t.checkValorFree())
}

func (a MoveItem) apply(t *turn) {
	t.c.ReadGear()
	before, index := t.sheet(), kit.Index(t.c.Items, a.Name)
	item := t.c.Items[index]
	item.Place = a.Place
	t.c.Items = withRow(t.c.Items, index, item)
	t.logRefitted(before, journal.GearKind, fmt.Sprintf("%s is %s", shortName(item.Name), a.Place))
}

// SetGear replaces the list of gear, one item to a line. An item that is still listed keeps all that is known of it.
type SetGear struct {
	edit
	Gear string
}

func (a SetGear) check(t *turn) error {
	if len(t.c.Items) > 0 {
		return cmp.Or(badValue(character.CheckText(a.Gear)), t.checkValorFree())
	}
	return badValue(character.CheckText(a.Gear))
}

func (a SetGear) apply(t *turn) {
	before, old := t.sheet(), t.c.Items
	t.c.Items, t.c.Gear = nil, a.Gear
	if len(old) > 0 {
		t.c.ReadGear()
	}
	var gone []string
	for _, item := range old {
		index := kit.Index(t.c.Items, item.Name)
		if index < 0 {
			gone = append(gone, item.Name)
			continue
		}
		// ReadGear made this list, so nothing shares it yet.
		item.Quantity, item.Line = t.c.Items[index].Quantity, t.c.Items[index].Line
		t.c.Items[index] = item
	}
	t.logRefitted(before, journal.GearKind, "Edited the gear")
	if len(gone) > 0 {
		t.addToLog(remark("Gave up " + words.Shorten(words.List(gone, "and"), 400)))
	}
}
