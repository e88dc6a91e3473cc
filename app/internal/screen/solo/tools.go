package solo

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/solo"
	"unbowed/widgets"
)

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
