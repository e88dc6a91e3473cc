package solo

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newTools is the card of tabs under the oracle.
func (s *Screen) newTools() fyne.CanvasObject {
	const clocks view.Tab = "Clocks"
	s.tools = view.NewTabs(view.Page{Name: "Prompts", View: s.newPrompts()},
		view.Page{Name: notebookview.Tab, View: s.newNotebook()}, view.Page{Name: clocks, View: s.newClocks()})
	s.onShow(func() {
		game := s.game()
		for tab, count := range map[view.Tab]int{notebookview.Tab: len(game.Notebook), clocks: len(game.Clocks)} {
			s.tools.Button(tab).SetAside(view.Unless(count == 0, words.Number(count)))
		}
	})
	return s.tools.Card()
}

// list lays out a tab: what scrolls, over what adds to it.
func list(foot fyne.CanvasObject, rows ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(8, widgets.Grow(view.Scrolled(rows...)), widgets.Inset(foot))
}

// adder is a field whose words become a move on Enter. Refused words stay in it.
func (s *Screen) adder(placeholder string, move func(text string) solo.Move, between ...fyne.CanvasObject) fyne.CanvasObject {
	field := widgets.NewEntry(placeholder)
	kept := s.ui.KeepField(field)
	s.onShow(func() { kept.Open(view.Making(s.campaign, placeholder), "") })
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
	button.Block(view.Problem(solo.Check(s.game(), m)))
}

// ask opens a form that ends in a move.
func (s *Screen) ask(form widgets.Form, read func() solo.Move) *widgets.Dialog {
	form.About = cmp.Or(form.About, view.Making(s.campaign, form.Title))
	form.Submit = func() string { return view.Problem(s.try(read())) }
	return s.ui.Ask(form)
}

// amend is ask for something on a list, which can be removed instead.
func (s *Screen) amend(form widgets.Form, read func() solo.Move, remove solo.Move) {
	form.Confirm = "Keep"
	dialog := s.ask(form, read)
	dialog.Also("Remove", func() string { return view.Problem(s.try(remove)) })
}

func editButton(what string, edit func()) *widgets.Button {
	return widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit or remove this "+what, edit)
}
