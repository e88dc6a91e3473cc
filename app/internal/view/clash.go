package view

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Clashed is as in session.Listener.
func (l listener) Clashed(clashes []disk.Clash) { l.tellOfClashes(clashes) }

// tellOfClashes offers to merge them, one at a time.
func (ui *UI) tellOfClashes(clashes []disk.Clash) {
	var lines []string
	for _, clash := range clashes {
		lines = append(lines, clash.String())
	}
	if len(lines) > 0 {
		ui.Notices.show(notice{text: strings.Join(lines, "\n"), ink: widgets.GoldFill, offer: Offer{"Merge…", func() { ui.mergeCopy(clashes[0], clashes[1:]) }}})
	}
}

func (ui *UI) mergeCopy(clash disk.Clash, rest []disk.Clash) {
	merged := func() {
		ui.Session.Delete(clash.Copy, OrWarn(ui, func(string) {
			ui.Rescanned()
			ui.Tell(words.Quote(clash.Name) + " is merged, and is now in the bin.")
			ui.tellOfClashes(rest)
		}))
	}
	theirs := format.Blank(clash.Copy)
	Run(ui, func() error { return ui.Library.Load(clash.Copy, theirs) }, func() {
		switch theirs := theirs.(type) {
		case *format.Document:
			ui.OfferMerge(clash.Path, *theirs, merged)
		case *format.Campaign:
			ui.Session.OpenCampaign(clash.Path, OrWarn(ui, func(ours *session.Campaign) { ui.askToMergeCampaign(ours, *theirs, merged) }))
		}
	})
}

func (ui *UI) askToMergeCampaign(ours *session.Campaign, theirs format.Campaign, merged func()) {
	const longest = 1000
	plan := exchange.MergeCampaigns(ours.Campaign, theirs)
	fields := []fyne.CanvasObject{
		Small("A merge adds what was written in the other copy, as one step that you can undo. That copy then goes to the bin."),
		widgets.NewText("Taken in: "+cmp.Or(words.Shorten(words.List(plan.Taken, "and"), longest), "nothing")+".", widgets.Body),
	}
	if len(plan.Left) > 0 {
		fields = append(fields, widgets.NewText("Different there, and left as it is here: "+words.List(plan.Left, "and")+".", widgets.Strong))
	}
	ui.Ask(widgets.Form{Title: "Merge the two copies of " + ours.Name(), Width: 620, Confirm: "Merge", Fields: fields, Submit: func() string {
		err := ours.Merge(theirs)
		if err == nil {
			ui.Soon(merged)
		}
		return Problem(err)
	}})
}
