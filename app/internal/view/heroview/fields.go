package heroview

import (
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// numberField shows a number of the character, and edits it when the player moves on.
type numberField struct {
	*widgets.Entry
	name   string
	value  int
	edit   func(int) action.Edit
	typing bool
}

func (p *Panel) newNumberField() *numberField {
	f := &numberField{Entry: widgets.NewNumberEntry("")}
	f.OnTyped = func(string) { f.typing = true }
	f.OnLeft = func() {
		if !f.typing {
			return
		}
		f.typing = false
		n, err := view.NumberFor(f.name, f.Text)
		if err == nil && n != f.value {
			err = p.hero.Do(f.edit(n))
		}
		p.ui.Refuse(err)
		f.Set(words.Number(f.value))
	}
	f.OnEnter = f.OnLeft
	return f
}

func (f *numberField) show(name string, value int, edit func(int) action.Edit) {
	f.name, f.value, f.edit = name, value, edit
	if !f.typing {
		f.Set(words.Number(value))
	}
}

// textField edits some text of the character with each key.
func (p *Panel) textField(field *widgets.Entry, read func() string, edit func(string) action.Edit) *widgets.Entry {
	field.OnTyped = func(text string) { p.ui.Refuse(p.hero.Type(edit(text))) }
	field.OnLeft = func() { p.hero.StopTyping() }
	p.onShow(func() { field.Set(read()) })
	return field
}
