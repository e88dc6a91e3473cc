package kit

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// MaxItems is the most rows of items in one place.
const MaxItems = 1000

// Items are those in one place: with a character, in a stash or among spoils. Methods give a new list, since undo shares the old.
type Items []Item

// Alike reports two items that differ at most in quantity and in where they are, and so can stack.
func Alike(a, b Item) bool {
	return a.Name == b.Name && a.likeness() == b.likeness()
}

// likeness is all that makes an item what it is.
func (i Item) likeness() string {
	i.ID, i.Quantity, i.Place, i.In, i.Line = "", 0, "", "", ""
	if i.Attack != nil {
		attack := *i.Attack
		attack.AmmunitionID = ""
		i.Attack = &attack
	}
	written, _ := json.Marshal(i) // Only a weight that is no number fails, and Validate refuses that.
	return string(written)
}

// With adds some items. Each stacks on one that is alike and in the same place, and any other gets a row of its own,
// as does a container that comes before its contents. The owner's name keeps a new row's id apart from those that others give.
func (items Items) With(owner string, more ...Item) Items {
	arrived := make(map[ID]ID)
	for _, item := range more {
		item.Name, item.In = strings.TrimSpace(item.Name), cmp.Or(arrived[item.In], item.In)
		if item.IsContainer() && Items(more).Contents(item.ID) != nil {
			items = items.WithRow(owner, item)
			arrived[item.ID] = items[len(items)-1].ID
			continue
		}
		i := slices.IndexFunc(items, func(held Item) bool {
			return Alike(held, item) && (held.Place == Stored) == (item.Place == Stored) && held.In == item.In && items.Contents(held.ID) == nil
		})
		if i < 0 {
			items = items.WithRow(owner, item)
			continue
		}
		stack := items[i]
		stack.Quantity, stack.Line = stack.Quantity+item.Quantity, ""
		if item.Place == Worn {
			stack.Place = Worn
		}
		items = items.Changed(stack)
	}
	return items
}

// WithRow adds an item as a row of its own. It keeps the id that it came with, unless that is taken.
func (items Items) WithRow(owner string, item Item) Items {
	item.OtherNames = nil
	for n := 0; item.ID == "" || IndexOf(items, item.ID) >= 0; n++ {
		// No dice and no clock, so that a step gives the same state whenever it is taken.
		item.ID = ID(fmt.Sprintf("%.5x", sha256.Sum256(fmt.Append(nil, owner, n, item.likeness()))))
	}
	return items.Changed(item)
}

// Changed puts an item in place of the one with its id. Armor or a shield that is worn takes off any other of its kind.
func (items Items) Changed(item Item) Items {
	changed := Put(items, item)
	if item.Place != Worn || (item.Kind != Armor && item.Kind != Shield) {
		return changed
	}
	for i, other := range changed {
		if other.Place == Worn && other.Kind == item.Kind && other.Key() != item.Key() {
			changed[i].Place = Carried
		}
	}
	return changed
}

// Edited is Changed for what a person typed. Attacks go on spending an item that was renamed.
func (items Items) Edited(id ID, item Item) Items {
	old, _ := Find(items, id)
	item.ID, item.Name, item.Line = id, strings.TrimSpace(item.Name), ""
	if item.Name == old.Name && item.Quantity == old.Quantity {
		item.Line = old.Line
	}
	// One that is given another place leaves its holder.
	item.In = ""
	if item.Where() == old.Where() {
		item.In = old.In
	}
	edited := items.Changed(item)
	for i, weapon := range edited {
		if weapon.Attack != nil && item.Name != old.Name {
			edited[i].Attack = new(items.Follow(*weapon.Attack, item))
		}
	}
	return edited
}

// Follow keeps an attack tied to one of these items, if it spends that, under the item's new name.
func (items Items) Follow(attack Attack, renamed Item) Attack {
	if spent, has := items.AmmunitionOf(attack); has && spent.Key() == renamed.Key() {
		attack.Ammunition, attack.AmmunitionID = renamed.Name, renamed.Key()
	}
	return attack
}

// AmmunitionOf finds what an attack would spend: the item that it was tied to, or else a namesake, as when a bow has changed hands.
func (items Items) AmmunitionOf(attack Attack) (best Item, has bool) {
	if attack.Ammunition == "" {
		return best, false
	}
	if attack.AmmunitionID != "" {
		best, has = Find(items, attack.AmmunitionID)
	}
	for i := 0; i < len(items) && !best.AtHand(); i++ {
		if strings.EqualFold(items[i].Name, attack.Ammunition) && (!has || items[i].AtHand()) {
			best, has = items[i], true
		}
	}
	return best, has
}

// Part is some of an item, on their way elsewhere. Only the whole row takes its id along.
func (i Item) Part(count int) Item {
	if count < i.Quantity {
		i.ID = ""
	}
	i.Quantity, i.Place, i.In, i.Line = count, "", "", ""
	return i
}

// Spend changes one of a stack, as taking a charge does. That one keeps the id, and the others become a row of their own.
func (items Items) Spend(owner string, spent Item) Items {
	others, _ := Find(items, spent.Key())
	if others.Quantity == 1 {
		return items.Changed(spent)
	}
	spent.Quantity, spent.Line = 1, ""
	rest := others.Part(others.Quantity - 1)
	if others.Place != Worn {
		rest.Place, rest.In = others.Place, others.In
	}
	return items.Changed(spent).With(owner, rest)
}

// Renewed gives back the charges and the uses that come back in any of some periods, and names the items.
func (items Items) Renewed(periods ...Period) (_ Items, names []string) {
	for _, item := range items {
		var renewed []string
		item.Powers, renewed = RenewPowers(item.Powers, periods...)
		if item.Renews && item.Spent > 0 && slices.Contains(periods, PerDay) {
			item.Spent, renewed = 0, []string{item.Name}
		}
		if renewed != nil {
			items, names = Put(items, item), append(names, item.Name)
		}
	}
	return items, names
}

// Describe is "Rope, Arrows x20". It may be empty.
func (items Items) Describe() string { return strings.Join(items.Lines(), ", ") }

// Lines is each as a line of gear.
func (items Items) Lines() (lines []string) {
	for _, item := range items {
		lines = append(lines, item.GearLine())
	}
	return lines
}

// Validate refuses too many items, or a bad one.
func (items Items) Validate() error { return ValidateRows("items", items, MaxItems) }
