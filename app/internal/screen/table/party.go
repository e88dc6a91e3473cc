package table

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/aftergame"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const nobodyYet, nobodyPlayed = "Add someone to the party first.", "Nobody is present."

func (s *Screen) newParty() view.Page {
	list, add := view.NewRowList("Nobody is here yet. Add characters from your roster."), widgets.NewMenuButton("Add", s.joinMenu)
	night, rest := s.newMoveButton("Game night", campaign.GameNight{}), s.newMoveButton("Long rest", campaign.LongRest{})
	peace := s.newNumberButton("Peace…", "Days of peace", "days", character.Week, func(n int) campaign.Move { return campaign.Rest{Days: n, Pace: action.Peace} })
	award := s.newNumberButton("Award…", "Award Valor", "Momentum Valor for each", 1, func(n int) campaign.Move { return campaign.Award{Amount: n} })
	spoils := widgets.NewButton("Spoils…", func() { fightview.AskSpoils(s.ui, s.campaign(), campaign.Share{}) })
	printing := widgets.NewButton(printNight, s.PrintNight).With(theme.DocumentPrintIcon())
	stash, showStash := s.newStash()
	after := widgets.NewButton(aftergame.Opener, s.AfterGame)
	tools := widgets.Flow(widgets.SmallGap, add, night.Button, award.Button, rest.Button, peace.Button, spoils, printing, after)
	page := widgets.Column(6, widgets.BareCard(widgets.Inset(tools), list.View), widgets.Grow(widgets.Tall(150, stash)))
	return view.Page{Name: partyTab, View: widgets.NewScroller(0, page).View, Show: func() {
		const mostInView = 8
		c := s.campaign()
		members := c.State().Members
		list.Show(len(members), func(i int) view.Row { return s.memberRow(members[i]) })
		list.Fit(mostInView)
		view.MainIf(len(members) == 0, add)
		for _, button := range []moveButton{night, rest, peace, award} {
			button.Block(view.Problem(c.Check(button.least)))
		}
		spoils.Block(words.When(len(c.Present()) == 0, "Nobody is present to take a share."))
		printing.Block(words.When(len(c.Members()) == 0, nobodyYet))
		after.Block(words.When(len(c.Present()) == 0, nobodyPlayed))
		showStash()
	}}
}

// AfterGame opens the form for the sheets of those who are present.
func (s *Screen) AfterGame() {
	if c := s.campaign(); c != nil && len(c.Present()) > 0 {
		aftergame.Ask(s.ui, c, c.Present()...)
	} else {
		s.ui.Tell(nobodyPlayed)
	}
}

// moveButton is blocked whenever the rules would refuse the least that it could ask.
type moveButton struct {
	*widgets.Button
	least campaign.Move
}

func (s *Screen) newMoveButton(label string, m campaign.Move) moveButton {
	return moveButton{widgets.NewButton(label, func() { s.do(m) }), m}
}

// newNumberButton is for a move that needs a number first.
func (s *Screen) newNumberButton(label, title, unit string, usual int, with func(int) campaign.Move) moveButton {
	take := func(n int) error { return s.campaign().Do(with(n)) }
	return moveButton{widgets.NewButton(label, func() { s.ui.AskNumber(title, unit, usual, take) }), with(1)}
}

func (s *Screen) memberRow(member campaign.Member) view.Row {
	row := view.Row{Icon: theme.AccountIcon(), Ink: widgets.Dim, Name: member.Name, Menu: func() []*fyne.MenuItem { return s.memberMenu(member) }}
	c := s.campaign().Member(member.ID)
	if c == nil {
		row.Count, row.Detail = "Missing", "The file is not in the library. Restore or import it."
		return row
	}
	state := c.Sheet.Character
	system, standing := valor.Describe(c.Sheet), words.When(!c.Sheet.Unhurt(), c.Sheet.Condition())
	row.Name, row.Hint, row.Count = s.campaign().NameOf(member.ID), fightview.Counts(system.Pools()), vitals(c.Sheet, system)
	row.Open = func() { s.fight.Select(fight.Fighter{Member: member.ID}) }
	switch {
	case member.Away:
		standing, row.Open = "Away", func() { s.ui.ShowPlay(c) }
	case !state.Dead && c.Sheet.Progress().Reached():
		standing, row.Ink = "Can level up", widgets.Gold
	}
	row.Detail = words.Joined(" · ", standing, c.Sheet.Summary(), words.Thousands(state.Experience)+" experience", cmp.Or(state.Coins.Short(), "no coins"))
	return row
}

// vitals is "21/24 · Armor 14 · 3/4 Valor".
func vitals(s sheet.Sheet, system valor.Description) string {
	var points []string
	for _, pool := range system.Body {
		points = append(points, pool.Count("/"))
	}
	return words.Joined(" · ", strings.Join(points, ", "), fmt.Sprint("Armor ", s.ArmorClass.Total()), words.When(system.HasValor, system.Valor.Count("/")+" Valor"))
}

func (s *Screen) item(label string, m campaign.Move) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Action: func() { s.do(m) }}
}

func (s *Screen) memberMenu(member campaign.Member) (items []*fyne.MenuItem) {
	if c := s.campaign().Member(member.ID); c != nil {
		away := s.item("Away", campaign.SetAway{Member: member.ID, Away: !member.Away})
		away.Checked = member.Away
		items = append(items, fyne.NewMenuItem("Open in play", func() { s.ui.ShowPlay(c) }),
			fyne.NewMenuItem("Hand something over…", func() { heroview.AskHandOver(s.ui, s.campaign(), campaign.HandItem{From: member.ID}) }), away)
	}
	return append(items, s.item("Leave the party", campaign.Leave{Member: member.ID}))
}

func (s *Screen) joinMenu() (items []*fyne.MenuItem) {
	const mostListed = 25
	t := s.campaign()
	entries := slices.SortedFunc(maps.Values(s.ui.Session.Files), func(a, b store.Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	marks := store.Marks(entries)
	entries = slices.DeleteFunc(entries, func(entry store.Entry) bool {
		return t.State().Has(entry.MemberID()) || filepath.Dir(entry.Path) != s.ui.Library.Folder
	})
	if len(entries) > mostListed {
		return []*fyne.MenuItem{fyne.NewMenuItem("Find in the roster…", func() { s.findMember(entries, marks) })}
	}
	for _, entry := range entries {
		items = append(items, fyne.NewMenuItem(sheet.Marked(entry.Name, marks[entry.ID.String()], 40)+", "+entry.Classes, func() { s.join(entry) }))
	}
	if len(entries) > 1 {
		items = append(items, fyne.NewMenuItem("Everyone", func() {
			for _, entry := range entries {
				s.join(entry)
			}
		}))
	}
	return append(items, fyne.NewMenuItem("Make a new character…", s.makeMember))
}

func (s *Screen) join(entry store.Entry) {
	s.campaign().Join(entry.MemberID(), s.ui.Refuse)
}

// findMember is for a roster too long for a menu.
func (s *Screen) findMember(entries []store.Entry, marks map[string]string) {
	rows := make([]view.Row, len(entries))
	for i, entry := range entries {
		name := sheet.Marked(entry.Name, marks[entry.ID.String()], 60)
		rows[i] = view.Row{Icon: theme.AccountIcon(), Ink: widgets.Dim, Name: name, Detail: entry.Race + " " + entry.Classes, Open: func() { s.join(entry) }}
	}
	s.ui.FindAmong("Add to the party", "Type part of a name", rows)
}
