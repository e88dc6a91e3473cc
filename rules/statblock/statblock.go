// Package statblock reads foes from the stat blocks of other games: the one-line and many-line forms of old-school games, and 5e's text.
package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"unbowed/rules/bestiary"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// The most that is read at once: bytes, and stat blocks.
const (
	MaxText   = 100_000
	MaxBlocks = 100
)

// Armor is which way a bare armor class runs.
type Armor string

// The ways. The zero value goes by the block: descending if it has a THAC0, or a number under 10.
const (
	Ascending  Armor = "ascending"
	Descending Armor = "descending"
)

// Foe is one block as it was read.
type Foe struct {
	bestiary.Group
	// Remarks tell what was converted or supplied.
	Remarks []string
}

// Reading is all that a text held. It always has a foe or a refusal.
type Reading struct {
	Foes    []Foe
	Refused []error
	// Notes and Loot are a room's.
	Notes string
	Loot  kit.Loot
}

// Kinds is the foes without their numbers.
func (r Reading) Kinds() (kinds bestiary.Bestiary) {
	for _, foe := range r.Foes {
		kinds = append(kinds, foe.Kind)
	}
	return kinds
}

// Read finds every stat block in a text. Each is read whole, or refused with its line and the cause.
func Read(text string, armor Armor) (reading Reading) {
	blocks, err := split(text)
	if err != nil {
		return Reading{Refused: []error{err}}
	}
	for _, b := range blocks {
		r := reader{armor: armor, values: make(map[field]string)}
		if err := r.read(b); err != nil {
			place := words.Joined(", ", fmt.Sprint("line ", b.number), words.Shorten(r.Kind.Name, 40))
			reading.Refused = append(reading.Refused, fmt.Errorf("%s: %w", place, err))
			continue
		}
		r.Kind.Name = rows.FreeName(reading.Foes, r.Kind.Name)
		reading.Foes = append(reading.Foes, r.Foe)
	}
	return reading
}

func split(text string) ([]block, error) {
	if len(text) > MaxText {
		return nil, fmt.Errorf("at most %d kB of stat blocks are read at once", MaxText/1000)
	}
	if !utf8.ValidString(text) {
		return nil, errors.New("that is not UTF-8 text")
	}
	blocks := blocksOf(scanned(unwrapped(linesOf(text))))
	if len(blocks) > MaxBlocks {
		return nil, fmt.Errorf("at most %d stat blocks are read at once, and that has %d", MaxBlocks, len(blocks))
	}
	if len(blocks) == 0 {
		return nil, errors.New("no stat block was found: one needs a name, an armor class, and hit dice or hit points, as in “Bandit: AC 12, HP 9”")
	}
	return blocks, nil
}

// reader makes a foe of one block.
type reader struct {
	Foe
	armor Armor
	// values holds each field until it is understood in full. Those left become traits, in the order of fields.
	values map[field]string
	fields []field
	prose  []string
	// bonus is that of an attack which gives none.
	bonus int
	// fifth marks a block of 5e.
	fifth bool
}

func (r *reader) read(b block) error {
	r.readTitle(b.title)
	r.gather(b)
	r.fifth = r.values[hitDice] == "" && pointsWithDice().MatchString(r.values[hitPoints])
	for _, step := range []func() error{r.readArmor, r.readHitDice, r.readAttacks} {
		if err := step(); err != nil {
			return err
		}
	}
	if r.Kind.Name == "" {
		return errors.New("a stat block needs its name above it or before it")
	}
	r.readSaves()
	r.readMorale()
	r.readExperience()
	r.readDefences()
	if err := r.readProse(); err != nil {
		return err
	}
	for _, f := range r.fields {
		if value := r.values[f]; value != "" && value != "-" && !strings.EqualFold(value, "none") {
			r.addTrait(string(f), value)
		}
	}
	if len(r.Kind.Attacks) == 0 {
		r.Kind.Attacks = []kit.Attack{bestiary.UsualAttack(r.bonus)}
		r.remark("No attack was found, so it has a blow for %s.", r.Kind.Attacks[0].Damage)
	}
	r.Kind = r.Kind.Tidied()
	return bestiary.Band{r.Group}.Validate()
}

