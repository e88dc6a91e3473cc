package fightview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// block is the actor's stat block. What it can do comes first, then a foe's own parts or a character's.
type block struct {
	*Panel
	view, whole, none *fyne.Container
	shownFor          fight.Fighter
	scroller          *widgets.Scroller
	head              *head
	facts             *widgets.Text
	actions           *actions

	hero                 *heroview.Panel
	heroParts, foesParts fyne.CanvasObject
	foesRoll             *heroview.NextRoll
	saves, conditions    *widgets.Repeat[*widgets.Button]
	traits               *passages
}

func (p *Panel) newBlock() *block {
	b := &block{
		Panel: p, head: newHead(p.ui), facts: view.Small(""), actions: newActions(), hero: heroview.New(p.ui),
		saves: view.NewButtons(widgets.Flow(0)), conditions: view.NewButtons(widgets.Flow(4)), traits: newPassages(),
	}
	b.foesRoll = heroview.NewNextRoll(b.show)
	more := widgets.NewButton("", nil).As(widgets.Quiet).With(theme.MoreHorizontalIcon())
	more.OnTapped = func() { more.DropMenu(b.menu()) }
	more.Hint("More")
	b.foesParts = widgets.Column(8, b.conditions.View, b.traits.View, b.foesRoll.Block(false))
	b.heroParts = widgets.Column(8, b.hero.Marks(), b.hero.NextRoll().Block(true), widgets.Rule(),
		b.hero.ValorHead(), b.hero.ValorButtons(), b.hero.Purchases(), b.hero.Attributes())
	b.hero.OnNextRollChanged = b.showActions
	b.scroller = widgets.NewScroller(12, widgets.Column(6, b.facts, b.saves.View, b.actions.lines.View, b.foesParts, b.heroParts))
	b.whole = widgets.Column(4, widgets.Pad(10, 0, widgets.Row(0, widgets.Grow(b.head.view), more)), widgets.Grow(b.scroller.View))
	b.none = widgets.Pad(12, 4, widgets.Column(0, view.Small("Press a name in the list for that fighter's attacks, powers and saves.")))
	b.view = widgets.PaddedCard(0, 8, widgets.Stack(b.whole, b.none))
	return b
}

func (b *block) show() {
	index := b.indexOf(b.actor)
	there := index >= 0 && (b.actor.Foe != 0 || b.actingCharacter() != nil) && !b.fight().Foe(b.actor.Foe).StandIn
	widgets.Reveal(there, b.whole)
	widgets.Reveal(!there, b.none)
	if !there {
		b.actions.show(nil)
		return
	}
	if b.shownFor != b.actor {
		b.shownFor = b.actor
		b.foesRoll.Clear()
		b.scroller.ToTop()
	}
	encounter := b.fight()
	p := Summarize(b.campaign, encounter, b.places[index])
	if foe := encounter.Foe(b.actor.Foe); foe.Left > 0 {
		p.Subtitle = foe.DescribeNature()
	} else if encounter.Running() && b.actor != encounter.Turn && !p.Out {
		p.Subtitle = "Out of turn · " + p.Subtitle
	}
	b.head.show(p)
	widgets.Reveal(b.actor.Foe != 0, b.foesParts, b.saves.View)
	widgets.Reveal(b.actor.Foe == 0, b.heroParts)
	if c := b.actingCharacter(); c != nil {
		b.facts.Say(Counts(valor.Describe(c.Sheet).Vitals))
		b.hero.Show(c)
	} else {
		b.showFoe(encounter.Foe(b.actor.Foe))
	}
	b.showActions()
}

func (b *block) showActions() {
	if c := b.actingCharacter(); c != nil {
		own := b.actionsOfCharacter(c)
		// The animals' attacks follow the owner's, and so stay in sight.
		weapons := 0
		for weapons < len(own) && own[weapons].kind == character.WeaponRow {
			weapons++
		}
		b.actions.show(slices.Insert(own, weapons, b.actionsOfAnimals(c)...))
	} else {
		foe := b.fight().Foe(b.actor.Foe)
		b.actions.show(append(b.actionsOfFoe(foe), b.attacksOnAnimals(foe)...))
	}
}

// Counts is "Hit points 7/23 · spirit points 27/33", with each pool kept on one line.
func Counts(pools []valor.Pool) string {
	var each []string
	for _, pool := range pools {
		each = append(each, strings.ReplaceAll(pool.Name+" "+pool.Count("/"), " ", "\u00a0"))
	}
	return words.Capital(strings.Join(each, " · "))
}

func (b *block) menu() (items []*fyne.MenuItem) {
	encounter := b.fight()
	if b.actor == encounter.Turn {
		items = append(items, b.item("Delay", campaign.Delay{}))
	}
	if encounter.Running() {
		items = append(items, b.item("Changes sides", campaign.ChangeSide{Fighter: b.actor}))
	}
	if b.actor.Foe != 0 {
		return append(items, b.foesMenu(b.actor.Foe)...)
	}
	if encounter.SideOf(b.actor) != "" {
		items = append(items, b.item("Leaves the encounter", campaign.Retire{NPC: b.actor.Member}))
	}
	return append(items, fyne.NewMenuItem("Add a weapon…", b.hero.AddWeapon), fyne.NewMenuItem("Open in play", func() { b.ui.ShowPlay(b.actingCharacter()) }))
}

// head is a face with a name and a line under it.
type head struct {
	view           *fyne.Container
	face           *view.Face
	name, subtitle *widgets.Text
}

func newHead(ui *view.UI) *head {
	h := &head{face: view.NewFace(ui, 42), name: widgets.NewText("", widgets.Heading).Lines(1), subtitle: view.Small("").Lines(1)}
	h.view = widgets.Row(8, h.face.Avatar, widgets.Grow(widgets.Column(0, h.name, h.subtitle)))
	return h
}

func (h *head) show(p Summary) {
	h.face.Show(p.Likeness)
	h.name.Set(p.Name)
	h.name.Restyle(widgets.Heading.In(p.Ink))
	h.subtitle.Set(p.Subtitle)
}

// passages is some named paragraphs.
type passages struct {
	*widgets.Repeat[[2]*widgets.Text]
}

func newPassages() *passages {
	return &passages{widgets.NewRepeat(widgets.Column(6), func(int) ([2]*widgets.Text, fyne.CanvasObject) {
		name, text := widgets.NewText("", widgets.Caption), view.Small("")
		return [2]*widgets.Text{name, text}, widgets.Column(0, name, text)
	})}
}

func (p *passages) show(all []bestiary.Trait) {
	for i, texts := range p.Take(len(all)) {
		texts[0].Set(words.OneLine(all[i].Name))
		texts[1].Say(words.Visible(all[i].Text))
	}
	widgets.Reveal(len(all) > 0, p.View)
}
