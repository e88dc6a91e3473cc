package table

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/notebookview"
	"unbowed/app/internal/view/ordeal"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// players is a second window, for a television. It reads only the players' side of the campaign, and has nothing to press.
type players struct {
	ui           *view.UI
	window       fyne.Window
	stage        *widgets.Stage
	title, round *widgets.Text
	// The order is in roomy lines, or in tight ones if those would not all fit.
	roomy, tight *widgets.Repeat[*playersLine]
	room         fyne.Size
	scroller     *widgets.Scroller
	// holder shows the lineup, or the ordeal.
	holder, lineup *fyne.Container
	ordeal         *ordeal.Page
	// handout stands beside the order with some words, or in its place with a picture.
	order, handout fyne.CanvasObject
	words          *widgets.Linked
	picture        *view.Picture
}

const lineWidth, roomyHeight = 560, 64

type playersLine struct {
	style               widgets.Style
	view                fyne.CanvasObject
	panel               *widgets.Panel
	face                *view.Face
	name, points, marks *widgets.Text
	initiative          *widgets.Text
	gauge               *widgets.Gauge
}

func (s *Screen) openPlayers() {
	if s.players != nil {
		s.players.window.RequestFocus()
		return
	}
	p := &players{
		ui: s.ui, window: fyne.CurrentApp().NewWindow("Players' view – Unbowed"),
		title: widgets.NewText("", widgets.Banner).Lines(1), round: widgets.NewLabel("", widgets.Large.In(widgets.Dim)),
	}
	p.roomy = widgets.NewRepeat(widgets.Grid(3, lineWidth, 8), p.newRoomyLine)
	p.tight = widgets.NewRepeat(widgets.Grid(3, lineWidth, 3), p.newTightLine)
	p.scroller = widgets.NewScroller(16, widgets.Column(0, p.roomy.View, p.tight.View))
	p.words, p.picture = widgets.NewLinked(), view.NewPicture(s.ui, 200)
	p.order = widgets.Grow(widgets.Reflow(func(size fyne.Size) {
		if size != p.room && s.campaign() != nil {
			p.room = size
			p.showOrder(s.campaign())
		}
	}, p.scroller.View))
	p.handout = widgets.Stretch(0, 1.5, widgets.Pad(16, 0, widgets.BareCard(widgets.Grow(widgets.NewScroller(24, widgets.Column(0, p.words.View, p.picture.View)).View))))
	p.lineup = widgets.Pad(0, 12, widgets.Column(8, widgets.Pad(16, 0, widgets.Row(16, widgets.Grow(p.title), p.round)),
		widgets.Grow(widgets.Columns(0, p.order, p.handout))))
	p.holder, p.ordeal = widgets.Stack(), ordeal.NewPage(s.ui)
	p.stage = widgets.NewStage(p.holder)
	p.window.SetContent(p.stage)
	p.window.SetOnClosed(func() { s.players = nil })
	p.window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyF11 || key.Name == fyne.KeyEscape {
			p.window.SetFullScreen(key.Name == fyne.KeyF11 && !p.window.FullScreen())
		}
	})
	p.window.Resize(fyne.NewSize(1280, 720))
	s.players = p
	s.ShowPlayers()
	p.window.Show()
}

func (p *players) newLine(style widgets.Style, face float32) *playersLine {
	return &playersLine{
		style: style, panel: widgets.NewPanel(widgets.Surface), face: view.NewFace(p.ui, face), name: widgets.NewText("", style).Lines(1),
		points: widgets.NewLabel("", style), marks: widgets.NewText("", widgets.Score.In(widgets.Dim)).Lines(1), gauge: widgets.NewGauge(widgets.HarmFill, 10),
		initiative: widgets.NewText("", widgets.Score.In(widgets.Dim)).Lines(1).Aligned(fyne.TextAlignTrailing),
	}
}

func (p *players) newRoomyLine(int) (*playersLine, fyne.CanvasObject) {
	l := p.newLine(widgets.Large, 52)
	l.view = widgets.Tall(roomyHeight, l.panel, widgets.Pad(12, 3, widgets.Row(12, widgets.Wide(28, l.initiative), l.face.Avatar, widgets.Grow(widgets.Column(-1, l.name, l.marks)),
		widgets.Wide(170, widgets.Column(0, l.points, l.gauge)))))
	return l, l.view
}

