package table

import (
	"fmt"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/rules/campaign"
	"unbowed/rules/fight"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const (
	// fightsAtOnce are played unasked, and as many more at each press.
	fightsAtOnce = 200
	// betweenFigures is how long fights are played before the figures are shown again.
	betweenFigures = 300 * time.Millisecond
	tollWidth      = 84
)

// forecastDialog plays a prepared encounter out in the background, for as long as it is open.
type forecastDialog struct {
	ui       *view.UI
	dialog   *widgets.Dialog
	forecast campaign.Forecast
	wanted   int

	verdict, basis *widgets.Text
	progress       *widgets.Gauge
	more           *widgets.Button
	rows           []tollRow
}

type tollRow struct {
	fell, maimed, killed chanceCell
	valor                *widgets.Text
}

// chanceCell is a percentage over its bar.
type chanceCell struct {
	figure *widgets.Text
	bar    *widgets.Gauge
	ink    widgets.Ink
}

func (s *Screen) showForecast(prepared campaign.Prepared) {
	c := s.campaign()
	forecast, err := c.Forecast(prepared)
	if err != nil {
		s.ui.Refuse(err)
		return
	}
	d := &forecastDialog{
		ui: s.ui, forecast: forecast, progress: widgets.NewGauge(widgets.Gold, 3),
		verdict: widgets.NewText("Playing it out…", widgets.Score).Lines(1), basis: view.Small("No fight is over yet.").Lines(1),
	}
	d.more = widgets.NewButton(fmt.Sprintf("Play %d more", fightsAtOnce), d.playMore)
	heads := widgets.Row(widgets.Gap, widgets.Grow())
	for _, title := range []string{"Falls", "Maimed", "Killed", "Valor spent"} {
		heads.Add(widgets.Wide(tollWidth, view.Caption(title)))
	}
	table := widgets.Column(widgets.SmallGap, heads, widgets.Rule())
	for _, toll := range forecast.Tolls {
		table.Add(d.newRow(fightview.Summarize(c, fight.Encounter{}, fight.Place{Fighter: fight.Fighter{Member: toll.Member}})))
	}
	d.dialog = s.ui.Ask(widgets.Form{Title: "Who falls tonight?", Width: 680, Fields: []fyne.CanvasObject{
		view.Small(words.OneLine(prepared.Name) + ": " + prepared.Foes.Describe()).Lines(2),
		widgets.Column(4, widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, d.verdict, d.basis)), d.more), d.progress), table,
		view.Small("Each fights as they now are, with their weapons, powers and potions, and keeps their last Valor for surviving. " +
			"Nobody flees or strikes the fallen, and animals and foes' traits are left out. No file is changed."),
	}})
	d.playMore()
}

func (d *forecastDialog) newRow(member fightview.Summary) fyne.CanvasObject {
	face := view.NewFace(d.ui, 30)
	face.Show(member.Likeness)
	who := widgets.Column(-1, widgets.NewText(member.Name, widgets.Strong).Lines(1), view.Small(member.Subtitle).Lines(1))
	line := widgets.Row(widgets.Gap, face.Avatar, widgets.Grow(widgets.Wide(1, who)))
	addCell := func(ink widgets.Ink) chanceCell {
		cell := chanceCell{widgets.NewLabel("–", widgets.Strong), widgets.NewGauge(ink, 4), ink}
		line.Add(widgets.Wide(tollWidth, widgets.Column(2, cell.figure, cell.bar)))
		return cell
	}
	row := tollRow{addCell(widgets.Plain), addCell(widgets.Harm), addCell(widgets.Harm), widgets.NewLabel("–", widgets.Strong.In(widgets.Gold))}
	line.Add(widgets.Wide(tollWidth, row.valor))
	d.rows = append(d.rows, row)
	return line
}

func (d *forecastDialog) playMore() {
	d.wanted += fightsAtOnce
	d.more.Block("Fights are being played.")
	d.playAside()
}

// playAside asks for one short spell of work at a time, so that closing the dialog leaves nothing running for long.
func (d *forecastDialog) playAside() {
	forecast, wanted := d.forecast, d.wanted
	view.Compute(d.ui, func() (_ campaign.Forecast, err error) {
		for began := time.Now(); err == nil && forecast.Fights < wanted && time.Since(began) < betweenFigures; {
			forecast, err = forecast.PlayAnother()
		}
		return forecast, err
	}, d.take)
}

func (d *forecastDialog) take(forecast campaign.Forecast, err error) {
	if !d.dialog.Shown() {
		return
	}
	if err != nil {
		d.dialog.Close()
		d.ui.Refuse(fmt.Errorf("the fight could not be played out: %w", err))
		return
	}
	d.forecast = forecast
	d.show()
	if forecast.Fights < d.wanted {
		d.playAside()
	} else {
		d.more.Block("")
	}
}

func (d *forecastDialog) show() {
	f := d.forecast
	d.verdict.Set(fmt.Sprintf("The party wins %s, in about %s", wholePercent(f.Average(f.Won)), words.Count(int(math.Round(f.Average(f.Rounds))), "round")))
	// This is twice the standard error of an even chance, which is the least sure.
	margin := 100 / math.Sqrt(float64(f.Fights))
	d.basis.Set(fmt.Sprintf("From %s. By luck alone, a chance may be out by %.0f in 100.", words.Count(f.Fights, "fight"), math.Ceil(margin)))
	d.progress.Set(float64(f.Fights) / float64(d.wanted))
	for i, toll := range f.Tolls {
		d.rows[i].fell.show(f.Average(toll.Fell))
		d.rows[i].maimed.show(f.Average(toll.Maimed))
		d.rows[i].killed.show(f.Average(toll.Killed))
		d.rows[i].valor.Set(fmt.Sprintf("%.2f", f.Average(toll.Valor)))
	}
}

func (c chanceCell) show(chance float64) {
	ink := c.ink
	if chance == 0 {
		ink = widgets.Dim
	}
	c.figure.Set(wholePercent(chance))
	c.figure.Restyle(widgets.Strong.In(ink))
	c.bar.Set(chance)
}

// wholePercent never rounds what did happen to never, or to always.
func wholePercent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
