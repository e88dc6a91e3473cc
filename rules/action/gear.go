package action

import (
	"cmp"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

func (t *turn) needWeapon(name string) error {
	if t.c.WeaponIndex(name) >= 0 {
		return nil
	}
	var names []string
	for _, weapon := range t.c.Weapons {
		names = append(names, words.Shorten(weapon.Name, 40))
	}
	if len(names) == 0 {
		return refuse(DoesNotApply, "this character has no weapon yet; add one first")
	}
	return refuse(BadValue, "there is no weapon %s, only %s", words.Quote(name), words.List(names, "and"))
}

// SetWeapon adds a weapon, or changes one.
type SetWeapon struct {
	edit
	// Replaces names the weapon to change. If empty, it is any of the same name.
	Replaces string
	Weapon   character.Weapon
}

func (a SetWeapon) index(t *turn) int { return t.c.WeaponIndex(cmp.Or(a.Replaces, a.Weapon.Name)) }

func (a SetWeapon) check(t *turn) error {
	switch index, namesake := a.index(t), t.c.WeaponIndex(a.Weapon.Name); {
	case index < 0 && a.Replaces != "":
		return t.needWeapon(a.Replaces)
	case index < 0 && len(t.c.Weapons) >= character.MaxWeapons:
		return refuse(BadValue, "a character has at most %d weapons", character.MaxWeapons)
	case namesake >= 0 && namesake != index:
		return refuse(BadValue, "another weapon is already called %s", words.Quote(a.Weapon.Name))
	}
	return badValue(a.Weapon.Check())
}

func (a SetWeapon) apply(t *turn) {
	weapon, verb := a.Weapon, "Edited "
	weapon.Name, weapon.Ammunition = strings.TrimSpace(weapon.Name), strings.TrimSpace(weapon.Ammunition)
	if index := a.index(t); index >= 0 {
		t.movePin(character.Pin{Kind: character.WeaponRow, Name: t.c.Weapons[index].Name}, weapon.Name)
		t.c.Weapons[index] = weapon
	} else {
		t.c.Weapons, verb = append(t.c.Weapons, weapon), "Took up "
	}
	t.log(journal.GearKind, journal.Plain, verb+words.Shorten(weapon.Name, 60), remark(words.Signed(weapon.Bonus)+" to hit, "+weapon.Damage.String()+" damage"))
}

// RemoveWeapon gives a weapon up.
type RemoveWeapon struct {
	edit
	Name string
}

func (a RemoveWeapon) check(t *turn) error { return t.needWeapon(a.Name) }

func (a RemoveWeapon) apply(t *turn) {
	index := t.c.WeaponIndex(a.Name)
	t.log(journal.GearKind, journal.Plain, "Gave up "+words.Shorten(t.c.Weapons[index].Name, 60))
	t.removeWeapon(a.Name)
}

func (t *turn) removeWeapon(name string) {
	t.c.Weapons = withoutRow(t.c.Weapons, name)
	t.unpin(character.Pin{Kind: character.WeaponRow, Name: name})
}

// SetBackground replaces the character's background.
type SetBackground struct {
	edit
	Background string
}

func (a SetBackground) check(*turn) error { return badValue(character.CheckText(a.Background)) }

func (a SetBackground) apply(t *turn) {
	t.c.Background = a.Background
	t.log(journal.EditKind, journal.Plain, "Edited the background")
}

// Tally is a number that the player keeps and no rule derives.
type Tally string

// The tallies.
const (
	Gold       Tally = "gold"
	Silver     Tally = "silver"
	Copper     Tally = "copper"
	Experience Tally = "experience"
	Weight     Tally = "weight"
	// Armor is the armor class before banes, boons and adjustments.
	Armor Tally = "armor-class"
)

// Tallies lists the tallies.
func Tallies() []Tally { return []Tally{Gold, Silver, Copper, Armor, Weight, Experience} }

// Name is the tally as a sentence names it.
func (t Tally) Name() string { return strings.ReplaceAll(string(t), "-", " ") }

// Of reads the tally from a character.
func (t Tally) Of(c character.Character) int {
	field, base := t.field(&c)
	return *field + base
}

func (t Tally) field(c *character.Character) (stored *int, base int) {
	if t == Armor {
		return &c.Armor, sheet.FirstArmorClass
	}
	return map[Tally]*int{Gold: &c.Coins.Gold, Silver: &c.Coins.Silver, Copper: &c.Coins.Copper, Experience: &c.Experience, Weight: &c.Weight}[t], 0
}

// SetTally changes coins, armor class, weight or experience.
type SetTally struct {
	edit
	Tally Tally
	Value int
}

func (a SetTally) check(*turn) error {
	low, high := 0, character.MaxTally
	switch a.Tally {
	case Gold, Silver, Copper:
		low = -high
	case Armor, Weight:
		high = character.MaxAmount
	default:
	}
	return cmp.Or(checkOneOf("number called", a.Tally, Tallies()...), badValue(character.CheckRange(a.Tally.Name(), a.Value, low, high)))
}

func (a SetTally) apply(t *turn) {
	was := a.Tally.Of(t.c)
	field, base := a.Tally.field(&t.c)
	*field = a.Value - base
	if a.Tally == Weight {
		t.c.WeightGained = 0
	}
	t.logEdit(a.Tally.Name(), change(a.Tally.Name(), &was, a.Value))
}
