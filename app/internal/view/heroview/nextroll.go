package heroview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// NextRoll is what has been said about the next roll. It can be shown in several places at once.
type NextRoll struct {
	edge                 kit.Edge
	bonus, extra, target string
	ticked               []ruleset.TraitID

	onChanged func()
	offered   []sheet.Situation
	// updates bring each of its controls up to date.
	updates []func()
}

// NewNextRoll tells of each thing that is said.
func NewNextRoll(onSaid func()) *NextRoll { return &NextRoll{onChanged: onSaid} }

// Clear forgets all that was said.
func (n *NextRoll) Clear() {
	n.edge, n.bonus, n.extra, n.target, n.ticked = "", "", "", "", nil
	n.show()
}

// Circumstances are what was said, for a roll that some situations could change.
func (n *NextRoll) Circumstances(situations []sheet.Situation) action.Circumstances {
	c, _, _ := n.read() // A mistake blocks the buttons.
	for _, situation := range situations {
		if slices.Contains(n.ticked, situation.Trait) && !situation.Used {
			c.Ticks = append(c.Ticks, situation.Trait)
		}
	}
	return c
}

// Target is 0 unless one was typed.
func (n *NextRoll) Target() int {
	_, target, _ := n.read() // A mistake blocks the buttons.
	return target
}

// ForPower is the use of a power. Only one with a check, or with damage to add to, is affected by what was said.
func (n *NextRoll) ForPower(power kit.Power) (use action.UsePower, affected bool) {
	said := n.Circumstances(nil)
	if power.Check == (kit.Check{}) && (power.Use.Damage.IsZero() || said.Extra.IsZero()) {
		return action.UsePower{Power: power.Key()}, false
	}
	return action.UsePower{Power: power.Key(), Target: n.Target(), Circumstances: said}, true
}

// Mistake says what cannot be read, or is nil.
func (n *NextRoll) Mistake() error {
	_, _, err := n.read()
	return err
}

func (n *NextRoll) read() (c action.Circumstances, target int, _ error) {
	var inBonus, inExtra, inTarget error
	c.Edge = n.edge
	if strings.TrimSpace(n.bonus) != "" {
		c.Modifier, c.Bonus, inBonus = action.ParseBonus(n.bonus)
	}
	if strings.TrimSpace(n.extra) != "" {
		c.Extra, inExtra = dice.Parse(n.extra)
	}
	if strings.TrimSpace(n.target) != "" {
		target, inTarget = words.ParseNumber(n.target)
	}
	return c, target, cmp.Or(inBonus, inExtra, inTarget)
}

// offer gives the situations that can be ticked.
func (n *NextRoll) offer(situations []sheet.Situation) {
	n.offered = nil
	for _, next := range situations {
		if !next.Used && !slices.ContainsFunc(n.offered, func(have sheet.Situation) bool { return have.Trait == next.Trait }) {
			n.offered = append(n.offered, next)
		}
	}
	n.show()
}

func (n *NextRoll) show() {
	for _, update := range n.updates {
		update()
	}
}

func (n *NextRoll) changed() {
	n.show()
	n.onChanged()
}

// Line is the controls in one line, whose words shorten where it is narrow.
func (n *NextRoll) Line() fyne.CanvasObject {
	const roomForWords, fieldWidth = 540, 52
	caption, extra := view.Small("Next roll"), n.field("Extra damage", &n.extra)
	up, down := n.edgeButton("Advantage", kit.WithAdvantage), n.edgeButton("Disadvantage", kit.WithDisadvantage)
	captioned := widgets.Wide(56, caption)
	line := widgets.Row(4, captioned, up, down, widgets.Stretch(fieldWidth, 0.5, n.field("Bonus", &n.bonus)),
		widgets.Stretch(fieldWidth, 1.8, extra), widgets.Stretch(fieldWidth, 0.5, n.field("Target", &n.target)), n.situationsButton())
	shorten := func(short bool) {
		widgets.Reveal(!short, captioned)
		up.SetLabel(cmp.Or(words.When(short, "Adv"), "Advantage"))
		down.SetLabel(cmp.Or(words.When(short, "Dis"), "Disadvantage"))
		if placeholder := cmp.Or(words.When(short, "Extra"), "Extra damage"); placeholder != extra.PlaceHolder {
			extra.SetPlaceHolder(placeholder)
		}
	}
	// It asks for no more width than its short form, whichever it has now.
	return widgets.Wide(6*fieldWidth, widgets.Reflow(func(size fyne.Size) { shorten(size.Width < roomForWords) }, line))
}

// Block is the controls in two lines, for a narrow column. Without a target, it is for attacks alone.
func (n *NextRoll) Block(takesTarget bool) fyne.CanvasObject {
	fields := widgets.Row(4, widgets.Grow(n.field("Bonus", &n.bonus)), widgets.Grow(n.field("Extra", &n.extra)))
	if takesTarget {
		fields.Add(widgets.Grow(n.field("Target", &n.target)))
	}
	edges := widgets.Flow(4, n.edgeButton("Advantage", kit.WithAdvantage), n.edgeButton("Disadvantage", kit.WithDisadvantage), n.situationsButton())
	return widgets.Column(4, view.Caption("Next roll"), edges, fields)
}

func (n *NextRoll) field(placeholder string, text *string) *widgets.Entry {
	field := widgets.NewEntry(placeholder)
	field.Figure = true
	field.OnTyped = func(typed string) {
		*text = typed
		n.changed()
	}
	n.updates = append(n.updates, func() { field.Set(*text) })
	return field
}

func (n *NextRoll) edgeButton(label string, edge kit.Edge) *widgets.Button {
	button := widgets.NewButton(label, func() {
		if n.edge == edge {
			n.edge = ""
		} else {
			n.edge = edge
		}
		n.changed()
	}).Snug()
	button.Hint("The next roll is made at " + string(edge) + ". Press again to take that back.")
	n.updates = append(n.updates, func() { button.As(chosenIf(n.edge == edge)) })
	return button
}

func chosenIf(chosen bool) widgets.Kind {
	if chosen {
		return widgets.Chosen
	}
	return widgets.Ordinary
}

// situationsButton drops down the banes, boons and effects that count only when the player says so.
func (n *NextRoll) situationsButton() *widgets.Button {
	button := widgets.NewMenuButton("If", func() (items []*fyne.MenuItem) {
		for _, one := range n.offered {
			label := fmt.Sprintf("%s %s, %s", one.Name, cmp.Or(string(one.Edge), words.Signed(one.Amount)), one.When)
			items = append(items, &fyne.MenuItem{Label: words.Shorten(label, 70), Checked: slices.Contains(n.ticked, one.Trait), Action: func() { n.tick(one.Trait) }})
		}
		return items
	}).Snug()
	button.Hint("Tick what holds for the next roll.")
	button.Hide()
	n.updates = append(n.updates, func() {
		widgets.Reveal(len(n.offered) > 0, button)
		button.As(chosenIf(len(n.ticked) > 0))
	})
	return button
}

func (n *NextRoll) tick(id ruleset.TraitID) {
	if at := slices.Index(n.ticked, id); at >= 0 {
		n.ticked = slices.Delete(n.ticked, at, at+1)
	} else {
		n.ticked = append(n.ticked, id)
	}
	n.changed()
}
