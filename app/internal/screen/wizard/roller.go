package wizard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/widgets"
)

// roller is the head of a rolled step: its dice, its result, and the ways to roll.
type roller struct {
	screen           *Screen
	step             creation.Step
	view             *fyne.Container
	dice             *widgets.Repeat[*widgets.Die]
	headline, detail *widgets.Text
	problem          *widgets.Text
	roll, skip       *widgets.Button
	faces            *widgets.Entry
	controls         *fyne.Container
	// mostDice is how many of the latest dice are shown.
	mostDice int
}

func (s *Screen) newRoller(step creation.Step, mostDice int) *roller {
	r := &roller{
		screen: s, step: step, mostDice: mostDice, faces: widgets.NewEntry(""),
		headline: widgets.NewText("", widgets.Large).Lines(2), detail: widgets.NewText("", widgets.Small),
		problem: widgets.NewText("", widgets.Body.In(widgets.Harm)),
	}
	r.dice = widgets.NewRepeat(widgets.Row(2), func(int) (*widgets.Die, fyne.CanvasObject) {
		die := widgets.NewDie(68)
		return die, die
	})
	r.roll = widgets.NewButton("", func() {
		// Enter then goes on to the next step, and does not roll again.
		s.ui.Window.Canvas().Unfocus()
		r.give(nil, s.ui.Random)
	})
	r.skip = widgets.NewButton("Skip", func() { s.choose(func(d *creation.Draft) { d.Skip(step) }) })
	r.faces.OnEnter = r.takeFaces
	r.faces.OnLeft = func() {
		if strings.TrimSpace(r.faces.Text) != "" {
			r.takeFaces()
		}
	}
	widgets.Reveal(step.Optional(), r.skip)
	r.controls = widgets.Row(8, r.roll, widgets.NewLabel("or type yours", widgets.Small), widgets.Wide(130, r.faces), widgets.Grow(), r.skip)
	r.view = widgets.Column(8,
		widgets.Tall(68, widgets.Row(widgets.Gap, r.dice.View, widgets.Grow(widgets.Column(0, r.headline, r.detail)))),
		r.controls, r.problem)
	return r
}

func (r *roller) takeFaces() {
	faces, err := dice.ParseFaces(r.faces.Text)
	if err != nil {
		r.complain(err)
		return
	}
	r.give(faces, dice.ByHand{})
}

func (r *roller) give(faces []int, then dice.Source) {
	s := r.screen
	if err := s.try("", func(d *creation.Draft) error { return d.Roll(s.rs, r.step, faces, then) }); err != nil {
		r.complain(err)
		return
	}
	r.faces.Set("")
	for i, die := range r.dice.Take(len(r.shownDice())) {
		if faces == nil {
			die.Tumble(i, nil)
		}
	}
}

func (r *roller) complain(err error) {
	r.problem.Say(view.Problem(err))
}

func (r *roller) shownDice() []dice.Die {
	progress := r.screen.build.Steps[r.step]
	shown := slices.Clone(progress.Dice)
	if progress.Needs > 0 {
		shown = append(shown, dice.Die{Sides: progress.Needs})
	}
	return shown[max(0, len(shown)-r.mostDice):]
}

// show gives the result if the step is done, and otherwise what to roll next.
func (r *roller) show(headline, detail string) {
	progress, shown := r.screen.build.Steps[r.step], r.shownDice()
	for i, die := range r.dice.Take(len(shown)) {
		die.Set(shown[i].Sides, shown[i].Face)
		die.SetSide(min(68, 240/float32(len(shown))))
	}
	label, kind, placeholder := "Roll again", widgets.Ordinary, ""
	switch choices := r.screen.Choices; {
	case progress.Needs > 0:
		label, kind, placeholder = "Roll", widgets.Main, dice.Name(progress.Needs)
		if len(progress.Dice) > 0 {
			label = "Roll on"
		}
	case choices.Skipped[r.step]:
		label, headline, detail = "Roll after all", "Skipped", "This step is the GM's option."
	case len(progress.Dice) == 0:
		label = "Roll instead"
	}
	r.roll.SetLabel(label)
	r.roll.As(kind)
	r.faces.SetPlaceHolder(placeholder)
	r.headline.Set(headline)
	r.detail.Say(detail)
	r.problem.Say("")
}

func (r *roller) done() bool { return r.screen.build.Steps[r.step].Done() }

func chanceColumns(columns ...widgets.TableColumn) []widgets.TableColumn {
	return append(columns, widgets.TableColumn{Title: "Chance", Width: 64}, widgets.TableColumn{Bars: true})
}

func note(text string) *widgets.Text { return widgets.NewText(text, widgets.Small) }
