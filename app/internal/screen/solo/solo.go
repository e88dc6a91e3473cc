// Package solo is the screen for playing without a GM: the story and its moves,
// with the hero, the quest and the oracle beside them.
package solo

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/heroview"
	"unbowed/app/internal/view/journal"
	"unbowed/app/internal/view/notebookview"
	"unbowed/app/internal/view/tables"
	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/widgets"
)

// Screen is the solo screen.
type Screen struct {
	ui          *view.UI
	view, pages *fyne.Container
	// campaign is the one being played, or nil while one is being chosen.
	campaign *session.Campaign
	hero     *session.Character
	// played is told of each hero who takes the lead.
	played func(*session.Character)

	adventure fyne.CanvasObject
	// notices stand over the story, where they shorten the page and move nothing, or else at the foot of the chooser.
	notices, overStory, foot *fyne.Container
	chooser                  *chooser
	panel                    *heroview.Panel
	card                     *view.QuestionCard
	journal                  *journal.Panel
	steps                    *view.Steps
	tables                   *tables.List
	updates                  []func()
	fight                    *fightview.Panel
	side                     *side
	menu                     *widgets.Button
	moves                    *moveBar
	// leader is the member who made the moves when last shown.
	leader   campaign.MemberID
	resizes  []func(fyne.Size)
	notebook *notebookview.Panel
	// leftAt is the time of the latest entry as the adventure was opened.
	leftAt time.Time
}

// New builds the screen.
func New(ui *view.UI, randomTables *tables.List, played func(*session.Character)) *Screen {
	s := &Screen{ui: ui, tables: randomTables, played: played, panel: heroview.New(ui), card: view.NewQuestionCard(ui), steps: view.NewSteps(ui)}
	s.notices, s.overStory, s.foot = widgets.Column(0), widgets.Column(0), widgets.Column(0)
	s.chooser = s.newChooser()
	page := s.newJournal()
	s.moves = s.newMoveBar()
	story := widgets.Column(8, s.newHeader(), widgets.Grow(widgets.Column(0, s.overStory, widgets.Grow(page))), s.card.View, s.moves.view, s.newSceneBar(), s.journal.Writer)
	s.side = s.newSide()
	s.adventure = widgets.Reflow(s.resize, widgets.Pad(10, 8, widgets.Columns(10, widgets.Stretch(280, 1, story), s.side.view)))
	s.pages = widgets.Stack(s.adventure, s.chooser.view)
	s.view = widgets.Column(0, widgets.Grow(s.pages), s.foot)
	widgets.Reveal(false, s.adventure, s.chooser.view)
	return s
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	c := s.chooser
	return []fyne.CanvasObject{c.campaigns.view, c.heroes.view, c.samples.view, c.parties.view, s.card.View, s.moves.view, s.journal.Writer, s.adventure}
}

// Enter goes on with the open campaign if it is played solo, and otherwise offers a choice.
func (s *Screen) Enter() {
	s.ui.Notices.MoveTo(s.notices)
	if s.campaign != nil && s.campaign == s.ui.Campaign {
		s.Changed()
	} else {
		widgets.Reveal(false, s.adventure)
	}
	s.ui.ResumeCampaign(func() {
		if t := s.ui.Campaign; t != nil && (t == s.campaign || t.State().PlayedSolo()) {
			s.play()
		} else {
			s.choose()
		}
	})
}

func (s *Screen) play() {
	if s.campaign != s.ui.Campaign {
		s.campaign, s.leader = s.ui.Campaign, ""
		s.leftAt = s.latest()
	}
	s.tables.Story = s.campaign
	s.tables.Read()
	s.Changed()
	if s.hero != nil {
		s.played(s.hero)
	}
}

func (s *Screen) latest() (at time.Time) {
	for line := range s.campaign.Timeline() {
		return line.At
	}
	return at
}

// Start begins an adventure with a ready-made character, a quest and its moves.
func (s *Screen) Start() { s.chooser.startAtOnce() }

func (s *Screen) choose() {
	s.campaign, s.hero = nil, nil
	s.turnTo(s.chooser.view, s.foot)
	s.chooser.read()
}

