// Package houserules is the form that chooses a rule set and edits house rules, the editor
// of their tables, and the preview of what they would change.
package houserules

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/valid"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// subject is whose rules a form edits.
type subject struct {
	title, intro, confirm string
	// owner is whose draft the form keeps until it is applied.
	owner         string
	rules         *ruleset.Ruleset
	offersDefault bool
	// submit gives a change to review, or nil if there is no more to do.
	submit func(*ruleset.Ruleset) *change
}

// form keeps the tables of one ruleset, and the settings as its controls show them.
type form struct {
	ui     *view.UI
	dialog *widgets.Dialog
	tables *ruleset.Ruleset
	// draft, if any, is the tables as they are being edited.
	draft     *rulesfile.Draft
	draftText string
	unread    unreadRows
	settings  ruleset.Settings
	// shows set each control from the settings; reads take a typed one into them.
	shows []func()
	reads []func() error

	contents, news *widgets.Text
	remove         *widgets.Button
	set            *view.SetPicker
	covers         *widgets.Text
}

func open(ui *view.UI, about subject) {
	f, kept := &form{ui: ui}, view.Editing("house rules", about.owner)
	parts := fields{widgets.NewText(about.intro, widgets.Small), f.holdTables(widgets.Column(widgets.Gap, f.newSet(), f.newFile())), f.newSteps(), f.newSwitches()}
	f.take(about.rules)
	f.dialog = ui.Ask(widgets.Form{
		Title: about.title, About: kept, Width: 800, Confirm: about.confirm, Fields: parts,
		Submit: func() string {
			rs, err := f.read()
			if err != nil {
				return view.Problem(err)
			}
			if c := about.submit(rs); c != nil {
				// Closed like this, the form keeps its draft until the preview applies it.
				f.dialog.Close()
				c.back, c.applied = func() { open(ui, about) }, func() { ui.DropDraft(kept) }
				ui.Soon(func() { preview(ui, *c) })
			}
			return ""
		},
	})
	f.offer("Standard rules", "Put every setting back, and remove your own tables.", rulesfile.Standard())
	if rs := ui.Session.DefaultRules(); about.offersDefault && rs != rulesfile.Standard() {
		f.offer("My default", "Fill the form from your default house rules.", rs)
	}
	f.adoptOldDraft(about.owner, about.rules)
}

// offer adds a button that fills the form from other rules.
func (f *form) offer(label, hint string, rs *ruleset.Ruleset) {
	button := f.dialog.Also(label, nil)
	button.Hint(hint)
	button.OnTapped = func() { f.take(rs) }
}

// take fills the form from other rules, in place of any draft.
func (f *form) take(rs *ruleset.Ruleset) {
	f.tables, f.settings = rs, rs.Settings()
	f.draft, f.draftText, f.unread = nil, "", make(unreadRows)
	f.showAll()
	f.say("", nil)
}

func (f *form) showAll() {
	for _, show := range f.shows {
		show()
	}
	f.showTables()
}

// takeTables keeps the switches and steps that the player has changed.
func (f *form) takeTables(rs *ruleset.Ruleset) {
	settings, usual := f.settings, rs.Settings()
	if f.tables.PointBuy.Offered() != rs.PointBuy.Offered() {
		settings.Switches.AttributePoints = usual.Switches.AttributePoints
	}
	f.take(rs)
	f.settings = settings
	f.showAll()
}

func (f *form) showTables() {
	rs := f.tables
	if f.draft != nil {
		rs = &f.draft.Ruleset
	}
	f.set.ShowSet(rs)
	f.covers.Set(rs.Game.Covers)
	changes := strings.Join(rulesfile.TableChanges(rs, rs.Set()), " ")
	f.contents.Set(cmp.Or(changes, "None. Edit the tables here, or load a TOML file."))
	f.remove.Block(words.When(changes == "", "The tables are as the rule set has them."))
}

// readDials gives the first mistake in a typed setting.
func (f *form) readDials() error {
	for _, read := range f.reads {
		if err := read(); err != nil {
			return err
		}
	}
	return nil
}

func (f *form) read() (*ruleset.Ruleset, error) {
	if err := f.readDials(); err != nil {
		return nil, err
	}
	if f.draft == nil {
		return rulesfile.WithSettings(f.tables, f.settings)
	}
	if err := f.unread.holdUp(f.draft); err != nil {
		return nil, err
	}
	f.draft.Switches, f.draft.Steps = f.settings.Switches, f.settings.Steps
	rs, err := f.draft.Finish()
	if err != nil {
		return nil, errors.New(strings.TrimSuffix(describeMistake(valid.Blame(err)), "."))
	}
	return rs, nil
}

func (f *form) newSet() fyne.CanvasObject {
	f.set, f.covers = f.ui.NewSetPicker(f.chooseSet), view.Small("")
	return widgets.Column(4, widgets.Row(widgets.Gap, heading("Rule set"), f.set.Button), f.covers)
}

// chooseSet lays the same house rules over another set, or over the same one as it is shipped today.
func (f *form) chooseSet(set *ruleset.Ruleset) {
	rs, err := f.read()
	if err == nil {
		rs, err = rulesfile.OverSet(rs, set.Game.ID)
	}
	if err != nil {
		f.say("", err)
		return
	}
	drafted := f.draft != nil
	f.take(rs)
	if drafted {
		f.keepDraft(rulesfile.NewDraft(rs))
	}
}

