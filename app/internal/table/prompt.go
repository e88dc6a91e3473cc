package table

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/play"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/odds"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Prompt is the campaign's card on top: a waiting die or blow, a member's open question, or else the latest news.
type Prompt struct {
	desk   *desk.Desk
	view   *fyne.Container
	member play.Panel
	// chosen is a member whose offers the player asked to see, until the next step.
	chosen     campaign.MemberID
	chosenStep int

	theirs, own fyne.CanvasObject
	panel       *widgets.Panel
	die         *widgets.Die
	title, text *widgets.Text
	face        *widgets.Entry
	byHand      *fyne.Container
	answers     *widgets.Repeat[*widgets.Button]
}

// NewPrompt builds the card. It needs an open campaign before Update.
func NewPrompt(d *desk.Desk) *Prompt {
	p := &Prompt{
		desk: d, member: play.NewPanel(d), panel: widgets.NewPanel(widgets.Surface), die: widgets.NewDie(58), face: widgets.NewNumberEntry(""),
		title: widgets.NewText("", widgets.Heading).Lines(2), text: widgets.NewText("", widgets.Body).Lines(3),
	}
	p.answers = widgets.NewRepeat(widgets.Flow(widgets.SmallGap), func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil)
		return button, button
	})
	p.face.OnEnter = p.takeFace
	p.byHand = widgets.Row(widgets.SmallGap, p.face, widgets.NewButton("Enter", p.takeFace).As(widgets.Main),
		widgets.NewButton("Roll the rest for me", func() { d.Refuse(d.Table.RollWaiting()) }),
		widgets.NewButton("Cancel", func() { d.Table.CancelWaiting() }))
	p.own = widgets.Tall(123, p.panel.Holding(
		widgets.Grow(widgets.Row(widgets.Gap, p.die, widgets.Grow(widgets.Column(0, p.title, p.text)))), p.byHand, p.answers.View))
	p.theirs = p.member.Prompt(true)
	p.view = widgets.Stack(p.own, p.theirs)
	return p
}

// View is the card.
func (p *Prompt) View() fyne.CanvasObject { return p.view }

// Choose shows a member's own offers, if it has any.
func (p *Prompt) Choose(id campaign.MemberID) {
	p.chosen, p.chosenStep = id, p.desk.Table.Book.Written+len(p.desk.Table.Book.Undo)
}

// subject is the member who has something to answer: first an open question, then an offer to one just affected.
func (p *Prompt) subject() *desk.Character {
	t := p.desk.Table
	state := t.State()
	if t.Waiting != nil || state.Encounter.Blow.Waits() {
		return nil
	}
	for _, member := range state.Members {
		if c := t.Members[member.ID]; c != nil && len(c.Record.State.Agenda) > 0 {
			return c
		}
	}
	near := append(slices.Clone(t.Touched), state.Encounter.Turn.Member)
	if p.chosenStep == t.Book.Written+len(t.Book.Undo) {
		near = slices.Insert(near, 0, p.chosen)
	}
	for _, id := range near {
		if c := t.Members[id]; c != nil && play.Asks(c) {
			return c
		}
	}
	return nil
}

// Update shows the campaign as it is now.
func (p *Prompt) Update() {
	t, subject := p.desk.Table, p.subject()
	widgets.Reveal(subject != nil, p.theirs)
	if widgets.Reveal(subject == nil, p.own); subject != nil {
		p.member.Take(subject)
		p.member.Update()
		return
	}
	widgets.Reveal(t.Waiting != nil, p.byHand)
	p.answers.Take(0)
	switch blow := t.State().Encounter.Blow; {
	case t.Waiting != nil:
		purpose := ""
		if t.Waiting.For != "" {
			purpose = "For " + t.Waiting.For + "."
		}
		p.say(fmt.Sprintf("Roll a d%d", t.Waiting.Sides), purpose, widgets.Gold, widgets.GoldFill, dice.Die{Sides: t.Waiting.Sides})
	case blow.Waits():
		p.showBlow(blow)
	default:
		p.showNews()
	}
}

func (p *Prompt) say(title, text string, ink, outline widgets.Ink, die dice.Die) {
	p.title.Set(words.OneLine(title))
	p.title.Restyle(widgets.Heading.In(ink))
	p.text.Say(words.Visible(text))
	p.panel.Outline(outline)
	p.die.Set(die.Sides, die.Face)
	widgets.Reveal(die.Sides > 0, p.die)
}

func (p *Prompt) showBlow(blow campaign.Blow) {
	t := p.desk.Table
	p.say(fmt.Sprintf("%s is about to hit %s", blow.Test.Title, t.NameOf(blow.Target)),
		fmt.Sprintf("%s. A new roll would miss %s of the time.", blow.Test.Working(), words.Percent(1-odds.Pass(blow.Test))),
		widgets.Harm, widgets.HarmFill, dice.Die{Sides: 20, Face: blow.Test.Face})
	defences := campaign.Defences(t.State(), t.Party())
	for i, button := range p.answers.Take(len(defences) + 1) {
		label, kind, move := "Take the hit", widgets.Harmful, campaign.Move(campaign.TakeBlow{})
		if button.Block(""); i < len(defences) {
			defence := defences[i]
			label, kind, move = fmt.Sprintf("%s for %d Valor", defence.Name, defence.Cost(1)), widgets.Main, campaign.Parry{Purchase: defence.ID}
			button.Block(desk.Problem(defence.Refusal))
		}
		button.As(kind).SetLabel(label)
		button.OnTapped = func() {
			p.desk.Refuse(t.Do(move))
			p.FocusDie()
		}
	}
}

// FocusDie readies the keyboard if a die is waiting.
func (p *Prompt) FocusDie() {
	p.desk.Soon(func() {
		if p.desk.Table != nil && p.desk.Table.Waiting != nil {
			p.desk.Window.Canvas().Focus(p.face)
		} else if p.theirs.Visible() {
			p.member.FocusDie()
		}
	})
}

func (p *Prompt) takeFace() {
	face, err := dice.ParseFace(p.face.Text)
	if p.face.Set(""); err == nil {
		err = p.desk.Table.Face(face)
	}
	p.desk.Refuse(err)
	p.FocusDie()
}
