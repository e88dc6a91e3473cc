package table

import (
	"context"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/export"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const printNight = "Print the night"

// PrintNight opens the Print screen on the night, with the party ticked for its other layouts.
func (s *Screen) PrintNight() {
	t := s.campaign()
	var docs []format.Document
	for _, c := range t.Members() {
		docs = append(docs, c.Document)
	}
	s.ui.ShowPrint(export.Night, t.State().Name, docs...)
}

func (s *Screen) printPrepared(prepared campaign.Prepared) {
	job := printjob.EncounterJob(s.campaign(), prepared, s.ui.Settings.Paper)
	s.ui.SavePages(words.Joined("-", "encounter", format.Stem(prepared.Name))+".pdf", func() (export.Pages, error) { return job.Lay(context.Background(), nil) })
}

func (s *Screen) printFoes(kinds bestiary.Bestiary) {
	if len(kinds) == 0 {
		s.ui.Tell("There are no foes to print.")
		return
	}
	paper := s.ui.Settings.Paper
	s.ui.SavePages("foes-bestiary.pdf", func() (export.Pages, error) { return export.FoePages(kinds, paper), nil })
}

// ExportJournal asks how much of the journal to save, and as what.
func (s *Screen) ExportJournal() {
	c, e := s.campaign(), &editor.Editor{}
	if c == nil {
		s.ui.Tell("Open a campaign first, to export its journal.")
		return
	}
	scope, asPDF := session.Excerpt{LastNight: true}, false
	fields := []fyne.CanvasObject{excerptFields(e, &scope, &asPDF), e.Tick(withSecrets, &scope.ForGM)}
	e.Ask(s.ui, widgets.Form{Title: "Export the journal", Width: 520, Confirm: "Export", Fields: fields}, func() error {
		s.ui.ExportTimeline(c, scope, asPDF)
		return nil
	})
}

func excerptFields(e *editor.Editor, scope *session.Excerpt, asPDF *bool) fyne.CanvasObject {
	return editor.Across(
		editor.Pick(e, "How much", &scope.LastNight, widgets.Option[bool]{Value: true, Label: "Since game night began"}, widgets.Option[bool]{Label: "The whole campaign"}),
		editor.Pick(e, "As", asPDF, widgets.Option[bool]{Label: "Markdown"}, widgets.Option[bool]{Value: true, Label: "PDF"}))
}

const withSecrets = "With what is for the GM only"

func (s *Screen) askExport() {
	e, forGM := &editor.Editor{}, false
	fields := []fyne.CanvasObject{
		view.Small("The file holds the party, and what the players may know of the campaign. Prepared encounters, NPCs, foes' numbers and all that you have not shared are for the GM only."),
		e.Tick(withSecrets, &forGM),
	}
	e.Ask(s.ui, widgets.Form{Title: "Export as one file", Width: 520, Confirm: "Export…", Fields: fields}, func() error {
		// The browser opens once this dialog is out of its way.
		s.ui.Soon(func() { s.export(forGM) })
		return nil
	})
}

func (s *Screen) export(forGM bool) {
	ui, c, write := s.ui, s.campaign().Campaign, s.ui.Library.ExportCampaign
	if forGM {
		write = ui.Library.ExportForGM
	}
	ui.SaveAs("Export the campaign", "Export", c.FileName(format.CampaignExtension), func(path string) {
		view.Run(ui, func() error { return write(c, path) }, func() {
			ui.Tell("The campaign and its characters are saved as " + path)
		})
	})
}
