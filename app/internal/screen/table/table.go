// Package table is the GM's screen: a campaign's party, its fights, and all that is prepared for them.
package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/journal"
	"unbowed/app/internal/view/notebookview"
	"unbowed/app/internal/view/tables"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const (
	fightTab    view.Tab = "Fight"
	partyTab    view.Tab = "Party"
	preparedTab view.Tab = "Prepared"
	bestiaryTab view.Tab = "Bestiary"
	npcsTab     view.Tab = "NPCs"
	journalTab  view.Tab = "Journal"
)

// Screen is the table screen.
type Screen struct {
	ui   *view.UI
	view *fyne.Container

	open, welcome fyne.CanvasObject
	question      *view.QuestionCard
	journal       *journal.Panel
	steps         *view.Steps
	tables        *tables.List
	tabs          *view.Tabs
	searches      map[view.Tab]*widgets.Entry
	fight         *fightview.Panel
	bestiary      *bestiaryPage
	notebook      *notebookview.Panel
	// players is nil while its window is closed.
	players      *players
	updates      []func()
	campaignList campaignList
	// problems names unreadable campaigns, as trouble does when there is none to open.
	problems, trouble *widgets.Text
}

// New builds the screen.
func New(ui *view.UI, randomTables *tables.List) *Screen {
	s := &Screen{
		ui: ui, tables: randomTables, question: view.NewSteadyCard(ui), steps: view.NewSteps(ui), fight: fightview.New(ui), searches: make(map[view.Tab]*widgets.Entry),
		problems: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(3),
	}
	s.journal = journal.NewForTable(ui, "A note, or dice such as 2d6+1")
	s.tabs = view.NewTabs(view.Page{Name: fightTab, View: widgets.Column(6, widgets.Grow(s.fight.List), s.fight.Bar)},
		s.newParty(), s.newPrepared(), s.newBestiary(), s.newNPCs(), s.newNotebook(), view.Page{Name: journalTab})
	s.searches[bestiaryTab] = s.bestiary.finder.Field
	s.tabs.OnTurned = s.Changed
	s.open, s.welcome = s.newLayout(), s.newWelcome()
	s.view = widgets.Stack(s.open, s.welcome)
	widgets.Reveal(false, s.open, s.welcome, s.problems)
	return s
}

// newLayout puts a stat block and the journal beside the open tab. In a small window the journal has a tab of its own.
func (s *Screen) newLayout() fyne.CanvasObject {
	const wideEnough, tallEnough = 1080, 620
	journal := s.tabs.Overflow(journalTab, widgets.BareCard(widgets.Grow(s.journal.View())), false)
	home, blocks := widgets.Grow(journal.Home), widgets.Grow(widgets.Tall(240, s.fight.Block, s.bestiary.block.View))
	side, roomy := widgets.Stretch(290, 0.22, widgets.Column(8, blocks, home)), true
	arrange := func() {
		tab := s.tabs.Current()
		hasBlock := tab == fightTab || tab == partyTab || tab == bestiaryTab
		widgets.Reveal(tab != bestiaryTab, s.fight.Block)
		widgets.Reveal(tab == bestiaryTab, s.bestiary.block.View)
		widgets.Reveal(hasBlock, blocks)
		widgets.Reveal(roomy, home)
		widgets.Reveal(roomy || hasBlock, side)
	}
	s.onShow(arrange)
	middle := widgets.NewScroller(0, widgets.Column(6, s.question.View, widgets.Grow(widgets.Tall(250, s.tabs.Pages)))).View
	return widgets.Reflow(func(size fyne.Size) {
		roomy = size.Width >= wideEnough && s.ui.Height() >= tallEnough
		journal.Move(!roomy)
		arrange()
	}, widgets.Pad(10, 6, widgets.Column(6, s.newHeader(), s.problems, s.newMismatch(),
		widgets.Grow(widgets.Columns(8, widgets.Stretch(450, 0.78, middle), side)))))
}