func (p *players) newTightLine(int) (*playersLine, fyne.CanvasObject) {
	l := p.newLine(widgets.Score, 28)
	l.view = widgets.Tall(40, l.panel, widgets.Pad(8, 2, widgets.Row(8, widgets.Wide(28, l.initiative), l.face.Avatar, widgets.Wide(215, l.name), widgets.Grow(widgets.Wide(1, l.marks)),
		widgets.Wide(110, l.points))))
	return l, l.view
}

// ShowPlayers brings the players' view up to date, if it is open, whichever screen the GM is on.
func (s *Screen) ShowPlayers() {
	p, c := s.players, s.campaign()
	if p == nil {
		return
	}
	if c == nil {
		p.window.Close()
		return
	}
	p.showHandout(c, p.showOrder(c).Handout)
	p.showOrdeal(c)
	p.stage.Settle()
}

// showOrder gives the state that it showed.
func (p *players) showOrder(c *session.Campaign) campaign.State {
	const margins, gap = 24, 8
	state := c.ForPlayers()
	e, places := state.Encounter, state.Lineup()
	across := max(1, min(3, int(p.room.Width-margins)/(lineWidth+gap)))
	lines, unused := p.roomy, p.tight
	if len(places) > across*(int(p.room.Height-margins)/(roomyHeight+gap)) {
		lines, unused = unused, lines
	}
	unused.Take(0)
	p.title.Set(words.OneLine(state.Name))
	p.round.Set(fmt.Sprintf("Day %d", state.Days+1))
	for i, line := range lines.Take(len(places)) {
		summary, acts := fightview.Summarize(c, e, places[i]), places[i].Fighter == e.Turn
		line.show(summary, acts)
		line.initiative.Set(words.When(e.Running(), words.Number(places[i].Initiative)))
		if acts {
			p.title.Set(summary.Name + "’s turn")
			p.round.Set(fmt.Sprintf("Round %d", e.Round))
			p.ui.Soon(func() { p.scroller.Show(line.view) })
		}
	}
	return state
}

// showHandout sets long words smaller, since nobody can scroll a television.
func (p *players) showHandout(c *session.Campaign, handout campaign.Handout) {
	const mostInLargeType = 600
	style := widgets.Large.Italic()
	if len(handout.Text) > mostInLargeType {
		style = widgets.ReadingItalic
	}
	p.words.Set(notebookview.Runs(handout.Text, style), nil)
	p.picture.Show(c, handout.Picture)
	widgets.Reveal(handout.Picture == "", p.order)
	widgets.Reveal(handout.Text != "", p.words.View)
	widgets.Reveal(handout != campaign.Handout{}, p.handout)
}

// showOrdeal follows the GM's window while a member's ordeal fills it.
func (p *players) showOrdeal(c *session.Campaign) {
	open := p.ui.Ordeal
	if !slices.Contains(c.Members(), open.Hero) {
		p.ordeal.Leave()
		widgets.Front(p.holder, p.lineup)
		return
	}
	widgets.Front(p.holder, p.ordeal.View)
	p.ordeal.Show(open.Hero, open.Hero.Record.Shared().Journal, open.Played)
}

func (l *playersLine) show(p fightview.Summary, acts bool) {
	var marks []string
	if p.MostValor > 0 {
		marks = append(marks, fmt.Sprintf("%d Valor", p.Valor))
	}
	for _, mark := range p.Marks {
		marks = append(marks, mark.Text)
	}
	l.panel.Outline(widgets.Ink(words.When(acts, string(widgets.GoldFill))))
	l.face.Show(p.Likeness)
	l.name.Set(p.Name)
	l.name.Restyle(l.style.In(p.Ink))
	if acts {
		l.name.Restyle(l.style.In(widgets.Gold))
	}
	l.marks.Say(strings.Join(marks, ", "))
	l.points.Set(p.Points)
	if p.Out {
		l.points.Set(p.Subtitle)
	}
	l.gauge.Set(p.Share)
	widgets.Reveal(!p.Out && !p.StandIn, l.gauge)
}
