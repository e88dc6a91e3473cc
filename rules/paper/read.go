package paper

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Filled is a field that has come back. Its Label names it if the character no longer has such a field.
type Filled struct{ Key, Label, Printed, Typed string }

// Change is how far a field has moved.
type Change struct {
	Field
	By int
}

// Shift is as much of the change as the field can take. A value that stands above its maximum may stay there.
func (c Change) Shift() int { return max(c.Least, min(c.Value+c.By, max(c.Most, c.Value))) - c.Value }

// News is what a sheet has to tell that it has not told before.
type News struct {
	Changes []Change
	// Remarks tell of what cannot be taken as it was written.
	Remarks []string
	Notes   string
	// Receipt is what the character is to remember of the sheet.
	Receipt character.Receipt
}

// IsEmpty reports a sheet with nothing new.
func (n News) IsEmpty() bool { return len(n.Changes)+len(n.Remarks)+len(n.Notes) == 0 }

// By is how far the field of a kind has moved, for a kind that has only one.
func (n News) By(kind character.CountKind) int {
	if i := slices.IndexFunc(n.Changes, func(c Change) bool { return c.Kind == kind }); i >= 0 {
		return n.Changes[i].By
	}
	return 0
}

// Read compares what was typed with what was printed, less what the same printing has brought before.
func Read(s sheet.Sheet, printing string, filled []Filled) (News, error) {
	news := News{Receipt: character.Receipt{Printing: printing, Taken: make(map[string]int)}}
	maps.Copy(news.Receipt.Taken, s.Character.Taken(printing))
	// A file that comes again after a later one must not take that one back.
	if !news.isFirst(fmt.Sprint(filled)) {
		return News{}, nil
	}
	fields := make(map[string]Field)
	for _, field := range Fields(s) {
		fields[field.Key] = field
	}
	for _, one := range filled {
		if err := news.read(fields[one.Key], one); err != nil {
			return News{}, fmt.Errorf("in %s, %w", words.Quote(cmp.Or(fields[one.Key].Caption(), one.Label, one.Key)), err)
		}
	}
	return news, nil
}

// Check says why what was typed in the field cannot be read.
func (f Field) Check(one Filled) error {
	news := News{Receipt: character.Receipt{Taken: make(map[string]int)}}
	return news.read(f, one)
}

// isFirst remembers a text by its fingerprint, and reports that it had not come before.
func (n *News) isFirst(text string) bool {
	key := fmt.Sprintf("#%.6x", sha256.Sum256([]byte(text)))
	_, came := n.Receipt.Taken[key]
	n.Receipt.Taken[key] = 1
	return !came
}

func (n *News) read(field Field, one Filled) error {
	switch {
	case strings.TrimSpace(one.Typed) == "":
		return nil
	case one.Key == NotesKey:
		return n.readNotes(one.Typed)
	case field.Key == "":
		if one.Typed != one.Printed && n.isFirst(one.Key+"="+one.Typed) {
			n.Remarks = append(n.Remarks, words.Shorten(cmp.Or(one.Label, one.Key), 60)+" is no longer on the sheet, so "+words.Quote(one.Typed)+" is left out")
		}
		return nil
	}
	printed, err := field.number(cmp.Or(one.Printed, "0"))
	if err != nil {
		return err
	}
	typed, err := field.Read(printed, one.Typed)
	if err != nil {
		return err
	}
	// A slip of the finger is cut first, or putting it right would take away what was never given.
	held := max(field.Least, min(typed, max(field.Most, field.runsTo, printed)))
	if held != typed && n.isFirst(one.Key+"="+one.Typed) {
		n.Remarks = append(n.Remarks, fmt.Sprintf("%s stops at %s, not %s", words.Shorten(field.Label, 60), field.Describe(held), field.Describe(typed)))
	}
	if by := held - printed - n.Receipt.Taken[one.Key]; by != 0 {
		n.Changes = append(n.Changes, Change{field, by})
		n.Receipt.Taken[one.Key] += by
	}
	return nil
}

// readNotes takes the lines that have not come before.
func (n *News) readNotes(typed string) error {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(typed), "\n")
	times := make(map[string]int)
	lines = slices.DeleteFunc(lines, func(line string) bool {
		line = strings.TrimSpace(line)
		times[line]++
		return line != "" && !n.isFirst(fmt.Sprint(times[line], ":", line))
	})
	n.Notes = strings.TrimSpace(strings.Join(lines, "\n"))
	return character.CheckText(typed)
}

var (
	sum  = regexp.MustCompile(`^=?\s*[+-]?\s*[\d.,½]+(\s*[+-]\s*[\d.,½]+)*$`)
	term = regexp.MustCompile(`([+-]?)\s*([\d.,½]+)`)
)

// Read gives the value that was typed over a printed one: "14", a sum such as "23-9", a change such as "+5" or "-2",
// a total below 0 such as "=-2", or the name of a survival die.
func (f Field) Read(printed int, typed string) (int, error) {
	text := strings.NewReplacer("−", "-", "–", "-").Replace(words.OneLine(typed))
	if len(f.Boxes) > 0 && !sum.MatchString(text) {
		return f.readDie(printed, strings.ToLower(text))
	}
	if !sum.MatchString(text) {
		return 0, fmt.Errorf("%s is not a number such as 14, +5 or 23-9", words.Quote(typed))
	}
	var terms []int
	total := 0
	for _, match := range term.FindAllStringSubmatch(text, -1) {
		value, err := f.number(match[1] + match[2])
		if err != nil {
			return 0, err
		}
		terms, total = append(terms, value), total+value
	}
	switch {
	case text[0] == '+', text[0] == '-' && printed >= 0:
		return printed + total, nil
	case text[0] == '-' && terms[0] != printed:
		// The minus may be the printed one, left standing before new figures.
		return 0, fmt.Errorf("%s could be a change or a total: write %s%s for the change, or =%s for the total", words.Quote(typed), f.Describe(printed), text, text)
	}
	return total, nil
}

// readDie gives the survivals after which a die is the next. The last die stands for any number of them.
func (f Field) readDie(printed int, die string) (int, error) {
	if die == f.Die(printed) {
		return printed, nil
	}
	if survivals := slices.Index(f.Boxes, die); survivals >= 0 {
		return survivals, nil
	}
	return 0, fmt.Errorf("%s is not %s", words.Quote(die), words.List(f.Boxes, "or"))
}

func (f Field) number(text string) (int, error) {
	if f.Kind != character.PoolCount {
		return words.ParseNumber(text)
	}
	if whole, err := words.ParseNumber(text); err == nil {
		return whole * character.PoolParts, nil
	}
	value, err := words.ParseFraction(text)
	return parts(max(-character.MaxTally, min(value, character.MaxTally))), err
}
