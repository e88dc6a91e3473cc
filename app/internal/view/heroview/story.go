package heroview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const storyTab view.Tab = "Story"

// Story is who the character is, and their notes.
func (p *Panel) Story() Page {
	return p.page(storyTab, func() fyne.CanvasObject {
		state := func() character.Character { return p.hero.Record.State }
		notes := p.textField(widgets.NewNotesEntry("Anything to remember. It prints on the sheet.", 4),
			func() string { return state().Notes }, func(text string) action.Edit { return action.SetNotes{Notes: text} })
		background := p.textField(widgets.NewNotesEntry("Where they come from.", 4),
			func() string { return state().Background }, func(text string) action.Edit { return action.SetBackground{Background: text} })
		particulars := view.Small("")
		p.onShow(func() { particulars.Set(describe(p.hero.Sheet)) })
		return view.Scrolled(p.newDetails(),
			widgets.Grid(2, 180, widgets.Gap, widgets.Labelled("Notes", notes), widgets.Labelled("Background", background)), particulars)
	}, nil)
}

func (p *Panel) newDetails() fyne.CanvasObject {
	facts, rewarded := widgets.Grid(3, 130, widgets.SmallGap), widgets.Column(widgets.SmallGap)
	for _, detail := range character.Details() {
		read := func() string { return p.hero.Record.State.Details[detail] }
		field := p.textField(widgets.NewEntry(""), read, func(text string) action.Edit { return action.SetDetail{Detail: detail, Text: text} })
		if !slices.Contains(character.RewardedDetails(), detail) {
			facts.Add(widgets.Labelled(detail.Name(), widgets.Row(2, widgets.Grow(field), p.newChoices(detail))))
			continue
		}
		award := widgets.NewButton("", nil)
		award.Hint("The GM's award for playing it, even at a cost")
		p.onShow(func() {
			p.offer(award, "Played it", action.Earn{For: action.Award, Amount: 1, Remark: words.Shorten(read(), 100)})
			award.SetAside("+1 Valor")
			widgets.Reveal(p.Buys() && read() != "", award)
		})
		rewarded.Add(lineOf(view.Caption(detail.Name()), widgets.Row(widgets.SmallGap, widgets.Grow(field), award)))
	}
	return widgets.Column(8, rewarded, facts)
}

// newChoices drops down what the rules offer for a detail, if they offer anything.
func (p *Panel) newChoices(detail character.Detail) fyne.CanvasObject {
	button := widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, choice := range detail.Choices(p.hero.Rules) {
			items = append(items, p.item(choice, action.SetDetail{Detail: detail, Text: choice}))
		}
		return items
	})
	button.Hint("Choose the " + string(detail))
	p.onShow(func() { widgets.Reveal(len(detail.Choices(p.hero.Rules)) > 0, button) })
	return button
}

// describe gives the day counts, the hand, and the orientation if there is one.
func describe(s sheet.Sheet) string {
	c := s.Character
	text := fmt.Sprintf("Day %d · peace %d/%d · in bed %d/%[3]d", c.Calendar.Days+1, c.Calendar.Peace, character.Week, c.Calendar.BedRest)
	if hands := s.Hands(); hands != "" {
		text += " · " + hands
	}
	if orientation := words.OneLine(string(c.Orientation)); orientation != "" {
		text += "\nOrientation: " + orientation
		if c.PrivateOrientation {
			text += " (private)"
		}
	}
	return text
}