// say answers in the form itself, since the window's notices lie under it.
func (f *form) say(news string, err error) {
	f.news.Restyle(widgets.Body.In(widgets.Good))
	if err != nil {
		f.news.Restyle(widgets.Body.In(widgets.Harm))
	}
	f.news.Say(cmp.Or(view.Problem(err), news))
}

func heading(text string) *widgets.Text { return widgets.NewLabel(text, widgets.Heading) }

func (f *form) newFile() fyne.CanvasObject {
	f.contents, f.news = widgets.NewText("", widgets.Body), widgets.NewText("", widgets.Body)
	f.remove = widgets.NewButton("Remove", func() { f.takeTables(f.tables.Set()) })
	load := widgets.NewButton("Load a file…", func() {
		f.ui.ChooseFile("Load house rules", "Load", []string{store.RulesExtension, ".txt"}, f.load)
	})
	edit := widgets.NewButton("Edit the tables…", f.editTables)
	save := widgets.NewButton("Save as a file…", f.save)
	save.Hint("Write all of these rules as TOML, to edit or to share.")
	return widgets.Column(4, widgets.Beside(160, heading("Your own tables"), widgets.Flow(widgets.SmallGap, edit, load, f.remove, save)), f.contents, f.news)
}

func (f *form) load(path string) {
	set := f.tables.Set()
	view.Compute(f.ui, func() (*ruleset.Ruleset, error) { return store.ReadRulesOver(set, path) }, func(rs *ruleset.Ruleset, err error) {
		switch {
		case err != nil:
			f.say("", err)
		case rs.Settings() == rs.Set().Settings():
			// A file of tables alone leaves what is already ticked.
			f.takeTables(rs)
			f.say("Loaded "+path, nil)
		default:
			f.take(rs)
			f.say("Loaded "+path+", with its switches and steps.", nil)
		}
		f.ui.KeepTyped()
	})
}

func (f *form) save() {
	rs, err := f.read()
	if err == nil && rs == rulesfile.Standard() {
		f.say("These are the standard rules, so there is nothing to save.", nil)
		return
	}
	f.say("", err)
	if err != nil {
		return
	}
	f.ui.SaveAs("Save the house rules", "Save", "house-rules"+store.RulesExtension, func(path string) {
		view.Compute(f.ui, func() (string, error) { return path, disk.WriteFile(path, []byte(rulesfile.File(rs))) },
			func(path string, err error) { f.say("Saved as "+path, err) })
	})
}

func (f *form) newCheck(t toggle) fyne.CanvasObject {
	check := widgets.NewCheck(t.label, func(on bool) { *t.in(&f.settings) = on })
	f.shows = append(f.shows, func() { check.Set(*t.in(&f.settings)) })
	return check.View
}

func (f *form) newSteps() fyne.CanvasObject {
	row := widgets.Row(widgets.SmallGap, heading("Optional steps"), widgets.Grow())
	for _, step := range steps {
		row.Add(widgets.Wide(140, f.newCheck(step)))
	}
	return row
}

func (f *form) newSwitches() fyne.CanvasObject {
	const underLabel = 28
	grid := widgets.Grid(2, 330, widgets.SmallGap)
	for _, t := range toggles {
		grid.Add(widgets.Column(0, f.newCheck(t), widgets.Pad(underLabel, 0, widgets.NewText("Our ruling, if unticked: "+t.usual+".", widgets.Small))))
	}
	numbers := widgets.Grid(2, 330, widgets.SmallGap)
	for _, d := range dials {
		numbers.Add(f.newDial(d))
	}
	return widgets.Column(widgets.SmallGap, heading("Switches"), grid, widgets.Pad(0, 4, numbers))
}

func (f *form) newDial(d numberSetting) fyne.CanvasObject {
	field, remark := widgets.NewNumberEntry(""), view.Small("")
	row := widgets.Row(widgets.Gap, widgets.Wide(200, widgets.Column(0, widgets.NewText(d.label, widgets.Body), remark)), widgets.Wide(64, field), widgets.Grow())
	// No setting is below 0, so this stands for a text that cannot be read.
	const unread = -1
	field.OnTyped = func(text string) {
		n, err := words.ParseNumber(text)
		if err != nil {
			n = unread
		}
		*d.in(&f.settings) = n
	}
	f.shows = append(f.shows, func() {
		usual := f.tables.Set().Settings()
		if n := *d.in(&f.settings); n != unread {
			field.Set(words.Number(n))
		}
		remark.Set("By default: " + words.Number(*d.in(&usual)) + ".")
		widgets.Reveal(!d.forPointBuy || f.tables.PointBuy.Offered(), row)
	})
	f.reads = append(f.reads, func() error {
		n, err := words.ParseNumber(field.Text)
		if err := cmp.Or(err, character.CheckRange("the number", n, 0, character.MaxAmount)); err != nil {
			return fmt.Errorf("for “%s”, %w", d.label, err)
		}
		return nil
	})
	return row
}
