package view

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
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

	panel                     *widgets.Panel
	die                       *widgets.Die
	lead, title, text, chance *widgets.Text
	answers                   *Answers
}

// NewQuestionCard needs a story to Show before it is seen.
func NewQuestionCard(ui *UI) *QuestionCard {
	c := &QuestionCard{
		ui: ui, panel: widgets.NewPanel(widgets.Surface), die: widgets.NewDie(54),
		lead: Small("").Lines(2), title: widgets.NewText("", widgets.Heading).Lines(2), text: widgets.NewText("", widgets.Body).Lines(3), chance: Small(""),
	}
	c.answers = NewAnswers(ui, c.showProblem)
	saying := widgets.Row(widgets.Gap, c.die, widgets.Grow(widgets.Column(0, c.lead, c.title, c.text, c.chance)))
	// The card keeps room for its buttons, so that those below do not move as questions come and go.
	c.View = widgets.Tall(90, widgets.Stack(c.panel, widgets.Pad(widgets.CardMargin, 10, widgets.Beside(330, widgets.Grow(saying), c.answers.View))))
	return c
}

// Show puts a story's question on the card, and reports whether there is anything to answer.
func (c *QuestionCard) Show(story session.Story, question session.Question) (asks bool) {
	news := session.LatestStep(story)
	if question.Kind == "" && !slices.ContainsFunc(news, rolled) {
		// Under other news, nobody could tell which roll would be made again.
		question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool { return answer.Again })
	}
	sameStory := c.story == story
	c.story, c.question = story, question
	c.say(cardFor(story, question, news))
	c.showStakes()
	c.answers.Show(question)
	if last := len(news) - 1; last >= 0 && news[last].At.After(c.newest) {
		c.newest = news[last].At
		if sameStory && slices.ContainsFunc(news, rolled) && question.Kind != action.AskRoll && !c.ui.Settings.OwnDice {
			c.die.Tumble(0, nil)
		}
	}
	return question.Asks()
}

func rolled(line session.Line) bool { return len(line.Dice) > 0 }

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

func (c *QuestionCard) showProblem(problem string) {
	c.chance.Restyle(widgets.Small.In(widgets.Harm))
	c.chance.Say(problem)
}
