package solo

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// mostMoves is how many are on offer at once.
const mostMoves = 4

// moveBar is the moves on offer. Each has a place of one size, so that none shifts under the pointer.
type moveBar struct {
	view *fyne.Container
	// perch holds the focus while the digits make moves.
	perch  *widgets.Perch
	tiles  [mostMoves]*moveTile
	offers []campaign.Offer
	short  bool
}

type moveTile struct {
	view, face          *fyne.Container
	room                *widgets.Strut
	tile                *widgets.Tile
	name, note, chances *widgets.Text
	bar                 *widgets.Segments
	key                 int
}

func (s *Screen) newMoveBar() *moveBar {
	const gap, leastPair = 8, 340
	b := &moveBar{perch: widgets.NewPerch()}
	b.perch.Hint("Press a move's number.")
	for i := range b.tiles {
		t := &moveTile{
			room: widgets.NewStrut(), tile: widgets.NewTile(widgets.Surface, func() { s.ui.Refuse(s.campaign.PressKey(b.tiles[i].key)) }),
			name: widgets.NewText("", widgets.Strong), note: view.Small(""), chances: view.Small("").Lines(1), bar: widgets.NewSegments(5, 1),
		}
		t.face = t.tile.Under(10, 6, widgets.Column(0, t.name, t.note, widgets.Grow(), widgets.Pad(0, 2, t.bar), t.chances))
		t.view, b.tiles[i] = widgets.Stack(t.room, t.face), t
	}
	pair := func(first int) fyne.CanvasObject {
		return widgets.Grid(2, 1, gap, b.tiles[first].view, b.tiles[first+1].view)
	}
	b.view = widgets.Stack(b.perch, widgets.Grid(2, leastPair, gap, pair(0), pair(2)))
	s.onResize(func(size fyne.Size) {
		b.short = isShort(size)
		b.show()
	})
	return b
}

func (b *moveBar) show() {
	const tall, low = 96, 80
	widgets.Reveal(len(b.offers) > 0, b.view)
	height := float32(tall)
	if b.short {
		height = low
	}
	for i, tile := range b.tiles {
		tile.room.Set(height)
		at := slices.IndexFunc(b.offers, func(offer campaign.Offer) bool { return offer.Tile == i+1 })
		widgets.Reveal(at >= 0, tile.face)
		if at >= 0 {
			tile.tile.Light(at == 0)
			tile.show(b.offers[at], b.short)
		}
	}
}

func (b *moveBar) indexOf(key int) int {
	return slices.IndexFunc(b.offers, func(offer campaign.Offer) bool { return offer.Key == key })
}

func (t *moveTile) show(offer campaign.Offer, short bool) {
	const line, briefName = 20, 14
	t.key = offer.Key
	nameLines, noteLines := 2, 2
	if short {
		nameLines = 1
	}
	// The chances take a line, from the name if it can spare one.
	switch {
	case offer.Rolls && !short && len(offer.Name) <= briefName:
		nameLines = 1
	case offer.Rolls:
		noteLines = 1
	}
	chances := offer.Chances()
	t.name.FitLines(float32(nameLines * line))
	t.name.Set(view.Numbered(offer.Key, offer.Name))
	t.note.FitLines(float32(noteLines * line))
	t.note.Set(offer.Note)
	t.chances.Say(chances)
	t.bar.Set(widgets.Segment{Share: offer.Clean, Ink: widgets.Good}, widgets.Segment{Share: offer.AtCost, Ink: widgets.GoldFill},
		widgets.Segment{Share: 1 - offer.Clean - offer.AtCost, Ink: widgets.HarmFill})
	widgets.Reveal(offer.Rolls, t.bar)
	t.tile.Hint(words.Joined("\n", offer.Name, offer.Note, chances))
}

// PressNumber is the key of a move, or of an answer to the open question. It does nothing if there is no such one.
func (s *Screen) PressNumber(number int) {
	switch answers, at := s.card.Answers.Keyed(), s.moves.indexOf(number); {
	case s.campaign == nil || number < 1:
	case at >= 0:
		s.ui.PressByDigit(s.moves.tiles[s.moves.offers[at].Tile-1].tile.Press)
	case number <= len(answers) && len(s.moves.offers) == 0:
		s.ui.PressByDigit(answers[number-1].Press)
	}
}

// movesAsk reports that the moves on offer are the answers to a question.
func (s *Screen) movesAsk() bool {
	retaking := s.game().Tale.Check.Move != ""
	return slices.ContainsFunc(s.moves.offers, func(offer campaign.Offer) bool { return retaking || offer.ID == campaign.ValorOffer })
}

func (s *Screen) movesOn() bool { return s.campaign.State().Solo.Tale.On }

func (s *Screen) switchMoves() { s.ui.Refuse(s.campaign.UseMoves(!s.movesOn())) }