func (s *Screen) turnTo(page fyne.CanvasObject, forNotices *fyne.Container) {
	s.overStory.Objects, s.foot.Objects = nil, nil
	forNotices.Objects = []fyne.CanvasObject{s.notices}
	widgets.Front(s.pages, page)
}

// Changed shows the campaign as it is now.
func (s *Screen) Changed() {
	if s.campaign == nil {
		return
	}
	s.hero = s.findHero()
	if s.hero == nil || s.campaign != s.ui.Campaign {
		s.choose()
		return
	}
	s.turnTo(s.adventure, s.overStory)
	s.panel.Show(s.hero)
	s.steps.Show(s.campaign)
	s.moves.offers = s.campaign.Offers()
	s.moves.show()
	// Its news is in the journal, so the card takes room only for a question that the moves do not put.
	s.card.Answers.Numbered = s.movesOn()
	question := s.campaign.QuestionNear(s.inQuestion())
	// A tale has no GM to bring back the dead.
	mourns := question.Kind == "" && question.Of != nil && question.Of.Record.State.Dead && s.game().Tale.Hero != ""
	asks := s.card.Show(s.campaign, question) && !mourns
	widgets.Reveal(asks && !s.movesAsk(), s.card.View)
	for _, update := range s.updates {
		update()
	}
}

// inQuestion is the one whose offers come first: whoever a foe has just felled, or else the one in hand.
func (s *Screen) inQuestion() *session.Character {
	encounter := s.campaign.State().Encounter
	if encounter.Turn.Foe != 0 && encounter.Acted.Foe == encounter.Turn.Foe {
		return cmp.Or(s.campaign.Member(encounter.Acted.Target), s.hero)
	}
	return cmp.Or(s.campaign.Member(encounter.Turn.Member), s.hero)
}

// findHero keeps the hero in hand, or else takes the first who is alive, or else any. A new leader of the moves comes before all.
func (s *Screen) findHero() (hero *session.Character) {
	if leader := s.campaign.State().Hero(); s.movesOn() && leader != s.leader && s.campaign.Member(leader) != nil {
		s.leader = leader
		s.played(s.campaign.Member(leader))
		return s.campaign.Member(leader)
	}
	for _, member := range s.campaign.State().Members {
		switch c := s.campaign.Member(member.ID); {
		case c == nil:
		case c == s.hero:
			return c
		case hero == nil || hero.Record.State.Dead:
			hero = c
		}
	}
	return hero
}

// Story is what Undo and Redo act on, or nil.
func (s *Screen) Story() session.Story {
	if s.campaign == nil {
		return nil
	}
	return s.campaign
}

// Find readies the search of the journal.
func (s *Screen) Find() {
	if s.campaign != nil {
		s.journal.Find()
	}
}

// NextTab turns to the next of the tabs beside the story.
func (s *Screen) NextTab() {
	if s.campaign != nil {
		s.side.tabs.Next()
	}
}

// Write readies the journal's field.
func (s *Screen) Write() {
	if s.campaign != nil {
		s.journal.Write()
	}
}

// Type writes a letter that was typed outside the field.
func (s *Screen) Type(letter rune) {
	if s.campaign != nil {
		s.journal.Type(letter)
	}
}

func (s *Screen) onShow(update func()) { s.updates = append(s.updates, update) }

func (s *Screen) onResize(arrange func(fyne.Size)) { s.resizes = append(s.resizes, arrange) }

func (s *Screen) resize(size fyne.Size) {
	for _, arrange := range s.resizes {
		arrange(size)
	}
}

// isShort reports a window in which the moves and the quest must be brief.
func isShort(size fyne.Size) bool { return size.Height < 640 }

func (s *Screen) game() solo.Game { return s.campaign.State().SoloGame() }

func (s *Screen) try(m solo.Move) error { return s.campaign.Do(campaign.Solo{Move: m}) }

// do makes a move or says why not, and reports which.
func (s *Screen) do(m solo.Move) bool {
	err := s.try(m)
	s.ui.Refuse(err)
	return err == nil
}
