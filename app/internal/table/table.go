// Package table is the GM's screen: a campaign's party, its encounters, its foes and its NPCs.
package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

type tab string

const (
	encounterTab tab = "Encounter"
	memberTab    tab = "Member"
	foesTab      tab = "Foes"
	npcsTab      tab = "NPCs"
	journalTab   tab = "Journal"
)

// Screen is the table screen.
type Screen struct {
	desk *desk.Desk
	view *fyne.Container

	open, welcome fyne.CanvasObject
	prompt        *Prompt
	tabs          *widgets.Choice[tab]
	pages         map[tab]*fyne.Container
	saved         *widgets.Badge
	// tools is the header's row of buttons.
	tools    *fyne.Container
	updates  []func()
	attended campaign.MemberID
	shelf    shelf
	// problems names unreadable campaigns, as trouble does when there is none to open.
	problems, trouble *widgets.Text
	halfNote          *widgets.Entry
}

// New builds the screen.
func New(d *desk.Desk) *Screen {
	const roomForJournal = 1130
	s := &Screen{desk: d, prompt: NewPrompt(d), saved: widgets.NewBadge(), problems: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(3)}
	journal := s.newJournal()
	home := widgets.Stack(journal)
	side := widgets.Stretch(270, 1, widgets.BareCard(widgets.Inset(widgets.NewLabel("Journal", widgets.Heading)), widgets.Grow(home)))
	middle := widgets.NewScroller(0, widgets.Column(widgets.Gap, s.prompt.View(), widgets.Grow(widgets.Tall(270, s.newTabs())))).View
	s.open = widgets.Reflow(func(size fyne.Size) {
		if wide, away := size.Width >= roomForJournal, s.pages[journalTab]; wide != side.Visible() {
			home.Objects, away.Objects = away.Objects, home.Objects
			widgets.Reveal(wide, side)
			widgets.Reveal(!wide, s.tabs.Button(journalTab))
			s.turnTo(encounterTab)
			d.Soon(d.Settle)
		}
	}, widgets.Pad(widgets.Gap, 10, widgets.Column(8, s.newHeader(), s.problems, s.newMismatch(), widgets.Grow(widgets.Columns(widgets.Gap,
		widgets.Stretch(272, 0.7, s.newParty()), widgets.Stretch(466, 1.6, middle), side)))))
	s.welcome = s.newWelcome()
	s.view = widgets.Stack(s.open, s.welcome)
	widgets.Reveal(false, s.open, s.welcome, s.problems)
	return s
}

func (s *Screen) newHeader() fyne.CanvasObject {
	name, facts := widgets.NewText("", widgets.Title).Lines(1), widgets.NewLabel("", widgets.Small)
	undo, redo := widgets.NewButton("Undo", s.Undo).With(theme.ContentUndoIcon()), widgets.NewButton("Redo", s.Redo).With(theme.ContentRedoIcon())
	s.tools = widgets.Row(widgets.SmallGap, undo, redo, s.newHouseRules(), widgets.NewMenuButton("Campaign", s.campaignMenu))
	s.onShow(func() {
		state := s.table().State()
		name.Set(words.OneLine(state.Name))
		facts.Set(fmt.Sprintf("Day %d · %s", state.Days+1, words.Count(len(state.Members), "member")))
		desk.OfferSteps(undo, redo, s.table().Book)
		desk.ShowSaving(s.saved, s.table().Saving)
	})
	return widgets.Column(1, widgets.Row(widgets.Gap, widgets.Grow(name), s.tools), widgets.Flow(widgets.SmallGap, facts, s.saved.View))
}

