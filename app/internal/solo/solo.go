// Package solo is the screen for playing without a GM: a journal, with the hero
// on one side of it and the oracle on the other.
package solo

import (
	"iter"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/play"
	"unbowed/app/internal/table"
	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Screen is the solo screen.
type Screen struct {
	desk *desk.Desk
	view *fyne.Container
	// table is the campaign being played, or nil while one is being chosen.
	table *desk.Table
	hero  *desk.Character
	// played is told of each hero who takes the lead.
	played func(*desk.Character)

	adventure fyne.CanvasObject
	chooser   *chooser
	panel     play.Panel
	prompt    *table.Prompt
	story     *story
	note      *widgets.Entry
	saved     *widgets.Badge
	updates   []func()
	history   history
	// latest is when the newest entry shown was written.
	latest   time.Time
	fight    errand
	question *widgets.Entry
	tools    *widgets.Choice[page]
	// showOracle brings it forward in a small window.
	showOracle func()
}

// New builds the screen.
func New(d *desk.Desk, played func(*desk.Character)) *Screen {
	// With less room than this, the hero and the oracle take turns beside the journal.
	const roomForBoth = 1130
	s := &Screen{desk: d, played: played, panel: play.NewPanel(d), prompt: table.NewPrompt(d), saved: widgets.NewBadge()}
	s.chooser, s.story = s.newChooser(), s.newStory()
	hero := widgets.Stretch(330, 0.3, s.newHero())
	oracle := widgets.Stretch(352, 0.3, widgets.Column(widgets.Gap, s.newOracle(), widgets.Grow(s.newTools())))
	journal := widgets.Stretch(380, 6, widgets.Column(widgets.Gap, s.prompt.View(), widgets.Grow(s.newJournal())))
	side := widgets.NewTabs(func(fyne.CanvasObject) { d.Settle() },
		widgets.Option[fyne.CanvasObject]{Value: oracle, Label: "Oracle"}, widgets.Option[fyne.CanvasObject]{Value: hero, Label: "Character"})
	s.showOracle = side.Button(oracle).Press
	s.adventure = widgets.Reflow(func(size fyne.Size) {
		wide := size.Width >= roomForBoth
		widgets.Reveal(!wide, side.View)
		widgets.Reveal(wide || side.Value() == hero, hero)
		widgets.Reveal(wide || side.Value() == oracle, oracle)
	}, widgets.Pad(widgets.Gap, 10, widgets.Column(8, s.newHeader(side.View), widgets.Grow(widgets.Columns(widgets.Gap, hero, journal, oracle)))))
	s.view = widgets.Stack(s.adventure, s.chooser.view)
	widgets.Reveal(false, s.adventure, s.chooser.view)
	return s
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	c := s.chooser
	return []fyne.CanvasObject{c.campaigns.view, c.heroes.view, c.samples.view, c.parties.view, s.prompt.View(), s.question, s.adventure}
}

// AtTable marks the screen as one where the hero acts through the campaign, so that there is one Undo.
func (*Screen) AtTable() {}

// Enter goes on with the open campaign if it is played solo, and otherwise offers a choice.
func (s *Screen) Enter() {
	s.fight = none
	if s.table != nil && s.table == s.desk.Table {
		s.Changed()
	} else {
		widgets.Reveal(false, s.adventure)
	}
	s.desk.LastTable(func() {
		if t := s.desk.Table; t != nil && (t == s.table || t.State().PlayedSolo()) {
			s.play()
		} else {
			s.choose()
		}
	})
}

func (s *Screen) play() {
	s.table, s.latest = s.desk.Table, time.Time{}
	if s.Changed(); s.hero != nil {
		s.played(s.hero)
	}
}

func (s *Screen) choose() {
	s.table, s.hero = nil, nil
	widgets.Front(s.view, s.chooser.view)
	s.chooser.read()
	s.desk.Settle()
}

// Changed shows the campaign as it is now.
func (s *Screen) Changed() {
	if s.table == nil {
		return
	}
	if s.hero = s.findHero(); s.hero == nil || s.table != s.desk.Table {
		s.choose()
		return
	}
	widgets.Front(s.view, s.adventure)
	s.history.watch(s.table, s.hero)
	s.panel.Take(s.hero)
	s.panel.Update()
	// Its news is in the journal, so the card takes room only for a question.
	asks := s.table.Waiting != nil || s.table.State().Encounter.Blow.Waits() || play.Asks(s.hero) || s.companionAsks()
	moved := asks != s.prompt.View().Visible()
	s.prompt.Choose(s.hero.MemberID())
	s.prompt.Update()
	widgets.Reveal(asks, s.prompt.View())
	for _, update := range s.updates {
		update()
	}
	if newest := s.newest(); moved || !newest.Equal(s.latest) {
		s.latest = newest
		s.story.toLatest()
	} else {
		s.story.show()
		s.desk.Settle()
	}
	s.followFoe()
}

func (s *Screen) companionAsks() bool {
	return slices.ContainsFunc(s.table.State().Members, func(member campaign.Member) bool {
		c := s.table.Members[member.ID]
		return c != nil && len(c.Record.State.Agenda) > 0
	})
}

// findHero keeps the hero in hand, or else takes the first who is alive, or else any.
func (s *Screen) findHero() (hero *desk.Character) {
	for _, member := range s.table.State().Members {
		switch c := s.table.Members[member.ID]; {
		case c == nil:
		case c == s.hero:
			return c
		case hero == nil || hero.Record.State.Dead:
			hero = c
		}
	}
	return hero
}

func (s *Screen) newest() time.Time {
	for news := range s.timeline() {
		return news.At
	}
	return time.Time{}
}

// SavingChanged shows whether the campaign is on disk.
func (s *Screen) SavingChanged() {
	if s.table != nil {
		desk.ShowSaving(s.saved, s.table.Saving)
		s.desk.Settle()
	}
}

// Undo takes back the latest step, the hero's or the story's.
func (s *Screen) Undo() {
	if s.table != nil {
		s.desk.Refuse(s.history.undo())
	}
}

// Redo brings back the step last undone.
func (s *Screen) Redo() {
	if s.table != nil {
		s.desk.Refuse(s.history.redo())
	}
}

// Find readies the search of the journal.
func (s *Screen) Find() {
	if s.table != nil {
		s.desk.Window.Canvas().Focus(s.story.search)
	}
}

// NextTab turns to the next of the tabs under the oracle.
func (s *Screen) NextTab() {
	if s.table != nil {
		s.showOracle()
		s.tools.Next()
	}
}

// Write readies the journal's field.
func (s *Screen) Write() {
	if s.table != nil {
		s.desk.Window.Canvas().Focus(s.note)
	}
}

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) game() solo.State { return s.table.State().Solo }

func (s *Screen) timeline() iter.Seq[campaign.News] { return campaign.Timeline(s.table.Journals()) }

// speaker names whom an entry is about, where there is more than one to choose from.
func (s *Screen) speaker(id campaign.MemberID) string {
	if id == "" || len(s.table.State().Members) == 1 {
		return ""
	}
	return words.Shorten(s.table.NameOf(id), 24)
}

func (s *Screen) tryAtTable(m campaign.Move) error {
	err := s.table.Do(m)
	if err == nil {
		s.prompt.FocusDie()
	}
	return err
}

func (s *Screen) try(m solo.Move) error { return s.tryAtTable(campaign.Solo{Move: m}) }

// do makes a move or says why not, and reports which.
func (s *Screen) do(m solo.Move) bool {
	err := s.try(m)
	s.desk.Refuse(err)
	return err == nil
}
