// Package paper is the form that enters an existing character from its sheet.
package paper

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// form writes choices into the paper at once, and reads its numbers when submitted.
type form struct {
	creation.Paper
	rs *ruleset.Ruleset
	// reads give a problem for each field that is shown and wrong; fits show those that apply.
	reads []func() error
	fits  []func()
}

// Open shows the form. The character that it makes opens in play.
func Open(ui *view.UI, rs *ruleset.Ruleset) {
	f := &form{rs: rs, Paper: creation.Paper{Draft: creation.New()}}
	name := widgets.NewEntry("")
	name.OnTyped = func(text string) { f.Draft.Name = text }
	ui.Ask(widgets.Form{
		Title: "Copy from paper", About: view.Making("copy from paper", rs.Game.ID), Width: 800, Confirm: "Add the character", Focus: name,
		Fields: []fyne.CanvasObject{
			widgets.NewText("Type each number as the sheet shows it, after banes, boons and injuries. A blank “now” means full.", widgets.Small),
			widgets.Labelled("Name", name), f.identity(), f.scores(), f.points(), f.marks(),
		},
		Submit: func() string {
			doc, err := f.read()
			if err == nil {
				view.Fetch(ui, func() (format.Document, error) { return ui.Library.Add(doc) }, ui.Play)
			}
			return view.Problem(err)
		},
	})
	f.fit()
}

func (f *form) read() (format.Document, error) {
	for _, read := range f.reads {
		if err := read(); err != nil {
			return format.Document{}, err
		}
	}
	c, entries, err := f.Copy(f.rs)
	return format.Begin(f.rs, c, entries), err
}

func (f *form) fit() {
	for _, fit := range f.fits {
		fit()
	}
}

// only shows a field while it applies.
func (f *form) only(applies func() bool, field fyne.CanvasObject) fyne.CanvasObject {
	f.fits = append(f.fits, func() { widgets.Reveal(applies(), field) })
	return field
}

func always() bool { return true }

// number reads a field while it applies. If it is blank, usual gives its value; with none, it must be typed.
func (f *form) number(label string, applies func() bool, set func(int), usual func() int) fyne.CanvasObject {
	field := widgets.NewNumberEntry("")
	f.reads = append(f.reads, func() error {
		if !applies() {
			return nil
		}
		if usual != nil && strings.TrimSpace(field.Text) == "" {
			set(usual())
			return nil
		}
		n, err := words.ParseNumber(field.Text)
		set(n)
		if err != nil {
			return fmt.Errorf("for “%s”, %w", label, err)
		}
		return nil
	})
	return f.only(applies, widgets.Labelled(label, field))
}

func into(target *int) func(int) { return func(n int) { *target = n } }

func pick[T comparable](f *form, label string, target *T, options []widgets.Option[T]) fyne.CanvasObject {
	*target = options[0].Value
	return widgets.Labelled(label, widgets.NewPicker(func(value T) {
		*target = value
		f.fit()
	}, options...).Button)
}

// blankOr starts options with one for the zero value.
func blankOr[T comparable](label string, options []widgets.Option[T]) []widgets.Option[T] {
	return append([]widgets.Option[T]{{Label: label}}, options...)
}

func (f *form) built() bool { return f.rs.Race(f.Draft.Race).Built }
func (f *form) flesh() bool { return !f.built() }

func (f *form) asks(step creation.Step) func() bool {
	return func() bool { return f.flesh() && step.On(f.rs) }
}

func (f *form) identity() fyne.CanvasObject {
	d := &f.Draft
	race := func(id ruleset.RaceID) string { return f.rs.Race(id).Name }
	classes := widgets.Options(f.rs.ClassIDs(), func(id ruleset.ClassID) string { return f.rs.Class(id).Name })
	orientation := widgets.NewEntry("Not given")
	orientation.OnTyped = func(text string) { d.Orientation = ruleset.Orientation(strings.TrimSpace(text)) }
	one := func() int { return 1 }
	return widgets.Grid(4, 170, 8,
		pick(f, "Race", &d.Race, blankOr("Choose a race", widgets.Options(f.rs.RaceIDs(), race))),
		f.only(func() bool { return f.rs.Race(d.Race).Risen }, pick(f, "Former race", &d.FormerRace, widgets.Options(f.rs.FormerRaceIDs(), race))),
		f.only(f.built, pick(f, "Kind", &d.Construct, view.NamedOptions(character.Constructs(), ""))),
		pick(f, "Class", &d.Class, blankOr("Choose a class", classes)), f.number("Level", always, into(&d.Level), one),
		pick(f, "Second class", &d.SecondClass, blankOr("None", classes)),
		f.number("Its level", func() bool { return d.SecondClass != "" }, into(&d.SecondLevel), one),
		f.only(f.asks(creation.Hand), pick(f, "Handedness", &d.Hand,
			blankOr("Not given", widgets.Options(character.Handedness(), func(h character.Hand) string { return words.Capital(h.Name()) })))),
		f.only(f.asks(creation.Orientation), widgets.Labelled("Orientation", orientation)),
		pick(f, "Kind of Valor", &d.Valor, widgets.Options(character.ValorSystems(), character.ValorSystem.Name)),
		f.only(func() bool { return valor.Of(d.Valor).Casts }, pick(f, "Caster", &d.Caster, view.CasterOptions())),
		f.only(func() bool { return valor.Of(d.Valor).Survives && f.flesh() }, pick(f, "Next survival die", &f.Survivals, f.survivalDice())))
}

func (f *form) survivalDice() (options []widgets.Option[int]) {
	for i, sides := range f.rs.SurvivalDice {
		options = append(options, widgets.Option[int]{Value: i, Label: fmt.Sprintf("d%d", sides)})
	}
	return options
}

func (f *form) scores() fyne.CanvasObject {
	grid := widgets.Grid(8, 60, 8)
	for _, attribute := range kit.Attributes() {
		grid.Add(f.number(attribute.Short(), always, func(n int) { f.Draft.Scores[attribute] = n }, nil))
	}
	return grid
}

func (f *form) points() fyne.CanvasObject {
	d := &f.Draft
	souled := func() bool { return f.flesh() || d.Construct == character.Living }
	healthy := func() bool { return f.flesh() && valor.Of(d.Valor).Casts }
	fresh := func() creation.Build { return creation.Preview(f.rs, *d) }
	return widgets.Grid(4, 170, 8,
		f.number("Maximum hit points", f.flesh, into(&f.Body.Most), nil),
		f.number("Hit points now", f.flesh, into(&f.Body.Now), func() int { return f.Body.Most }),
		f.number("Structural points now", f.built, into(&f.Body.Now), func() int { return max(1, fresh().Sheet.Body.Current-f.drained()) }),
		f.number("Maximum spirit points", souled, into(&f.Spirit.Most), nil),
		f.number("Spirit points now", souled, into(&f.Spirit.Now), func() int { return f.Spirit.Most }),
		f.number("Maximum Health", healthy, into(&f.Health.Most), func() int { return character.FirstMaxHealth }),
		f.number("Health now", healthy, into(&f.Health.Now), func() int { return f.Health.Most }),
		f.number("Empathy", always, into(&f.Empathy), nil),
		f.number("Empathic resistance", always, into(&f.Resistance), func() int { return 0 }),
		f.number("Valor now", func() bool { return valor.Of(d.Valor).HasValor }, into(&f.Valor), func() int {
			whole := d.Clone()
			whole.Hand = cmp.Or(whole.Hand, character.Left)
			whole.Pick(creation.Hand)
			return creation.Preview(f.rs, whole).Sheet.FirstValor()
		}))
}
