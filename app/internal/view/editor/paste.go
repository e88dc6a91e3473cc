package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// gearPaste is a pasted list of gear, over how it was read.
type gearPaste struct {
	lists   kit.Lists
	field   *widgets.Entry
	preview *view.RowList
	found   kit.Findings
}

// isList reports a text that the gear reader finds several things in. A sum of several coins is one thing.
func (a *adder) isList(text string) bool {
	if _, notCoins := kit.ParseCoinsOrDice(text); notCoins == nil || !slices.Contains(a.Kinds, character.ItemRow) {
		return false
	}
	return len(a.known().ReadGear(text)) > 1
}

func (a *adder) takesPaste(text string) bool {
	if !a.isList(text) {
		return false
	}
	a.finder.Close()
	a.askPaste(text)
	return true
}

func (a *adder) askPaste(text string) {
	p := &gearPaste{
		lists: a.known(), preview: view.NewRowList("What is read will stand here."),
		field: widgets.NewNotesEntry("Lines, a sentence or a table, such as: a rope, 3 torches and 15 gp", 6),
	}
	p.field.OnTyped = p.read
	a.ui.Ask(widgets.Form{
		Title: "Paste a list", About: a.Owner.about(view.Making, "list"), Width: 720, Confirm: "Add them", Focus: p.field,
		Fields: fieldsOf(widgets.Labelled("Items and coins", p.field), widgets.Tall(7*view.RowPitch, p.preview.View)),
		Submit: func() string {
			if len(p.found) == 0 {
				return "There is nothing in the list yet."
			}
			loot, err := p.found.Loot()
			if err == nil {
				err = a.TakeLoot(loot)
			}
			return view.Problem(err)
		},
	})
	if text != "" {
		p.field.SetText(text)
	}
}

func (p *gearPaste) read(text string) {
	p.found = p.lists.ReadGear(text)
	p.preview.Show(len(p.found), func(i int) view.Row { return p.row(p.found[i]) })
}

func (p *gearPaste) row(found kit.Finding) view.Row {
	if found.Mistake != nil {
		cause := view.Problem(found.Mistake)
		return view.Row{Icon: theme.ErrorIcon(), Ink: widgets.Harm, Name: fmt.Sprint("Line ", found.Line), Detail: cause, Hint: cause}
	}
	if found.Items == nil {
		return coinsLine(found.Loot)
	}
	item := found.Items[0]
	line := Line(item)
	line.Detail = words.Joined(" · ", words.When(!found.Listed, "Not on the lists"), words.When(item.Weight > 0, kit.Pounds(item.Weight)), item.Price.Short(), line.Detail)
	if found.Near != "" {
		line.Detail += ". Did you mean " + found.Near + "?"
		line.Buttons = append(line.Buttons, view.Press("Use that", "", func() { p.accept(found) }))
	}
	return line
}

// accept writes the listed name in place of the typed one, so that the text still says what will be kept.
func (p *gearPaste) accept(found kit.Finding) {
	lines := strings.Split(p.field.Text, "\n")
	if found.Line <= len(lines) {
		lines[found.Line-1] = found.Accepted(lines[found.Line-1])
	}
	p.field.Set(strings.Join(lines, "\n"))
	p.read(p.field.Text)
}

func coinsLine(coins kit.Loot) view.Row {
	return view.Row{Icon: widgets.SackIcon, Ink: widgets.Gold, Name: coins.DescribeCoins(), Detail: "Coins" + words.When(coins.CoinDice != nil, ", rolled when they are given")}
}

func (a *adder) offerCoins(coins kit.Loot) view.Row {
	line := coinsLine(coins)
	line.Open = func() { a.did("Added "+coins.DescribeCoins()+".", a.TakeLoot(coins)) }
	line.Buttons = append(line.Buttons, view.Press("Add", "", line.Open))
	return line
}
