package widgets

import "fyne.io/fyne/v2"

// Dialog is a form over the window. Enter confirms it and Escape closes it.
type Dialog struct {
	surface fyne.Canvas
	stage   *Stage
	opener  fyne.Focusable
	problem *Text
	aside   fyne.CanvasObject
	buttons *fyne.Container
	closed  bool
	// Confirm is the main button, if there is one.
	Confirm *Button
	// Cancel closes the dialog.
	Cancel *Button
	// OnClosed hears whether the dialog closed by being submitted.
	OnClosed func(submitted bool)
}

// Form is what a dialog holds.
type Form struct {
	Title string
	// About is what the form keeps its draft under.
	About  Subject
	Width  float32
	Fields []fyne.CanvasObject
	// Footer, if any, stays in view while the fields scroll.
	Footer fyne.CanvasObject
	// Aside, if any, stays in view beside the buttons. A problem takes its place.
	Aside fyne.CanvasObject
	// Confirm labels the main button. Without it, the dialog can only be closed.
	Confirm string
	// Grave marks a form that spends or deletes as it stands. It opens on Cancel.
	Grave bool
	// Submit gives a problem to show, or nothing to close the dialog.
	Submit func() (problem string)
	// Focus is where typing goes first; by default, the main button.
	Focus fyne.Focusable
}

// ShowDialog opens a form.
func ShowDialog(surface fyne.Canvas, form Form) *Dialog {
	d := &Dialog{surface: surface, opener: surface.Focused(), problem: NewText("", Body.In(Harm))}
	d.problem.Hide()
	cancel := NewButton("Close", d.Close)
	d.Cancel, d.buttons = cancel, Row(SmallGap, Grow(), cancel)
	var focus fyne.Focusable = cancel
	submit := d.Close
	if form.Confirm != "" {
		submit = func() { d.Try(form.Submit) }
		cancel.SetLabel("Cancel")
		d.Confirm = NewButton(form.Confirm, submit).As(Main)
		d.buttons.Objects = append(d.buttons.Objects, d.Confirm)
		if !form.Grave {
			focus = d.Confirm
		}
	}
	const margin = 20
	fields := NewScroller(margin, Column(Gap, form.Fields...))
	foot := Column(Gap, d.problem, d.buttons)
	if d.aside = form.Aside; d.aside != nil {
		const asideHeight = 44
		foot = Row(Gap, Grow(Tall(asideHeight, d.problem, d.aside)), d.buttons)
	}
	if form.Footer != nil {
		foot = Column(SmallGap, form.Footer, foot)
	}
	panel := NewPanel(Surface)
	panel.outline, panel.weight = Line, 1
	card := Stack(panel, Pad(0, 16, Column(Gap,
		Pad(margin, 0, NewText(form.Title, PageTitle).Lines(2)),
		Grow(fields.View),
		Pad(margin, 0, foot))))
	d.stage = NewStage(Stack(NewBackdrop(scrim), group(floating{max(form.Width, 400), fields}, card)))
	d.stage.onEscape, d.stage.onEnter = d.Close, submit
	d.stage.pages = fields
	surface.Unfocus()
	surface.Overlays().Add(d.stage)
	d.stage.Resize(surface.Size())
	if form.Focus != nil {
		focus = form.Focus
	}
	if field, typed := focus.(*Entry); typed {
		field.ToEnd()
	}
	surface.Focus(focus)
	return d
}

// Also adds a lesser button at the left of the others.
func (d *Dialog) Also(label string, submit func() (problem string)) *Button {
	button := NewButton(label, func() { d.Try(submit) })
	d.buttons.Objects = append([]fyne.CanvasObject{button}, d.buttons.Objects...)
	relayout()
	return button
}

// Try closes the dialog, unless submit finds a problem to show.
func (d *Dialog) Try(submit func() (problem string)) {
	if problem := submit(); problem != "" {
		d.Complain(problem)
		return
	}
	d.close(true)
}

// Shown reports that the dialog has not been closed.
func (d *Dialog) Shown() bool { return !d.closed }

// Close takes the dialog away.
func (d *Dialog) Close() { d.close(false) }

func (d *Dialog) close(submitted bool) {
	if !d.closed && d.OnClosed != nil {
		d.OnClosed(submitted)
	}
	d.closed = true
	d.surface.Overlays().Remove(d.stage)
	giveBack(d.surface, d.opener)
	d.surface.Refresh(d.stage.hints)
}

// floating centres a card that is as tall as its fields need, or the window allows.
type floating struct {
	width  float32
	fields *Scroller
}

func (floating) leastWidth([]fyne.CanvasObject) float32        { return 0 }
func (floating) heightAt([]fyne.CanvasObject, float32) float32 { return 0 }

func (f floating) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(f.width, size.Width-2*Gap)
	height := heightOf(objects[0], width) + max(0, heightOf(f.fields.content, width)-heightOf(f.fields.View, width))
	height = min(height, size.Height-2*Gap)
	place(objects[0], (size.Width-width)/2, (size.Height-height)*0.4, width, height)
}

// Complain shows a problem in a dialog that stays open, or with no words takes it away.
func (d *Dialog) Complain(problem string) {
	d.problem.Say(problem)
	if d.aside != nil {
		Reveal(problem == "", d.aside)
	}
}
