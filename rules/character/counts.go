package character

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// CountKind is a sort of number that changes in play. Files keep these words.
type CountKind string

// The kinds of count.
const (
	HitPointCount    CountKind = "hit_points"
	SpiritPointCount CountKind = "spirit_points"
	ValorCount       CountKind = "valor"
	SurvivalCount    CountKind = "survivals"
	DeathMagicCount  CountKind = "death_magic"
	ExperienceCount  CountKind = "experience"
	CoinCount        CountKind = "coins"
	DayCount         CountKind = "days"
	PeaceCount       CountKind = "peace"
	BedRestCount     CountKind = "bed_rest"
	HealthCount      CountKind = "health"
	StrainCount      CountKind = "strain"
	SlotCount        CountKind = "slots"
	ResourceCount    CountKind = "resource"
	PoolCount        CountKind = "pool"
	QuantityCount    CountKind = "quantity"
	ChargeCount      CountKind = "charges"
	UseCount         CountKind = "uses"
	InjuryCount      CountKind = "injury"
	AnimalCount      CountKind = "animal"
)

// PoolParts is how many of a count make one of a pool, which can be spent in fractions.
const PoolParts = 1000

// CountID is the same for a count in every copy of a character.
type CountID struct {
	Kind CountKind
	// Of tells apart those of one kind: an item, a power, a circle of spells.
	Of kit.ID
}

func (id CountID) String() string { return words.Joined(":", string(id.Kind), string(id.Of)) }

// Count is one number that changes in play. Coins are counted by their worth in copper.
type Count struct {
	CountID
	// Name is for people, and Subject is what the journal calls the thing counted.
	Name, Subject string
	Value         int
	// Least and Most bound it by the facts alone. The maximums of points are on the sheet.
	Least, Most int
	// Set changes the character that the count came from.
	Set func(int)
}

// Describe is a value of the count in words.
func (c Count) Describe(value int) string {
	switch {
	case c.Kind == CoinCount && value < 0:
		return "a debt of " + kit.CoinsWorth(-value).Describe()
	case c.Kind == CoinCount:
		return kit.CoinsWorth(value).Describe()
	case c.Kind == PoolCount:
		return strconv.FormatFloat(float64(value)/PoolParts, 'f', -1, 64)
	}
	return words.Number(value)
}

// Counts is the one list of what changes in play. It first gives the character lists of its own, so that no Set reaches undo.
func (c *Character) Counts() []Count {
	*c = c.Clone()
	c.Items, c.Powers, c.Animals = slices.Clone(c.Items), slices.Clone(c.Powers), slices.Clone(c.Animals)
	body := count(HitPointCount, "Hit points", &c.HitPoints, maxStored)
	if !c.HasHealth() {
		body.Least = -maxStored
	}
	return slices.Concat([]Count{
		body,
		count(SpiritPointCount, "Spirit points", &c.SpiritPoints, maxStored),
		count(ValorCount, "Valor", &c.Valor.Points, maxStored),
		count(SurvivalCount, "Survivals", &c.Valor.Survivals, maxStored),
		count(DeathMagicCount, "Death magic", &c.DeathMagic, maxStored),
		count(ExperienceCount, "Experience", &c.Experience, MaxTally),
		{CountID: CountID{Kind: CoinCount}, Name: "Coins", Value: c.Coins.Worth(), Least: math.MinInt, Most: math.MaxInt, Set: c.setWorth},
		count(DayCount, "Days passed", &c.Calendar.Days, maxStored),
		count(PeaceCount, "Days of peace", &c.Calendar.Peace, Week-1),
		count(BedRestCount, "Days in bed", &c.Calendar.BedRest, Week-1),
	}, c.Momentum.counts(), c.poolCounts(), c.rowCounts(), c.injuryCounts())
}

func count(kind CountKind, name string, value *int, most int) Count {
	return Count{CountID: CountID{Kind: kind}, Name: name, Subject: name, Value: *value, Most: most, Set: func(n int) { *value = n }}
}

// of makes it the count of one thing among several.
func (c Count) of(id kit.ID, subject string) Count {
	c.Of, c.Name, c.Subject = id, words.Joined(", ", subject, c.Name), subject
	return c
}

