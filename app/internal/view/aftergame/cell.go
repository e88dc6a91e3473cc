package aftergame

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"unbowed/rules/character"
	"unbowed/rules/paper"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// cell is the control for one field of a sheet.
type cell struct {
	paper.Field
	// printed is the value that it started from.
	printed string
	control fyne.CanvasObject
	// entry is the control, if that is typed in.
	entry *widgets.Entry
	// named marks a control that has a label of its own.
	named bool
	read  func() string
	write func(text string)
}

// newCell is sure to hold any of the values that it may start from.
func newCell(field paper.Field, onPaper string, changed func()) *cell {
	c := &cell{Field: field, printed: field.Text()}
	const mostTicks = 3
	switch most := max(field.Value, count(onPaper)); {
	case field.Kind == character.SurvivalCount:
		c.typeDie(changed)
	case field.Kind == character.InjuryCount && most < mostTicks:
		c.tickInjuries(most+1, changed)
	default:
		c.typeIn(changed)
	}
	c.write(c.printed)
	// The name keeps a draft with its field, whatever rows come and go.
	c.control = widgets.Hold(widgets.Held{Name: field.Key}, widgets.Column(0, c.control))
	return c
}

// count reads a number that the program wrote. A field that was not printed has none.
func count(text string) int {
	n, _ := words.ParseNumber(text)
	return n
}

func (c *cell) typeIn(changed func()) {
	entry := widgets.NewNumberEntry("")
	if c.Key == paper.NotesKey {
		entry, c.named = widgets.NewNotesEntry("What happened, for the journal", 2), true
	}
	entry.After = words.When(c.Capped, "of "+c.MostText())
	entry.OnTyped = func(string) { changed() }
	c.entry, c.control = entry, entry
	c.read, c.write = func() string { return entry.Text }, entry.Set
}

// typeDie shows the next survival die, and takes "8" for "d8".
func (c *cell) typeDie(changed func()) {
	c.typeIn(changed)
	c.Label = c.Caption()
	c.write = func(survivals string) { c.entry.Set(c.Die(count(survivals))) }
	c.read = func() string {
		die := strings.TrimSpace(c.entry.Text)
		if die != "" && unicode.IsDigit(rune(die[0])) {
			die = "d" + die
		}
		if die == c.Die(count(c.printed)) {
			return c.printed
		}
		return die
	}
}

// filled is the cell as a field that has come back.
func (c *cell) filled() paper.Filled {
	return paper.Filled{Key: c.Key, Label: c.Label, Printed: c.printed, Typed: c.read()}
}

func (c *cell) tickInjuries(boxes int, changed func()) {
	var checks []*widgets.Check
	column := widgets.Column(0)
	for i := range boxes {
		checks = append(checks, widgets.NewCheck(c.Label+words.When(i > 0, " again"), func(bool) { changed() }))
		column.Add(checks[i].View)
	}
	c.control, c.named = column, true
	c.write = func(text string) {
		for i, check := range checks {
			check.Set(i < count(text))
		}
	}
	c.read = func() string {
		return words.Number(len(slices.DeleteFunc(slices.Clone(checks), func(check *widgets.Check) bool { return !check.Ticked() })))
	}
}

// startFrom leaves alone what has been typed.
func (c *cell) startFrom(printed string) {
	if c.read() == c.printed {
		c.write(printed)
	}
	c.printed = printed
}

// line is the control with its label before it.
func (c *cell) line() fyne.CanvasObject {
	if c.named {
		return c.control
	}
	const width = 84
	label := widgets.NewText(c.Label, widgets.Body).Lines(2)
	return widgets.Row(widgets.SmallGap, widgets.Grow(label), widgets.Wide(width, c.control))
}

// heading is that of the cell's group. Experience follows the gear on paper, but is none of it.
func (c *cell) heading() string {
	if c.Kind == character.ExperienceCount {
		return "Progress"
	}
	return string(c.Group)
}

// isCommon reports a field that most characters have, and so makes a column of the party's grid.
func (c *cell) isCommon() bool {
	return c.Group == paper.Points || c.Group == paper.Valor || c.Kind == character.CoinCount || c.Kind == character.ExperienceCount
}
