package heroview

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// changes gathers fields, of which only those that the player changed become edits.
type changes struct {
	reads []func() (action.Edit, error)
}

func (e *changes) text(field *widgets.Entry, was string, edit func(string) (action.Edit, error)) *widgets.Entry {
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

func (e *changes) number(label, name string, was int, edit func(int) action.Edit) fyne.CanvasObject {
	return widgets.Labelled(label, e.text(widgets.NewNumberEntry(""), words.Number(was), func(text string) (action.Edit, error) {
		n, err := view.NumberFor(name, text)
		if err != nil {
			return nil, err
		}
		return edit(n), nil
	}))
}

// when adds an edit for a control that is no text field.
func (e *changes) when(changed func() bool, edit func() action.Edit) {
	e.reads = append(e.reads, func() (action.Edit, error) {
		if !changed() {
			return nil, nil
		}
		return edit(), nil
	})
}

func (e *changes) edits() (edits action.Edits, _ error) {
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

// Edit opens the form for the character's name and numbers. All its changes make one step.
func (p *Panel) Edit() {
	e, c, s := &changes{}, p.hero.Record.State, p.hero.Sheet
	name := e.text(widgets.NewEntry(""), c.Name, func(text string) (action.Edit, error) { return action.SetName{Name: text}, nil })
	scores := widgets.Grid(8, 50, widgets.SmallGap)
	for _, attribute := range kit.Attributes() {
		scores.Objects = append(scores.Objects, e.number(attribute.Short(), attribute.Name(), c.Attributes[attribute],
			func(n int) action.Edit { return action.SetAttribute{Attribute: attribute, Score: n} }))
	}
	targets := widgets.Grid(3, 50, widgets.SmallGap)
	for _, save := range s.Saves() {
		targets.Objects = append(targets.Objects, e.number(s.SaveName(save), "the "+s.SaveName(save)+" save", s.SaveTarget(save).Total(),
			func(n int) action.Edit { return action.SetSaveTarget{Save: save, Target: n} }))
	}
	fields := []fyne.CanvasObject{
		editor.Section("Name", name), editor.Section("Attributes, before the race, caps and injuries", scores),
		widgets.Grid(2, 220, 20, editor.Section("Save targets", targets), editor.Section("Points now", p.editPoints(e))),
		p.editTallies(e),
	}
	if !c.IsConstruct() {
		fields = append(fields, p.editOrientation(e))
	}
	p.openEditor(e, widgets.Form{Title: "Edit the character", Width: 680, Focus: name, Fields: fields}).Also("Correct a mistake…", func() string {
		problem := p.applyChanges(e)
		if problem == "" {
			p.ui.Soon(p.AskCorrection)
		}
		return problem
	})
}

func (p *Panel) editTallies(e *changes) fyne.CanvasObject {
	tallies := widgets.Grid(4, 70, widgets.SmallGap)
	for _, tally := range action.Tallies() {
		label := cmp.Or(map[action.Tally]string{action.Weight: "Weight, lb"}[tally], words.Capital(tally.Name()))
		was := tally.Of(p.hero.Record.State)
		tallies.Add(widgets.Labelled(label, e.text(widgets.NewNumberEntry(""), words.Number(was), func(text string) (action.Edit, error) {
			n, err := view.NumberFor(tally.Name(), text)
			if strings.HasPrefix(strings.TrimSpace(text), "+") {
				n += was
			}
			return action.SetTally{Tally: tally, Value: n}, err
		})))
	}
	return editor.Section("Before gear and effects; +40 adds 40", tallies)
}

func (p *Panel) openEditor(e *changes, form widgets.Form) *widgets.Dialog {
	form.About = view.Editing(p.hero, form.Title)
	form.Confirm, form.Submit = "Apply", func() string { return p.applyChanges(e) }
	return p.ui.Ask(form)
}

func (p *Panel) applyChanges(e *changes) (problem string) {
	edits, err := e.edits()
	if err == nil && len(edits) > 0 {
		err = p.hero.Do(edits)
	}
	return view.Problem(err)
}

func (p *Panel) editPoints(e *changes) fyne.CanvasObject {
	points := widgets.Grid(4, 96, widgets.SmallGap)
	for _, pool := range p.valor.Pools() {
		points.Add(e.number(pool.Title, pool.Name, pool.Current, pool.Set))
	}
	return points
}

func (p *Panel) editOrientation(e *changes) fyne.CanvasObject {
	c := p.hero.Record.State
	orientation := e.text(widgets.NewEntry("Not given"), string(c.Orientation), func(text string) (action.Edit, error) {
		return action.SetOrientation{Orientation: ruleset.Orientation(text)}, nil
	})
	private := widgets.NewCheck("Keep it off sheets and copies", nil)
	private.Set(c.PrivateOrientation)
	e.when(func() bool { return private.Ticked() != c.PrivateOrientation },
		func() action.Edit { return action.SetPrivateOrientation{Private: private.Ticked()} })
	return editor.Section("Orientation", widgets.Row(20, widgets.Grow(orientation), widgets.Wide(290, private.View)))
}
