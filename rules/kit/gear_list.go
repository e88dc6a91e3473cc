package kit

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// The limits of a pasted list of gear.
const (
	maxGearText = 200_000
	// maxSentence is the longest line that is read as several things.
	maxSentence = 2000
)

// Finding is how one thing of a pasted list was read: as an item, as coins, or not at all.
type Finding struct {
	Loot
	Line int
	// Typed is the words that named it. Near is the listed item that they may have meant, which is only offered.
	Typed, Near string
	Listed      bool
	Mistake     error
}

// Accepted is the finding's line with the Near name in place of the one typed.
func (f Finding) Accepted(line string) string {
	typed := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(f.Typed), " ", `[\s\pZ*_]+`))
	return typed.ReplaceAllLiteralString(line, f.Near)
}

// Findings are all of a pasted list.
type Findings []Finding

// Loot is all that was found, or the first mistake.
func (found Findings) Loot() (all Loot, _ error) {
	for _, f := range found {
		if f.Mistake != nil {
			return Loot{}, fmt.Errorf("line %d: %w", f.Line, f.Mistake)
		}
		all = all.Plus(f.Loot)
	}
	return all, nil
}

const sectionPattern = `(?:weapons?|armou?r|gear|equipment|inventory|items|possessions|treasure|loot|coins|money|carried|worn|supplies|total)`

var (
	gearHeading = words.NewPattern(`(?i)^(?:#{1,6} [^|]*|[^:]*:|[-=_*+|:\s]*|` + sectionPattern + `|total(?: weight| cost)?[:| ]+[\d|].*)$`)
	leadIn      = words.NewPattern(`(?i)^` + sectionPattern + `: `)
	allBold     = words.NewPattern(`^\*\*[^*\d]+\*\*$`)
	markup      = strings.NewReplacer("**", "", "__", "", "[[", "", "]]", "")
	cellGap     = words.NewPattern(`[\t|]`)
	wideGap     = words.NewPattern(` {2,}`)
	listGap     = words.NewPattern(`[,;]`)
)

// ReadGear reads a pasted list: lines, sentences or a table. What the lists know comes with its weight, price and use.
func (l Lists) ReadGear(pasted string) (found Findings) {
	if len(pasted) > maxGearText {
		return Findings{{Line: 1, Mistake: fmt.Errorf("the list is longer than the limit of %d kB", maxGearText/1000)}}
	}
	r := gearReader{catalogue: newCatalogue(l.Items)}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(pasted), "\n") {
		for _, finding := range r.line(line) {
			finding.Line = i + 1
			found = append(found, finding)
		}
		if len(found) > MaxItems {
			return Findings{{Line: i + 1, Mistake: fmt.Errorf("the list has more than the limit of %s things", words.Thousands(MaxItems))}}
		}
	}
	return found
}

// ReadItems gives the items of a list of our own, and none if it has a mistake.
func (l Lists) ReadItems(list string) (items Items) {
	if loot, mistake := l.ReadGear(list).Loot(); mistake == nil {
		items = loot.Items
	}
	return items
}

type gearReader struct {
	catalogue
	// headings are those of the table being read, whose cells gap parts.
	headings []string
	gap      words.Pattern
}

func (r *gearReader) line(raw string) Findings {
	line := words.OneLine(words.Visible(raw))
	bare := bullet().ReplaceAllString(markup.Replace(line), "")
	if line == "" {
		r.gap = nil
	}
	for _, gap := range []words.Pattern{cellGap, wideGap, listGap} {
		if cells := cellsOf(raw, gap); areHeadings(cells) {
			r.headings, r.gap = cells, gap
			return nil
		}
	}
	switch {
	case gearHeading().MatchString(strings.TrimLeft(bare, "| ")), allBold().MatchString(line) && !r.has(bare):
		return nil
	case r.gap != nil && len(cellsOf(raw, r.gap)) > 1:
		return Findings{r.row(cellsOf(raw, r.gap), r.headings)}
	case cellGap().MatchString(strings.Trim(raw, "|\t ")) && !bullet().MatchString(line):
		return Findings{r.row(cellsOf(raw, cellGap), nil)}
	}
	return r.sentence(leadIn().ReplaceAllString(strings.Trim(bare, "| "), ""))
}

func cellsOf(raw string, gap words.Pattern) []string {
	cells := gap().Split(strings.TrimSuffix(strings.TrimPrefix(strings.Trim(raw, " "), "|"), "|"), -1)
	for i := range cells {
		cells[i] = strings.Trim(words.OneLine(words.Visible(markup.Replace(cells[i]))), `"`)
	}
	return cells
}

var (
	// joint is a comma or a word that may stand between two things, or else what it never stands within.
	joint     = words.NewPattern(`(?i)\([^()]*\)|\d,\d|([,;]? (?:and|&|plus|with|containing|holding) |[,;] ?)`)
	opensItem = words.NewPattern(`(?i)^(?:` + countWordPattern + `|\d[\d,]*[x×]?|\d*d\d\S*) \S`)
)

