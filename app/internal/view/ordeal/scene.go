// Package ordeal is the scene for falling, surviving and maiming. It shows the questions and entries that exist, and holds no rule.
package ordeal

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

// Scene is a Page with the controls that answer it. It opens by itself.
type Scene struct {
	*Page
	// turned hears that the scene has opened or closed.
	turned func()
	story  session.Story
	// began is the number of the latest entry from before the ordeal.
	began int
	seen  map[*session.Character]progress

	// noticesBehind is where the screen behind keeps them.
	noticesBehind *fyne.Container

	answers *view.Answers
	// ways are a tale's moves for its fallen hero, and keyed is what the digits press.
	ways          *widgets.Repeat[*widgets.Button]
	keyed         map[int]*widgets.Button
	steps         *view.Steps
	eyepatch, end *widgets.Button
	how           *widgets.Entry
	draft         *view.KeptField
}

// progress is how far a character had come at the last look.
type progress struct {
	written int
	waits   character.TaskKind
}

// New builds the scene, closed.
func New(ui *view.UI, turned func()) *Scene {
	s := &Scene{Page: NewPage(ui), turned: turned, steps: view.NewSteps(ui), how: widgets.NewEntry("")}
	s.answers, s.ways = view.NewAnswers(ui, s.complain), view.NewButtons(widgets.Flow(widgets.SmallGap))
	s.eyepatch = widgets.NewButton("Buy an eyepatch", func() { ui.Refuse(s.hero.Do(action.Eyepatch{})) }).Shy()
	s.end, s.draft = widgets.NewButton("", s.finish), ui.KeepField(s.how)
	s.how.OnEnter, s.onRest = s.finish, s.offer
	s.corner.Add(s.steps.Undo.As(widgets.Quiet))
	s.choices.Objects = []fyne.CanvasObject{widgets.Row(0, s.eyepatch), s.ways.View, s.answers.Perch.Around(s.answers.View)}
	s.foot.Add(widgets.Row(8, widgets.Grow(s.how), s.end))
	s.View.Hide()
	return s
}

func (s *Scene) complain(problem string) {
	s.stakes.Restyle(widgets.Body.In(widgets.Harm))
	s.stakes.Say(problem)
}

// IsOpen reports that the scene fills the window.
func (s *Scene) IsOpen() bool { return s.story != nil }

// heroesOf leaves out a campaign's NPCs, whose falls are the GM's own business.
func heroesOf(story session.Story) []*session.Character {
	switch story := story.(type) {
	case *session.Character:
		return []*session.Character{story}
	case *session.Campaign:
		return story.Members()
	}
	return nil
}

// Follow opens the scene for a new beat or question in the story on the screen, and keeps an open one up to date.
// On a screen that has just been entered, no beat is new.
func (s *Scene) Follow(story session.Story, entered bool) {
	if story != s.story || !slices.Contains(heroesOf(story), s.hero) {
		s.Close()
	}
	seen := make(map[*session.Character]progress)
	for _, hero := range heroesOf(story) {
		was, known := s.seen[hero]
		now := progress{written: hero.Record.Written}
		if action.AwaitedBeat(hero.Record.State).Part != "" {
			now.waits = hero.Record.State.Pending().Kind
		}
		if entered || !known {
			was.written = now.written
		}
		switch {
		case s.IsOpen() && hero != s.hero:
			// Another's ordeal waits its turn.
			now = was
		case !s.IsOpen() && (now.waits != "" && now.waits != was.waits || hasBeatAfter(hero, was.written)):
			s.open(story, hero, was.written)
		}
		seen[hero] = now
	}
	s.seen = seen
	if s.IsOpen() {
		s.update()
	}
}

func hasBeatAfter(hero *session.Character, written int) bool {
	return hero.Record.Written > written &&
		slices.ContainsFunc(session.LatestStep(hero), func(line session.Line) bool { return line.Number > written && line.Beat.Part != "" })
}

// Resume opens the story's unfinished ordeal, or else its latest. It reports whether there was one.
func (s *Scene) Resume(story session.Story) bool {
	var latest *session.Character
	var at journal.Entry
	for _, hero := range heroesOf(story) {
		a := accountOf(hero.Sheet, hero.Record.Journal)
		if a.question.Kind != "" {
			latest = hero
			break
		}
		if !a.isMoot() && !a.last().At.Before(at.At) {
			latest, at = hero, a.last()
		}
	}
	if latest != nil && !s.IsOpen() {
		s.open(story, latest, latest.Record.Written)
	}
	if s.IsOpen() {
		s.update()
	}
	return s.IsOpen()
}