func (s *Screen) newHeader() fyne.CanvasObject {
	const roomForOneLine = 1080
	name, day := widgets.NewText("", widgets.PageTitle.In(widgets.Plain)).Lines(1), view.Caption("")
	s.onShow(func() {
		state := s.campaign().State()
		name.Set(words.OneLine(state.Name))
		day.Set(fmt.Sprintf("Day %d", state.Days+1))
		s.steps.Show(s.campaign())
	})
	beside, below := widgets.Stack(), widgets.Stack(s.tabs.Bar)
	inLine := widgets.Wide(440, beside)
	inLine.Hide()
	menu := widgets.NewMenuButton("Campaign", func() []*fyne.MenuItem { return s.campaignMenu(fyne.NewMenuItem("Move to the bin", s.delete)) })
	// The word keeps its room, so that the tabs stand still while a step is saved.
	line := widgets.Row(widgets.SmallGap, widgets.Grow(name), day, widgets.Wide(64, s.steps.Saved), inLine,
		s.steps.Undo.Snug(), s.steps.Redo.Snug(), menu.Snug())
	return widgets.Reflow(func(size fyne.Size) {
		if oneLine := size.Width >= roomForOneLine; oneLine != (len(beside.Objects) > 0) {
			beside.Objects, below.Objects = below.Objects, beside.Objects
			widgets.Reveal(oneLine, inLine)
			widgets.Reveal(!oneLine, below)
		}
	}, widgets.Column(2, line, below))
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	if s.campaign() == nil || len(s.campaign().State().Members) == 0 {
		return []fyne.CanvasObject{s.welcome, s.open}
	}
	return []fyne.CanvasObject{s.question.View, s.tabs.Page(), s.open}
}

// NextTab turns to the next tab.
func (s *Screen) NextTab() {
	if s.open.Visible() {
		s.tabs.Next()
	}
}

// Write readies the journal's field.
func (s *Screen) Write() {
	if s.open.Visible() {
		s.tabs.Open(journalTab)
		s.journal.Write()
	}
}

// Find readies the search of the open tab, or else the journal's.
func (s *Screen) Find() {
	if !s.open.Visible() {
		return
	}
	if search := s.searches[s.tabs.Current()]; search != nil {
		s.ui.Focus(search)
		return
	}
	s.tabs.Open(journalTab)
	s.journal.Find()
}

// Story is what Undo and Redo act on, or nil.
func (s *Screen) Story() session.Story {
	if s.campaign() == nil {
		return nil
	}
	return s.campaign()
}

// Enter shows the campaign last used.
func (s *Screen) Enter() {
	s.tables.Story = nil
	if s.campaign() != nil {
		s.tabs.Open(fightTab)
	}
	s.ui.ResumeCampaign(s.opened)
}

func (s *Screen) opened() {
	if s.campaign() != nil && len(s.campaign().State().Members) == 0 {
		s.tabs.Open(partyTab)
	}
	s.Changed()
	s.ShowPlayers()
	s.readCampaigns()
	s.bestiary.load()
}

// Fight turns to the fight for a key to act on, or gives nil if no campaign is open.
func (s *Screen) Fight() *fightview.Panel {
	if s.campaign() == nil {
		return nil
	}
	if s.tabs.Current() != fightTab {
		s.tabs.Open(fightTab)
	}
	return s.fight
}

// fightOn turns to the fight after a move that began or joined one, or says why there was none.
func (s *Screen) fightOn(refusal error) {
	s.ui.Refuse(refusal)
	if refusal == nil {
		s.tabs.Open(fightTab)
	}
}

// Changed shows the campaign as it is now.
func (s *Screen) Changed() {
	widgets.Reveal(s.campaign() != nil, s.open)
	widgets.Reveal(s.campaign() == nil, s.welcome)
	if s.campaign() == nil {
		return
	}
	s.fight.Show(s.campaign())
	s.question.Show(s.campaign(), s.campaign().QuestionNear(s.fight.JustSelected()))
	s.tabs.Refresh()
	s.journal.Show(s.campaign())
	for _, update := range s.updates {
		update()
	}
}

func (s *Screen) campaign() *session.Campaign { return s.ui.Campaign }

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) do(m campaign.Move) { s.ui.Refuse(s.campaign().Do(m)) }
