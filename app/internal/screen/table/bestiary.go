package table

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/fightview"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/statblock"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// bestiaryPage is every kind of foe that the GM can pick from.
type bestiaryPage struct {
	*Screen
	// own are the library's, all has ours and the campaign's too, and found is what the search leaves.
	own, all, found bestiary.Bestiary
	// shown names the kind whose stat block is beside the list.
	shown  string
	finder *fightview.FoeSearch
	list   *view.RowList
	block  *fightview.KindBlock
}

func (s *Screen) newBestiary() view.Page {
	b := &bestiaryPage{Screen: s, list: view.NewRowList("No foe matches. Press New foe to make one."), block: fightview.NewKindBlock(s.ui)}
	s.bestiary = b
	b.finder = fightview.NewFoeSearch("Search the foes", func() {
		b.list.ToTop()
		b.search()
	})
	b.list.SteerFrom(b.finder.Field)
	fresh := bestiary.Improvised("", 6, 10, dice.Expr{})
	tools := widgets.Flow(widgets.SmallGap,
		widgets.NewButton("New foe…", func() { b.edit("", fresh) }).As(widgets.Main),
		widgets.NewButton("Paste…", func() { b.paste("") }),
		widgets.NewButton("Print these", func() { s.printFoes(b.found) }),
		widgets.NewButton("Import…", func() {
			s.ui.ChooseImport("Import foes", "Import", []string{format.BestiaryExtension, ".txt", ".md"}, s.ImportFoes)
		}), widgets.NewButton("Export yours…", b.export))
	return view.Page{Name: bestiaryTab, View: listCard(b.finder.View, b.list.View, tools), Show: b.show}
}

// listCard is a list with its search above and its buttons below.
func listCard(above, list, below fyne.CanvasObject) *fyne.Container {
	return widgets.BareCard(widgets.Inset(above), list, widgets.Inset(below))
}

func (b *bestiaryPage) show() {
	b.all = b.campaign().State().Kinds(b.own)
	b.search()
}

func (b *bestiaryPage) load() {
	view.Fetch(b.ui, b.ui.Library.OwnFoes, func(own bestiary.Bestiary) {
		b.own = own
		b.Changed()
	})
}

func (b *bestiaryPage) search() {
	var count int
	b.found, count = b.finder.Find(b.all)
	b.list.Show(len(b.found), func(i int) view.Row { return b.row(b.found[i], count) })
	if len(b.found) > 0 {
		b.block.Show(b.found[max(0, kit.Index(b.found, b.shown))])
	}
}

func (b *bestiaryPage) row(kind bestiary.Kind, count int) view.Row {
	row := fightview.Line(kind)
	row.Hint = ""
	if b.isOwn(kind) {
		row.Icon, row.Ink = widgets.StarIcon, widgets.Gold
	}
	row.Open = func() {
		b.shown = kind.Name
		b.block.Show(kind)
	}
	row.Buttons = append(row.Buttons, view.Press("Fight", words.When(count != 1, words.Number(count)), func() {
		b.turnToFight(b.campaign().Do(campaign.Engage{Foes: bestiary.Band{{Kind: kind, Count: count}}}))
	}))
	row.Menu = func() []*fyne.MenuItem { return b.menu(kind) }
	return row
}

func (b *bestiaryPage) isOwn(kind bestiary.Kind) bool { return kit.Index(b.own, kind.Name) >= 0 }

func (b *bestiaryPage) menu(kind bestiary.Kind) []*fyne.MenuItem {
	copied := kind
	copied.Name += " (copy)"
	items := []*fyne.MenuItem{fyne.NewMenuItem("Copy and change…", func() { b.edit("", copied) })}
	// Editing a foe that only a prepared encounter has makes it one of the GM's own.
	if b.isOwn(kind) || kit.Index(bestiary.Ours(), kind.Name) < 0 {
		items = append(items, fyne.NewMenuItem("Edit…", func() { b.edit(kind.Name, kind) }))
	}
	if b.isOwn(kind) {
		items = append(items, fyne.NewMenuItem("Delete", func() { b.delete(kind) }))
	}
	return items
}

func (b *bestiaryPage) edit(replaces string, kind bestiary.Kind) {
	c := b.campaign()
	e := &editor.Editor{Rules: c.UsableRules()}
	fields, read := e.Foe(b.ui, kind)
	e.Ask(b.ui, widgets.Form{Title: "Foe", About: view.Editing("foe", replaces, kind.Name, c), Width: 720, Confirm: "Keep", Fields: fields}, func() error {
		kind := read()
		others := slices.DeleteFunc(slices.Clone(b.own), func(other bestiary.Kind) bool { return other.Name == replaces })
		err := cmp.Or(kind.Validate(), append(others, kind).Validate())
		if err == nil {
			b.keep(replaces, kind)
		}
		return err
	})
}

// keep writes a foe to the library. If that fails, the form comes back with all that was typed.
func (b *bestiaryPage) keep(replaces string, kind bestiary.Kind) {
	c := b.campaign()
	session.Run(b.ui.Session, func() error { return b.ui.Library.KeepFoe(replaces, kind) }, func(err error) {
		if err != nil {
			b.edit(replaces, kind)
			b.ui.Warn(err)
			return
		}
		if revise := (campaign.ReviseKind{Replaces: replaces, Kind: kind}); c.Check(revise) == nil {
			b.ui.Refuse(c.Do(revise))
		}
		b.shown = kind.Name
		b.finder.Field.Set(kind.Name)
		b.load()
	})
}

func (b *bestiaryPage) delete(kind bestiary.Kind) {
	view.Run(b.ui, func() error { return b.ui.Library.ForgetFoe(kind.Name) }, func() {
		b.load()
		b.ui.TellWith(words.Shorten(kind.Name, 60)+" is deleted. Prepared encounters keep it.", view.Offer{Label: "Undo", Take: func() { b.keep("", kind) }})
	})
}

// paste stays open until the foes are on disk, so that a failure loses nothing.
func (b *bestiaryPage) paste(text string) {
	var dialog *widgets.Dialog
	form, dialog := fightview.AskToPaste(b.ui, view.Making("stat blocks"), "Keep", func(reading statblock.Reading) string {
		b.ui.Soon(func() {
			session.Fetch(b.ui.Session, func() (int, error) { return b.ui.Library.AddFoes(reading.Kinds()) }, func(added int, err error) {
				dialog.Try(func() string { return view.Problem(err) })
				if err == nil {
					b.shown = reading.Foes[0].Kind.Name
					b.tellAdded(added)
				}
			})
		})
		return "Keeping…"
	})
	if text != "" {
		form.Text.SetText(text)
	}
}

// ImportFoes adds the foes of a bestiary file to the GM's own. A text of stat blocks is first shown as it was read.
func (s *Screen) ImportFoes(path string) {
	view.Fetch(s.ui, func() (string, error) { return store.ReadFoeText(path) }, func(text string) {
		if store.IsBestiary(path, text) {
			view.Fetch(s.ui, func() (int, error) { return s.ui.Library.ImportFoes(path) }, s.bestiary.tellAdded)
		} else {
			s.bestiary.paste(text)
		}
	})
}

func (b *bestiaryPage) tellAdded(added int) {
	b.load()
	b.ui.Tell("Added " + words.Count(added, "foe") + " to your own.")
}

func (b *bestiaryPage) export() {
	b.ui.SaveAs("Export your foes", "Export", "foes"+format.BestiaryExtension, func(path string) {
		view.Run(b.ui, func() error { return b.ui.Library.ExportFoes(path) }, func() { b.ui.Tell("Your foes are saved as " + path) })
	})
}
