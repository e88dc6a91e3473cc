package kit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

const countPattern = `(\d{1,3},\d{3}|\d{1,6})`

var (
	bullet     = regexp.MustCompile(`^(?:[-*+–] |[•·▪◦] ?|\d{1,3}[.)] )(?:\[[ xX]?\] )?`)
	countFirst = regexp.MustCompile(`^` + countPattern + `(?: ?[xX×] | ?×| )(\S.*)$`)
	countLast  = regexp.MustCompile(`^(.*?[^\s,])(?:,? [xX×] ?` + countPattern + `| ?×` + countPattern + `| ?\([xX×]?` + countPattern + `\)|[:,] ` + countPattern + `)$`)
	// measure marks a number that is a size and no count, as in "50 feet of rope" or "10 x 10 tarp".
	measure = regexp.MustCompile(`(?i)^(?:\d|(?:feet|foot|ft|inch|inches|yards?|yds?|m|met(?:er|re)s?|lbs?|pounds?|oz|ounces?|kg|` +
		`pints?|gallons?|lit(?:er|re)s?|days?|weeks?|months?|years?)(?:$|[ .,'’]))`)
)

// SplitQuantity reads "3 torches", "Arrows x20" or "Candles (5)". Any other line is one thing.
func SplitQuantity(line string) (name string, quantity int) {
	name, digits := line, ""
	if match := countLast.FindStringSubmatch(line); match != nil && !endsInSize(line) {
		name, digits = match[1], strings.Join(match[2:], "")
	} else if match := countFirst.FindStringSubmatch(line); match != nil && !measure.MatchString(match[2]) {
		name, digits = match[2], match[1]
	}
	quantity, err := words.ParseNumber(digits)
	if err != nil {
		return line, 1
	}
	return name, quantity
}

var endsInSize = regexp.MustCompile(`\d [xX×] \d+$`).MatchString

// ItemFromLine makes an item of a line of gear. A line too long for a name is kept whole as its text.
func ItemFromLine(line string) Item {
	line = words.OneLine(line)
	item := Item{Place: Carried}
	item.Name, item.Quantity = SplitQuantity(bullet.ReplaceAllString(line, ""))
	if item.Name == "" {
		item.Name = line
	}
	const longName, shortName = 200, 60
	if len([]rune(item.Name)) > longName {
		item.Name, item.Text = words.Shorten(item.Name, shortName), line
	}
	return item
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

// ReadItems makes items of a pasted list, one to a line. Those that the lists know come with their weight, price and use.
func (l Lists) ReadItems(pasted string) Items {
	items := ItemsFromLines(pasted)
	for i, typed := range items {
		if listed, is := l.Item(typed.Name); is {
			items[i] = listed
		}
		items[i].Quantity, items[i].Place, items[i].Line = typed.Quantity, Carried, ""
	}
	return items
}

// plus finds the bonus in "Longsword +1", "Shield (−2)" or "+1 arrows".
var plus = regexp.MustCompile(`^(?:([+−-][1-9]\d?) (.+)|(.+?),? ?\(?([+−]|\B-)([1-9]\d?)\)?)$`)

// Item finds a listed item by a name that was typed. A weapon, armor or ammunition can have a bonus in its name.
func (l Lists) Item(typed string) (_ Item, listed bool) {
	if i := IndexOfItem(l.Items, typed); i >= 0 {
		return l.Items[i], true
	}
	match := plus.FindStringSubmatch(typed)
	if match == nil {
		return Item{}, false
	}
	i := IndexOfItem(l.Items, match[2]+match[3])
	bonus, err := words.ParseNumber(match[1] + match[4] + match[5])
	if i < 0 || err != nil {
		return Item{}, false
	}
	return l.Items[i].enchanted(bonus)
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
