package ordeal

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// card keeps an earlier beat in sight.
type card struct {
	die                      *widgets.Die
	overline, headline, text *widgets.Text
}

func newCard(int) (card, fyne.CanvasObject) {
	c := card{widgets.NewDie(52), widgets.NewText("", widgets.Overline).Lines(1), widgets.NewText("", widgets.Heading).Lines(2), view.Small("").Lines(2)}
	return c, widgets.PaddedCard(10, 5, widgets.Row(10, c.die, widgets.Grow(widgets.Column(0, c.overline, c.headline, c.text))))
}

func (c card) show(place int, m moment, compact bool) {
	showDie(c.die, m)
	c.overline.Set(fmt.Sprintf("%d · %s", place, strings.ToUpper(m.overline)))
	c.headline.Set(m.headline)
	style := widgets.Heading
	if compact {
		style, m.text = widgets.Caption, ""
	}
	c.headline.Restyle(style.In(m.ink))
	c.text.Say(m.text)
}

func showDie(die *widgets.Die, m moment) {
	die.Set(m.die.Sides, m.die.Face)
	die.Tone(m.ink)
	die.Void(m.void)
	widgets.Reveal(m.die.Sides > 0, die)
}

// cell is a row of the Maiming table.
type cell struct {
	panel      *widgets.Panel
	face, name *widgets.Text
}

func newCell(int) (cell, fyne.CanvasObject) {
	c := cell{widgets.NewPanel(widgets.Surface), view.Centred("", widgets.Score), view.Centred("", widgets.Small).Lines(3)}
	return c, widgets.Stack(c.panel, widgets.Pad(2, 3, widgets.Column(0, c.face, c.name)))
}

// show lights the cell in an ink, or for the empty one leaves it dim.
func (c cell) show(face int, name string, lit widgets.Ink) {
	ink, fill, style := widgets.Dim, widgets.Surface, widgets.Small
	if lit != "" {
		ink, fill, style = lit, widgets.Wash(lit), widgets.Small.In(widgets.Plain)
	}
	c.panel.Fill(fill)
	c.panel.Outline(lit)
	c.face.Set(words.Number(face))
	c.face.Restyle(widgets.Score.In(ink))
	c.name.Set(name)
	c.name.Restyle(style)
}

// deathSaves counts the successes and the failures.
type deathSaves struct {
	view                fyne.CanvasObject
	successes, failures *widgets.Pips
}

func newDeathSaves() deathSaves {
	d := deathSaves{successes: widgets.NewPips(34), failures: widgets.NewPips(34)}
	d.successes.Tone(widgets.Good)
	d.failures.Tone(widgets.Harm)
	d.view = widgets.Centre(widgets.Row(widgets.Gap, widgets.NewLabel("Successes", widgets.Heading.In(widgets.Good)), d.successes,
		widgets.Wide(40), d.failures, widgets.NewLabel("Failures", widgets.Heading.In(widgets.Harm))))
	return d
}

func (d deathSaves) show(saves character.DeathSaves) {
	d.successes.Set(saves.Successes, character.DeathSavesToSettle)
	d.failures.Set(saves.Failures, character.DeathSavesToSettle)
}