// setWorth leaves as many coins as it can in their own metals.
func (c *Character) setWorth(copper int) {
	switch more := copper - c.Coins.Worth(); {
	case more == 0:
	case min(copper, c.Coins.Gold, c.Coins.Silver, c.Coins.Copper) < 0:
		c.Coins = kit.CoinsWorth(copper)
	case more > 0:
		c.Coins = c.Coins.Plus(kit.CoinsWorth(more))
	default:
		c.Coins, _ = c.Coins.Pay(kit.CoinsWorth(-more)) // Nothing is owed, since what is left is not negative.
	}
}

func (m *Momentum) counts() []Count {
	all := []Count{count(HealthCount, "Health", &m.Health.Now, m.Health.Most), count(StrainCount, "Strain", &m.Strain, maxStored)}
	for i := range m.Slots {
		slots, circle := &m.Slots[i], strconv.Itoa(i+1)
		all = append(all, count(SlotCount, "slots", &slots.Now, slots.Most).of(kit.ID(circle), "Circle "+circle))
	}
	for i := range m.Resources {
		resource := &m.Resources[i]
		all = append(all, count(ResourceCount, "", &resource.Now, resource.Most).of(kit.IDOf(resource.Name), resource.Name))
	}
	return all
}

func (c *Character) poolCounts() (all []Count) {
	for _, pool := range slices.Sorted(maps.Keys(c.PoolsSpent)) {
		spent := count(PoolCount, "spent", new(int(math.Round(c.PoolsSpent[pool]*PoolParts))), math.MaxInt)
		spent.Set = func(parts int) {
			c.PoolsSpent[pool] = float64(parts) / PoolParts
			if parts == 0 {
				delete(c.PoolsSpent, pool)
			}
		}
		all = append(all, spent.of(kit.ID(pool), words.Capital(string(pool))))
	}
	return all
}

func (c *Character) rowCounts() (all []Count) {
	uses := func(power *kit.Power, id kit.ID) {
		if power.Uses > 0 {
			all = append(all, count(UseCount, "uses spent", &power.Spent, power.Uses).of(id, power.Name))
		}
	}
	for i := range c.Items {
		item := &c.Items[i]
		all = append(all, count(QuantityCount, "", &item.Quantity, kit.MaxQuantity).of(item.Key(), item.Name))
		if item.Charges > 0 {
			all = append(all, count(ChargeCount, "charges spent", &item.Spent, item.Charges).of(item.Key(), item.Name))
		}
		item.Powers = slices.Clone(item.Powers)
		for j, power := range item.Powers {
			uses(&item.Powers[j], item.PowerID(power))
		}
	}
	for i, power := range c.Powers {
		uses(&c.Powers[i], power.Key())
	}
	for i, animal := range c.Animals {
		all = append(all, count(AnimalCount, "hit points", &c.Animals[i].Left, animal.HitPoints).of(animal.Key(), animal.Name))
	}
	return all
}

// injuryCounts has one count for all the injuries that are alike.
func (c *Character) injuryCounts() (all []Count) {
	const mostAlike = 1000
	held := make(map[Injury]int)
	for _, injury := range c.Injuries {
		held[injury]++
	}
	for i, injury := range c.Injuries {
		if slices.Index(c.Injuries, injury) < i {
			continue
		}
		alike := count(InjuryCount, "injuries", new(held[injury]), max(mostAlike, held[injury]))
		alike.Set = func(n int) { c.setInjuries(injury, n) }
		all = append(all, alike.of(kit.ID(fmt.Sprint(injury.ID, "/", injury.From, "/", injury.Amount)), words.Capital(string(injury.ID))))
	}
	return all
}

// setInjuries drops the latest of those alike, or adds more at the end.
func (c *Character) setInjuries(injury Injury, wanted int) {
	var kept []Injury
	for _, held := range c.Injuries {
		if held == injury {
			wanted--
		}
		if held != injury || wanted >= 0 {
			kept = append(kept, held)
		}
	}
	c.Injuries = slices.Concat(kept, slices.Repeat([]Injury{injury}, max(0, wanted)))
}
