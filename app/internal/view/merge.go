package view

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Merger is the questions about two copies of a character, with the answers so far.
type Merger struct {
	ours    *session.Character
	in      exchange.Incoming
	choices map[string]exchange.Choice
	// plan is the merge as the choices leave it.
	plan exchange.Merge
	// other is what the other copy is called, and questions is where they are shown.
	other     string
	questions *fyne.Container
	result    *widgets.Text
}

// PrepareMerge compares another copy with the character of a file as it stands now.
func (ui *UI) PrepareMerge(path string, theirs format.Document, then func(*Merger, exchange.Incoming)) {
	ui.Session.OpenCharacter(path, OrWarn(ui, func(ours *session.Character) {
		doc := ours.Document
		Compute(ui, func() (*Merger, error) {
			in, plan := exchange.Compare(doc, theirs), exchange.Preview(doc, theirs, nil)
			return &Merger{ours: ours, in: in, plan: plan, choices: make(map[string]exchange.Choice)}, nil
		}, OrWarn(ui, func(m *Merger) { then(m, m.in) }))
	}))
}

// OfferMerge asks how to merge another file or version into a character. It calls merged once the character has all that the other has.
func (ui *UI) OfferMerge(path string, theirs format.Document, merged func()) {
	ui.PrepareMerge(path, theirs, func(m *Merger, in exchange.Incoming) {
		if in.Merge.IsEmpty() {
			ui.Tell(m.ours.Name() + " already has all that the other copy has.")
			merged()
			return
		}
		ui.Ask(m.Form("Merge the two copies of "+m.ours.Name(), "Other copy", func() { ui.Soon(merged) }))
	})
}

// Form has the questions. Other is what it calls the other copy.
func (m *Merger) Form(title, other string, merged func()) widgets.Form {
	plan := m.plan
	lead, heading := "A merge keeps what changed here and takes in what changed there, as one step that you can undo.", "Changed in both"
	if plan.Unrelated {
		lead, heading = "The two copies remember no version in common, so choose for each difference. The merge is one step that you can undo.", "Differences"
	}
	fields := []fyne.CanvasObject{widgets.NewText(m.who(), widgets.Body), Small(lead)}
	if len(plan.Clashes) > 0 {
		fields = append(fields, widgets.NewText(heading, widgets.Heading))
	}
	m.other, m.questions = other, widgets.Column(widgets.SmallGap)
	m.result = widgets.NewText("", widgets.Body)
	m.show(nil)
	fields = append(fields, m.questions, widgets.NewText("The result", widgets.Heading), m.result)
	return widgets.Form{Title: title, Width: 700, Confirm: "Merge", Fields: fields, Submit: func() string {
		err := m.ours.Merge(m.in.Document, m.choices)
		if err == nil {
			merged()
		}
		return Problem(err)
	}}
}

// who tells the character from any namesake.
func (m *Merger) who() string {
	c := m.ours
	player := words.Shorten(c.Sheet.Character.Details[character.Player], 40)
	who := words.Joined(", ", c.Sheet.Summary(), words.When(player != "", "played by "+player))
	if campaign := c.Campaign(); campaign != nil {
		who += ", of " + campaign.Name()
	}
	return who + ", in " + filepath.Base(c.Origin.Path)
}

// show leaves alone the questions that stand as they did, so that the one just answered keeps the focus.
func (m *Merger) show(before []exchange.Clash) {
	plan := m.plan
	m.result.Set(cmp.Or(strings.Join(plan.Changes, "\n"), "Nothing changes here."))
	var views []fyne.CanvasObject
	for _, clash := range plan.Clashes {
		if i := slices.Index(before, clash); i >= 0 {
			views = append(views, m.questions.Objects[i])
		} else {
			views = append(views, m.newQuestion(clash))
		}
	}
	m.questions.Objects = views
	m.questions.Refresh()
}

func (m *Merger) answer(field string, choice exchange.Choice) {
	m.choices[field] = choice
	before := m.plan.Clashes
	m.plan = exchange.Preview(m.ours.Document, m.in.Document, m.choices)
	m.show(before)
}

func (m *Merger) newQuestion(clash exchange.Clash) fyne.CanvasObject {
	const longestLabel, longestText = 30, 300
	var options []widgets.Option[exchange.Choice]
	var details []string
	offer := func(choice exchange.Choice, side, reasons string) {
		result := clash.Result(choice)
		label := side + ": " + words.Shorten(result, longestLabel)
		if reasons == "" && label != side+": "+result {
			label, reasons = side, words.Shorten(result, longestText)
		}
		options = append(options, widgets.Option[exchange.Choice]{Value: choice, Label: label})
		if reasons != "" {
			details = append(details, side+": "+reasons)
		}
	}
	offer(exchange.KeepOurs, "Here", clash.OurReasons)
	offer(exchange.TakeTheirs, m.other, clash.TheirReasons)
	switch {
	case clash.OurReasons != "":
		offer(exchange.TakeBoth, "Both changes", "")
	case clash.Both != "":
		options = append(options, widgets.Option[exchange.Choice]{Value: exchange.TakeBoth, Label: "Both texts"})
	}
	choice := widgets.NewChoice(func(picked exchange.Choice) { m.answer(clash.Field, picked) }, options...)
	choice.Set(clash.Settled(m.choices[clash.Field]))
	why := Small(strings.Join(details, "\n"))
	widgets.Reveal(len(details) > 0, why)
	return widgets.Column(3, widgets.NewText(words.Shorten(clash.Field, 70), widgets.Strong), why, choice.View)
}
