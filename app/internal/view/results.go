package view

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// result is all that a step did to one target.
type result struct {
	journal.Fate
	// of tells members with one name apart.
	of *session.Character
}

// fateOf is what a line tells of a foe, or of a member's save or points. For any other it is empty.
func fateOf(line session.Line) journal.Fate {
	if line.Of == nil {
		return line.Fate
	}
	changed := slices.IndexFunc(line.Figures, func(figure journal.Figure) bool { return figure.Name != "" })
	switch {
	case line.Kind == journal.RollKind && len(line.Figures) > 0 && line.Figures[0].Roll == journal.ToPass:
		return journal.Fate{Whom: line.Of.PartyName(), How: line.Result().Headline}
	case action.SettlesSave(line.Entry):
		return journal.Fate{Whom: line.Of.PartyName(), How: words.When(line.Kind == journal.ValorKind, "spent Valor")}
	case line.Kind == journal.PointsKind && changed >= 0:
		return journal.Fate{Whom: line.Of.PartyName(), What: line.Title, Helped: line.Figures[changed].To > line.Figures[changed].From}
	}
	return journal.Fate{}
}

// withResults moves what a step did to its targets from the small print into columns.
func withResults(said cardText, question session.Question, news []session.Line) cardText {
	if question.Title != "" || len(news) == 0 {
		return said
	}
	var all []result
	for _, line := range news {
		fate := fateOf(line)
		at := slices.IndexFunc(all, func(r result) bool { return r.Whom == fate.Whom && r.of == line.Of })
		if at >= 0 {
			all[at].How, all[at].What = words.Joined(" · ", all[at].How, fate.How), words.Joined(" · ", all[at].What, fate.What)
			all[at].Helped = fate.Helped
		} else if fate.Whom != "" {
			all = append(all, result{fate, line.Of})
		}
	}
	head, rest := session.HeadOf(news)
	if fateOf(head).Whom != "" {
		if len(all) == 1 {
			return said
		}
		// No one target is the headline.
		said, head.Detail = cardText{title: words.Joined(": ", head.Result().For, words.Count(len(all), "target")), ink: widgets.Plain}, ""
	}
	said.results = all
	said.text = InBrief(head, slices.DeleteFunc(rest, func(line session.Line) bool { return fateOf(line).Whom != "" }))
	return said
}

// results is a column for each target. Any that have no room are a press away.
type results struct {
	view    *fyne.Container
	all     []result
	columns *widgets.Repeat[*resultColumn]
	more    *widgets.Button
	room    float32
}

type resultColumn struct{ whom, how, what *widgets.Text }

const resultWidth, resultGap = 108, 7

func newResults(ui *UI) *results {
	r := &results{}
	r.columns = widgets.NewRepeat(widgets.Columns(0), newResultColumn)
	r.more = widgets.NewButton("", func() {
		columns := widgets.NewRepeat(widgets.Flow(widgets.Gap), newResultColumn)
		fillResults(columns, r.all)
		ui.Ask(widgets.Form{Title: "Every result", Width: 680, Fields: []fyne.CanvasObject{columns.View}})
	}).Snug()
	r.view = widgets.Row(0, r.columns.View, r.more)
	return r
}

func newResultColumn(int) (*resultColumn, fyne.CanvasObject) {
	c := &resultColumn{widgets.NewText("", widgets.Overline.In(widgets.Plain)).Lines(2), Small("").Lines(2), widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(2)}
	rule := widgets.Wide(1, widgets.NewBackdrop(widgets.Line))
	return c, widgets.Wide(resultWidth, widgets.Columns(resultGap, rule, widgets.Grow(widgets.Column(-1, c.whom, c.how, c.what))))
}

func fillResults(columns *widgets.Repeat[*resultColumn], all []result) {
	for i, column := range columns.Take(len(all)) {
		column.whom.Set(strings.ToUpper(words.OneLine(all[i].Whom)))
		column.how.Say(words.Capital(all[i].How))
		column.what.Say(all[i].What)
		ink := widgets.Harm
		if all[i].Helped {
			ink = widgets.Good
		}
		column.what.Restyle(widgets.Small.In(ink))
	}
}

func (r *results) show(all []result) {
	r.all = all
	widgets.Reveal(len(all) > 0, r.view)
	r.fit(r.room)
}

// fit shows as many columns as some room holds, and gives the width that they take.
func (r *results) fit(room float32) float32 {
	const roomForMore = 64
	r.room = max(0, room)
	shown, taken := len(r.all), float32(0)
	if float32(shown*resultWidth) > r.room {
		shown, taken = max(0, int(room-roomForMore)/resultWidth), roomForMore
	}
	fillResults(r.columns, r.all[:shown])
	r.more.SetLabel("All " + words.Number(len(r.all)))
	widgets.Reveal(shown < len(r.all), r.more)
	return taken + float32(shown*resultWidth)
}
