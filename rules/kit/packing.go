package kit

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// This file is what is in what. A packed item names its holder, which is a container in the same list or an animal.

// Contents are the items packed straight in a container or on an animal.
func (items Items) Contents(holder ID) (contents Items) {
	for i := range items {
		if holder != "" && items[i].In == holder {
			contents = append(contents, items[i])
		}
	}
	return contents
}

// containers finds each that can hold things now.
func (items Items) containers() map[ID]*Item {
	containers := make(map[ID]*Item)
	for i := range items {
		if item := &items[i]; item.Kind == Container && item.Quantity > 0 {
			containers[item.Key()] = item
		}
	}
	return containers
}

// Settled has everything be wherever its holder is. What an animal bears is out of reach, as if stored.
// What is worn, or has lost its holder, comes loose.
func (items Items) Settled(isAnimal func(ID) bool) Items {
	containers, settled := items.containers(), items
	for i := range items {
		item := &items[i]
		if item.In == "" {
			continue
		}
		in, place := item.In, Carried
		switch container := containers[in]; {
		case item.Place == Worn:
			in, place = "", Worn
		case isAnimal(in):
			place = Stored
		case container == nil || item.Kind == Container:
			in, place = "", item.Place
		case container.Place == Stored || (container.Place != Worn && isAnimal(container.In)):
			place = Stored
		}
		if in == item.In && place == item.Place {
			continue
		}
		if &settled[0] == &items[0] {
			settled = slices.Clone(items)
		}
		settled[i].In, settled[i].Place = in, place
	}
	return settled
}

// Moved takes so many of a stack to a place, where they join their like. With a count of 0 the row goes as it is.
func (items Items) Moved(owner string, item Item, count int, place Place, holder ID) Items {
	if count > 0 {
		part := item.Part(count)
		part.Place, part.In = place, holder
		stacked := items.Less(item, count).With(owner, part)
		if count < item.Quantity || (len(stacked) < len(items) && !item.IsContainer()) {
			return stacked
		}
	}
	item.Place, item.In = place, holder
	return items.Changed(item)
}

// Packed is Moved into a container or onto an animal. One of a stack of containers steps out to hold it.
func (items Items) Packed(owner string, item Item, count int, holder ID) Items {
	container, is := Find(items, holder)
	if !is {
		return items.Moved(owner, item, count, Stored, holder)
	}
	place := Carried
	if container.Place == Stored {
		place = Stored
	}
	return items.Moved(owner, item, count, place, holder).Spend(owner, container)
}

// Burden is what one of them adds to the Load.
func (items Items) Burden(item Item) float64 {
	if item.Place == Stored || (item.In != "" && items.isWeightless(item.In)) {
		return 0
	}
	return item.Heft()
}

func (items Items) isWeightless(id ID) bool {
	container, _ := Find(items, id)
	return container.Weightless
}

// Load is the weight of all that is worn or carried.
func (items Items) Load() float64 {
	return items.weigh(func(item, _ *Item) bool { return item.Place != Stored })
}

// LoadOn is the weight of all that an animal bears.
func (items Items) LoadOn(animal ID) float64 {
	return items.weigh(func(item, container *Item) bool { return cmp.Or(container, item).In == animal })
}

// weigh adds up the items that count, each of which comes with its container or nil.
func (items Items) weigh(counts func(item, container *Item) bool) (pounds float64) {
	containers := items.containers()
	for i := range items {
		item, container := &items[i], containers[items[i].In]
		if counts(item, container) && (container == nil || !container.Weightless) {
			pounds += item.Heft()
		}
	}
	return math.Round(pounds*1000) / 1000
}

// Fill is "12 of 30 lb" for a container of that capacity, and "12 lb" for one that states none.
func (items Items) Fill(container Item) string {
	pounds := 0.0
	for _, item := range items.Contents(container.Key()) {
		pounds += item.Heft()
	}
	return PoundsOf(pounds, container.Capacity*float64(container.Quantity))
}

// Worth is the price of them all, wherever they are.
func (items Items) Worth() Coins {
	copper := 0
	for i := range items {
		copper += items[i].Price.Worth() * items[i].Quantity
	}
	return CoinsWorth(copper)
}

// Nested lists what no container holds, each container followed by its contents.
func (items Items) Nested() (nested Items) {
	containers := items.containers()
	for _, item := range items {
		if item.Kind != Container && containers[item.In] != nil {
			continue
		}
		nested = append(nested, item)
		if containers[item.Key()] != nil {
			nested = append(nested, slices.DeleteFunc(items.Contents(item.Key()), Item.IsContainer)...)
		}
	}
	return nested
}

// BorneBy lists an animal's load, as Nested does.
func (items Items) BorneBy(animal ID) (borne Items) {
	for _, item := range items.Contents(animal) {
		borne = slices.Concat(borne, Items{item}, items.Contents(item.Key()))
	}
	return borne
}

// Matching is a new list of those that hold every word typed.
func (items Items) Matching(typed string) Items {
	if strings.TrimSpace(typed) == "" {
		return slices.Clone(items)
	}
	return Lists{Items: items}.Search(typed).Items
}

// Bundle is some of an item on their way elsewhere. The last of a container takes its contents along.
func (items Items) Bundle(item Item, count int) Items {
	bundle := Items{item.Part(count)}
	for _, packed := range items.Contents(bundle[0].ID) {
		packed.Place = ""
		bundle = append(bundle, packed)
	}
	return bundle
}

// Less takes some of an item away. The row goes with the last of it, and so do its contents.
func (items Items) Less(item Item, count int) Items {
	if count < item.Quantity {
		item.Quantity, item.Line = item.Quantity-count, ""
		return Put(items, item)
	}
	for _, gone := range items.Bundle(item, count) {
		items = Without(items, gone.Key())
	}
	return items
}
