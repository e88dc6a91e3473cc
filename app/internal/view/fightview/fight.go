// Package fightview is the parts that show and run an encounter, for the Table and Solo to lay out as each needs:
// the list of fighters, one fighter's stat block, and the dialogs that bring foes in and share the spoils.
package fightview

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/fight"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Panel is a campaign's fight. Between fights it lists the party.
type Panel struct {
	// List is the card of fighters, Bar what can be done to those picked, and Block the actor's stat block.
	List, Bar, Block *fyne.Container
	// Unattended has the foes that it brings in take their turns by themselves.
	Unattended bool

	ui       *view.UI
	campaign *session.Campaign
	places   []fight.Place
	// actor is the one whose stat block shows. It follows the turn.
	actor      fight.Fighter
	turn       turn
	selectedAt int
	// picked last until the next step, and shownAt tells when one has been taken.
	picked  fight.Picked
	shownAt int
	// cursor is the row that the keys last picked.
	cursor fight.Fighter

	list    *list
	block   *block
	bar     *bar
	updates []func()
}

// turn tells one turn from another.
type turn struct {
	round   int
	fighter fight.Fighter
}

// New needs a campaign to Show before it is seen.
func New(ui *view.UI) *Panel {
	p := &Panel{ui: ui}
	p.list, p.block = p.newList(), p.newBlock()
	p.List = widgets.PaddedCard(0, 3, widgets.Column(2, p.newHeader(), widgets.Rule(), p.list.view, p.list.foot))
	p.bar = p.newBar()
	p.Bar, p.Block = p.bar.view, p.block.view
	return p
}

// Show brings every part up to date.
func (p *Panel) Show(c *session.Campaign) {
	encounter := c.State().Encounter
	now := turn{encounter.Round, encounter.Turn}
	moved := c != p.campaign || now != p.turn
	p.campaign, p.turn, p.places = c, now, c.State().Lineup()
	if moved {
		p.actor, p.cursor = encounter.Turn, encounter.Turn
		p.list.fold()
		p.bar.clear()
	}
	if moved || p.shownAt != p.progress() {
		p.picked, p.shownAt = nil, p.progress()
	}
	if p.indexOf(p.actor) < 0 && len(p.places) > 0 {
		p.actor = p.places[max(0, p.indexOf(encounter.Turn))].Fighter
	}
	p.picked = slices.DeleteFunc(p.picked, func(fighter fight.Fighter) bool { return p.indexOf(fighter) < 0 || p.isOut(fighter) })
	p.show()
	if moved && encounter.Running() {
		p.list.bringIntoView(encounter.Turn)
	}
}

func (p *Panel) show() {
	p.list.show()
	p.block.show()
	p.bar.show()
	for _, update := range p.updates {
		update()
	}
}

// actingCharacter is the one whose stat block shows, or nil for a foe.
func (p *Panel) actingCharacter() *session.Character { return p.campaign.Member(p.actor.Member) }

// Select shows a fighter's stat block, and lets them act out of turn.
func (p *Panel) Select(fighter fight.Fighter) {
	p.actor, p.selectedAt = fighter, p.progress()
	p.ui.Changed()
}

// JustSelected is the character who was pressed since the latest step, whose offers come first, or nil.
func (p *Panel) JustSelected() *session.Character {
	if p.selectedAt != p.progress() {
		return nil
	}
	return p.actingCharacter()
}

// progress changes with every step of the campaign's.
func (p *Panel) progress() int { return p.campaign.Book.Written + len(p.campaign.Book.Undo) }

func (p *Panel) fight() fight.Encounter { return p.campaign.Book.State.Encounter }

func (p *Panel) indexOf(fighter fight.Fighter) int {
	return slices.IndexFunc(p.places, func(place fight.Place) bool { return place.Fighter == fighter })
}

func (p *Panel) isOut(fighter fight.Fighter) bool {
	if fighter.Foe != 0 {
		return p.fight().Foe(fighter.Foe).Left == 0
	}
	c := p.campaign.Member(fighter.Member)
	return c == nil || c.Record.State.Dead
}

