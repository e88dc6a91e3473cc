package notebook

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/words"
)

// Target is what some words of a page stand for.
type Target int

// The targets. Plain words have none.
const (
	ToDice Target = iota + 1
	ToCoins
	ToPage
	ToTable
	ToFoe
	ToItem
)

// counted reports a target that a text may name several of.
func (t Target) counted() bool { return t == ToFoe || t == ToItem }

// Link is what pressing some words leads to.
type Link struct {
	To Target
	// Name is that of the table or the foe, the id of the page, or the dice or the coins as written.
	Name string
	// Count is how many foes or items, if the text says.
	Count int
}

// Span is a stretch of a line in one look, which may be a link.
type Span struct {
	words.Span
	Link Link
}

// Named is a page, a table or a foe that a text can mention.
type Named struct {
	Title string
	Link  Link
}

// Names finds what is Named by its words.
type Names map[string]Link

const (
	mostWordsInName = 6
	dicePattern     = `\d{0,3}d(?:\d{1,4}\b|%)(?: ?[+−-] ?(?:\d{0,3}d)?\d{1,4}\b)*(?: ?[x×*] ?\d+(?:,\d{3})*\b)?`
)

var (
	wikiLink = words.NewPattern(`\[\[[^\[\]\n]{1,200}\]\]`)
	// token is a link in brackets, coins, dice or a word.
	token = words.NewPattern(`(` + wikiLink().String() + `)|(?i:((?:` + dicePattern + `|\d+(?:,\d{3})*) ?(?:gold|silver|copper|[gsc]p)\b)|(` + dicePattern + `))|` +
		`\d+(?:[.,]\d+)+|[\pL\pN]+`)
	nameWord      = words.NewPattern(`[\pL\pN]+`)
	smallNumbers  = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
	pluralEndings = [][2]string{{"", "s"}, {"", "es"}, {"f", "ves"}, {"y", "ies"}, {"man", "men"}}
)

func keyOf(name string) string {
	return strings.ToLower(strings.Join(nameWord().FindAllString(name, -1), " "))
}

// NamesOf lets a later name take the place of an earlier. A foe or an item is known in the plural too.
func NamesOf(all []Named) Names {
	names := make(Names)
	for _, named := range all {
		key := keyOf(named.Title)
		for _, ending := range pluralEndings {
			if stem, has := strings.CutSuffix(key, ending[0]); has && named.Link.To.counted() {
				names[stem+ending[1]] = cmp.Or(names[stem+ending[1]], named.Link)
			}
		}
		names[key] = named.Link
	}
	return names
}

// splitLink reads [[Target]] or [[Target|the words shown]].
func splitLink(link string) (target, shown string) {
	target, shown, _ = strings.Cut(strings.Trim(link, "[]"), "|")
	return target, cmp.Or(shown, target)
}

// Spans reads one line's emphasis and links.
func (n Names) Spans(line string) (spans []Span) {
	for _, look := range words.Emphasis(line) {
		text, done := look.Text, 0
		add := func(part string, link Link) {
			if look.Text = part; part != "" {
				spans = append(spans, Span{look, link})
			}
		}
		tokens := token().FindAllStringSubmatchIndex(text, -1)
		for i := 0; i < len(tokens); i++ {
			link, shown, length := n.linkAt(text, tokens[i:])
			if shown == "" {
				continue
			}
			add(text[done:tokens[i][0]], Link{})
			add(shown, link)
			i += length - 1
			done = tokens[i][1]
		}
		add(text[done:], Link{})
	}
	return spans
}

// linkAt reads the link that some tokens begin with. It shows nothing if there is none.
func (n Names) linkAt(text string, tokens [][]int) (link Link, shown string, length int) {
	const bracketed, coins, rolled = 2, 4, 6
	first := tokens[0]
	written := text[first[0]:first[1]]
	switch {
	case first[bracketed] >= 0:
		target, shown := splitLink(written)
		return cmp.Or(diceLink(target), n[keyOf(target)]), shown, 1
	case first[coins] >= 0:
		return Link{To: ToCoins, Name: written}, written, 1
	case first[rolled] >= 0:
		return diceLink(written), written, 1
	}
	if count := countOf(written); count > 0 && len(tokens) > 1 && strings.Trim(text[first[1]:tokens[1][0]], " ×") == "" {
		if link, length = n.nameAt(text, tokens[1:]); link.To.counted() {
			link.Count = count
			return link, text[first[0]:tokens[length][1]], length + 1
		}
	}
	if link, length = n.nameAt(text, tokens); length > 0 {
		shown = text[first[0]:tokens[length-1][1]]
	}
	return link, shown, length
}

// nameAt finds the longest name that some tokens begin with.
func (n Names) nameAt(text string, tokens [][]int) (link Link, length int) {
	key := ""
	for i, at := range tokens[:min(len(tokens), mostWordsInName)] {
		key += " " + strings.ToLower(text[at[0]:at[1]])
		if found, has := n[key[1:]]; has {
			link, length = found, i+1
		}
	}
	return link, length
}

func diceLink(written string) Link {
	if expression, mistake := dice.Parse(written); mistake != nil || !expression.HasDice() {
		return Link{}
	}
	return Link{To: ToDice, Name: written}
}

func countOf(word string) int {
	if count, mistake := words.ParseNumber(word); mistake == nil {
		return count
	}
	return slices.Index(smallNumbers, strings.ToLower(word)) + 1
}
