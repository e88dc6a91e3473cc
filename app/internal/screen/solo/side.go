package solo

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// The tabs beside the story.
const oracleTab, sheetTab, peopleTab, tablesTab, fightTab view.Tab = "Oracle", "Sheet", "People", "Tables", "Fight"

// side is what stands beside the story: the hero, the quest and the tabs.
type side struct {
	tabs *view.Tabs
	// sheet has a column of its own in a wide window.
	sheet       view.Overflow
	view, roomy fyne.CanvasObject
	quest       *questCard
	enlarge     *widgets.Button
	// enlarged gives the quest's room to the tabs.
	enlarged bool
	// beforeFight is the tab to go back to after a fight by hand, and empty outside one.
	beforeFight view.Tab
}

func (s *Screen) newSide() *side {
	const width, fightWidth, sheetWidth, leastTabs = 336, 466, 400, 200
	d := &side{quest: s.newQuestCard(), roomy: widgets.Wide(fightWidth)}
	d.tabs = view.NewTabs(view.Page{Name: oracleTab, View: s.newOracle()}, view.Page{Name: sheetTab}, view.Page{Name: peopleTab, View: s.newNotebook()},
		view.Page{Name: tablesTab, View: s.newPrompts()}, view.Page{Name: fightTab, View: s.newFight()})
	d.tabs.Offer(fightTab, false)
	d.sheet = d.tabs.Overflow(sheetTab, s.newSheet(), false)
	d.sheet.Move(true)
	d.sheet.Home.Hide()
	d.enlarge = widgets.NewIconButton(theme.ViewFullScreenIcon(), "Give the tabs the quest's room, or give it back", func() {
		d.enlarged = !d.enlarged
		s.Changed()
	})
	column := widgets.Column(8, s.newHeroCard(), d.quest.view, widgets.Grow(widgets.Tall(leastTabs, d.tabs.Card(d.enlarge))))
	sheet := widgets.Wide(sheetWidth, widgets.NewPanel(widgets.Surface), widgets.Pad(0, widgets.SmallGap, d.sheet.Home))
	d.view = widgets.Columns(8, widgets.Stack(d.roomy, widgets.Wide(width, widgets.NewScroller(2, column).View)), sheet)
	s.onResize(func(size fyne.Size) {
		const roomForSheet = 1500
		d.sheet.Move(size.Width < roomForSheet)
		widgets.Reveal(size.Width >= roomForSheet, sheet)
	})
	s.onShow(func() {
		byHand := s.Fight() != nil
		d.follow(byHand)
		widgets.Reveal(byHand, d.roomy)
		hasQuest := d.quest.show() && !byHand
		widgets.Reveal(hasQuest, d.enlarge)
		widgets.Reveal(hasQuest && !d.enlarged, d.quest.view)
	})
	return d
}

// follow turns to a fight by hand as it begins, and back as it ends.
func (d *side) follow(fighting bool) {
	switch {
	case fighting && d.beforeFight == "":
		d.beforeFight = d.tabs.Current()
		d.tabs.Offer(fightTab, true)
		d.tabs.Open(fightTab)
	case !fighting && d.beforeFight != "":
		d.tabs.Offer(fightTab, false)
		d.tabs.Open(d.beforeFight)
		d.beforeFight = ""
	}
}
