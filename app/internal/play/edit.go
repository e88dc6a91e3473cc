package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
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
		n, err := numberFor(name, text)
		if err != nil {
			return nil, err
		}
		return edit(n), nil
	}))
}

// numberFor reads a typed number, and names its field in a refusal.
func numberFor(name, text string) (int, error) {
	n, err := words.ParseNumber(text)
	if err != nil {
		return 0, fmt.Errorf("for %s, %w", name, err)
	}
	return n, nil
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
func (s *Screen) Edit() {
	e, c := &editor{}, s.hero.Record.State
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
		widgets.Grid(2, 220, 20, section("Save targets", targets), section("Points now", s.editPoints(e))),
	}
	if !c.IsConstruct() {
		fields = append(fields, s.editOrientation(e))
	}
	s.openEditor(e, widgets.Form{Title: "Edit the character", Width: 680, Focus: name, Fields: fields})
}

func (s *Screen) openEditor(e *editor, form widgets.Form) *widgets.Dialog {
	form.Confirm, form.Submit = "Apply", func() string {
		edits, err := e.edits()
		if err == nil && len(edits) > 0 {
			err = s.try(edits)
		}
		return desk.Problem(err)
	}
	return s.desk.Ask(form)
}

func (s *Screen) editPoints(e *editor) fyne.CanvasObject {
	sheet, c := s.hero.Sheet, s.hero.Record.State
	body := words.Capital(sheet.Body.Name())
	if c.IsConstruct() {
		body = "Structural"
	}
	points := widgets.Grid(4, 50, widgets.SmallGap,
		e.number(body, sheet.Body.Name(), c.HitPoints, func(n int) action.Edit { return action.SetHitPoints{Points: n} }))
	if c.HasHealth() {
		points.Add(e.number("Health", "Health", c.Momentum.Health.Now, func(n int) action.Edit { return action.SetHealth{Points: n} }))
	}
	if c.HasSoul() {
		points.Objects = append(points.Objects,
			e.number("Spirit points", "spirit points", c.SpiritPoints, func(n int) action.Edit { return action.SetSpirit{Points: n} }))
	}
	if c.Valor.System != character.NoValor {
		points.Objects = append(points.Objects,
			e.number("Valor", "Valor", c.Valor.Points, func(n int) action.Edit { return action.SetValor{Points: n} }))
	}
	return points
}

func (s *Screen) editOrientation(e *editor) fyne.CanvasObject {
	c := s.hero.Record.State
	orientation := e.text(widgets.NewEntry("Not given"), string(c.Orientation), func(text string) (action.Edit, error) {
		return action.SetOrientation{Orientation: ruleset.Orientation(text)}, nil
	})
	private := widgets.NewCheck("Keep it off sheets and copies", nil)
	private.Set(c.PrivateOrientation)
	e.when(func() bool { return private.Ticked() != c.PrivateOrientation },
		func() action.Edit { return action.SetPrivateOrientation{Private: private.Ticked()} })
	return section("Orientation", widgets.Row(20, widgets.Grow(orientation), widgets.Wide(290, private.View)))
}