// sentence reads "a sack, 4 torches and 12 gp" as three things, and "Mirror, steel" or "Flint and steel" as one.
func (r *gearReader) sentence(line string) (found Findings) {
	if len(line) > maxSentence {
		return Findings{r.thing(line, figures{})}
	}
	parts, joints := partsOf(strings.TrimSuffix(line, "."))
	if len(parts) == 2 && joints[1] == ", " && onlyCoins().MatchString(parts[1]) && !onlyCoins().MatchString(parts[0]) && !article().MatchString(parts[0]) {
		return Findings{{Typed: line, Mistake: errors.New(words.Quote(parts[1]) + " may be a price or coins; put a price in brackets, and coins on a line of their own")}}
	}
	isRow := slices.ContainsFunc(parts[1:], onlyWeight().MatchString)
	isList := len(parts) > 2 && (!r.has(parts[0]) || slices.ContainsFunc(parts[1:], r.isThing) || strings.Contains(joints[len(joints)-1], "and"))
	phrase := parts[0]
	for i := 1; i < len(parts); i++ {
		part, joined := parts[i], phrase+joints[i]+parts[i]
		byComma := strings.ContainsAny(joints[i], ",;") || (i == len(parts)-1 && joints[i] == " and ")
		opens := r.isThing(part) || (article().MatchString(part) && (byComma || joints[i] == " and ")) || (isList && byComma)
		name, _ := r.count(joined)
		if isRow || !opens || r.has(name) || onlyCount().MatchString(part) || bundle().MatchString(joined) {
			phrase = joined
			continue
		}
		found, phrase = append(found, r.thing(phrase, figures{})), part
	}
	return append(found, r.thing(phrase, figures{}))
}

// partsOf also gives the joint before each part.
func partsOf(line string) (parts, joints []string) {
	start, joints := 0, []string{""}
	for _, at := range joint().FindAllStringSubmatchIndex(line, -1) {
		if at[2] > start && at[3] < len(line) {
			parts, joints, start = append(parts, line[start:at[2]]), append(joints, line[at[2]:at[3]]), at[3]
		}
	}
	return append(parts, strings.TrimRight(line[start:], ",; ")), joints
}

func (r *gearReader) isThing(part string) bool {
	name, _ := r.count(part)
	return r.has(name) || onlyCoins().MatchString(part) || (opensItem().MatchString(part) && name != part)
}

var (
	countHeading  = words.NewPattern(`(?i)^(?:qty|quantity|count|number|amount|no|#)\.?$`)
	weightHeading = words.NewPattern(`(?i)^(?:weight|wt|wgt)\b\.? ?(?:each)?(?:\(?(?:in )?(\pL+)\.?\)?)?$|^(lbs?|kg)$`)
	priceHeading  = words.NewPattern(`(?i)^(?:cost|price|value|worth) ?(?:each)?(?:\(?(?:in )?(\pL+)\)?)?$`)
	nameHeading   = words.NewPattern(`(?i)^(?:items?|names?|item name|things?|gear|equipment|weapons?|armou?r)$`)
	blankCell     = words.NewPattern(`^[-–—]*$`)
)

func areHeadings(cells []string) bool {
	if len(cells) < 2 || strings.ContainsAny(strings.Join(cells, ""), "0123456789") {
		return false
	}
	return nameHeading().MatchString(cells[0]) || slices.ContainsFunc(cells, func(cell string) bool {
		return countHeading().MatchString(cell) || weightHeading().MatchString(cell) || priceHeading().MatchString(cell)
	})
}

// row goes by the headings, or without them by each cell's unit.
func (r *gearReader) row(cells, headings []string) Finding {
	var name string
	var given figures
	if headings != nil && len(cells) > len(headings) {
		return Finding{Typed: cells[0], Mistake: errors.New("it has more cells than there are headings")}
	}
	named := slices.IndexFunc(headings, nameHeading().MatchString)
	for i, cell := range cells {
		heading := ""
		if headings != nil {
			heading = headings[i]
		}
		weighs, costs := weightHeading().FindStringSubmatch(heading), priceHeading().FindStringSubmatch(heading)
		switch {
		case blankCell().MatchString(cell):
		case weighs != nil:
			given.weight = withUnit(cell, weighs[1]+weighs[2])
		case costs != nil:
			given.price = withUnit(cell, costs[1])
		case countHeading().MatchString(heading), heading == "" && given.count == "" && onlyCount().MatchString(cell):
			given.count = cell
		case heading == "" && onlyCount().MatchString(cell):
			return Finding{Typed: name, Mistake: errors.New(words.Quote(cell) + " has no unit, such as lb or gp, and no heading")}
		case heading == "" && onlyWeight().MatchString(cell):
			given.weight = cell
		case heading == "" && name != "" && onlyCoins().MatchString(cell):
			given.price = cell
		case name == "" && (named < 0 || i == named):
			name = cell
		default:
			given.text = words.Joined(" · ", given.text, words.Joined(": ", heading, cell))
		}
	}
	finding := r.thing(name, given)
	finding.Typed = cmp.Or(finding.Typed, strings.Join(cells, " "))
	return finding
}

// withUnit gives a bare number its heading's unit.
func withUnit(cell, unit string) string {
	if strings.ContainsAny(cell[len(cell)-1:], "0123456789") && !strings.EqualFold(unit, "each") {
		return words.Joined(" ", cell, unit)
	}
	return cell
}
