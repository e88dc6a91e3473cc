package statblock

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"unbowed/rules/words"
)

// field is one thing that a stat block tells. Its value names the trait that holds what is not understood of it.
type field string

const (
	armorClass  field = "Armor class"
	hitDice     field = "Hit dice"
	hitPoints   field = "Hit points"
	attacks     field = "Attacks"
	damage      field = "Damage"
	thac0       field = "THAC0"
	attackBonus field = "Attack bonus"
	saves       field = "Saves"
	morale      field = "Morale"
	experience  field = "Experience"
	scoreTable  field = "Abilities"
	challenge   field = "Challenge"
	resistances field = "Resistances"
	immunities  field = "Immunities"
	weaknesses  field = "Weaknesses"
)

// isVital reports a field that no block has twice, so that another begins a new block.
func (f field) isVital() bool { return f == armorClass || f == hitDice || f == hitPoints }

// label is the ways to write a field.
type label struct {
	field     field
	spellings []string
	// opens is how a value must start when no colon follows the spelling. Without it, the spelling must have a capital.
	opens words.Pattern
}

func spelled(f field, spellings, opens string) label {
	l := label{field: f, spellings: strings.Split(spellings, "|")}
	if opens != "" {
		l.opens = pattern(`^(?:` + opens + `)`)
	}
	return l
}

func pattern(text string) words.Pattern { return words.NewPattern(`(?i)` + text) }

var labels = []label{
	spelled(armorClass, "armor class|armour class|ac|aac", `-?\d`),
	spelled(hitDice, "hit dice|hit die|hd|lv", `[\d½¼]`),
	spelled(hitPoints, "hit points|hp", `\d|hd`),
	spelled(attacks, "no. of attacks|number of attacks|# of attacks|attacks|attack|#attacks|#att|#at|atks|atk|att", `[\d+\[]|[^.]*(?:d\d|\(\d)`),
	spelled(damage, "damage/attack|damage|dmg|dam|dg", `d?\d|by weapon`),
	spelled(damage, "d", `\d+[-d]\d|by weapon`),
	spelled(thac0, "thac0|thaco", `\d`),
	spelled(attackBonus, "attack bonus|to hit|to-hit|ab|bab", `[+-]\d`),
	spelled(saves, "saving throws|saving throw|save as|saves|save|sv", `\d|[a-z-]+:? ?[+-]?\d|n[mh]\b|normal`),
	spelled(morale, "morale|ml", `\d`),
	spelled(experience, "xp value|xp|exp|experience", `\d|varies`),
	spelled(challenge, "challenge level/xp|cl/xp|hde/xp|challenge|cr", `[\d½¼]|[ab]/`),
	spelled(resistances, "damage resistances|resistances|resistant|resists", ""),
	spelled(immunities, "damage immunities|immunities|immune", ""),
	spelled(weaknesses, "damage vulnerabilities|vulnerabilities|vulnerable", ""),
	spelled("Condition immunities", "condition immunities", ""),
	spelled("Movement", "movement|move|speed|mv", ""),
	spelled("Number appearing", "no. appearing|number appearing|na", ""),
	spelled("Treasure", "treasure type|treasure|tt", ""),
	spelled("Alignment", "alignment|al", ""),
	spelled("Special attacks", "special attacks|sa", ""),
	spelled("Special", "special", `:`),
	spelled("Initiative", "initiative|init", `[+-]\d`),
	spelled("Skills", "skills", ""),
	spelled("Senses", "senses", ""),
	spelled("Languages", "languages", ""),
}

// shapes are values that need no label when they stand between commas.
var shapes = []label{
	spelled(hitPoints, "", `\d+ ?hp\b`),
	spelled(attacks, "", `\d+ ?× ?\pL[^,]*\(`),
	spelled(saves, "", `(?:(?:[fcmte]|mu)\d\d?|n[mh]) ?(?:[,;]|$)`),
}

// mark is a label as it stands in a line. Its size runs to the start of its value.
type mark struct {
	field field
	size  int
	colon bool
}

// markAt finds the longest label that some text starts with. Only text that is apart from what came before can be a shape.
func markAt(text string, apart bool) (found mark) {
	const enough = 80
	text = text[:min(len(text), enough)]
	first := unicode.ToLower(firstOf(text))
	for _, l := range labels {
		for _, spelling := range l.spellings {
			// Comparing first letters spares most of the time that a long text takes.
			if rune(spelling[0]) != first {
				continue
			}
			if m, is := l.starts(text, spelling); is && m.size > found.size {
				found = m
			}
		}
	}
	if apart && found.field == "" {
		if at := slices.IndexFunc(shapes, func(l label) bool { return l.opens().MatchString(text) }); at >= 0 {
			found.field = shapes[at].field
		}
	}
	return found
}

func (l label) starts(text, spelling string) (mark, bool) {
	if len(text) < len(spelling) || !strings.EqualFold(text[:len(spelling)], spelling) {
		return mark{}, false
	}
	rest := text[len(spelling):]
	value := strings.TrimLeft(strings.TrimPrefix(rest, "."), " :=|")
	m := mark{l.field, len(text) - len(value), strings.ContainsAny(rest[:len(rest)-len(value)], ":=|")}
	switch {
	case unicode.IsLetter(firstOf(rest)):
		return m, false
	case m.colon:
		return m, true
	case l.opens == nil:
		return m, unicode.IsUpper(firstOf(text)) && value != "" && !strings.HasPrefix(rest, ".")
	}
	return m, l.opens().MatchString(value)
}

func firstOf(text string) rune {
	first, _ := utf8.DecodeRuneInString(text)
	return first
}

// fieldValue is a field with its value. One with no field is words that stood between two.
type fieldValue struct {
	field field
	value string
}

// scan reads a line into what comes before its first label, its entries, and what follows a bracket that held them.
func scan(text string) (before string, entries []fieldValue, after string) {
	var opening mark
	depth, level, from, last := 0, 0, 0, ','
	begin := func(f field, at, size int) {
		if entries == nil {
			before = text[:at]
		} else {
			entries[len(entries)-1].value = strings.Trim(text[from:at], " ,;|.")
		}
		entries, from = append(entries, fieldValue{field: f}), at+size
	}
	for at, char := range text {
		previous, _ := utf8.DecodeLastRuneInString(text[:at])
		apart, inside := strings.ContainsRune(",;|", last), entries != nil && depth == level
		switch {
		case at < from:
		case char == '(' || char == '[':
			depth++
		case inside && char == ')':
			begin("", at, 0)
			return before, entries, text[at+1:]
		case char == ')' || char == ']':
			depth--
		case char == ' ' || unicode.IsLetter(previous) || unicode.IsDigit(previous) || (entries != nil && !inside):
		default:
			m := markAt(text[at:], apart)
			isNew := m.field != "" && !slices.ContainsFunc(entries, func(e fieldValue) bool { return e.field == m.field })
			// Where labels have colons, one without is a part of a value, as in "XP: 2 HD 100".
			if isNew && (apart || m.colon || !opening.colon) {
				if entries == nil {
					opening, level = m, depth
				}
				begin(m.field, at, m.size)
			} else if inside && entries[len(entries)-1].field != "" && (char == '|' || (last == '.' && unicode.IsUpper(char))) {
				begin("", at, 0)
			}
		}
		if char != ' ' {
			last = char
		}
	}
	if entries != nil {
		begin("", len(text), 0)
	}
	return before, entries, ""
}
