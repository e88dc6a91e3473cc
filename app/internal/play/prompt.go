package play

import (
	"fmt"
	"slices"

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
	screen              *Screen
	view                fyne.CanvasObject
	panel               *widgets.Panel
	die                 *widgets.Die
	title, text, chance *widgets.Text
	answers             *widgets.Repeat[*widgets.Button]
	face                *widgets.Entry
	byHand, controls    *fyne.Container
}

func (s *Screen) newPrompt() *prompt {
	p := &prompt{
		screen: s, panel: widgets.NewPanel(widgets.Surface), die: widgets.NewDie(58), face: widgets.NewNumberEntry(""),
		title: widgets.NewText("", widgets.Heading).Lines(2), text: widgets.NewText("", widgets.Body).Lines(3), chance: small(""),
	}
	p.answers = widgets.NewRepeat(widgets.Flow(widgets.SmallGap), func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil)
		return button, button
	})
	p.face.OnEnter = p.takeFace
	p.byHand = widgets.Row(widgets.SmallGap, p.face,
		widgets.NewButton("Enter", p.takeFace).As(widgets.Main), widgets.NewButton("Roll it for me", p.rollFace))
	p.controls = widgets.TopRow(widgets.SmallGap, p.byHand, widgets.Grow(p.answers.View))
	p.view = p.panel.Holding(
		widgets.Tall(58, widgets.Row(widgets.Gap, p.die, widgets.Grow(widgets.Column(0, p.title, p.text, p.chance)))), p.controls)
	s.onShow(p.show)
	return p
}

func (p *prompt) show() {
	hero := p.screen.hero
	question := action.Ask(hero.Rules, hero.Sheet)
	if question.Kind == "" {
		question = action.Offer(hero.Rules, hero.Sheet)
	}
	ink, outline := widgets.Harm, widgets.HarmFill
	switch {
	case question.Kind == action.AskRoll:
		ink, outline = widgets.Gold, widgets.GoldFill
	case question.Title == "":
		news := latestNews(hero.Record.Journal)
		question.Title, question.Text, ink, outline = news.Title, words.Visible(news.Detail), toneInk(news.Tone), ""
		if len(news.Dice) == 1 {
			question.Die = news.Dice[0]
		}
	}
	p.panel.Outline(outline)
	p.title.Restyle(widgets.Heading.In(ink))
	p.title.Set(words.OneLine(question.Title))
	p.text.Say(question.Text)
	p.chance.Say(p.odds(question))
	p.die.Set(question.Die.Sides, question.Die.Face)
	widgets.Reveal(question.Die.Sides > 0, p.die)
	widgets.Reveal(question.Kind == action.AskRoll, p.byHand)
	widgets.Reveal(question.Kind != "" || len(question.Answers) > 0, p.controls)
	p.showAnswers(question)
}

func (p *prompt) showAnswers(question action.Question) {
	for i, button := range p.answers.Take(len(question.Answers)) {
		answer := question.Answers[i]
		button.SetLabel(answer.Label)
		button.OnTapped = func() { p.screen.do(answer.Action) }
		p.screen.guard(button, answer.Action)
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

func latestNews(entries []journal.Entry) journal.Entry {
	for _, entry := range slices.Backward(entries) {
		if entry.Tone != journal.Note {
			return entry
		}
	}
	return journal.Entry{}
}

// odds says what is at stake before the player decides.
func (p *prompt) odds(question action.Question) string {
	hero := p.screen.hero
	pending := hero.Sheet.Character.Pending()
	offers := func(a action.Action) bool {
		return hero.Check(a) == nil && slices.ContainsFunc(question.Answers, func(answer action.Answer) bool { return answer.Action == a })
	}
	table, known := p.screen.maimingOdds()
	switch {
	case pending.Kind == character.RollTest:
		return fmt.Sprintf("It passes %s of the time.", words.Percent(odds.Pass(pending.Test)))
	case pending.Kind == character.FailedSave && !pending.Test.Survival:
		return fmt.Sprintf("A new roll would pass %s of the time.", words.Percent(odds.Pass(pending.Test)))
	case pending.Kind == character.FailedSave && known:
		return fmt.Sprintf("A roll on the Maiming table leaves you unhurt %s of the time.", words.Percent(table.NoInjury))
	case offers(action.Survive{}) && known:
		survival := odds.Surviving(hero.Sheet, table)
		return fmt.Sprintf("The Health save that follows passes %s of the time. With no more Valor spent, you end up maimed %s of the time.",
			words.Percent(survival.PassSave), words.Percent(survival.Injured))
	}
	return ""
}

// landed tumbles the die if the step just taken rolled it, and readies the keyboard for the next.
func (p *prompt) landed(writtenBefore int) {
	hero := p.screen.hero
	if hero.Sheet.Character.Pending().Needs > 0 {
		p.screen.desk.Window.Canvas().Focus(p.face)
		return
	}
	if news := latestNews(hero.Record.Journal); news.Number > writtenBefore && len(news.Dice) > 0 && !p.screen.desk.Settings.OwnDice {
		p.die.Tumble(0, nil)
	}
}

func (p *prompt) takeFace() {
	face, err := dice.ParseFace(p.face.Text)
	p.answerFace(face, err)
}

func (p *prompt) rollFace() {
	p.answerFace(p.screen.desk.Random.Roll(p.screen.hero.Sheet.Character.Pending().Needs))
}

func (p *prompt) answerFace(face int, err error) {
	p.face.Set("")
	if err == nil {
		err = p.screen.try(action.Face{Face: face})
	}
	if err != nil {
		p.chance.Say(desk.Problem(err))
		p.screen.desk.Settle()
		p.screen.desk.Window.Canvas().Focus(p.face)
	}
}

func toneInk(tone journal.Tone) widgets.Ink {
	switch tone {
	case journal.Valor:
		return widgets.Gold
	case journal.Harm:
		return widgets.Harm
	default:
		return widgets.Plain
	}
}
