package solo

import (
	"fyne.io/fyne/v2"

	"unbowed/widgets"
)

// side is the columns beside the story, which take turns so that the story stays wide.
type side struct {
	tabs                *widgets.Choice[fyne.CanvasObject]
	oracle, hero, fight fyne.CanvasObject
	// wide has room for the hero beside either of the others.
	wide, fighting bool
}

func (s *Screen) newSide() *side {
	d := &side{
		hero: widgets.Stretch(352, 0.3, s.newHero()), fight: widgets.Stretch(450, 0.3, s.newFight()),
		oracle: widgets.Stretch(352, 0.3, widgets.Column(widgets.Gap, s.newOracle(), widgets.Grow(s.newTools()))),
	}
	d.tabs = widgets.NewTabs(func(fyne.CanvasObject) { d.arrange() }, widgets.Option[fyne.CanvasObject]{Value: d.oracle, Label: "Oracle"},
		widgets.Option[fyne.CanvasObject]{Value: d.hero, Label: "Character"}, widgets.Option[fyne.CanvasObject]{Value: d.fight, Label: "Fight"})
	d.tabs.Set(d.oracle)
	s.onShow(func() { d.follow(s.fighting()) })
	return d
}

// follow turns to a fight as it begins, and back as it ends.
func (d *side) follow(fighting bool) {
	if fighting == d.fighting {
		return
	}
	d.fighting = fighting
	if fighting {
		d.open(d.fight)
	} else {
		d.open(d.oracle)
	}
}

func (d *side) open(column fyne.CanvasObject) {
	d.tabs.Set(column)
	d.arrange()
}

func (d *side) resize(size fyne.Size) {
	const roomForTwo = 1500
	d.wide = size.Width >= roomForTwo
	d.arrange()
}

func (d *side) arrange() {
	if d.wide && d.tabs.Value() == d.hero {
		d.tabs.Set(d.oracle)
	}
	open := d.tabs.Value()
	widgets.Reveal(!d.wide || d.fighting, d.tabs.View)
	widgets.Reveal(!d.wide, d.tabs.Button(d.hero))
	widgets.Reveal(d.fighting, d.tabs.Button(d.fight))
	widgets.Reveal(open == d.oracle, d.oracle)
	widgets.Reveal(open == d.fight, d.fight)
	widgets.Reveal(open == d.hero || d.wide, d.hero)
}
