// Package table is the GM's screen: a campaign's party, its encounters, its foes and its NPCs.
package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const (
	encounterTab view.Tab = "Encounter"
	memberTab    view.Tab = "Member"
	foesTab      view.Tab = "Foes"
	npcsTab      view.Tab = "NPCs"
	journalTab   view.Tab = "Journal"
)

// Screen is the table screen.
type Screen struct {
	ui   *view.UI
	view *fyne.Container

	open, welcome fyne.CanvasObject
	question      *view.QuestionCard
	journal       *view.Journal
	steps         *view.Steps
	tabs          *view.Tabs
	updates       []func()
	// attended is the member whose tab is open, and whose offers come first until the next step.
	attended   campaign.MemberID
	attendedAt int
	shelf      shelf
	// problems names unreadable campaigns, as trouble does when there is none to open.
	problems, trouble *widgets.Text
}

// New builds the screen.
func New(ui *view.UI) *Screen {
	const roomForJournal = 1130
	s := &Screen{ui: ui, question: view.NewQuestionCard(ui), steps: view.NewSteps(ui), problems: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(3)}
	s.journal = view.NewJournal(ui, view.NewestFirst, "Write a note for the campaign, or roll 2d6+1")
	s.tabs = view.NewTabs(
		view.Page{Name: encounterTab, View: s.newEncounter()}, view.Page{Name: memberTab, View: s.newMember()},
		view.Page{Name: foesTab, View: s.newFoes()}, view.Page{Name: npcsTab, View: s.newNPCs()}, view.Page{Name: journalTab})
	s.tabs.OnTurned = s.Changed
	journal := s.tabs.Overflow(journalTab, s.journal.View(), false)
	side := widgets.Stretch(270, 1, widgets.BareCard(widgets.Inset(widgets.NewLabel("Journal", widgets.Heading)), widgets.Grow(journal.Home)))
	middle := widgets.NewScroller(0, widgets.Column(widgets.Gap, s.question.View, widgets.Grow(widgets.Tall(270, s.tabs.Card())))).View
	s.open = widgets.Reflow(func(size fyne.Size) {
		journal.Move(size.Width < roomForJournal)
		widgets.Reveal(size.Width >= roomForJournal, side)
	}, widgets.Pad(widgets.Gap, 10, widgets.Column(8, s.newHeader(), s.problems, s.newMismatch(), widgets.Grow(widgets.Columns(widgets.Gap,
		widgets.Stretch(272, 0.7, s.newParty()), widgets.Stretch(466, 1.6, middle), side)))))
	s.welcome = s.newWelcome()
	s.view = widgets.Stack(s.open, s.welcome)
	widgets.Reveal(false, s.open, s.welcome, s.problems)
	return s
}

func (s *Screen) newHeader() fyne.CanvasObject {
	name, facts := widgets.NewText("", widgets.Title).Lines(1), widgets.NewLabel("", widgets.Small)
	tools := widgets.Row(widgets.SmallGap, s.steps.Undo, s.steps.Redo, s.newHouseRules(), widgets.NewMenuButton("Campaign", s.campaignMenu))
	s.onShow(func() {
		state := s.campaign().State()
		name.Set(words.OneLine(state.Name))
		facts.Set(fmt.Sprintf("Day %d · %s", state.Days+1, words.Count(len(state.Members), "member")))
		s.steps.Show(s.campaign())
	})
	return widgets.Column(1, widgets.Row(widgets.Gap, widgets.Grow(name), tools), widgets.Flow(widgets.SmallGap, facts, s.steps.Saved.View))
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

// Find readies the search of the journal.
func (s *Screen) Find() {
	if s.open.Visible() {
		s.tabs.Open(journalTab)
		s.journal.Find()
	}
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
	if s.campaign() != nil {
		s.tabs.Open(encounterTab)
	}
	s.ui.ResumeCampaign(s.opened)
}

func (s *Screen) opened() {
	s.Changed()
	s.readShelf()
}

// Changed shows the campaign as it is now.
func (s *Screen) Changed() {
	widgets.Reveal(s.campaign() != nil, s.open)
	widgets.Reveal(s.campaign() == nil, s.welcome)
	if s.campaign() == nil {
		return
	}
	s.question.Show(s.campaign(), s.campaign().QuestionNear(s.justAttended()))
	s.journal.Show(s.campaign())
	for _, update := range s.updates {
		update()
	}
}

func (s *Screen) campaign() *session.Campaign { return s.ui.Campaign }

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) do(m campaign.Move) { s.ui.Refuse(s.campaign().Do(m)) }

// offer readies a button to make a move, blocked if the rules would refuse it.
func (s *Screen) offer(button *widgets.Button, m campaign.Move) {
	button.OnTapped = func() { s.do(m) }
	button.Block(view.Problem(s.campaign().Check(m)))
}

func (s *Screen) button(label string, m campaign.Move) *widgets.Button {
	button := widgets.NewButton(label, nil)
	s.onShow(func() { s.offer(button, m) })
	return button
}

// askNumber is a button whose move needs a number first.
func (s *Screen) askNumber(label, title, unit string, usual int, with func(int) campaign.Move) *widgets.Button {
	button := widgets.NewButton(label, func() {
		field := widgets.NewNumberEntry(words.Number(usual))
		s.ui.Ask(widgets.Form{
			Title: title, Confirm: "Apply", Focus: field, Fields: []fyne.CanvasObject{widgets.Row(8, field, widgets.NewLabel(unit, widgets.Body))},
			Submit: func() string {
				n, err := words.ParseNumber(field.Text)
				if err == nil {
					err = s.campaign().Do(with(n))
				}
				return view.Problem(err)
			},
		})
	})
	s.onShow(func() { button.Block(view.Problem(s.campaign().Check(with(1)))) })
	return button
}
