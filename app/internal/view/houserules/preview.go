package houserules

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// change is rules that are about to be applied.
type change struct {
	from, to   *ruleset.Ruleset
	characters []format.Document
	// remark is anything more that the GM should know first.
	remark string
	apply  func() error
	// back reopens the form that the rules came from, if any.
	back func()
	// applied, if given, hears that the rules were applied.
	applied func()
}

// preview shows what would change, and applies it once every character can take it.
func preview(ui *view.UI, c change) {
	var fields []fyne.CanvasObject
	section := func(title, text string, style widgets.Style) {
		fields = append(fields, widgets.Column(2, widgets.NewText(title, widgets.Strong), widgets.NewText(text, style)))
	}
	if c.from.ID() != c.to.ID() {
		section("The rules", lines(differences(c.from, c.to), "Only their wording differs."), widgets.Body)
	}
	var unfit []string
	for _, doc := range c.characters {
		name := words.Shorten(doc.Record.State.Name, 60)
		if doc.Rules.ID() == c.to.ID() {
			section(name, "Already plays by these rules.", widgets.Body.In(widgets.Dim))
			continue
		}
		changes, err := action.SetHouseRules{Rules: c.to}.Foresee(doc.Rules, doc.Record.State)
		if err != nil {
			section(name, "Cannot take them: "+err.Error()+".", widgets.Body.In(widgets.Harm))
			unfit = append(unfit, name)
			continue
		}
		text := lines(changes, "Nothing on the sheet changes.")
		if doc.Rules.ID() != c.from.ID() {
			text = lines(append(differences(doc.Rules, c.to), text), "")
		}
		section(name, text, widgets.Body)
	}
	remark := strings.TrimSpace("What was already rolled stays as it is, and one Undo takes all of this back. " + c.remark)
	dialog := ui.Ask(widgets.Form{
		Title: "What would change", Width: 620, Confirm: "Apply", Fields: append(fields, widgets.NewText(remark, widgets.Small)),
		Submit: func() string {
			err := c.apply()
			if err == nil && c.applied != nil {
				c.applied()
			}
			return view.Problem(err)
		},
	})
	if c.back != nil {
		dialog.Also("Back", func() string {
			ui.Soon(c.back)
			return ""
		})
	}
	if len(unfit) > 0 {
		dialog.Confirm.Block("These rules do not fit " + words.List(unfit, "and") + ".")
	}
}

func lines(all []string, otherwise string) string { return cmp.Or(strings.Join(all, "\n"), otherwise) }
