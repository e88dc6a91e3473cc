package view

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/odds"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// QuestionCard is the card on top: the open question with its die and its odds, or else the latest news.
type QuestionCard struct {
	View *fyne.Container
	// BesideJournal leaves out the rolls that led to a question, since the journal shows them.
	BesideJournal bool

	ui       *UI
	story    session.Story
	question session.Question
	// newest is when the latest step seen was taken, so that only a new one tumbles the die.
	newest time.Time
	// answering marks a change that comes of a typed face.
	answering bool

	panel                     *widgets.Panel
	die                       *widgets.Die
	lead, title, text, chance *widgets.Text
	face                      *widgets.Entry
	byHand                    []fyne.CanvasObject
	answers                   []*widgets.Button
	controls                  *fyne.Container
}

// NewQuestionCard needs a story to Show before it is seen.
func NewQuestionCard(ui *UI) *QuestionCard {
	c := &QuestionCard{
		ui: ui, panel: widgets.NewPanel(widgets.Surface), die: widgets.NewDie(54), face: widgets.NewNumberEntry(""),
		lead: Small("").Lines(2), title: widgets.NewText("", widgets.Heading).Lines(2), text: widgets.NewText("", widgets.Body).Lines(3), chance: Small(""),
	}
	c.face.OnEnter = c.takeFace
	c.byHand = []fyne.CanvasObject{
		widgets.Row(widgets.SmallGap, c.face, widgets.NewButton("Enter", c.takeFace).As(widgets.Main)),
		widgets.Row(widgets.SmallGap,
			widgets.NewButton("Roll it for me", func() { ui.Refuse(c.question.RollForMe()) }),
			widgets.NewButton("Cancel", func() { ui.Refuse(c.question.Cancel()) })),
	}
	c.controls = widgets.Flow(widgets.SmallGap, slices.Clone(c.byHand)...)
	saying := widgets.Row(widgets.Gap, c.die, widgets.Grow(widgets.Column(0, c.lead, c.title, c.text, c.chance)))
	// The card keeps room for its buttons, so that those below do not move as questions come and go.
	c.View = widgets.Tall(90, widgets.Stack(c.panel, widgets.Pad(widgets.CardMargin, 10, widgets.Beside(330, widgets.Grow(saying), c.controls))))
	return c
}

// Show puts a story's question on the card, and reports whether there is anything to answer.
func (c *QuestionCard) Show(story session.Story, question session.Question) (asks bool) {
	news := session.LatestStep(story)
	if question.Kind == "" && !slices.ContainsFunc(news, rolled) {
		// Under other news, nobody could tell which roll would be made again.
		question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool { return answer.Again })
	}
	was, sameStory := c.question, c.story == story
	c.story, c.question = story, question
	c.say(cardFor(story, question, news))
	c.showStakes()
	c.showAnswers()
	if !sameQuestion(was, question) {
		c.readyKeyboard()
	}
	if last := len(news) - 1; last >= 0 && news[last].At.After(c.newest) {
		c.newest = news[last].At
		if sameStory && slices.ContainsFunc(news, rolled) && question.Kind != action.AskRoll && !c.ui.Settings.OwnDice {
			c.die.Tumble(0, nil)
		}
	}
	return question.Asks()
}

func rolled(line session.Line) bool { return len(line.Dice) > 0 }

func sameQuestion(a, b session.Question) bool {
	return a.Of == b.Of && a.Kind == b.Kind && a.Title == b.Title && a.Text == b.Text && len(a.Answers) == len(b.Answers)
}

func (c *QuestionCard) say(t cardText) {
	c.lead.Say(Unless(c.BesideJournal, t.lead))
	c.title.Set(words.OneLine(t.title))
	c.title.Restyle(widgets.Heading.In(t.ink))
	c.text.Say(words.Visible(t.text))
	c.panel.Outline(t.outline)
	c.die.Set(t.die.Sides, t.die.Face)
	widgets.Reveal(t.die.Sides > 0, c.die)
}

func (c *QuestionCard) showStakes() {
	stakes := ""
	if hero := c.question.Of; hero != nil {
		stakes = odds.Stakes(hero.Sheet, c.ui.MaimingOdds(hero))
	}
	c.chance.Restyle(widgets.Small)
	c.chance.Say(stakes)
}

func (c *QuestionCard) showAnswers() {
	question := c.question
	for len(c.answers) < len(question.Answers) {
		c.answers = append(c.answers, widgets.NewButton("", nil))
		c.controls.Add(c.answers[len(c.answers)-1])
	}
	for i, button := range c.answers {
		widgets.Reveal(i < len(question.Answers), button)
	}
	for i, answer := range question.Answers {
		button := c.answers[i]
		button.As(answerKind(answer)).SetLabel(answer.Label)
		button.OnTapped = func() { c.ui.Refuse(question.Answer(answer.Action)) }
		button.Block(Problem(question.Check(answer.Action)))
	}
	widgets.Reveal(question.Kind == action.AskRoll, c.byHand...)
	widgets.Reveal(question.Asks(), c.controls)
}

func answerKind(answer action.Answer) widgets.Kind {
	switch {
	case answer.Grim:
		return widgets.Harmful
	case answer.Valorous:
		return widgets.Main
	}
	return widgets.Ordinary
}

// readyKeyboard follows a new question: a die takes the focus, and so does the first answer for one who plays by keys.
func (c *QuestionCard) readyKeyboard() {
	surface := c.ui.Window.Canvas()
	for _, button := range c.answers {
		button.SpurnDoubleClick()
	}
	open := slices.IndexFunc(c.question.Answers, func(answer action.Answer) bool { return c.question.Check(answer.Action) == nil })
	switch {
	case c.question.Kind == action.AskRoll:
		// The focus can move only once the card is shown and any dialog has closed.
		c.ui.Soon(c.focusFace)
	case c.question.Kind != "" && open >= 0 && !c.answering && surface.Focused() != nil && surface.Overlays().Top() == nil:
		surface.Focus(c.answers[open])
	}
}

func (c *QuestionCard) focusFace() {
	if c.question.Kind == action.AskRoll && c.ui.Window.Canvas().Overlays().Top() == nil {
		c.ui.Focus(c.face)
	}
}

func (c *QuestionCard) takeFace() {
	face, err := dice.ParseFace(c.face.Text)
	c.face.Set("")
	if err == nil {
		c.answering = true
		err = c.question.Answer(action.Face{Face: face})
		c.answering = false
	}
	if err != nil {
		c.chance.Restyle(widgets.Small.In(widgets.Harm))
		c.chance.Say(Problem(err))
	}
	if c.question.Kind == action.AskRoll {
		c.focusFace()
		return
	}
	// Someone who is typing in dice may well type one too many, which must land nowhere.
	widgets.Escape(c.ui.Window.Canvas())
}
