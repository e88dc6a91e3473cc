package solo

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// page is what one tab shows.
type page struct {
	name string
	view fyne.CanvasObject
}

func (s *Screen) newTabs(pages ...page) (*widgets.Choice[page], fyne.CanvasObject) {
	holder := widgets.Grow()
	for _, p := range pages {
		holder.Objects = append(holder.Objects, p.view)
	}
	widgets.Front(holder, pages[0].view)
	return widgets.NewTabs(func(p page) {
		widgets.Front(holder, p.view)
		s.desk.Settle()
	}, widgets.Options(pages, func(p page) string { return p.name })...), holder
}

// newTools is the card of tabs under the oracle.
func (s *Screen) newTools() fyne.CanvasObject {
	threads, people, clocks := page{"Threads", s.newThreads()}, page{"People", s.newPeople()}, page{"Clocks", s.newClocks()}
	tabs, pages := s.newTabs(page{"Prompts", s.newPrompts()}, threads, people, clocks)
	s.tools = tabs
	s.onShow(func() {
		game := s.game()
		for p, count := range map[page]int{threads: len(game.OpenThreads()), people: len(game.People), clocks: len(game.Clocks)} {
			aside := ""
			if count > 0 {
				aside = words.Number(count)
			}
			tabs.Button(p).SetAside(aside)
		}
	})
	return widgets.BareCard(widgets.Inset(tabs.View), pages)
}

func scrolled(rows ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.NewScroller(widgets.CardMargin, widgets.Column(8, rows...)).View
}

// list lays out a tab: what scrolls, over what adds to it.
func list(foot fyne.CanvasObject, rows ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(8, widgets.Grow(scrolled(rows...)), widgets.Inset(foot))
}

// adder is a field whose words become a move on Enter. Refused words stay in it.
func (s *Screen) adder(placeholder string, move func(text string) solo.Move, between ...fyne.CanvasObject) fyne.CanvasObject {
	field := widgets.NewEntry(placeholder)
	field.OnEnter = func() {
		if s.do(move(field.Text)) {
			field.Set("")
		}
	}
	row := widgets.Row(widgets.SmallGap, widgets.Grow(field))
	row.Objects = append(append(row.Objects, between...), widgets.NewButton("Add", field.OnEnter))
	return row
}

// button makes a move, and is blocked whenever the rules would refuse it.
func (s *Screen) button(label string, m solo.Move) *widgets.Button {
	button := widgets.NewButton(label, func() { s.do(m) })
	s.onShow(func() { s.guard(button, m) })
	return button
}

func (s *Screen) guard(button *widgets.Button, m solo.Move) {
	button.Block(desk.Problem(solo.Check(s.game(), m)))
}

// ask opens a form that ends in a move.
func (s *Screen) ask(form widgets.Form, read func() solo.Move) *widgets.Dialog {
	form.Submit = func() string { return desk.Problem(s.try(read())) }
	return s.desk.Ask(form)
}

// amend is ask for something on a list, which can be removed instead.
func (s *Screen) amend(form widgets.Form, read func() solo.Move, remove solo.Move) *widgets.Dialog {
	form.Confirm = "Keep"
	dialog := s.ask(form, read)
	dialog.Also("Remove", func() string { return desk.Problem(s.try(remove)) })
	return dialog
}

func editButton(what string, edit func()) *widgets.Button {
	return widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit or remove this "+what, edit)
}

func entryOf(placeholder, text string) *widgets.Entry {
	field := widgets.NewEntry(placeholder)
	field.Set(text)
	return field
}

func small(text string) *widgets.Text { return widgets.NewText(text, widgets.Small) }

func centred(text string, style widgets.Style) *widgets.Text {
	return widgets.NewText(text, style).Aligned(fyne.TextAlignCenter)
}
