package ordeal

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/odds"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Page shows an ordeal beat by beat. By itself it has nothing to answer with, as suits the players' view.
type Page struct {
	View fyne.CanvasObject
	// corner, notices, choices and foot are room for a Scene's controls, which onRest readies once the dice have landed.
	corner, notices, choices, foot *fyne.Container
	onRest                         func()

	ui      *view.UI
	hero    *session.Character
	account account
	// played is the number of the latest entry that needs no tumble.
	played  int
	moving  bool
	pause   widgets.Pause
	compact bool

	curtain                                      *widgets.Curtain
	face, portrait                               *view.Face
	name, cause, valor                           *widgets.Text
	pips                                         *widgets.Pips
	cards                                        *widgets.Repeat[card]
	die                                          *widgets.Die
	overline, headline, text, ask, aside, stakes *widgets.Text
	body                                         *view.Body
	table                                        *widgets.Repeat[cell]
	deathSaves                                   deathSaves
	// The cards and the table keep their room, so that nothing moves as they come.
	cardsRoom, tableRoom *widgets.Strut
}

// The sizes of the large die and of the figure.
const dieSide, bodyHeight = 190, 300

// NewPage needs an ordeal to Show before it is seen.
func NewPage(ui *view.UI) *Page {
	p := &Page{
		ui: ui, corner: widgets.Stack(), notices: widgets.Column(0), choices: widgets.Column(widgets.SmallGap), foot: widgets.Stack(), onRest: func() {},
		face: view.NewFace(ui, 44), portrait: view.NewFace(ui, 150), pips: widgets.NewPips(22), valor: widgets.NewLabel("", widgets.Body),
		name: widgets.NewLabel("", widgets.PageTitle.In(widgets.Plain)), cause: widgets.NewText("", widgets.Body.In(widgets.Dim)).Lines(1),
		die: widgets.NewDie(dieSide), body: view.NewBody(bodyHeight), deathSaves: newDeathSaves(), cardsRoom: widgets.NewStrut(), tableRoom: widgets.NewStrut(),
		overline: widgets.NewText("", widgets.Overline), headline: widgets.NewText("", widgets.Proclaimed).Lines(2), text: widgets.NewText("", widgets.Lede).Lines(5),
		aside: widgets.NewText("", widgets.Body.In(widgets.Dim)).Lines(4), stakes: widgets.NewText("", widgets.Body.In(widgets.Dim)), ask: widgets.NewText("", widgets.Heading.In(widgets.Gold)),
		cards: widgets.NewRepeat(widgets.Grid(4, 180, 10), newCard), table: widgets.NewRepeat(widgets.Grid(10, 72, 5), newCell),
	}
	p.curtain = widgets.NewCurtain(p.skip)
	head := widgets.Row(widgets.Gap, p.face.Avatar, p.name, widgets.Grow(p.cause), p.pips, p.valor, widgets.Wide(80))
	// These float over the head, so that a notice moves nothing and Tab comes to Undo last.
	over := widgets.Column(0, widgets.Stack(widgets.Narrow(440, p.notices), widgets.Column(0, widgets.Pad(24, 7, widgets.Row(0, widgets.Grow(), p.corner)))))
	saying := widgets.Column(widgets.SmallGap, widgets.Column(0, p.overline, p.headline), p.text, p.ask, p.aside, p.stakes, widgets.Pad(0, 6, p.choices))
	middle := widgets.Narrow(980, widgets.Row(36, p.die, p.portrait.Avatar, widgets.Grow(saying), p.body.Sketch))
	scroller := widgets.NewScroller(24, widgets.Column(widgets.SmallGap,
		widgets.Stack(p.cardsRoom, p.cards.View), widgets.Grow(middle), widgets.Stack(p.tableRoom, p.table.View, p.deathSaves.view)))
	p.View = widgets.Reflow(p.fit, widgets.Stack(p.curtain, widgets.Narrow(1500, widgets.Pad(0, 14, widgets.Stack(widgets.Column(10,
		widgets.Pad(24, 0, head), widgets.Grow(scroller.View), widgets.Pad(24, 0, p.foot)), over)))))
	p.Leave()
	return p
}

// fit sizes the die and the figure for the window. A low one has smaller words, and keeps no room.
func (p *Page) fit(size fyne.Size) {
	const roomy, usual, cardsHeight, tableHeight = 620, 690, 90, 68
	scale := min(1.6, max(0.5, (size.Height-200)/(usual-200)))
	p.die.SetSide(dieSide * scale)
	p.body.SetHeight(bodyHeight * scale)
	was := p.compact
	p.compact = size.Height < roomy
	if p.compact {
		p.cardsRoom.Set(0)
		p.tableRoom.Set(0)
	} else {
		p.cardsRoom.Set(cardsHeight)
		p.tableRoom.Set(tableHeight)
	}
	if p.compact != was && p.hero != nil && !p.moving {
		p.drawPresent()
	}
}

// Show brings the page up to date, and tumbles the dice of any entries after that number.
func (p *Page) Show(hero *session.Character, entries []journal.Entry, played int) {
	if hero != p.hero {
		p.Leave()
		p.hero, p.played = hero, 0
	}
	was := p.account.last().Number
	p.account, p.played = accountOf(hero.Sheet, entries), max(p.played, played)
	p.face.Show(view.LikenessOf(hero.Document, hero.Sheet))
	p.name.Set(words.Shorten(hero.Sheet.Name(), 28))
	p.cause.Set(p.account.cause)
	if !p.moving || was != p.account.last().Number {
		p.advance()
	}
}

