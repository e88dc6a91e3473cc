package fightview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/statblock"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Picker is the fields that put a band of foes together, for a dialog.
type Picker struct {
	View   *fyne.Container
	Search *widgets.Entry
	// Dialog, once set, is confirmed by Enter in an empty search.
	Dialog *widgets.Dialog
	// TakeRoom, if given, takes the notes and the loot of a pasted room.
	TakeRoom func(notes string, loot kit.Loot) error

	campaign     *session.Campaign
	band         *bestiary.Band
	kinds, found bestiary.Bestiary
	// count is how many the search asks for, and lit the row that Enter adds.
	count, lit int
	finder     *FoeSearch
	list       *view.RowList
	groups     *widgets.Repeat[*groupLine]
	rating     *widgets.Text
}

type groupLine struct {
	name   *widgets.Text
	count  *widgets.Entry
	hidden *widgets.Check
}

// NewPicker changes the band, and whether its like foes share an initiative, as the GM picks.
func NewPicker(ui *view.UI, c *session.Campaign, band *bestiary.Band, together *bool) *Picker {
	const rowsInView, groupsInView = 6, 4
	*band = slices.Clone(*band)
	p := &Picker{campaign: c, band: band, kinds: c.State().Kinds(nil), list: view.NewRowList("No foe matches."), rating: widgets.NewText("", widgets.Strong)}
	p.finder = NewFoeSearch("Search, or 3 goblins", p.search)
	p.Search = p.finder.Field
	p.Search.OnArrow, p.Search.OnEnter = func(by int) { p.light(p.lit + by) }, p.takeLit
	p.groups = widgets.NewRepeat(widgets.Column(4), p.newGroupLine)
	shared := widgets.NewCheck("Like foes share one initiative", func(ticked bool) { *together = ticked })
	shared.Set(*together)
	// The groups have their room from the start, so that the list stands still as foes are added.
	groups := widgets.Tall(groupsInView*view.RowPitch, widgets.NewScroller(0, p.groups.View).View)
	widgets.Hold(widgets.HeldValue("Foes", band, p.showBand), groups)
	widgets.Hold(widgets.Held{Name: "Search", Whole: true}, p.finder.View)
	about := func(form string) widgets.Subject { return view.Making(c, form) }
	finder := widgets.Row(widgets.SmallGap, widgets.Grow(p.finder.View),
		widgets.NewButton("Paste…", func() { p.paste(ui, about("stat blocks")) }),
		widgets.NewButton("Quick foe…", func() { editor.AskForQuickFoe(ui, about("quick foe"), p.addGroup) }))
	p.View = widgets.Column(8, finder, widgets.Tall(rowsInView*view.RowPitch, p.list.View), p.rating, groups, shared.View)
	p.search()
	p.showBand()
	view.Fetch(ui, ui.Library.OwnFoes, func(own bestiary.Bestiary) {
		p.kinds = c.State().Kinds(own)
		p.search()
	})
	return p
}

func (p *Picker) search() {
	p.found, p.count = p.finder.Find(p.kinds)
	p.list.Show(len(p.found), func(i int) view.Row {
		kind := p.found[i]
		row := Line(kind)
		row.Open = func() { p.add(kind) }
		row.Buttons = append(row.Buttons, view.Press("Add", words.When(p.count != 1, words.Number(p.count)), row.Open))
		return row
	})
	p.light(0)
}

func (p *Picker) light(index int) {
	p.lit = max(0, min(index, len(p.found)-1))
	p.list.Pick(p.lit)
}

func (p *Picker) takeLit() {
	switch {
	case p.Search.Text == "" && len(*p.band) > 0 && p.lit == 0 && p.Dialog != nil:
		p.Dialog.Confirm.Press()
	case len(p.found) > 0:
		p.add(p.found[p.lit])
		p.Search.Set("")
		p.search()
	}
}

func (p *Picker) add(kind bestiary.Kind) { p.addGroup(bestiary.Group{Kind: kind, Count: p.count}) }

func (p *Picker) addGroup(group bestiary.Group) {
	*p.band = p.band.With(group)
	p.showBand()
}

func (p *Picker) paste(ui *view.UI, about widgets.Subject) {
	form, _ := AskToPaste(ui, about, "Add them", p.addRead)
	if p.TakeRoom != nil {
		form.reader = func(text string, armor statblock.Armor) statblock.Reading {
			return statblock.ReadRoom(text, armor, p.campaign.UsableRules().Lists)
		}
		form.read()
	}
}

func (p *Picker) addRead(reading statblock.Reading) (problem string) {
	if p.TakeRoom != nil {
		if err := p.TakeRoom(reading.Notes, reading.Loot); err != nil {
			return view.Problem(err)
		}
	}
	for _, foe := range reading.Foes {
		p.addGroup(foe.Group)
	}
	return ""
}

func (p *Picker) setCount(index, count int) {
	(*p.band)[index].Count = min(count, bestiary.MaxFoes)
	if count < 1 {
		*p.band = slices.Delete(*p.band, index, index+1)
	}
	p.showBand()
}

func (p *Picker) newGroupLine(i int) (*groupLine, fyne.CanvasObject) {
	l := &groupLine{name: widgets.NewText("", widgets.Strong).Lines(1), count: widgets.NewNumberEntry("")}
	l.hidden = widgets.NewCheck("Hidden", func(ticked bool) { (*p.band)[i].Hidden = ticked })
	l.count.OnTyped = func(text string) {
		if count, err := words.ParseNumber(text); err == nil && count > 0 {
			p.setCount(i, count)
			return
		}
		// What cannot be read stays as typed, and counts as none, which the rules refuse.
		(*p.band)[i].Count = 0
	}
	l.count.OnLeft = p.showBand
	stepper := widgets.Stepper(l.count, func(by int) { p.setCount(i, (*p.band)[i].Count+by) })
	return l, widgets.Row(8, stepper, widgets.Grow(l.name), widgets.Wide(90, l.hidden.View))
}

func (p *Picker) showBand() {
	for i, line := range p.groups.Take(len(*p.band)) {
		group := (*p.band)[i]
		line.name.Set(words.OneLine(group.Kind.Name))
		if group.Count > 0 {
			line.count.Set(words.Number(group.Count))
		}
		line.hidden.Set(group.Hidden)
	}
	rating := Rate(p.campaign, *p.band)
	p.rating.Set(rating.Why)
	p.rating.Restyle(widgets.Strong.In(rating.Ink))
}
