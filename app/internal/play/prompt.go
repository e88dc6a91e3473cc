package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/odds"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// prompt is the card on top: the open question with its odds, or else the latest news.
type prompt struct {
	screen                    *Screen
	view                      fyne.CanvasObject
	panel                     *widgets.Panel
	die                       *widgets.Die
	lead, title, text, chance *widgets.Text
	answers                   *widgets.Repeat[*widgets.Button]
	offered                   []*widgets.Button
	face                      *widgets.Entry
	named                     bool
	byHand, controls          *fyne.Container
}

func (s *Screen) newPrompt() *prompt {
	p := &prompt{
		screen: s, panel: widgets.NewPanel(widgets.Surface), die: widgets.NewDie(58), face: widgets.NewNumberEntry(""),
		lead: small("").Lines(2), title: widgets.NewText("", widgets.Heading).Lines(2), text: widgets.NewText("", widgets.Body).Lines(3),
		chance: small(""), answers: newButtons(widgets.Flow(widgets.SmallGap)),
	}
	p.face.OnEnter = p.takeFace
	p.byHand = widgets.Row(widgets.SmallGap, p.face, widgets.NewButton("Enter", p.takeFace).As(widgets.Main),
		widgets.NewButton("Roll it for me", p.rollFace), widgets.NewButton("Cancel", p.cancel))
	p.controls = widgets.TopRow(widgets.SmallGap, p.byHand, widgets.Grow(p.answers.View))
	// The card keeps room for its buttons, so that those below do not move as questions come and go.
	p.view = widgets.Tall(123, widgets.Stack(p.panel, widgets.Pad(widgets.CardMargin, widgets.Gap, widgets.Column(8,
		widgets.Grow(widgets.Tall(58, widgets.Row(widgets.Gap, p.die, widgets.Grow(widgets.Column(0, p.lead, p.title, p.text, p.chance))))),
		p.controls))))
	s.onShow(p.show)
	return p
}

func (p *prompt) show() {
	hero := p.screen.hero
	question, news := action.Ask(hero.Rules, hero.Sheet), p.news()
	if question.Kind == "" {
		question = action.Offer(hero.Rules, hero.Sheet)
		if !slices.ContainsFunc(news, func(entry journal.Entry) bool { return len(entry.Dice) > 0 }) {
			// Under other news, nobody could tell which roll would be made again.
			question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool { return answer.Again })
		}
	}
	ink, outline := widgets.Harm, widgets.HarmFill
	switch last := len(news) - 1; {
	case question.Kind == action.AskRoll:
		ink, outline = widgets.Gold, widgets.GoldFill
	case question.Title == "" && last >= 0:
		question.Title, question.Text, ink, outline = news[last].Title, words.Visible(news[last].Detail), ToneInk(news[last].Tone), ""
		question.Die = leadingDie(news[last])
	}
	p.showLead(question, news)
	p.panel.Outline(outline)
	p.title.Restyle(widgets.Heading.In(ink))
	if p.named {
		question.Title = words.Shorten(hero.Sheet.Name(), 40) + ": " + question.Title
	}
	p.title.Set(words.OneLine(question.Title))
	p.text.Say(question.Text)
	p.chance.Restyle(widgets.Small)
	p.chance.Say(p.odds(question))
	p.die.Set(question.Die.Sides, question.Die.Face)
	widgets.Reveal(question.Die.Sides > 0, p.die)
	widgets.Reveal(question.Kind == action.AskRoll, p.byHand)
	widgets.Reveal(question.Kind != "" || len(question.Answers) > 0, p.controls)
	p.showAnswers(question)
}

// news is what the latest step wrote, or else the latest entry that is no note.
func (p *prompt) news() (news []journal.Entry) {
	r := p.screen.hero.Record
	var written []int
	if len(r.Undo) > 0 && r.Undo[len(r.Undo)-1].State != nil {
		written = r.Undo[len(r.Undo)-1].Remove
	}
	for _, entry := range slices.Backward(r.Journal) {
		if entry.Tone == journal.Note {
			continue
		}
		if len(news) > 0 && !slices.Contains(written, entry.Number) {
			break
		}
		news = slices.Insert(news, 0, entry)
	}
	return news
}

// showLead tells of the rolls that led here, such as the survival die before its save.
func (p *prompt) showLead(question action.Question, news []journal.Entry) {
	var lines []string
	undo := p.screen.hero.Record.Undo
	for _, entry := range news {
		fresh := len(undo) > 0 && slices.Contains(undo[len(undo)-1].Remove, entry.Number)
		if fresh && len(entry.Dice) > 0 && !strings.HasSuffix(entry.Title, question.Title) {
			lines = append(lines, words.OneLine(entry.Title+". "+entry.Detail+"."))
		}
	}
	p.lead.Say(strings.Join(lines[max(0, len(lines)-2):], "\n"))
}

