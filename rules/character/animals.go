package character

import (
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// SettleItems has each packed thing be wherever its container or its animal is.
func (c *Character) SettleItems() {
	c.Items = c.Items.Settled(func(id kit.ID) bool { return kit.IndexOf(c.Animals, id) >= 0 })
}

// Holder is the name of the container or the animal that an item is packed in. It is empty for one that is loose.
func (c Character) Holder(item kit.Item) string {
	if item.In == "" {
		return ""
	}
	if animal, is := kit.Find(c.Animals, item.In); is {
		return animal.Name
	}
	container, _ := kit.Find(c.Items, item.In)
	return container.Name
}

// Whereabouts is "worn", "in Backpack" or "on Thistle".
func (c Character) Whereabouts(item kit.Item) string {
	switch holder := words.Shorten(c.Holder(item), 60); {
	case holder == "":
		return string(item.Where())
	case kit.IndexOf(c.Animals, item.In) >= 0:
		return "on " + holder
	default:
		return "in " + holder
	}
}

// Holders are the containers, and then the animals.
func (c Character) Holders() []kit.Thing {
	containers := slices.DeleteFunc(slices.Clone(c.Items), func(item kit.Item) bool { return !item.IsContainer() })
	return append(kit.Things(containers), kit.Things(c.Animals)...)
}

// Arranged puts some of its items in the order to list them in: those that it has with it, and then each animal's load.
// Contents follow their container. Loads gives the animal whose load begins at an index.
func (c Character) Arranged(items kit.Items) (arranged kit.Items, loads map[int]bestiary.Animal) {
	arranged, loads = items.Nested(), make(map[int]bestiary.Animal)
	for _, animal := range c.Animals {
		borne := items.BorneBy(animal.ID)
		arranged = slices.DeleteFunc(arranged, func(item kit.Item) bool { return item.In != "" && kit.IndexOf(borne, item.Key()) >= 0 })
	}
	for _, animal := range c.Animals {
		if borne := items.BorneBy(animal.ID); borne != nil {
			loads[len(arranged)] = animal
			arranged = append(arranged, borne...)
		}
	}
	return arranged, loads
}

// DescribeAnimal is how one stands: "mule · 7 of 9 hit points · armor class 11 · carrying 84 of 250 lb · Blessed".
func (c Character) DescribeAnimal(animal bestiary.Animal) string {
	return words.Joined(" · ", animal.Sort(), animal.DescribePoints()+" hit points", "armor class "+words.Number(animal.Armor()),
		"carrying "+kit.PoundsOf(c.Items.LoadOn(animal.ID), animal.Capacity), words.List(kit.Labels(animal.Conditions), "and"))
}

// allConditions are the character's own and its animals'.
func (c Character) allConditions() []kit.Condition {
	all := slices.Clip(c.Conditions)
	for _, animal := range c.Animals {
		all = append(all, animal.Conditions...)
	}
	return all
}
