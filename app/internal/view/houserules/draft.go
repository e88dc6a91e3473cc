package houserules

import (
	"fmt"
	"maps"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const commentsKept = "The editor writes no comments. The file that you wrote is not lost: one in the library is copied to its bin folder, and any other is left alone."

// unreadRow is a row's form with a field that cannot be read. Until that is mended, the draft has the row as the form found it.
type unreadRow struct {
	Name    string          `json:"name"`
	Problem string          `json:"problem"`
	IsNew   bool            `json:"new,omitempty"`
	Entered widgets.Entered `json:"entered"`
}

// unreadRows are kept by rowKey.
type unreadRows map[string]unreadRow

func rowKey(of table, e listedRow) string { return of.names().heading + "/" + e.id }

// holdUp refuses a draft that has any such row.
func (u unreadRows) holdUp(d *rulesfile.Draft) error {
	for _, one := range tables {
		for _, e := range one.entries(d) {
			if row, has := u[rowKey(one, e)]; has {
				return fmt.Errorf("in the %s %s, %s", one.names().noun, words.Quote(row.Name), row.Problem)
			}
		}
	}
	return nil
}

// heldTables is what the form holds besides its switches.
type heldTables struct {
	Rules string `json:"rules"`
	// Draft is empty until the tables are edited.
	Draft  string     `json:"draft,omitempty"`
	Unread unreadRows `json:"unread,omitempty"`
}

func (f *form) holdTables(part *fyne.Container) fyne.CanvasObject {
	var held heldTables
	value := widgets.HeldValue("Tables", &held, func() {})
	return widgets.Hold(widgets.Held{
		Name: value.Name, Whole: true,
		Read: func() string {
			held = heldTables{f.tables.Text(), f.draftText, f.unread}
			return value.Read()
		},
		Write: func(text string) error {
			if err := value.Write(text); err != nil {
				return err
			}
			return f.takeUp(held)
		},
	}, part)
}

func (f *form) takeUp(held heldTables) error {
	rs, err := rulesfile.Load(held.Rules)
	var draft *rulesfile.Draft
	if err == nil && held.Draft != "" {
		draft, err = rulesfile.ReadDraft(held.Draft)
	}
	if err != nil {
		return err
	}
	f.tables, f.draft, f.draftText, f.unread = rs, draft, held.Draft, make(unreadRows)
	maps.Copy(f.unread, held.Unread)
	f.showAll()
	return nil
}

func (f *form) editTables() {
	if err := f.readDials(); err != nil {
		f.say("", err)
		return
	}
	draft := f.draft
	if draft == nil {
		draft = rulesfile.NewDraft(f.tables)
	}
	draft.Switches, draft.Steps = f.settings.Switches, f.settings.Steps
	openTables(f.ui, draft, f.unread, func() {
		f.say(words.When(rulesfile.HasComments(f.tables), commentsKept), nil)
		f.keepDraft(draft)
	})
}

func (f *form) keepDraft(draft *rulesfile.Draft) {
	f.draft = draft
	draft.Switches, draft.Steps = f.settings.Switches, f.settings.Steps
	text, err := draft.Text()
	if err != nil {
		f.say("", err)
		return
	}
	// A draft of the standard rules has no text, and is a draft all the same.
	f.draftText = text + "\n"
	f.showTables()
}

// adoptOldDraft takes up the changes that an earlier release left unapplied in the library.
func (f *form) adoptOldDraft(owner string, inForce *ruleset.Ruleset) {
	library := f.ui.Library
	view.Fetch(f.ui, func() (*rulesfile.Draft, error) { return library.LoadRulesDraft(owner) }, func(draft *rulesfile.Draft) {
		if draft == nil || f.draft != nil || !f.dialog.Shown() {
			return
		}
		if draft.Set() != inForce.Set() {
			f.tables = draft.Set()
		}
		f.settings = draft.Settings()
		f.say("These are the changes that you made last time, and did not apply.", nil)
		f.keepDraft(draft)
		f.showAll()
		f.offer("Discard them", "Go back to the rules as they are now.", inForce)
		f.ui.KeepTyped()
		f.ui.Session.NewWriter().Write(func() error { return library.ForgetRulesDraft(owner) })
	})
}
