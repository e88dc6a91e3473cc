package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// roomyWidth has the tabs beside the title, and the side beside every tab.
const roomyWidth = 1080

// columns gives the open tab and the side their shares of the width, whatever they hold.
func columns(middle, side fyne.CanvasObject) *fyne.Container {
	return widgets.Columns(8, widgets.Stretch(450, 0.9, middle), side)
}

func sideColumn(o fyne.CanvasObject) *fyne.Container { return widgets.Stretch(290, 0.1, o) }

// newLayout puts a stat block, over the notes and the journal, beside the open tab. In a low window the journal has a tab of its own.
func (s *Screen) newLayout() fyne.CanvasObject {
	const tallEnough, blockHeight, sideHeight = 620, 200, 130
	journal := s.tabs.Overflow(journalTab, widgets.Column(8, widgets.Inset(s.journal.Finder), s.journal.Entries, widgets.Inset(s.journal.Writer)), false)
	s.side = view.NewTabs(s.newNotes(), view.Page{Name: journalTab, View: widgets.Pad(0, 2, journal.Home)})
	s.side.Open(journalTab)
	// Each has its own room, so that the notes stand still as the turn passes.
	blocks := widgets.Stretch(1, 0.28, widgets.Level(blockHeight, s.fight.Block, s.bestiary.block.View))
	side := sideColumn(widgets.Column(8, blocks, widgets.Stretch(1, 0.72, widgets.Level(sideHeight, s.side.Card()))))
	roomy := true
	arrange := func() {
		tab := s.tabs.Current()
		hasBlock := tab == fightTab || tab == partyTab || tab == bestiaryTab
		widgets.Reveal(tab != bestiaryTab, s.fight.Block)
		widgets.Reveal(tab == bestiaryTab, s.bestiary.block.View)
		widgets.Reveal(hasBlock, blocks)
		widgets.Reveal(roomy || hasBlock, side)
	}
	s.onShow(arrange)
	middle := widgets.NewScroller(2, widgets.Column(6, s.question.View, widgets.Grow(widgets.Tall(250, s.tabs.Pages)))).View
	return widgets.Reflow(func(size fyne.Size) {
		roomy = size.Width >= roomyWidth && s.ui.Height() >= tallEnough
		if journal.Move(!roomy) {
			s.side.Offer(journalTab, roomy)
			s.side.Open(journalTab)
		}
		arrange()
	}, widgets.Pad(10, 6, widgets.Column(6, s.newHeader(), s.problems, s.newMismatch(), widgets.Grow(columns(middle, side)))))
}

// openJournal turns to it, in whichever of its two places it is.
func (s *Screen) openJournal() {
	s.tabs.Open(journalTab)
	s.side.Open(journalTab)
}

func (s *Screen) newHeader() fyne.CanvasObject {
	const roomForDay = 150
	name, day := widgets.NewLabel("", widgets.PageTitle), widgets.NewLabel("", widgets.Small)
	var whole string
	var room float32
	fitName := func() {
		style := widgets.PageTitle
		if style.Width(whole) > room-roomForDay {
			style = widgets.Heading
		}
		name.Restyle(style.In(widgets.Plain))
		name.Set(style.Fit(whole, room-roomForDay))
	}
	s.onShow(func() {
		state := s.campaign().State()
		whole = words.OneLine(state.Name)
		fitName()
		day.Set(fmt.Sprintf("Day %d ·", state.Days+1))
		s.steps.Show(s.campaign())
	})
	title := widgets.Reflow(func(size fyne.Size) {
		room = size.Width
		fitName()
	}, widgets.Row(widgets.Gap, name, widgets.Row(4, day, s.steps.Saved)))
	beside, below := widgets.Stack(), widgets.Stack(s.tabs.Bar)
	inLine := widgets.Wide(440, beside)
	inLine.Hide()
	menu := widgets.NewMenuButton("Campaign", func() []*fyne.MenuItem { return s.campaignMenu(fyne.NewMenuItem("Move to the bin", s.delete)) })
	tools := widgets.Row(widgets.SmallGap, widgets.Grow(), s.steps.Undo.As(widgets.Quiet).Snug(), s.steps.Redo.As(widgets.Quiet).Snug(), menu.Snug())
	line := columns(widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Wide(1, title)), inLine), sideColumn(tools))
	return widgets.Reflow(func(size fyne.Size) {
		if oneLine := size.Width >= roomyWidth; oneLine != (len(beside.Objects) > 0) {
			beside.Objects, below.Objects = below.Objects, beside.Objects
			widgets.Reveal(oneLine, inLine)
			widgets.Reveal(!oneLine, below)
		}
	}, widgets.Column(2, line, below))
}