// Leave is for a page that is put away. Its Valor shows again once the next dice have landed, which it could give away.
func (p *Page) Leave() {
	p.stop()
	widgets.Reveal(false, p.valor, p.pips)
}

func (p *Page) stop() {
	p.moving, p.played = false, max(p.played, p.account.last().Number)
	p.pause.Stop()
	p.die.Land()
	p.curtain.Disable()
}

func (p *Page) skip() {
	if p.moving {
		p.rest()
	}
}

// advance tumbles the next die that has not been seen, and goes on until there is none.
func (p *Page) advance() {
	const timeToRead = 1100 * time.Millisecond
	a := p.account
	at := slices.IndexFunc(a.beats, func(beat journal.Entry) bool { return beat.Number > p.played && beat.Die().Face > 0 })
	// Real dice have tumbled already.
	if at < 0 || widgets.Still || p.ui.Session.OwnDice || p.ui.Session.PlayersCall {
		p.rest()
		return
	}
	p.pause.Stop()
	p.moving, p.played = true, a.beats[at].Number
	p.curtain.Enable()
	p.deathSaves.show(a.sheet.Character.LastRoll.DeathSaves)
	told := a.told(a.beats[at])
	p.draw(moment{overline: told.overline, die: told.die, ink: widgets.Dim}, at, at)
	p.die.Tumble(0, func() {
		switch {
		case !p.moving:
		case at == len(a.beats)-1:
			p.rest()
		default:
			p.draw(told, at, at+1)
			p.pause.Start(timeToRead, p.advance)
		}
	})
}

func (p *Page) rest() {
	p.stop()
	p.drawPresent()
	p.onRest()
}

func (p *Page) drawPresent() {
	present, beat := p.account.present()
	p.draw(present, beat, len(p.account.beats))
	described := valor.Describe(p.hero.Sheet)
	p.valor.Set(described.Summary)
	p.pips.Set(described.Valor.Current, max(described.Valor.Current, described.Valor.Max.Total()))
	widgets.Reveal(described.HasValor, p.valor, p.pips)
	if p.account.question.Title != "" {
		p.stakes.Restyle(widgets.Body.In(widgets.Dim))
		p.stakes.Say(odds.Stakes(p.hero.Sheet, p.ui.MaimingOdds(p.hero)))
	}
	p.deathSaves.show(p.hero.Sheet.Character.Momentum.DeathSaves)
}

// draw puts a moment in the middle, in place of one of the beats, of which so many have landed.
func (p *Page) draw(m moment, beat, landed int) {
	a := p.account
	var earlier []int
	for i := range landed {
		if i != beat {
			earlier = append(earlier, i)
		}
	}
	for i, card := range p.cards.Take(len(earlier)) {
		card.show(earlier[i]+1, a.told(a.beats[earlier[i]]), p.compact)
	}
	showDie(p.die, m)
	if m.die == (dice.Die{}) {
		p.portrait.Show(view.LikenessOf(p.hero.Document, a.sheet))
	}
	widgets.Reveal(m.die == dice.Die{}, p.portrait.Avatar)
	p.overline.Set(strings.ToUpper(m.overline))
	p.headline.Set(m.headline)
	p.text.Set(m.text)
	headline, text := p.styles(m.headline)
	p.headline.Restyle(headline.In(m.ink))
	p.text.Restyle(text)
	p.ask.Say(m.ask)
	p.aside.Say(m.aside)
	p.stakes.Say("")
	p.curtain.Glow(glowOf(m.ink))
	p.body.Show(a.sheet, a.injuriesAfter(landed))
	p.drawTable(landed)
	widgets.Reveal(!p.moving, p.choices)
	if p.moving && p.foot.Objects != nil {
		p.ui.Focus(p.curtain)
	}
}

func (p *Page) styles(headline string) (forHeadline, forText widgets.Style) {
	const room = 570
	switch {
	case p.compact:
		return widgets.Title, widgets.Body
	case widgets.Proclaimed.Width(headline) > room:
		return widgets.Banner, widgets.Lede
	}
	return widgets.Proclaimed, widgets.Lede
}

func glowOf(ink widgets.Ink) widgets.Ink {
	switch ink {
	case widgets.Harm:
		return widgets.HarmFill
	case widgets.Gold, widgets.Good:
		return widgets.GoldFill
	}
	return widgets.Line
}

// drawTable shows the Maiming table, or for one who makes death saves their count.
func (p *Page) drawTable(landed int) {
	a, rows := p.account, p.account.sheet.Rules.Maimings
	c := a.sheet.Character
	dying := c.HasHealth() && (c.Dying() || c.Dead) && !a.maimed()
	if !a.maimed() && (dying || c.Dead || a.last().Beat.Part == journal.Stable) {
		rows = nil
	}
	widgets.Reveal(dying, p.deathSaves.view)
	for i, cell := range p.table.Take(len(rows)) {
		var lit widgets.Ink
		for _, beat := range a.beats[:landed] {
			if a.row(beat).ID == rows[i].ID {
				lit = a.told(beat).ink
			}
		}
		cell.show(rows[i].Row, rows[i].Name, lit)
	}
}