// leadingDie is the one die that an entry is about, if there is one.
func leadingDie(entry journal.Entry) dice.Die {
	switch rolled := entry.Dice; {
	case len(rolled) == 1:
		return rolled[0]
	case len(rolled) > 1 && strings.HasPrefix(entry.Detail, rolled[0].String()):
		return rolled[0]
	}
	return dice.Die{}
}

func (p *prompt) showAnswers(question action.Question) {
	p.offered = nil
	for i, button := range p.answers.Take(len(question.Answers)) {
		answer := question.Answers[i]
		if p.screen.offer(button, answer.Label, answer.Action); p.screen.hero.Check(answer.Action) == nil {
			p.offered = append(p.offered, button)
		}
		switch {
		case answer.Grim:
			button.As(widgets.Harmful)
		case answer.Valorous:
			button.As(widgets.Main)
		default:
			button.As(widgets.Ordinary)
		}
	}
}

// odds says what is at stake before the player decides.
func (p *prompt) odds(question action.Question) string {
	hero := p.screen.hero
	c := hero.Sheet.Character
	pending := c.Pending()
	table, known := p.screen.maimingOdds()
	switch {
	case pending.Kind == character.RollTest && pending.Test.Target > 0 && len(pending.Dice) == 0:
		return fmt.Sprintf("It succeeds %s of the time.", words.Percent(odds.PassFor(c, pending.Test)))
	case pending.Kind == character.FailedSave && !pending.Test.Survival:
		return fmt.Sprintf("A new roll would pass %s of the time.", words.Percent(odds.PassFor(c, pending.Test)))
	case pending.Kind == character.FailedSave && known:
		return fmt.Sprintf("A roll on the Maiming table leaves you unhurt %s of the time.", words.Percent(table.NoInjury))
	case question.Kind != action.AskRoll && hero.Check(action.Survive{}) == nil && known:
		survival := odds.Surviving(hero.Sheet, table)
		return fmt.Sprintf("The Health save that follows passes %s of the time. With no more Valor spent, you end up maimed %s of the time.",
			words.Percent(survival.PassSave), words.Percent(survival.Injured))
	case hero.Check(action.DeathSave{}) == nil:
		return fmt.Sprintf("Left to the dice, you pull through %s of the time.", words.Percent(odds.Stabilizing(hero.Sheet)))
	}
	return ""
}

// landed tumbles the die if the step just taken rolled it, and readies the keyboard for what comes next.
func (p *prompt) landed(writtenBefore int, byKeyboard bool) {
	hero, surface := p.screen.hero, p.screen.desk.Window.Canvas()
	for _, button := range p.offered {
		button.SpurnDoubleClick()
	}
	switch pending := hero.Sheet.Character.Pending(); {
	case pending.Needs > 0:
		surface.Focus(p.face)
		return
	case pending.Kind != "" && byKeyboard && len(p.offered) > 0:
		surface.Focus(p.offered[0])
	}
	if news := p.news(); len(news) > 0 && news[0].Number > writtenBefore && len(news[len(news)-1].Dice) > 0 && !p.screen.desk.Settings.OwnDice {
		p.die.Tumble(0, nil)
	}
}

func (p *prompt) takeFace() { p.answerFace(dice.ParseFace(p.face.Text)) }

func (p *prompt) rollFace() {
	p.answerFace(p.screen.desk.Random.Roll(p.screen.hero.Sheet.Character.Pending().Needs))
}

func (p *prompt) answerFace(face int, err error) {
	p.face.Set("")
	if err == nil {
		err = p.screen.try(action.Face{Face: face})
	}
	if err != nil {
		p.chance.Restyle(widgets.Small.In(widgets.Harm))
		p.chance.Say(desk.Problem(err))
		p.screen.desk.Settle()
		p.screen.desk.Window.Canvas().Focus(p.face)
	}
}

// cancel takes back the whole roll under way.
func (p *prompt) cancel() {
	for hero := p.screen.hero; hero.Sheet.Character.Pending().Needs > 0; {
		if err := hero.Undo(); err != nil {
			p.screen.desk.Refuse(err)
			return
		}
	}
}

// ToneInk is the colour of a journal entry.
func ToneInk(tone journal.Tone) widgets.Ink {
	switch tone {
	case journal.Valor:
		return widgets.Gold
	case journal.Harm:
		return widgets.Harm
	default:
		return widgets.Plain
	}
}
