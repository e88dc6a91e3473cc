package kit

import (
	"regexp"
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

// ReadItems makes items of a pasted list, one to a line. Those that the lists know come with their weight, price and use.
func (l Lists) ReadItems(pasted string) (items []Item) {
	for line := range strings.Lines(words.Visible(pasted)) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		item := ItemFromLine(line)
		if i := IndexOfItem(l.Items, item.Name); i >= 0 {
			quantity := item.Quantity
			item = l.Items[i]
			item.Quantity, item.Place = quantity, Carried
		}
		items = append(items, item)
	}
	return items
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
