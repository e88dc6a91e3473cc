package table

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newPrepared() view.Page {
	list := view.NewRowList("Nothing is prepared yet. Put an encounter together now, and begin it with one press on the night.")
	about := view.Small("These are for the GM only. Each is judged against the party present, as they are now.")
	add := widgets.NewButton("Prepare an encounter…", func() { s.editPrepared("", campaign.Prepared{}) }).As(widgets.Main)
	printing := widgets.NewButton(printNight, s.PrintNight).With(theme.DocumentPrintIcon())
	return view.Page{Name: preparedTab, View: listCard(about, list.View, widgets.Flow(widgets.SmallGap, add, printing)), Show: func() {
		prepared := s.campaign().State().Prepared
		list.Show(len(prepared), func(i int) view.Row { return s.preparedRow(prepared[i]) })
	}}
}

func (s *Screen) preparedRow(prepared campaign.Prepared) view.Row {
	rating, encounter := fightview.Rate(s.campaign(), prepared.Foes), s.campaign().State().Encounter
	verb, act := "Begin", func() { s.begin(prepared.Name) }
	if encounter.Running() {
		verb = "Join in"
	}
	copied := prepared
	copied.Name, copied.Played = prepared.Name+" (copy)", false
	turned := prepared
	turned.Played = !prepared.Played
	icon, mark := widgets.SwordsIcon, "Mark as played"
	if prepared.Played {
		icon, mark, rating.Mark = theme.ConfirmIcon(), "Mark as not played", fightview.Mark{Text: "Played", Ink: widgets.Dim}
	}
	if encounter.Running() && encounter.Name == prepared.Name {
		icon, rating.Mark = widgets.SwordsIcon, fightview.Mark{Text: "Running", Ink: widgets.Gold}
		verb, act = "Go to it", func() { s.tabs.Open(fightTab) }
	}
	return view.Row{
		Icon: icon, Ink: rating.Ink, Name: prepared.Name, Detail: prepared.Foes.Describe(), Count: rating.Text,
		Hint: rating.Why + "\n" + words.Shorten(prepared.Notes, 400),
		Open: func() { s.editPrepared(prepared.Name, prepared) },
		Buttons: []func(*widgets.Button){
			view.Press("Who falls?", "", func() { s.showForecast(prepared) }),
			view.Press(verb, "", act),
		},
		Menu: func() []*fyne.MenuItem {
			return []*fyne.MenuItem{
				fyne.NewMenuItem("Print its page", func() { s.printPrepared(prepared) }),
				s.item(mark, campaign.Prepare{Replaces: prepared.Name, Encounter: turned}),
				fyne.NewMenuItem("Copy and change…", func() { s.editPrepared("", copied) }), s.item("Delete", campaign.DropPrepared{Name: prepared.Name}),
			}
		},
	}
}

// begin opens on the encounter's notes, also when it joins a fight that has its own.
func (s *Screen) begin(name string) {
	refusal := s.campaign().Do(campaign.Begin{Name: name})
	s.turnToFight(refusal)
	if refusal == nil {
		s.notes.openEncounter(name)
	}
}

func (s *Screen) editPrepared(replaces string, prepared campaign.Prepared) {
	c, e := s.campaign(), &editor.Editor{Rules: s.campaign().UsableRules(), Secrets: true}
	about := view.Editing(c, "encounter", replaces, prepared.Name)
	notes := widgets.NewNotesEntry("", 6)
	story := widgets.Column(8, e.Line("Name", "Ambush at the ford", &prepared.Name), e.TextIn("Notes", notes, &prepared.Notes), view.Small(notebookview.Marks),
		editor.Section("Spoils, beyond the foes' own", e.Spoils(s.ui, &prepared.Spoils, nil)))
	picker := fightview.NewPicker(s.ui, c, &prepared.Foes, &prepared.Together)
	picker.TakeRoom = func(more string, loot kit.Loot) error {
		if !strings.Contains(notes.Text, more) {
			notes.SetText(words.Joined("\n\n", notes.Text, more))
		}
		return e.AddLoot(loot)
	}
	form := widgets.Form{Title: "Encounter", About: about, Width: 1080, Confirm: "Keep", Fields: []fyne.CanvasObject{
		widgets.TopRow(20, widgets.Stretch(240, 0.3, story), widgets.Stretch(440, 0.7, picker.View)),
	}}
	keep := func() error { return c.Do(campaign.Prepare{Replaces: replaces, Encounter: prepared}) }
	picker.Dialog = e.Ask(s.ui, form, keep)
}
