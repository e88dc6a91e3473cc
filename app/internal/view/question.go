package view

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/journal"
	"unbowed/rules/odds"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// QuestionCard is the card on top: the open question with its die and its odds, or else the latest news.
type QuestionCard struct {
	View    *fyne.Container
	Answers *Answers

	ui       *UI
	story    session.Story
	question session.Question
	// newest is when the latest step seen was taken, so that only a new one tumbles the die.
	newest time.Time

	panel             *widgets.Panel
	die               *widgets.Die
	mark              *widgets.Icon
	over              *fyne.Container
	lead, title, text *widgets.Text
	said              cardText
	// steady marks a card that keeps one height.
	steady bool
	// alone is all but the group's save, which takes its place.
	alone   *fyne.Container
	group   *groupSave
	results *results
}

// The card's measures. The words have at least a heading and one line, over a line of answers.
const (
	cardHeight, leastSaying = 110, 44
	largeDie, smallDie      = 62, 44
	leastWords              = 150
)

// NewQuestionCard is as tall as its words. It needs a story to Show before it is seen.
func NewQuestionCard(ui *UI) *QuestionCard { return newCard(ui, 0) }

// NewSteadyCard fits its words to one height, so that nothing under it moves.
func NewSteadyCard(ui *UI) *QuestionCard { return newCard(ui, leastSaying) }

func newCard(ui *UI, sayingHeight float32) *QuestionCard {
	c := &QuestionCard{
		ui: ui, steady: sayingHeight > 0,
		panel: widgets.NewPanel(widgets.Surface), die: widgets.NewDie(largeDie), mark: widgets.NewIcon(widgets.StarIcon, widgets.Plain, 14),
		lead: widgets.NewText("", widgets.Overline).Lines(1), title: widgets.NewText("", widgets.Title).Lines(2), text: Small("").Lines(6),
	}
	c.Answers, c.group, c.results = NewAnswers(ui, c.showProblem), newGroupSave(ui), newResults(ui)
	c.over = widgets.Row(4, c.mark, widgets.Grow(c.lead))
	saying := widgets.Reflow(c.fit, widgets.Row(widgets.Gap, c.die, widgets.Grow(widgets.Column(0, c.over, c.title, c.text)), c.results.view))
	content := widgets.Beside(320, widgets.Grow(widgets.Level(sayingHeight, widgets.Wide(1, saying))), c.Answers.View)
	c.alone = widgets.Stack(widgets.Pad(4, 4, c.Answers.Perch), widgets.Pad(10, 6, content))
	c.View = widgets.Tall(cardHeight, widgets.Stack(c.panel, c.alone, c.group.view))
	return c
}

// fit sets the headline as large as its room allows, and gives the small print the rest.
func (c *QuestionCard) fit(room fyne.Size) {
	die, style := float32(largeDie), widgets.Title
	cramped := room.Height < largeDie
	if cramped {
		die = smallDie
	}
	beside := room.Width - die - widgets.Gap
	if cramped {
		beside -= c.results.fit(0)
	} else {
		beside -= c.results.fit(beside - leastWords)
	}
	if cramped || c.question.Kind != "" || style.Width(c.said.title) > beside {
		style = widgets.Heading
	}
	c.title.Restyle(style.In(c.said.ink))
	if !c.steady {
		return
	}
	c.die.SetSide(die)
	c.title.FitLines(0)
	left := room.Height - c.title.MinSize().Height
	widgets.Reveal(c.said.lead != "" && !cramped, c.over)
	if c.over.Visible() {
		left -= c.lead.MinSize().Height
	}
	c.text.FitLines(left)
}

// Show puts a story's question on the card, and reports whether there is anything to answer.
func (c *QuestionCard) Show(story session.Story, question session.Question) (asks bool) {
	news := session.LatestStep(story)
	if question.Kind == "" && !slices.ContainsFunc(news, tellsOfRoll) {
		// Under other news, nobody could tell which roll would be made again.
		question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool { return answer.Again })
	}
	sameStory := c.story == story
	c.story, c.question = story, question
	said, group := cardFor(story, question, news), session.GroupSave(nil)
	if c.ui.atTable && story == session.Story(c.ui.Campaign) {
		outcome := session.LatestOutcome(story)
		said, group = withResults(cardFor(story, question, outcome), question, outcome), question.Group()
	}
	c.say(said, c.stakes())
	c.results.show(said.results)
	c.group.show(group)
	widgets.Reveal(group == nil, c.alone)
	if group == nil {
		c.Answers.Show(question)
	} else {
		c.Answers.Show(session.Question{})
	}
	if last := len(news) - 1; last >= 0 && news[last].At.After(c.newest) {
		c.newest = news[last].At
		if sameStory && slices.ContainsFunc(news, rolled) && question.Kind != action.AskRoll && !c.ui.Session.OwnDice {
			c.die.Tumble(0, nil)
		}
	}
	return question.Asks()
}

func rolled(line session.Line) bool { return len(line.Dice) > 0 }

// tellsOfRoll also holds for a total, which has no dice to show.
func tellsOfRoll(line session.Line) bool { return rolled(line) || line.Kind == journal.RollKind }

func (c *QuestionCard) say(t cardText, stakes string) {
	t.title = words.OneLine(t.title)
	c.said = t
	c.lead.Set(strings.ToUpper(words.OneLine(t.lead)))
	widgets.Reveal(t.lead != "", c.over)
	c.title.Set(t.title)
	c.text.Say(strings.TrimSpace(words.Visible(t.text) + " " + stakes))
	c.text.Restyle(widgets.Small)
	c.panel.Outline(t.outline)
	c.panel.Fill(cmp.Or(t.fill, widgets.Surface))
	widgets.Reveal(t.mark != nil, c.mark)
	if t.mark != nil {
		c.mark.Set(t.mark, t.outline)
	}
	c.die.Set(t.die.Sides, t.die.Face)
	c.die.Tone(cmp.Or(t.outline, widgets.Gold))
	widgets.Reveal(t.die.Sides > 0, c.die)
}

func (c *QuestionCard) stakes() string {
	hero := c.question.Of
	if hero == nil {
		return ""
	}
	return odds.Stakes(hero.Sheet, c.ui.MaimingOdds(hero))
}

// showProblem still says what the die is for.
func (c *QuestionCard) showProblem(problem string) {
	c.text.Restyle(widgets.Small.In(widgets.Harm))
	c.text.Say(words.Joined(" ", problem, words.Visible(c.said.text)))
}