func (s *Screen) newTabs() fyne.CanvasObject {
	order := []tab{encounterTab, memberTab, foesTab, npcsTab, journalTab}
	s.tabs = widgets.NewTabs(func(name tab) {
		s.turnTo(name)
		s.Changed()
	}, widgets.Options(order, func(name tab) string { return string(name) })...)
	s.pages = map[tab]*fyne.Container{encounterTab: s.newEncounter(), memberTab: s.newMember(), foesTab: s.newFoes(), npcsTab: s.newNPCs(), journalTab: widgets.Stack()}
	holder := widgets.Grow()
	for _, name := range order {
		holder.Objects = append(holder.Objects, s.pages[name])
	}
	s.tabs.Button(journalTab).Hide()
	s.turnTo(encounterTab)
	return widgets.BareCard(widgets.Inset(s.tabs.View), holder)
}

func (s *Screen) turnTo(name tab) {
	s.tabs.Set(name)
	for other, page := range s.pages {
		widgets.Reveal(other == name, page)
	}
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	if s.table() == nil || len(s.table().State().Members) == 0 {
		return []fyne.CanvasObject{s.welcome, s.open}
	}
	return []fyne.CanvasObject{s.prompt.View(), s.pages[s.tabs.Value()], s.open}
}

// NextTab turns to the next tab.
func (s *Screen) NextTab() {
	if s.open.Visible() {
		s.tabs.Next()
	}
}

// Write readies the journal's field.
func (s *Screen) Write() {
	if !s.open.Visible() {
		return
	}
	if tab := s.tabs.Button(journalTab); tab.Visible() {
		tab.Press()
	}
	s.desk.Window.Canvas().Focus(s.halfNote)
}

// AtTable marks the screen as one where members act through the campaign.
func (*Screen) AtTable() {}

// Enter shows the campaign last used.
func (s *Screen) Enter() {
	if s.table() != nil {
		s.turnTo(encounterTab)
		s.Changed()
	}
	s.desk.LastTable(s.opened)
}

func (s *Screen) opened() {
	s.Changed()
	s.readShelf()
}

// Changed shows the campaign as it is now.
func (s *Screen) Changed() {
	widgets.Reveal(s.table() != nil, s.open)
	if widgets.Reveal(s.table() == nil, s.welcome); s.table() != nil {
		s.prompt.Update()
		for _, update := range s.updates {
			update()
		}
	}
	s.desk.Settle()
}

// SavingChanged shows whether the campaign is on disk.
func (s *Screen) SavingChanged() {
	if s.table() != nil {
		desk.ShowSaving(s.saved, s.table().Saving)
		s.desk.Settle()
	}
}

// Undo takes back the latest step, for everyone that it touched.
func (s *Screen) Undo() {
	if s.table() != nil {
		s.desk.Refuse(s.table().Undo())
	}
}

// Redo brings back the step last undone.
func (s *Screen) Redo() {
	if s.table() != nil {
		s.desk.Refuse(s.table().Redo())
	}
}

func (s *Screen) table() *desk.Table { return s.desk.Table }

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) try(m campaign.Move) error {
	err := s.table().Do(m)
	if err == nil {
		s.prompt.FocusDie()
	}
	return err
}

func (s *Screen) do(m campaign.Move) { s.desk.Refuse(s.try(m)) }

// offer readies a button to make a move, blocked if the rules would refuse it.
func (s *Screen) offer(button *widgets.Button, m campaign.Move) {
	button.OnTapped = func() { s.do(m) }
	button.Block(desk.Problem(s.table().Check(m)))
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
		s.desk.Ask(widgets.Form{
			Title: title, Confirm: "Apply", Focus: field, Fields: []fyne.CanvasObject{widgets.Row(8, field, widgets.NewLabel(unit, widgets.Body))},
			Submit: func() string {
				n, err := words.ParseNumber(field.Text)
				if err == nil {
					err = s.try(with(n))
				}
				return desk.Problem(err)
			},
		})
	})
	s.onShow(func() { button.Block(desk.Problem(s.table().Check(with(1)))) })
	return button
}

func small(text string) *widgets.Text { return widgets.NewText(text, widgets.Small) }

func scrolled(o fyne.CanvasObject) *fyne.Container {
	return widgets.NewScroller(widgets.CardMargin, o).View
}
