package table

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// memberCard is one member at a glance.
type memberCard struct {
	member                 campaign.Member
	name, points, injuries *widgets.Text
	valor                  *widgets.Text
	state                  *widgets.Badge
	gauge                  *widgets.Gauge
	pips                   *widgets.Pips
}

func (s *Screen) newParty() fyne.CanvasObject {
	cards := widgets.NewRepeat(widgets.Column(4), s.newMemberCard)
	none := view.Small("Nobody is here yet. Add characters from your roster.")
	add := widgets.NewMenuButton("Add", s.joinMenu)
	s.onShow(func() {
		members := s.campaign().State().Members
		for i, card := range cards.Take(len(members)) {
			card.show(members[i], s.campaign().Member(members[i].ID))
		}
		widgets.Reveal(len(members) == 0, none)
		view.MainIf(len(members) == 0, add)
	})
	peace := s.askNumber("Peace…", "Days of peace", "days", character.Week, func(n int) campaign.Move { return campaign.Rest{Days: n, Pace: action.Peace} })
	award := s.askNumber("Award…", "Award Valor", "Momentum Valor for each", 1, func(n int) campaign.Move { return campaign.Award{Amount: n} })
	printing := widgets.NewButton("Print", s.printParty).With(theme.DocumentPrintIcon())
	s.onShow(func() {
		printing.Block(view.Unless(len(s.campaign().Members()) > 0, "Add someone to the party first."))
	})
	return widgets.BareCard(
		widgets.Inset(widgets.Row(0, widgets.NewLabel("Party", widgets.Heading), widgets.Grow(), add)),
		widgets.Grow(widgets.NewScroller(8, widgets.Column(0, cards.View, widgets.Pad(6, 0, none))).View),
		widgets.Inset(widgets.Flow(widgets.SmallGap,
			s.button("Game night", campaign.GameNight{}), award, s.button("Long rest", campaign.LongRest{}), peace, printing)))
}

func (s *Screen) newMemberCard(int) (*memberCard, fyne.CanvasObject) {
	c := &memberCard{
		name: widgets.NewText("", widgets.Strong).Lines(1), points: view.Small("").Lines(2), injuries: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(2),
		valor: widgets.NewLabel("", widgets.Small), state: widgets.NewBadge(), gauge: widgets.NewGauge(widgets.HarmFill, 6), pips: widgets.NewPips(13),
	}
	more := widgets.NewButton("", nil).As(widgets.Quiet).With(theme.MoreVerticalIcon())
	more.OnTapped = func() { more.DropMenu(s.memberMenu(c.member)) }
	tile := widgets.NewTile(widgets.Ground, func() { s.attend(c.member.ID) })
	// Three short lines each let a party of six be seen at once.
	return c, tile.Under(8, 4, widgets.Row(0, widgets.Grow(widgets.Column(2,
		widgets.Row(4, widgets.Grow(c.name), c.state.View), widgets.Row(widgets.SmallGap, widgets.Grow(c.gauge), c.pips, c.valor),
		c.points, c.injuries)), widgets.Wide(24, more)))
}

func (c *memberCard) show(member campaign.Member, open *session.Character) {
	c.member = member
	widgets.Reveal(open != nil, c.gauge)
	if open == nil {
		c.name.Set(member.Name)
		c.state.Say("Missing", widgets.Harm)
		c.points.Set("The file is not in the library. Restore or import it.")
		widgets.Reveal(false, c.pips, c.valor, c.injuries)
		return
	}
	s := open.Sheet
	c.name.Set(s.Name())
	c.state.Say(s.Condition(), view.ConditionInk(s.Status, s.Condition()))
	if member.Away {
		c.state.Say("Away", widgets.Dim)
	}
	described := valor.Describe(s)
	c.gauge.Set(view.Share(described.Body[0]))
	c.points.Set(counts(described.Vitals))
	c.pips.Set(described.Valor.Current, max(described.Valor.Current, described.Valor.Max.Total()))
	widgets.Reveal(described.HasValor, c.pips)
	c.valor.Say(view.Unless(!described.HasValor, described.Summary))
	var injuries []string
	for _, injury := range s.Injuries {
		injuries = append(injuries, injury.Name)
	}
	c.injuries.Say(strings.Join(injuries, ", "))
}

// counts is "Hit points 7/23 · spirit points 27/33", with each pool kept on one line.
func counts(pools []valor.Pool) string {
	var each []string
	for _, pool := range pools {
		each = append(each, strings.ReplaceAll(pool.Name+" "+pool.Count("/"), " ", "\u00a0"))
	}
	return words.Capital(strings.Join(each, " · "))
}

func (s *Screen) item(label string, m campaign.Move) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Action: func() { s.do(m) }}
}

func (s *Screen) memberMenu(member campaign.Member) (items []*fyne.MenuItem) {
	if c := s.campaign().Member(member.ID); c != nil {
		away := s.item("Away", campaign.SetAway{Member: member.ID, Away: !member.Away})
		away.Checked = member.Away
		items = append(items, fyne.NewMenuItem("Open in play", func() { s.ui.ShowPlay(c) }), away)
	}
	return append(items, s.item("Leave the party", campaign.Leave{Member: member.ID}))
}

func (s *Screen) joinMenu() (items []*fyne.MenuItem) {
	const mostListed = 25
	t := s.campaign()
	entries := slices.SortedFunc(maps.Values(s.ui.Session.Files), func(a, b store.Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	entries = slices.DeleteFunc(entries, func(entry store.Entry) bool {
		return t.State().Has(campaign.MemberID(entry.ID.String())) || filepath.Dir(entry.Path) != s.ui.Library.Folder
	})
	if len(entries) > mostListed {
		return []*fyne.MenuItem{fyne.NewMenuItem("Find in the roster…", func() { s.findMember(entries) })}
	}
	for _, entry := range entries {
		items = append(items, fyne.NewMenuItem(words.Shorten(entry.Name, 40)+", "+entry.Classes, func() { s.join(entry) }))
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
	s.campaign().Join(campaign.MemberID(entry.ID.String()), s.ui.Refuse)
}

// findMember is for a roster too long for a menu.
func (s *Screen) findMember(entries []store.Entry) {
	const mostShown = 10
	var dialog *widgets.Dialog
	var shown []store.Entry
	search := widgets.NewEntry("Type part of a name")
	list := widgets.NewTable(4, func(row int) {
		dialog.Close()
		s.join(shown[row])
	}, widgets.TableColumn{}, widgets.TableColumn{Quiet: true})
	search.OnTyped = func(text string) {
		var rows []widgets.TableRow
		query := words.ParseQuery(text)
		shown = nil
		for _, entry := range entries {
			if len(shown) < mostShown && query.Matches(entry.Name) {
				shown = append(shown, entry)
				rows = append(rows, widgets.TableRow{Cells: []string{words.Shorten(entry.Name, 40), entry.Race + " " + entry.Classes}})
			}
		}
		list.Show(rows)
	}
	dialog = s.ui.Ask(widgets.Form{Title: "Add to the party", Width: 520, Focus: search, Fields: []fyne.CanvasObject{search, widgets.Tall(290, list.View)}})
	search.OnTyped("")
}

func (s *Screen) printParty() {
	t := s.campaign()
	var docs []store.Document
	for _, c := range t.Members() {
		docs = append(docs, c.Document)
	}
	s.ui.ShowPrint(export.Party, t.State().Name, docs...)
}
