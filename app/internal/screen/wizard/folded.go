package wizard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// folds reports a step with nothing to decide. It has no page, and its result stands under that of the step before.
func (w *draft) folds(step creation.Step) bool {
	firstLevel := step == creation.HitPoints && w.Choices.Class == "" && w.Choices.Level == 1
	return step == creation.Spirit || firstLevel || w.build.Steps[step].Moot
}

// paged lists the steps that have a page.
func (w *draft) paged() []creation.Step { return slices.DeleteFunc(creation.StepsOn(w.rs), w.folds) }

// pageOf is the step on whose page another is shown.
func (w *draft) pageOf(step creation.Step) creation.Step {
	for w.folds(step) || !step.On(w.rs) {
		step = creation.Steps()[step.Index()-1]
	}
	return step
}

// beside is the page that many from the open one.
func (w *draft) beside(by int) creation.Step {
	steps := w.paged()
	return steps[slices.Index(steps, w.At)+by]
}

// foldedLine tells of one step that is folded into the open page.
type foldedLine struct{ result, reason *widgets.Text }

func newFoldedLine(int) (foldedLine, fyne.CanvasObject) {
	line := foldedLine{widgets.NewLabel("", widgets.Strong.In(widgets.Gold)), view.Small("").Lines(2)}
	return line, widgets.Row(widgets.Gap, line.result, widgets.Grow(line.reason))
}

func (s *Screen) showFolded() {
	steps := slices.DeleteFunc(creation.StepsOn(s.rs), func(step creation.Step) bool { return !s.folds(step) || s.pageOf(step) != s.At })
	for i, line := range s.folded.Take(len(steps)) {
		result, reason := s.settled(steps[i])
		line.result.Set(result)
		line.reason.Set(reason)
	}
}

// settled is the result of a folded step, and how it comes about.
func (s *Screen) settled(step creation.Step) (result, reason string) {
	sheet := s.build.Sheet
	switch {
	case s.Choices.Class == "":
		return s.build.Title(step), "They follow from the class, with nothing to roll."
	case step == creation.HitPoints && sheet.Character.IsConstruct():
		return sheet.Body.Count(sheet.Body.Max.Total()), "A Construct has one for each level, in place of hit points."
	case step == creation.HitPoints:
		return sheet.Body.Count(sheet.Body.Max.Total()), "The most that the hit die can give. " + working(sheet.Body.Max)
	case step == creation.Spirit && !sheet.Character.HasSoul():
		return "No spirit points", "If it is ever given a soul, it receives them all in arrears."
	case step == creation.Spirit:
		return words.Count(sheet.Spirit.Max.Total(), sheet.Spirit.Point), words.Joined(". ", working(sheet.Spirit.Max), strings.Join(sheet.Remarks, " "))
	case step == creation.Hand:
		return words.Capital(sheet.Hands()), "A Construct's hands are always equal."
	}
	return "No " + strings.ToLower(step.Title()), "There is nothing to roll."
}
