package tables

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/words"
)

// maxRolls bounds the tables that one roll can lead to.
const maxRolls = 100

// Drawn is what a roll on a table gave.
type Drawn struct {
	// Text is the entry, with its links and the dice that count something rolled.
	Text string
	// Working has a line for each roll.
	Working []string
	// Missing names the tables that were linked to and not found. Their names stand in the text.
	Missing []string
}

const countPattern = `\d{0,3}[dDW](?:\d{1,4}|%)(?:[+−-]\d{1,4}\b| [+−] \d{1,4}\b)?`

var (
	link     = words.NewPattern(`!?\[\[([^\[\]]+)\]\]`)
	rollable = words.NewPattern(link().String() + `|(?:\(` + countPattern + `\)|\b` + countPattern + `) ?[x×*] ?\d+(?:,\d{3})*\b|\b` + countPattern + `(?:/\d+)?(?:\b|\B )`)
	// The words around dice tell those that describe a thing from those that count some.
	describedBefore = words.NewPattern(`(?i)\b(?:damage|dmg|deals?|dealing|does|inflicts?|heals?|healing|restores?|regains?|roll(?:s|ing)?(?: the| this| that| your| another)?|an?|hd|die|dice):? \(?$|\d(?:[+−-]| \+ )$`)
	describedAfter  = words.NewPattern(`(?i)^ ?(?:[+−-] ?\d*d\d|(?:\pL+(?:(?: and | or |/)\pL+)* |points of )?(?:damage|dmg)\b|(?:die|dice|to|per|table|roll|healing)\b|` +
		`(?:slashing|piercing|bludgeoning|fire|cold|acid|poison|lightning|necrotic|radiant|psychic|bite|claws?) ?(?:$|[,.;)]))`)
	diceSuffix = words.NewPattern(`(?i) \(` + dicePattern + `\)$`)
)

// Draw rolls on the first table. The others are those that it may link to.
func Draw(all []Table, source dice.Source) (Drawn, error) {
	d := drawing{all: all, source: source}
	text, err := d.roll(0, nil)
	d.Text = text
	return d.Drawn, err
}

// Fill rolls the links of one entry, and its dice that count something.
func Fill(entry string, all []Table, source dice.Source) (string, error) {
	d := drawing{all: all, source: source}
	return d.fill(entry, nil)
}

type drawing struct {
	Drawn
	all    []Table
	source dice.Source
	rolls  int
}

// roll is given the places of the tables that led to this one.
func (d *drawing) roll(place int, trail []int) (string, error) {
	table := d.all[place]
	if start := slices.Index(trail, place); start >= 0 {
		var names []string
		for _, step := range trail[start:] {
			names = append(names, d.all[step].Name)
		}
		return "", fmt.Errorf("the tables lead round in a loop: %s → %s", strings.Join(names, " → "), table.Name)
	}
	d.rolls++
	if d.rolls > maxRolls {
		return "", fmt.Errorf("%s leads to more than %d rolls", words.Quote(d.all[0].Name), maxRolls)
	}
	result, err := table.Dice.Roll(d.source)
	if err != nil {
		return "", err
	}
	d.Working = append(d.Working, table.Name+": "+result.String())
	entry := table.Entries[slices.IndexFunc(table.Entries, func(e Entry) bool { return result.Total <= e.To })]
	return d.fill(entry.Text, append(slices.Clip(trail), place))
}

func (d *drawing) fill(text string, trail []int) (string, error) {
	var filled strings.Builder
	done := 0
	for _, at := range rollable().FindAllStringSubmatchIndex(text, -1) {
		written := strings.TrimSpace(text[at[0]:at[1]])
		before, after := text[:at[0]], text[at[0]+len(written):]
		var err error
		switch {
		case at[2] >= 0:
			written, err = d.follow(text[at[2]:at[3]], trail)
		case !describes(before, after):
			written, err = d.count(written)
		}
		if err != nil {
			return "", err
		}
		filled.WriteString(text[done:at[0]] + written)
		done = len(text) - len(after)
	}
	return filled.String() + text[done:], nil
}

func describes(before, after string) bool {
	alone := strings.HasSuffix(before, "(") && (strings.HasPrefix(after, ")") || strings.HasPrefix(after, ","))
	return alone || describedBefore().MatchString(before) || describedAfter().MatchString(after)
}

// count leaves what only looks like dice, such as d0.
func (d *drawing) count(written string) (string, error) {
	expression, mistake := dice.Parse(strings.ReplaceAll(written, ",", ""))
	if mistake != nil {
		return written, nil
	}
	result, err := expression.Roll(d.source)
	d.Working = append(d.Working, result.String())
	return words.Number(result.Total), err
}

func (d *drawing) follow(target string, trail []int) (string, error) {
	place := slices.IndexFunc(d.all, func(t Table) bool { return Names(target, t.Name) })
	if place >= 0 {
		return d.roll(place, trail)
	}
	if dice.Intended(target) {
		return d.count(target)
	}
	name, _, _ := strings.Cut(target, "|")
	d.Missing = append(d.Missing, name)
	return name, nil
}

// Links lists what the entries link to, but for dice.
func (t Table) Links() (targets []string) {
	for _, entry := range t.Entries {
		for _, match := range link().FindAllStringSubmatch(entry.Text, -1) {
			targets = append(targets, match[1])
		}
	}
	slices.Sort(targets)
	return slices.DeleteFunc(slices.Compact(targets), func(target string) bool {
		_, err := dice.Parse(target)
		return err == nil
	})
}

// Names reports that a link means a table: "Weather", "weather|the sky", "Road/Weather" and "Travel#^weather" all mean "Weather (d6)".
func Names(target, table string) bool {
	target, _, _ = strings.Cut(target, "|")
	heading := strings.TrimPrefix(target[strings.LastIndex(target, "#")+1:], "^")
	if heading == target && !strings.EqualFold(target, diceSuffix().ReplaceAllString(table, "")) {
		heading = noteName(target)
	}
	if strings.HasSuffix(table, ")") && !strings.HasSuffix(heading, ")") {
		table = diceSuffix().ReplaceAllString(table, "")
	}
	return strings.EqualFold(strings.TrimSpace(heading), table) || strings.EqualFold(target, table)
}
