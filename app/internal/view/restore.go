package view

import (
	"cmp"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// Ask opens a form. One with a subject keeps a draft until it is submitted, and gives back any that was left.
func (ui *UI) Ask(form widgets.Form) *widgets.Dialog {
	if form.About.Key == "" {
		return widgets.ShowDialog(ui.Window.Canvas(), form)
	}
	f := &keptForm{ui: ui, watched: watched{fields: form.Fields}}
	f.begin(form.About)
	if left, has := ui.drafts.kept[f.subject.Key]; has {
		form.Fields = slices.Concat([]fyne.CanvasObject{f.offer(left)}, form.Fields)
	}
	dialog := widgets.ShowDialog(ui.Window.Canvas(), form)
	ui.watch(&f.watched)
	dialog.OnClosed = func(submitted bool) {
		ui.KeepTyped()
		ui.unwatch(&f.watched)
		if submitted {
			ui.DropDraft(f.subject)
		}
	}
	return dialog
}

// keptForm is an open form that keeps a draft.
type keptForm struct {
	ui *UI
	watched

	notice *widgets.Text
	button *widgets.Button
}

// offer restores a draft, unless that could overwrite what the player has not seen, and gives the line that says so.
func (f *keptForm) offer(left store.Typed) fyne.CanvasObject {
	f.notice, f.button = widgets.NewText("", widgets.Body.In(widgets.Gold)), widgets.NewButton("", nil)
	if f.subject.New || maps.Equal(left.Start, f.start) {
		f.restore(left.Entered)
	} else {
		changes := maps.Clone(left.Entered)
		maps.DeleteFunc(changes, func(name, value string) bool {
			was, had := left.Start[name]
			return had && was == value
		})
		f.say("This has changed since you left a draft of it.", nil, "Bring back my changes", func() { f.restore(changes) })
	}
	return widgets.Row(widgets.Gap, widgets.Grow(f.notice), f.button)
}

func (f *keptForm) restore(values widgets.Entered) {
	f.say("Your draft is restored.", f.subject.Fill(values, f.fields...), "Start afresh", f.startAfresh)
}

func (f *keptForm) startAfresh() {
	left := f.read()
	err := f.subject.Fill(f.start, f.fields...)
	f.clean = f.read()
	f.ui.DropDraft(f.subject)
	f.say("The draft is set aside.", err, "Bring it back", func() { f.restore(left) })
	f.button.SpurnDoubleClick()
}

func (f *keptForm) say(news string, err error, label string, act func()) {
	f.notice.Set(cmp.Or(Problem(err), news))
	f.button.SetLabel(label)
	f.button.OnTapped = act
}
