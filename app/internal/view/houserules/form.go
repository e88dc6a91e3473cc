// Package houserules is the form that edits house rules, and the preview of
// what they would change.
package houserules

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// subject is whose rules a form edits.
type subject struct {
	title, intro, confirm string
	rules                 *ruleset.Ruleset
	offersDefault         bool
	// submit gives a change to review, or nil if there is no more to do.
	submit func(*ruleset.Ruleset) *change
}

// form keeps the tables of one ruleset, and the settings as its controls show them.
type form struct {
	ui       *view.UI
	dialog   *widgets.Dialog
	tables   *ruleset.Ruleset
	settings ruleset.Settings
	// shows set each control from the settings; reads take a typed one into them.
	shows []func()
	reads []func() error

	contents, news *widgets.Text
	remove         *widgets.Button
}

func open(ui *view.UI, about subject) {
	f := &form{ui: ui}
	f.dialog = ui.Ask(widgets.Form{
		Title: about.title, Width: 800, Confirm: about.confirm,
		Fields: []fyne.CanvasObject{widgets.NewText(about.intro, widgets.Small), f.newFile(), f.newSteps(), f.newSwitches()},
		Submit: func() string {
			rs, err := f.read()
			if err != nil {
				return view.Problem(err)
			}
			if c := about.submit(rs); c != nil {
				// The preview opens once this dialog is out of its way, and Back reopens it.
				about.rules, c.back = rs, func() { open(ui, about) }
				ui.Soon(func() { preview(ui, *c) })
			}
			return ""
		},
	})
	f.offer("Standard rules", "Put every setting back, and remove the file's tables.", ruleset.Standard())
	if rs := ui.Session.DefaultRules(); about.offersDefault && rs != ruleset.Standard() {
		f.offer("My default", "Fill the form from your default house rules.", rs)
	}
	f.take(about.rules)
}

// offer adds a button that fills the form from other rules.
func (f *form) offer(label, hint string, rs *ruleset.Ruleset) {
	button := f.dialog.Also(label, nil)
	button.Hint(hint)
	button.OnTapped = func() { f.take(rs) }
}

func (f *form) take(rs *ruleset.Ruleset) {
	f.settings = rs.Settings()
	for _, show := range f.shows {
		show()
	}
	f.takeTables(rs)
}

func (f *form) takeTables(rs *ruleset.Ruleset) {
	f.tables = rs
	changes := strings.Join(rs.TableChanges(ruleset.Standard()), " ")
	f.contents.Set(cmp.Or(changes, "None. A TOML file can add or replace classes, races, banes, boons, maimings and Momentum options."))
	f.remove.Block("")
	if changes == "" {
		f.remove.Block("No file's tables are loaded.")
	}
	f.say("", nil)
}

func (f *form) read() (*ruleset.Ruleset, error) {
	for _, read := range f.reads {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return f.tables.With(f.settings)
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
	f.remove = widgets.NewButton("Remove", func() { f.takeTables(ruleset.Standard()) })
	load := widgets.NewButton("Load a file…", func() {
		f.ui.ChooseFile("Load house rules", "Load", []string{store.RulesExtension, ".txt"}, f.load)
	})
	save := widgets.NewButton("Save as a file…", f.save)
	save.Hint("Write all of these rules as TOML, to edit or to share.")
	return widgets.Column(4, widgets.Row(widgets.SmallGap, heading("Your own tables"), widgets.Grow(), load, f.remove, save), f.contents, f.news)
}

func (f *form) load(path string) {
	view.Compute(f.ui, func() (*ruleset.Ruleset, error) { return store.ReadRules(path) }, func(rs *ruleset.Ruleset, err error) {
		switch {
		case err != nil:
			f.say("", err)
		case rs.Settings() == ruleset.Standard().Settings():
			// A file of tables alone leaves what is already ticked.
			f.takeTables(rs)
			f.say("Loaded "+path, nil)
		default:
			f.take(rs)
			f.say("Loaded "+path+", with its switches and steps.", nil)
		}
	})
}

func (f *form) save() {
	rs, err := f.read()
	if err == nil && rs == ruleset.Standard() {
		f.say("These are the standard rules, so there is nothing to save.", nil)
		return
	}
	f.say("", err)
	if err != nil {
		return
	}
	f.ui.SaveAs("Save the house rules", "Save", "house-rules"+store.RulesExtension, func(path string) {
		view.Compute(f.ui, func() (string, error) { return path, store.WriteFile(path, []byte(rs.Text())) },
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

func (f *form) newDial(d dial) fyne.CanvasObject {
	field, usual := widgets.NewNumberEntry(""), ruleset.Standard().Settings()
	f.shows = append(f.shows, func() { field.Set(words.Number(*d.in(&f.settings))) })
	f.reads = append(f.reads, func() error {
		n, err := words.ParseNumber(field.Text)
		if err := cmp.Or(err, character.CheckRange("the number", n, 0, character.MaxAmount)); err != nil {
			return fmt.Errorf("for “%s”, %w", d.label, err)
		}
		*d.in(&f.settings) = n
		return nil
	})
	return widgets.Row(widgets.Gap, widgets.Wide(200, widgets.Column(0,
		widgets.NewText(d.label, widgets.Body), widgets.NewText("Our ruling: "+words.Number(*d.in(&usual))+".", widgets.Small))),
		widgets.Wide(64, field), widgets.Grow())
}