func (s *Scene) open(story session.Story, hero *session.Character, played int) {
	a := accountOf(hero.Sheet, hero.Record.Journal)
	// A fall that leaves nothing to decide needs no scene.
	if a.isMoot() || len(a.beats) == 0 && a.question.Kind == "" && len(a.question.Answers) == 0 {
		return
	}
	s.began = hero.Record.Written
	if beats := journal.Ordeal(hero.Record.Journal, action.AwaitedBeat(hero.Record.State)); len(beats) > 0 {
		s.began = beats[0].Number - 1
	}
	s.story, s.hero, s.played = story, hero, played
	s.ui.Ordeal = view.Ordeal{Hero: hero, Played: played}
	s.noticesBehind = s.ui.Notices.MoveTo(s.notices)
	s.draft.Open(view.Making(hero, "ordeal"), "")
	s.ui.Window.Canvas().Unfocus()
	widgets.OnEscape(s.ui.Window.Canvas(), s.PutAway)
	s.label(putAway, howPrompt)
	s.end.SpurnDoubleClick()
	s.turned()
}

func (s *Scene) update() {
	s.steps.Show(s.story)
	s.Show(s.hero, s.hero.Record.Journal, s.played)
	if undone := s.account.last().Number <= s.began; s.account.isMoot() || undone && s.account.question.Kind == "" {
		s.Close()
	}
}

// offer readies the controls for the question, or for the summary.
func (s *Scene) offer() {
	if surface := s.ui.Window.Canvas(); surface.Focused() == fyne.Focusable(s.curtain) {
		surface.Unfocus()
	}
	question, a := s.hero.Question(), s.account
	if question.Kind != a.question.Kind {
		// Play has gone on to some other question, which waits behind the scene.
		question = session.Question{Of: s.hero}
	}
	hasWays := s.showAnswers(question)
	patchable := slices.ContainsFunc(a.suffered(), func(injury sheet.Injury) bool { return injury.Patchable })
	widgets.Reveal(patchable && a.question.Title == "" && !a.dead() && !a.sheet.Character.Eyepatch, s.eyepatch)
	s.eyepatch.Block(view.Problem(s.hero.Check(action.Eyepatch{})))
	s.eyepatch.SetAside(action.Eyepatch{}.Offer(a.sheet))
	switch {
	case a.dead() && hasWays:
		s.label(putAway, epitaphPrompt)
	case a.dead():
		s.label("Close the book", epitaphPrompt)
	case a.question.Title != "":
		s.label(putAway, howPrompt)
	default:
		s.label("Fight on", howPrompt)
	}
}

const (
	putAway       = "Put away"
	howPrompt     = "How did it happen? A line for the journal, if you like"
	epitaphPrompt = "Last words, or an epitaph, if you like"
)

func (s *Scene) label(end, prompt string) {
	view.MainIf(end != putAway, s.end)
	if end != putAway && s.tale() != nil {
		end, s.keyed = view.Numbered(1, end), map[int]*widgets.Button{1: s.end}
	}
	s.end.SetLabel(end)
	s.how.SetPlaceHolder(prompt)
}

// Homes are where the focus lands, which is never on an answer.
func (s *Scene) Homes() []fyne.CanvasObject {
	if s.account.question.Title != "" {
		return []fyne.CanvasObject{s.choices, s.end}
	}
	return []fyne.CanvasObject{s.end}
}

// finish writes any line into the journal, and closes the scene.
func (s *Scene) finish() {
	if s.keepLine() {
		s.PutAway()
	}
}

func (s *Scene) keepLine() bool {
	if line := strings.TrimSpace(s.how.Text); line != "" {
		if err := s.story.AddNote(line); err != nil {
			s.complain(view.Problem(err))
			return false
		}
	}
	s.draft.Done()
	return true
}

// PutAway closes the scene at the player's wish. Any question stays open, and a notice leads back to it.
func (s *Scene) PutAway() {
	story, asks := s.story, s.account.question.Kind != ""
	s.Close()
	if asks {
		s.ui.TellWith("The question is still open.", view.Offer{Label: "Back to the ordeal", Take: func() { s.Resume(story) }})
		return
	}
	s.Follow(story, false)
}

// Close takes the scene away.
func (s *Scene) Close() {
	if s.IsOpen() {
		s.Leave()
		s.ui.Notices.MoveTo(s.noticesBehind)
		s.answers.Show(session.Question{})
		widgets.OnEscape(s.ui.Window.Canvas(), nil)
		s.story, s.ui.Ordeal = nil, view.Ordeal{}
		s.turned()
	}
}
