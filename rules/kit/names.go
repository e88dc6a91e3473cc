package kit

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"unbowed/rules/words"
)

var (
	nameWord = words.NewPattern(`(?:[+−]|\B-)?\d+|\pL+`)
	gaps     = words.NewPattern(`(\pL)[ -](\pL)`)
	footMark = words.NewPattern(`(\d)['’′]`)
	// sameWords are those that count as another, or as none.
	sameWords = map[string]string{"a": "", "an": "", "the": "", "some": "", "of": "", "s": "", "feet": "ft", "foot": "ft", "armour": "armor"}
)

// wordsOf gives the words of a name that matter, in the singular.
func wordsOf(name string) (all []string) {
	for _, word := range nameWord().FindAllString(footMark().ReplaceAllString(strings.ToLower(name), "$1 ft"), -1) {
		if same, has := sameWords[word]; has {
			word = same
		}
		if word != "" {
			all = append(all, strings.TrimSuffix(strings.TrimRight(word, "s"), "e"))
		}
	}
	return all
}

// spellings are a name without its spaces, as "Long bow" needs, and with its words in order, as "Mirror, steel" does.
func spellings(name string) [2]string {
	all := wordsOf(name)
	joined := strings.Join(wordsOf(gaps().ReplaceAllString(article().ReplaceAllString(name, ""), "$1$2")), "")
	slices.Sort(all)
	return [2]string{joined, strings.Join(all, " ")}
}

// catalogue finds the items of a list by any of their names.
type catalogue struct {
	items  []Item
	places map[string]int
	// joined is the first spelling of each item's own name.
	joined []string
}

func newCatalogue(items []Item) catalogue {
	c := catalogue{items: items, places: make(map[string]int)}
	for i, item := range items {
		for _, name := range item.OtherNames {
			c.learn(name, i)
		}
	}
	// An item's own name wins over another's other name.
	for i, item := range items {
		c.learn(item.Name, i)
		c.joined = append(c.joined, spellings(item.Name)[0])
	}
	delete(c.places, "")
	return c
}

func (c catalogue) learn(name string, place int) {
	for _, spelling := range spellings(name) {
		c.places[spelling] = place
	}
}

func (c catalogue) plain(typed string) (_ Item, listed bool) {
	place := c.place(typed)
	if place < 0 {
		return Item{}, false
	}
	item := c.items[place]
	item.OtherNames = nil
	return item, true
}

func (c catalogue) place(typed string) int {
	if i := IndexOfItem(c.items, typed); i >= 0 {
		return i
	}
	for _, spelling := range spellings(typed) {
		if i, has := c.places[spelling]; has {
			return i
		}
	}
	return -1
}

// soldByLength reports an item that also goes by a name such as "50 ft rope".
func (c catalogue) soldByLength(typed string) bool {
	place := c.place(typed)
	return place >= 0 && slices.Contains(wordsOf(strings.Join(c.items[place].OtherNames, " ")), "ft")
}

// plus finds the bonus in "Longsword +1", "Shield (−2)" or "+1 arrows".
var plus = words.NewPattern(`^(?:([+−-][1-9]\d?) (.+)|(.+?),? ?\(?([+−]|\B-)([1-9]\d?)\)?)$`)

// Item finds a listed item by a name that was typed. A weapon, armor or ammunition can have a bonus in its name.
func (l Lists) Item(typed string) (_ Item, listed bool) { return catalogue{items: l.Items}.item(typed) }

// Called is Item that also goes by other names and spellings.
func (l Lists) Called(typed string) (_ Item, listed bool) { return newCatalogue(l.Items).item(typed) }

func (c catalogue) item(typed string) (_ Item, listed bool) {
	match := plus().FindStringSubmatch(article().ReplaceAllString(typed, ""))
	if item, is := c.plain(typed); is || match == nil {
		return item, is
	}
	item, is := c.plain(match[2] + match[3])
	bonus, err := words.ParseNumber(match[1] + match[4] + match[5])
	if !is || err != nil {
		return Item{}, false
	}
	return item.enchanted(bonus)
}

func (c catalogue) has(typed string) bool {
	_, listed := c.item(typed)
	return listed
}

// near names the item that a name is a slip away from, or else whose name it holds. It may be empty.
func (c catalogue) near(typed string) (name string) {
	if match := plus().FindStringSubmatch(typed); match != nil {
		name = c.nearPlain(match[2]+match[3]) + " " + match[1] + match[4] + match[5]
		return words.When(c.has(name), name)
	}
	return c.nearPlain(typed)
}

func (c catalogue) nearPlain(typed string) (name string) {
	const lettersForASlip, mostSlips, mostWords = 4, 2, 3
	held, spelt, longest := wordsOf(typed), spellings(typed)[0], 0
	for i, own := range c.joined {
		if len(spelt) <= len(own)+mostSlips && levenshtein.ComputeDistance(spelt, own) <= min(mostSlips, len(own)/lettersForASlip) {
			return c.items[i].Name
		}
	}
	for start := range held {
		for end := start + 1; end <= min(len(held), start+mostWords); end++ {
			if i, has := c.places[strings.Join(slices.Sorted(slices.Values(held[start:end])), " ")]; has && end-start >= longest {
				name, longest = c.items[i].Name, end-start
			}
		}
	}
	return name
}
