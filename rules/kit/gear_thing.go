package kit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/words"
)

const (
	countWordPattern = `one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`
	weightPattern    = `(?:\d[\d.,/]*|\d*[½¼¾]) ?(?:lbs?|pounds?|kgs?|kilos?|oz|ounces?)\.?`
	periodPattern    = `(an?|\d{1,3})[ -](day|week)s?['’]?s?(?: worth)?`
)

func whole(pattern string) words.Pattern { return words.NewPattern(`(?i)^(?:` + pattern + `)$`) }

var (
	article    = words.NewPattern(`(?i)^(?:an?|some) `)
	countWord  = words.NewPattern(`(?i)^(?:` + countWordPattern + `) `)
	onlyCount  = whole(`[x×]? ?` + countPattern + `[x×]?`)
	onlyWeight = whole(weightPattern + `(?: each)?`)
	onlyCoins  = whole(`(?:` + sumPattern + `[ ,]*)+`)
	// metalFirst is "Gold: 15", as a sheet has it.
	metalFirst  = whole(`(` + metalPattern + `)(?: pieces| coins)?:? [x×]?(\d[\d,]*)`)
	bundle      = whole(`(?:an? )?(?:quiver|case|bundle|sheaf|bag|box|pack|purse|set)(?: of | with | \()(\d[^,()]*\pL)\)?`)
	periodFirst = whole(periodPattern + `(?: of)? (.+)`)
	periodLast  = whole(`(.+?)(?:,? \(|, |: | for | )` + periodPattern + `\)?`)
	// sized is a number that is a part of a name.
	sized      = words.NewPattern(`(?i)^\w+ (?:hand(?:ed)?|man|person|sided)\b`)
	rolledItem = words.NewPattern(`(?i)^\d*d\d+\S* \pL`)
	lastFigure = whole(`(.+?)(?:[ ,;:(–—-]+(?:worth|weighing|weight:?|costs?:?|price:?))?[ ,;:(–—-]+(?:(` + weightPattern + `)|((?:\d[\d,.]* ?(?:` + metalPattern + `) ?)+))\.?( each)?\)?`)
	lastNumber = whole(`(.*\pL) (\d+)`)
	lotCount   = words.NewPattern(`\(\d+\)$`)
)

// figures are what a line says of a thing beside its name, as typed.
type figures struct {
	count, weight, price, text string
	// each is set if they are said to be for each.
	each bool
}

// Count parts a name from how many there are. A number that the lists know as a part of the name is no count.
func (l Lists) Count(typed string) (name string, quantity int) {
	return newCatalogue(l.Items).count(typed)
}

func (c catalogue) count(typed string) (name string, quantity int) {
	if c.has(typed) || sized().MatchString(typed) {
		return typed, 1
	}
	counted := countWord().ReplaceAllStringFunc(typed, func(word string) string {
		return fmt.Sprint(slices.Index(strings.Split(countWordPattern, "|"), strings.ToLower(strings.TrimSpace(word)))+1, " ")
	})
	if match := bundle().FindStringSubmatch(counted); match != nil {
		counted = match[1]
	}
	if match := periodFirst().FindStringSubmatch(counted); match != nil && c.has("1 day of "+match[3]) {
		return match[3], daysIn(match[1], match[2])
	}
	if match := periodLast().FindStringSubmatch(counted); match != nil && c.has("1 day of "+match[1]) {
		return match[1], daysIn(match[2], match[3])
	}
	name, quantity = SplitQuantity(counted)
	// "Rope (100)" is no hundred ropes.
	const shortestLength = 10
	if name == counted || (quantity >= shortestLength && lotCount().MatchString(counted) && c.soldByLength(name)) {
		return typed, 1
	}
	return name, quantity
}

func daysIn(count, period string) int {
	const week = 7
	days, err := strconv.Atoi(count)
	if err != nil {
		days = 1
	}
	if strings.EqualFold(period, "week") {
		return days * week
	}
	return days
}

// thing reads the words for one item, or for some coins.
func (c catalogue) thing(phrase string, given figures) Finding {
	coins := metalFirst().ReplaceAllString(bundle().ReplaceAllString(words.Joined(" ", phrase, given.count), "$1"), "$2 $1")
	if onlyCoins().MatchString(coins) {
		loot, err := ParseCoinsOrDice(coins)
		return Finding{Loot: loot, Typed: phrase, Mistake: err}
	}
	if rolledItem().MatchString(phrase) {
		return Finding{Typed: phrase, Mistake: errors.New("only coins are rolled; give the number for " + words.Quote(phrase))}
	}
	phrase = c.takeFigures(phrase, &given)
	name, quantity := c.count(phrase)
	item, listed := c.item(name)
	found := Finding{Typed: name, Listed: listed}
	if !listed {
		item = named(article().ReplaceAllString(name, ""))
		found.Near = c.near(item.Name)
	}
	item.Quantity, item.Place = quantity, Carried
	// A price list gives "Arrows (20)" the figures of all twenty.
	lot := 1
	if lotCount().MatchString(phrase) && !given.each {
		lot = max(1, quantity)
	}
	found.Mistake = given.fill(&item, lot)
	found.Mistake = cmp.Or(found.Mistake, item.Validate())
	found.Items = Items{item}
	return found
}

// takeFigures takes a weight and a price off the end of a phrase, and then a count that stood before both.
func (c catalogue) takeFigures(phrase string, given *figures) string {
	for taken := range 2 {
		match := lastFigure().FindStringSubmatch(phrase)
		if match == nil || c.has(phrase) {
			break
		}
		phrase, given.each = match[1], given.each || match[4] != ""
		given.weight, given.price = cmp.Or(given.weight, match[2]), cmp.Or(given.price, match[3])
		if match := lastNumber().FindStringSubmatch(phrase); match != nil && taken > 0 {
			phrase, given.count = match[1], match[2]
		}
	}
	return phrase
}

// fill gives an item the figures, which are for so many of it.
func (f figures) fill(item *Item, lot int) error {
	var badCount, badWeight, badPrice error
	item.Text = cmp.Or(f.text, item.Text)
	if f.count != "" {
		item.Quantity, badCount = words.ParseNumber(strings.Trim(f.count, "x× "))
		item.Quantity *= lot
	}
	if f.weight != "" {
		item.Weight, badWeight = ParsePounds(f.weight)
		item.Weight /= float64(lot)
	}
	if f.price != "" {
		item.Price, badPrice = ParseCoins(f.price)
	}
	if worth := item.Price.Worth(); f.price != "" && lot > 1 {
		item.Price = CoinsWorth(worth / lot)
		if worth%lot != 0 {
			badPrice = fmt.Errorf("%s does not divide among %d; give the price of one, followed by “each”", words.Quote(f.price), lot)
		}
	}
	return cmp.Or(badCount, badWeight, badPrice)
}
