package fightview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/fight"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// list is the fighters in their order. It draws only the rows in sight.
type list struct {
	*Panel
	view  *fyne.Container
	rows  *widgets.List
	empty *widgets.Text
	made  map[fyne.CanvasObject]*row
	// listed leaves out the folded, unless the foot has been pressed.
	listed   []fight.Place
	folded   fight.Picked
	unfolded bool
	foot     *fyne.Container
	out      *widgets.Text
}

// row is one fighter. A press picks it alone, and its box or Shift adds it to the picks.
type row struct {
	place                        fight.Place
	tile, who                    *widgets.Tile
	picked, turn                 *widgets.Panel
	box                          *widgets.Icon
	initiative                   *widgets.Button
	initiativeCell, armor, gauge fyne.CanvasObject
	face                         *view.Face
	name                         *nameLine
	subtitle, points, class      *widgets.Text
	left                         *widgets.Gauge
	marks                        *badges
	pips                         *widgets.Pips
	valor                        *widgets.Text
	summary                      Summary
	// narrow marks a row with no room for badges or a line of pips.
	narrow bool
}

func (p *Panel) newList() *list {
	l := &list{Panel: p, made: make(map[fyne.CanvasObject]*row), empty: view.Small("Nobody is here yet. Add characters from your roster on the Party tab.")}
	l.rows = widgets.NewList(func() int { return len(l.listed) }, l.newRow, func(i int, made fyne.CanvasObject) { l.fill(l.made[made], l.listed[i]) })
	l.out = view.Small("").Lines(1)
	l.foot = widgets.NewTile("", func() {
		l.unfolded = !l.unfolded
		l.show()
	}).Under(10, 4, widgets.Row(4, widgets.NewIcon(theme.MenuExpandIcon(), widgets.Dim, 14), widgets.Grow(l.out)))
	l.view = widgets.Grow(l.rows, widgets.Column(0, widgets.Pad(10, 8, l.empty)))
	return l
}

func (l *list) show() {
	widgets.Reveal(len(l.places) == 0, l.empty)
	var names []string
	l.listed = nil
	for _, place := range l.places {
		folded := slices.Contains(l.folded, place.Fighter) && l.isOut(place.Fighter)
		if folded {
			names = append(names, l.nameOf(place.Fighter))
		}
		if !folded || l.unfolded {
			l.listed = append(l.listed, place)
		}
	}
	l.out.Set("Out of the fight: " + strings.Join(names, ", "))
	widgets.Reveal(names != nil, l.foot)
	l.rows.Refresh()
}

// fold puts away those who are out of the fight. It waits for the turn to pass, so that no row moves under the pointer.
func (l *list) fold() {
	l.folded = nil
	for _, place := range l.fight().Order {
		if l.isOut(place.Fighter) {
			l.folded = append(l.folded, place.Fighter)
		}
	}
}

// bringIntoView waits for the list to have its size.
func (l *list) bringIntoView(fighter fight.Fighter) {
	l.ui.Soon(func() {
		l.rows.ScrollTo(slices.IndexFunc(l.listed, func(place fight.Place) bool { return place.Fighter == fighter }))
	})
}

// newTile does one thing with a row's fighter, or with Shift adds them to the picks.
func (l *list) newTile(r *row, press func(fight.Fighter)) (tile *widgets.Tile) {
	tile = widgets.NewTile("", func() {
		if tile.Shifted() {
			l.toggle(r.place.Fighter)
		} else {
			press(r.place.Fighter)
		}
	})
	return tile
}

