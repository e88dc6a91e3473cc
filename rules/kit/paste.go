package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/words"
)

const countPattern = `(\d{1,3},\d{3}|\d{1,6})`

var (
	bullet     = words.NewPattern(`^(?:[-*+–] |[•·▪◦] ?|\d{1,3}[.)] )(?:\[[ xX]?\] )?`)
	countFirst = words.NewPattern(`^` + countPattern + `(?: ?[xX×] | ?×| )(\S.*)$`)
	countLast  = words.NewPattern(`^(.*?[^\s,])(?:,? [xX×] ?` + countPattern + `| ?×` + countPattern + `| ?\([xX×]?` + countPattern + `\)|[:,] ` + countPattern + `)$`)
	// measure marks a number that is a size and no count, as in "50 feet of rope" or "10 x 10 tarp".
	measure = words.NewPattern(`(?i)^(?:\d|(?:feet|foot|ft|inch|inches|yards?|yds?|m|met(?:er|re)s?|lbs?|pounds?|oz|ounces?|kg|` +
		`pints?|gallons?|lit(?:er|re)s?|days?|weeks?|months?|years?)(?:$|[ .,'’]))`)
)

// SplitQuantity reads "3 torches", "Arrows x20" or "Candles (5)". Any other line is one thing.
func SplitQuantity(line string) (name string, quantity int) {
	name, digits := line, ""
	if match := countLast().FindStringSubmatch(line); match != nil && !endsInSize(line) {
		name, digits = match[1], strings.Join(match[2:], "")
	} else if match := countFirst().FindStringSubmatch(line); match != nil && !measure().MatchString(match[2]) {
		name, digits = match[2], match[1]
	}
	quantity, err := words.ParseNumber(digits)
	if err != nil {
		return line, 1
	}
	return name, quantity
}

var endsInSize = words.NewPattern(`\d [xX×] \d+$`)().MatchString

// ItemFromLine makes an item of a line of gear.
func ItemFromLine(line string) Item {
	line = words.OneLine(line)
	name, quantity := SplitQuantity(bullet().ReplaceAllString(line, ""))
	item := named(cmp.Or(name, line))
	item.Quantity, item.Text = quantity, words.When(item.Text != "", line)
	return item
}

// named makes an item that is on no list. A name that is too long is kept whole as its text.
func named(name string) Item {
	const longName, shortName = 200, 60
	if len([]rune(name)) > longName {
		return Item{Name: words.Shorten(name, shortName), Text: name, Place: Carried}
	}
	return Item{Name: name, Place: Carried}
}

// ItemsFromLines makes an item of each line that is not blank, and keeps the line as it was typed.
func ItemsFromLines(text string) (items Items) {
	for line := range strings.Lines(words.Visible(text)) {
		if strings.TrimSpace(line) != "" {
			item := ItemFromLine(line)
			item.Line = words.OneLine(line)
			items = append(items, item)
		}
	}
	return items
}

func (i Item) enchanted(bonus int) (_ Item, takesOne bool) {
	switch {
	case i.Attack != nil:
		attack := *i.Attack
		attack.Bonus, attack.Damage = attack.Bonus+bonus, attack.Damage.PlusNumber(bonus)
		i.Attack = &attack
	case i.Kind == Ammunition:
		i.Effects = append(slices.Clip(i.Effects), Effect{On: Attacks, Add: bonus}, Effect{On: Damage, Add: bonus})
	case i.Kind == Armor || i.Kind == Shield:
		i.Effects = plusArmor(i.Effects, bonus)
	default:
		return i, false
	}
	name := fmt.Sprintf("%s %+d", i.Name, bonus)
	// What is thrown spends itself, and not a plain one.
	if i.Attack != nil && i.Attack.Ammunition == i.Name {
		i.Attack.Ammunition = name
	}
	// It is worth what the GM says, and is not for sale at the plain one's price.
	i.Name, i.Price = name, Coins{}
	return i, true
}

func plusArmor(effects []Effect, bonus int) []Effect {
	i := slices.IndexFunc(effects, func(e Effect) bool { return e.On == ArmorClass && e.When == "" && e.Add != 0 && e.Add+bonus != 0 })
	if i < 0 {
		return append(slices.Clip(effects), Effect{On: ArmorClass, Add: bonus})
	}
	effects = slices.Clone(effects)
	effects[i].Add += bonus
	return effects
}

// IndexOfItem is Index that also takes the plural for the singular, and the reverse.
func IndexOfItem(items []Item, name string) int {
	lower := strings.ToLower(name)
	for _, form := range []string{name, strings.TrimSuffix(lower, "s"), strings.TrimSuffix(lower, "es"), name + "s", name + "es"} {
		if i := Index(items, form); i >= 0 {
			return i
		}
	}
	return -1
}
