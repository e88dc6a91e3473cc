package houserules

import (
	"unbowed/app/internal/view"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

const commentsKept = "The editor writes no comments. The file that you wrote is not lost: one in the library is copied to its bin folder, and any other is left alone."

func (f *form) editTables() {
	draft := f.draft
	if draft == nil {
		draft = rulesfile.NewDraft(f.tables)
	}
	openTables(f.ui, draft, func() {
		f.keepDraft(draft)
		f.say(view.Unless(!rulesfile.HasComments(f.tables), commentsKept), nil)
	})
}

// keepDraft writes the draft to the library, so that closing the form or the window loses nothing.
func (f *form) keepDraft(draft *rulesfile.Draft) {
	f.draft = draft
	draft.Switches, draft.Steps = f.settings.Switches, f.settings.Steps
	text, err := draft.Text()
	if err != nil {
		f.say("", err)
		return
	}
	// A draft of the standard rules has no text, and is a draft all the same.
	f.keep(text + "\n")
	f.showTables()
}

func (f *form) dropDraft() {
	if f.draft != nil {
		f.keep("")
	}
}

func (f *form) keep(text string) {
	library, owner := f.ui.Library, f.owner
	f.keeper.Keep(func() error { return library.SaveRulesDraft(owner, text) })
}

// resume takes up the changes that were left unapplied, with a way back to the rules in force.
func (f *form) resume(inForce *ruleset.Ruleset) {
	library, owner := f.ui.Library, f.owner
	view.Fetch(f.ui, func() (*rulesfile.Draft, error) { return library.LoadRulesDraft(owner) }, func(draft *rulesfile.Draft) {
		if draft == nil || f.draft != nil {
			return
		}
		if draft.Set() != inForce.Set() {
			f.tables = draft.Set()
		}
		f.draft, f.settings = draft, draft.Settings()
		for _, show := range f.shows {
			show()
		}
		f.showTables()
		f.say("These are the changes that you made last time, and did not apply.", nil)
		f.offer("Discard them", "Go back to the rules as they are now.", inForce)
	})
}