func (l *list) newRow() fyne.CanvasObject {
	const height, roomForValor, roomForBadges = 36, 480, 600
	r := &row{
		picked: widgets.NewBackdrop(widgets.Picked), turn: widgets.NewBackdrop(widgets.GoldFill), box: widgets.NewIcon(theme.CheckButtonIcon(), widgets.Dim, 20),
		face: view.NewFace(l.ui, 30), name: newNameLine(), subtitle: view.Small("").Lines(1),
		points: widgets.NewText("", widgets.Caption).Lines(1), left: widgets.NewGauge(widgets.HarmFill, 6), class: widgets.NewLabel("", widgets.Strong),
		marks: newBadges(), pips: widgets.NewPips(15), valor: widgets.NewLabel("", widgets.Caption.In(widgets.Gold)),
	}
	r.tile, r.who = l.newTile(r, l.pickAlone), l.newTile(r, l.pressName)
	box := l.newTile(r, l.toggle).Under(5, 0, widgets.Row(0, r.box))
	r.initiative = widgets.NewButton("", func() { l.askInitiative(r.place) }).As(widgets.Quiet).Snug()
	r.initiative.Hint("Initiative. Press to change it.")
	r.initiativeCell = widgets.Wide(38, r.initiative)
	r.armor, r.gauge = widgets.Pad(widgets.SmallGap, 0, widgets.Row(4, view.Caption("Armor"), r.class)), widgets.Column(1, r.points, r.left)
	who := r.who.Under(3, 0, widgets.Row(widgets.SmallGap, r.face.Avatar, widgets.Grow(widgets.Column(-1, r.name.view, r.subtitle))))
	valor := widgets.Row(2, r.pips, r.valor)
	// What a cell holds never sets its width, so that the columns stay in line.
	cells := widgets.Row(widgets.SmallGap, widgets.Tall(height, box), r.initiativeCell, widgets.Stretch(176, 0.15, widgets.Wide(1, who)), widgets.Wide(84, r.gauge), widgets.Wide(76, r.armor),
		widgets.Stretch(1, 0.85, widgets.Wide(1, widgets.Row(4, widgets.Grow(widgets.Wide(1, r.marks.view)), valor))))
	made := widgets.Reflow(func(size fyne.Size) {
		widgets.Reveal(size.Width >= roomForValor, valor)
		r.narrow = size.Width < roomForBadges
		r.showState()
	}, widgets.Tall(height, r.picked, r.tile, widgets.Columns(0, widgets.Wide(3, r.turn)), widgets.Pad(5, 0, cells)))
	// The list measures a row before it gives it a width.
	made.Resize(fyne.NewSize(roomForBadges, height))
	l.made[made] = r
	return made
}

func (l *list) fill(r *row, place fight.Place) {
	encounter := l.fight()
	p, picked, acts := Summarize(l.campaign, encounter, place), slices.Contains(l.picked, place.Fighter), place.Fighter == encounter.Turn
	r.place, r.summary = place, p
	r.tile.Light(acts && !picked)
	// While a die waits, a lit name would pass for the one who must roll it.
	r.who.Light(place.Fighter == l.actor && !acts && !picked && !l.campaign.State().Pending.Waits())
	widgets.Reveal(acts, r.turn)
	widgets.Reveal(picked, r.picked)
	if picked {
		r.box.Set(theme.CheckButtonCheckedIcon(), widgets.Spirit)
	} else {
		r.box.Set(theme.CheckButtonIcon(), widgets.Dim)
	}
	r.initiative.SetLabel(words.Number(place.Initiative))
	widgets.Reveal(encounter.Running(), r.initiativeCell)
	r.face.Show(p.Likeness)
	r.name.set(p.Name)
	r.name.text.Restyle(widgets.Strong.In(p.Ink))
	r.points.Set(p.Points)
	r.left.Set(p.Share)
	r.class.Set(words.Number(p.Armor))
	if p.StandIn {
		r.class.Set("?")
	}
	widgets.Reveal(!p.Out, r.gauge, r.armor)
	r.showState()
}

// showState puts the marks of a narrow row under the name.
func (r *row) showState() {
	p := r.summary
	var texts []string
	for _, mark := range p.Marks {
		texts = append(texts, mark.Text)
	}
	r.who.Hint(words.When(r.narrow, strings.Join(texts, "\n")))
	style := widgets.Small
	if r.narrow && len(p.Marks) > 0 {
		p.Subtitle, style, p.Marks = strings.Join(texts, ", "), style.In(p.Marks[0].Ink), nil
	}
	r.subtitle.Restyle(style)
	r.subtitle.Set(p.Subtitle)
	r.marks.set(p.Marks)
	r.showValor(p.Valor, p.MostValor)
}

// showValor gives the number where there are too many pips to count or to fit.
func (r *row) showValor(held, most int) {
	const mostPips = 6
	widgets.Reveal(most > 0, r.pips)
	counted := most > mostPips || (r.narrow && most > 0)
	r.valor.Say(words.When(counted, words.Number(held)))
	if counted {
		held, most = min(1, held), 1
	}
	r.pips.Set(held, most)
}

func (p *Panel) askInitiative(place fight.Place) {
	p.ui.AskNumber("Initiative of "+words.Shorten(p.nameOf(place.Fighter), 40), "It is a d20, by our ruling.", place.Initiative, func(n int) error {
		return p.campaign.Do(campaign.SetInitiative{Fighter: place.Fighter, Initiative: n})
	})
}
