package table

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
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
	none := small("Nobody is here yet. Add characters from your roster.")
	add := widgets.NewMenuButton("Add", s.joinMenu)
	s.onShow(func() {
		members := s.table().State().Members
		for i, card := range cards.Take(len(members)) {
			card.show(members[i], s.table().Members[members[i].ID])
		}
		widgets.Reveal(len(members) == 0, none)
		if len(members) == 0 {
			add.As(widgets.Main)
		} else {
			add.As(widgets.Ordinary)
		}
	})
	peace := s.askNumber("Peace…", "Days of peace", "days", character.Week, func(n int) campaign.Move { return campaign.PassDays{Days: n, Pace: action.Peace} })
	award := s.askNumber("Award…", "Award Valor", "Momentum Valor for each", 1, func(n int) campaign.Move { return campaign.Award{Amount: n} })
	printing := widgets.NewButton("Print", s.printParty).With(theme.DocumentPrintIcon())
	s.onShow(func() {
		if printing.Block(""); len(s.table().Members) == 0 {
			printing.Block("Add someone to the party first.")
		}
	})
	return widgets.BareCard(
		widgets.Inset(widgets.Row(0, widgets.NewLabel("Party", widgets.Heading), widgets.Grow(), add)),
		widgets.Grow(widgets.NewScroller(8, widgets.Column(0, cards.View, widgets.Pad(6, 0, none))).View),
		widgets.Inset(widgets.Flow(widgets.SmallGap,
			s.button("Game night", campaign.GameNight{}), award, s.button("Long rest", campaign.LongRest{}), peace, printing)))
}

func (s *Screen) newMemberCard(int) (*memberCard, fyne.CanvasObject) {
	c := &memberCard{
		name: widgets.NewText("", widgets.Strong).Lines(1), points: small("").Lines(2), injuries: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(2),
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

func (c *memberCard) show(member campaign.Member, open *desk.Character) {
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
	if c.state.Say(s.Condition(), desk.ConditionInk(s.Status, s.Condition())); member.Away {
		c.state.Say("Away", widgets.Dim)
	}
	c.gauge.Set(float64(s.Body.Current) / float64(s.Body.Max.Total()))
	c.points.Set(points(s))
	valor := s.Character.Valor
	c.pips.Set(valor.Points, max(valor.Points, s.MaxValor.Total()))
	widgets.Reveal(valor.System != character.NoValor, c.pips)
	c.valor.Say(map[character.ValorSystem]string{
		character.Reserve: fmt.Sprintf("%d of %d Valor", valor.Points, s.MaxValor.Total()), character.MomentumValor: fmt.Sprintf("%d Valor", valor.Points),
	}[valor.System])
	var injuries []string
	for _, injury := range s.Injuries {
		injuries = append(injuries, injury.Name)
	}
	c.injuries.Say(strings.Join(injuries, ", "))
}

// points is "Hit points 7/23 · spirit points 27/33".
func points(s sheet.Sheet) string {
	text := body(s)
	if s.Character.HasSoul() {
		text += fmt.Sprintf(" · spirit\u00a0points\u00a0%d/%d", s.Spirit.Current, s.Spirit.Max.Total())
	}
	return text
}

func body(s sheet.Sheet) string {
	text := fmt.Sprintf("%s\u00a0%s/%d", words.Capital(s.Body.Name()), words.Number(s.Body.Current), s.Body.Max.Total())
	if health := s.Character.Momentum.Health; s.Character.HasHealth() {
		text += fmt.Sprintf(" · Health\u00a0%d/%d", health.Now, health.Most)
	}
	return text
}

func (s *Screen) item(label string, m campaign.Move) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Action: func() { s.do(m) }}
}

func (s *Screen) memberMenu(member campaign.Member) (items []*fyne.MenuItem) {
	if c := s.table().Members[member.ID]; c != nil {
		away := s.item("Away", campaign.SetAway{Member: member.ID, Away: !member.Away})
		away.Checked = member.Away
		items = append(items, fyne.NewMenuItem("Open in play", func() { s.desk.ShowPlay(c) }), away)
	}
	return append(items, s.item("Leave the party", campaign.Leave{Member: member.ID}))
}

func (s *Screen) joinMenu() (items []*fyne.MenuItem) {
	const mostListed = 25
	t := s.table()
	entries := slices.SortedFunc(maps.Values(t.Files), func(a, b store.Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	entries = slices.DeleteFunc(entries, func(entry store.Entry) bool {
		return t.State().Has(campaign.MemberID(entry.ID.String())) || filepath.Dir(entry.Path) != s.desk.Library.Folder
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
	s.table().Join(campaign.MemberID(entry.ID.String()), s.prompt.FocusDie)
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
		dialog.Settle()
	}
	dialog = s.desk.Ask(widgets.Form{Title: "Add to the party", Width: 520, Focus: search, Fields: []fyne.CanvasObject{search, widgets.Tall(290, list.View)}})
	search.OnTyped("")
}

func (s *Screen) printParty() {
	t := s.table()
	var docs []store.Document
	for _, member := range t.State().Members {
		if c := t.Members[member.ID]; c != nil {
			docs = append(docs, c.Document)
		}
	}
	s.desk.ShowPrint(export.Party, t.State().Name, docs...)
}