// gather takes each field once. A line that opens with one already taken is prose.
func (r *reader) gather(b block) {
	for _, l := range b.lines {
		if l.entries == nil || slices.Contains(r.fields, l.entries[0].field) {
			if l.number != b.number || l.text != b.title {
				r.prose = append(r.prose, l.text)
			}
			continue
		}
		for _, e := range l.entries {
			if e.field != "" && !slices.Contains(r.fields, e.field) {
				r.values[e.field], r.fields = e.value, append(r.fields, e.field)
			} else if e.value != "" {
				r.prose = append(r.prose, words.Joined(": ", string(e.field), e.value)+".")
			}
		}
	}
}

// take gives the groups of a pattern in a field, or nil. The field is understood if they are all of it.
func (r *reader) take(f field, shape words.Pattern) []string {
	match := shape().FindStringSubmatch(r.values[f])
	if match != nil && match[0] == r.values[f] {
		delete(r.values, f)
	}
	return match
}

func (r *reader) remark(format string, figures ...any) {
	r.Remarks = append(r.Remarks, fmt.Sprintf(format, figures...))
}

const countPattern = `(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)`

var (
	countFirst = pattern(`^(?:(.*?)[.:!] )??(` + countPattern + `)(?: ?× ?| x |x | )(\pL[^.]*)$|^(.*) (` + countPattern + `) ((?:\pL+ ){0,2}\pL+(?:s|men))$`)
	countLast  = pattern(`^(.*?) (?:\((\d+)\)|[x×] ?(\d+))$`)
	lastClause = pattern(`^(?:(.{12,}[.!?]) )?(?:and |with )?(?:an? )?(.*)$`)
)

// readTitle takes a name and a count from "3 Kobold hunters." or "Kobolds (3)". A sentence that leads up to them is prose.
func (r *reader) readTitle(title string) {
	title = strings.Trim(title, " .,;:(|-—")
	lead, count, name := "", "1", ""
	if m := countFirst().FindStringSubmatch(title); m != nil {
		lead, count, name = m[1]+m[4], m[2]+m[5], m[3]+m[6]
	} else if m := countLast().FindStringSubmatch(title); m != nil {
		count, name = m[2]+m[3], m[1]
	} else {
		m := lastClause().FindStringSubmatch(title)
		lead, name = m[1], m[2]
	}
	if r.Count = number(count); r.Count > 1 {
		name = singular(name)
	}
	if lead != "" && lead != "and" {
		r.prose = append(r.prose, lead)
	}
	r.Kind.Name = words.Capital(name)
}

// number reads digits, or a word of countPattern. What is missing is 0, and what is too long is past every limit.
func number(text string) int {
	if at := slices.Index(strings.Split(strings.Trim(countPattern, "()"), "|"), strings.ToLower(text)); at > 0 {
		return at
	}
	n, err := strconv.ParseInt(cmp.Or(strings.NewReplacer(",", "", " ", "").Replace(text), "0"), 10, 31)
	if err != nil {
		return 1 << 30
	}
	return int(n)
}

// endings are those of plurals with their singulars. The first that fits is used.
var endings = [][2]string{
	{"ooves", "oof"}, {"lves", "lf"}, {"arves", "arf"}, {"ieves", "ief"}, {"knives", "knife"}, {"mbies", "mbie"}, {"xies", "xie"}, {"ies", "y"},
	{"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ss", "ss"}, {"us", "us"}, {"s", ""},
}

func singular(name string) string {
	for _, ending := range endings {
		if stem, has := strings.CutSuffix(name, ending[0]); has {
			return stem + ending[1]
		}
	}
	return name
}
