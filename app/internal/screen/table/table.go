// Package table is the GM's screen: a campaign's party, its fights, and all that is prepared for them.
package table

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/journal"
	"unbowed/app/internal/view/notebookview"
	"unbowed/app/internal/view/tables"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

const (
	fightTab    view.Tab = "Fight"
	partyTab    view.Tab = "Party"
	preparedTab view.Tab = "Prepared"
	bestiaryTab view.Tab = "Bestiary"
	npcsTab     view.Tab = "NPCs"
	journalTab  view.Tab = "Journal"
	notesTab    view.Tab = "Notes"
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
	// tabs are the screen's own, and side those of the notes and the journal beside them.
	tabs, side *view.Tabs
	searches   map[view.Tab]*widgets.Entry
	fight      *fightview.Panel
	bestiary   *bestiaryPage
	notebook   *notebookview.Panel
	notes      *notes
	// players is nil while its window is closed.
	players      *players
	updates      []func()
	campaignList campaignList
	// problems names unreadable campaigns, as trouble does when there is none to open.
	problems, welcomeProblems *widgets.Text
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
		s.openJournal()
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
	s.openJournal()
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
	s.tables.Read()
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

// turnToFight turns to the fight after a move that began or joined one, or says why there was none.
func (s *Screen) turnToFight(refusal error) {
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
	s.notes.follow()
	s.side.Refresh()
	s.journal.Show(s.campaign())
	for _, update := range s.updates {
		update()
	}
}

func (s *Screen) campaign() *session.Campaign { return s.ui.Campaign }

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) do(m campaign.Move) { s.ui.Refuse(s.campaign().Do(m)) }
