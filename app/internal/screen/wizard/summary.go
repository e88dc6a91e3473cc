package wizard

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

var summarySteps = []creation.Step{
	creation.HitPoints, creation.Spirit, creation.Empathy, creation.Hand, creation.Orientation, creation.Fortune, creation.Valor,
}

// summary is the character so far.
type summary struct {
	view          fyne.CanvasObject
	avatar        *view.Face
	name, kind    *widgets.Text
	scores        map[kit.Attribute]*widgets.Text
	titles, facts map[creation.Step]*widgets.Text
	lines         map[creation.Step]fyne.CanvasObject
}

func newSummary(ui *view.UI) *summary {
	m := &summary{
		avatar: view.NewFace(ui, 44), name: widgets.NewText("", widgets.Heading).Lines(2), kind: widgets.NewText("", widgets.Small),
		scores: make(map[kit.Attribute]*widgets.Text),
		lines:  make(map[creation.Step]fyne.CanvasObject),
		titles: make(map[creation.Step]*widgets.Text), facts: make(map[creation.Step]*widgets.Text),
	}
	scores := widgets.Grid(4, 40, widgets.SmallGap)
	for _, attribute := range kit.Attributes() {
		m.scores[attribute] = widgets.NewText("", widgets.Score).Aligned(fyne.TextAlignCenter)
		scores.Objects = append(scores.Objects,
			widgets.Column(0, widgets.NewText(attribute.Short(), widgets.Small).Aligned(fyne.TextAlignCenter), m.scores[attribute]))
	}
	lines := widgets.Column(widgets.Gap, widgets.Row(10, m.avatar.Avatar, widgets.Grow(widgets.Column(0, m.name, m.kind))), scores, widgets.Rule())
	for _, step := range summarySteps {
		m.titles[step], m.facts[step] = widgets.NewLabel("", widgets.Body), widgets.NewText("", widgets.Strong).Lines(4).Aligned(fyne.TextAlignTrailing)
		m.lines[step] = widgets.TopRow(widgets.Gap, m.titles[step], widgets.Grow(m.facts[step]))
		lines.Objects = append(lines.Objects, m.lines[step])
	}
	m.view = widgets.BareCard(widgets.Grow(widgets.NewScroller(widgets.CardMargin, lines).View))
	return m
}

func (m *summary) show(w *draft) {
	s := w.build.Sheet
	m.avatar.Show(w.likeness())
	m.name.Set(cmp.Or(s.Name(), "No name yet"))
	m.kind.Say(s.Summary())
	for attribute, text := range m.scores {
		if score := s.Score(attribute); score > 0 {
			text.Set(words.Number(score))
		} else {
			text.Set("–")
		}
	}
	for _, step := range summarySteps {
		title, fact, style := widgets.Body, w.build.Outcome(step), widgets.Strong
		switch {
		case !w.done(step):
			title, fact, style = widgets.Body.In(widgets.Dim), "–", widgets.Body.In(widgets.Dim)
		case step == w.At:
			style = style.In(widgets.Gold)
		}
		widgets.Reveal(step.On(w.rs), m.lines[step])
		m.titles[step].Set(w.build.Title(step))
		m.titles[step].Restyle(title)
		m.facts[step].Set(fact)
		m.facts[step].Restyle(style)
	}
}
