package heroview

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// editor gathers fields, of which only those that the player changed become edits.
type editor struct {
	reads []func() (action.Edit, error)
}

func (e *editor) text(field *widgets.Entry, was string, edit func(string) (action.Edit, error)) *widgets.Entry {
	field.Set(was)
	shown := field.Text
	e.reads = append(e.reads, func() (action.Edit, error) {
		if field.Text == shown {
			return nil, nil
		}
		return edit(field.Text)
	})
	return field
}

func (e *editor) number(label, name string, was int, edit func(int) action.Edit) fyne.CanvasObject {
	return widgets.Labelled(label, e.text(widgets.NewNumberEntry(""), words.Number(was), func(text string) (action.Edit, error) {
		n, err := view.NumberFor(name, text)
		if err != nil {
			return nil, err
		}
		return edit(n), nil
	}))
}

// when adds an edit for a control that is no text field.
func (e *editor) when(changed func() bool, edit func() action.Edit) {
	e.reads = append(e.reads, func() (action.Edit, error) {
		if !changed() {
			return nil, nil
		}
		return edit(), nil
	})
}

func (e *editor) edits() (edits action.Edits, _ error) {
	for _, read := range e.reads {
		edit, err := read()
		if err != nil {
			return nil, err
		}
		if edit != nil {
			edits = append(edits, edit)
		}
	}
	return edits, nil
}

func section(title string, fields ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(4, append([]fyne.CanvasObject{widgets.NewText(title, widgets.Strong)}, fields...)...)
}

// Edit opens the form for the character's name and numbers. All its changes make one step.
func (p *Panel) Edit() {
	e, c := &editor{}, p.hero.Record.State
	name := e.text(widgets.NewEntry(""), c.Name, func(text string) (action.Edit, error) { return action.SetName{Name: text}, nil })
	scores := widgets.Grid(8, 50, widgets.SmallGap)
	for _, attribute := range ruleset.Attributes() {
		scores.Objects = append(scores.Objects, e.number(attribute.Short(), attribute.Name(), c.Attributes[attribute],
			func(n int) action.Edit { return action.SetAttribute{Attribute: attribute, Score: n} }))
	}
	targets := widgets.Grid(3, 50, widgets.SmallGap)
	for _, save := range character.Saves() {
		targets.Objects = append(targets.Objects, e.number(save.Name(), "the "+save.Name()+" save", c.SaveTargets[save],
			func(n int) action.Edit { return action.SetSaveTarget{Save: save, Target: n} }))
	}
	fields := []fyne.CanvasObject{
		section("Name", name), section("Attributes, before caps and injuries", scores),
		widgets.Grid(2, 220, 20, section("Save targets", targets), section("Points now", p.editPoints(e))),
	}
	if !c.IsConstruct() {
		fields = append(fields, p.editOrientation(e))
	}
	p.openEditor(e, widgets.Form{Title: "Edit the character", Width: 680, Focus: name, Fields: fields})
}

func (p *Panel) openEditor(e *editor, form widgets.Form) *widgets.Dialog {
	form.Confirm, form.Submit = "Apply", func() string {
		edits, err := e.edits()
		if err == nil && len(edits) > 0 {
			err = p.hero.Do(edits)
		}
		return view.Problem(err)
	}
	return p.ui.Ask(form)
}

func (p *Panel) editPoints(e *editor) fyne.CanvasObject {
	points := widgets.Grid(4, 96, widgets.SmallGap)
	for _, pool := range p.valor.Pools() {
		points.Add(e.number(pool.Title, pool.Name, pool.Current, pool.Set))
	}
	return points
}

func (p *Panel) editOrientation(e *editor) fyne.CanvasObject {
	c := p.hero.Record.State
	orientation := e.text(widgets.NewEntry("Not given"), string(c.Orientation), func(text string) (action.Edit, error) {
		return action.SetOrientation{Orientation: ruleset.Orientation(text)}, nil
	})
	private := widgets.NewCheck("Keep it off sheets and copies", nil)
	private.Set(c.PrivateOrientation)
	e.when(func() bool { return private.Ticked() != c.PrivateOrientation },
		func() action.Edit { return action.SetPrivateOrientation{Private: private.Ticked()} })
	return section("Orientation", widgets.Row(20, widgets.Grow(orientation), widgets.Wide(290, private.View)))
}