func (p *Panel) nameOf(fighter fight.Fighter) string {
	if fighter.Foe != 0 {
		return words.OneLine(p.fight().Foe(fighter.Foe).Name)
	}
	return p.campaign.NameOf(fighter.Member)
}

// fightersWhere lists the fighters who are still in, and whose places pass a test.
func (p *Panel) fightersWhere(wanted func(fight.Place) bool) (fighters fight.Picked) {
	for _, place := range p.places {
		if wanted(place) && !p.isOut(place.Fighter) {
			fighters = append(fighters, place.Fighter)
		}
	}
	return fighters
}

func (p *Panel) onShow(update func()) { p.updates = append(p.updates, update) }

func (p *Panel) do(m campaign.Move) { p.ui.Refuse(p.take(m)) }

// take makes a move, which uses up the picks unless it is refused.
func (p *Panel) take(m campaign.Move) error {
	picked := p.picked
	p.picked = nil
	err := p.campaign.Do(m)
	if err != nil {
		p.picked = picked
	}
	return err
}

func (p *Panel) item(label string, m campaign.Move) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Action: func() { p.do(m) }, Disabled: p.campaign.Check(m) != nil}
}

func (p *Panel) newHeader() fyne.CanvasObject {
	title, round := widgets.NewText("", widgets.Heading).Lines(1), view.Small("").Lines(1)
	begin := widgets.NewButton("Begin an encounter…", p.askFoes)
	more := widgets.NewButton("Foes", p.askFoes).As(widgets.Quiet).With(theme.ContentAddIcon()).Snug()
	more.Hint("Bring more foes into the encounter.")
	end, next := widgets.NewButton("End", p.end).Snug(), widgets.NewButton("Next turn", p.nextTurn).Snug()
	next.Hint(view.KeyName("N"))
	p.onShow(func() {
		encounter := p.fight()
		widgets.Reveal(encounter.Running(), more, end, next, round)
		widgets.Reveal(!encounter.Running(), begin)
		view.MainIf(len(p.places) > 0, begin)
		won := encounter.Running() && !p.anyEnemyStands()
		view.MainIf(won, end)
		view.MainIf(!won, next)
		round.Set(fmt.Sprintf("Round %d: %s", encounter.Round, p.nameOf(encounter.Turn)))
		switch {
		case !encounter.Running():
			title.Set("No encounter is running")
		case won:
			title.Set("Every foe is down")
		default:
			title.Set(words.OneLine(cmp.Or(encounter.Name, "Encounter")))
		}
	})
	morale, resized := p.newMoraleButton()
	line := widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Column(-1, title, round)), morale, more, end, next, begin)
	return widgets.Reflow(resized, widgets.Pad(10, 0, line))
}

func (p *Panel) anyEnemyStands() bool {
	return slices.ContainsFunc(p.places, func(place fight.Place) bool { return place.Hostile() && p.stands(place.Fighter) })
}

func (p *Panel) stands(fighter fight.Fighter) bool {
	return !p.isOut(fighter) && (fighter.Foe != 0 || p.campaign.Member(fighter.Member).Sheet.Status == sheet.OK)
}

func (p *Panel) nextTurn() { p.do(campaign.NextTurn{}) }

func (p *Panel) askFoes() { p.AskFoes(p.campaign) }

// AskFoes opens the dialog that brings foes in.
func (p *Panel) AskFoes(c *session.Campaign) {
	engage := campaign.Engage{Unattended: p.Unattended}
	picker := NewPicker(p.ui, c, &engage.Foes, &engage.Together)
	picker.Dialog = p.ui.Ask(widgets.Form{
		Title: "Who attacks?", Width: 700, Confirm: "Roll initiative", Focus: picker.Search, Fields: []fyne.CanvasObject{picker.View},
		Submit: func() string {
			if len(engage.Foes) == 0 {
				return "Add at least one foe."
			}
			return view.Problem(c.Do(engage))
		},
	})
}
