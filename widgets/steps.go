package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Step is a line of a StepList.
type Step struct {
	Title         string
	Done, Current bool
	// Blocked is why the step cannot be opened yet.
	Blocked string
}

// StepList shows the way through a wizard.
type StepList struct{ lines *Repeat[stepLine] }

type stepLine struct {
	tile  *Tile
	mark  *Icon
	title *Text
}

// NewStepList tells of each step that the player opens.
func NewStepList(opened func(index int)) StepList {
	return StepList{NewRepeat(Column(2), func(index int) (stepLine, fyne.CanvasObject) {
		line := stepLine{NewTile(noInk, func() { opened(index) }), NewIcon(ringIcon, Dim, iconSize), NewText("", Body).Lines(1)}
		line.tile.label = line.title
		return line, line.tile.Under(8, 8, Row(SmallGap, line.mark, Grow(line.title)))
	})}
}

// View is the list itself.
func (l StepList) View() fyne.CanvasObject { return l.lines.View }

// Show fills the list.
func (l StepList) Show(steps []Step) {
	for i, line := range l.lines.Take(len(steps)) {
		step := steps[i]
		line.title.Set(step.Title)
		line.tile.Block(step.Blocked)
		switch {
		case step.Current:
			line.mark.Set(DiamondIcon, Gold)
			line.title.Restyle(Strong.In(Gold))
		case step.Done:
			line.mark.Set(theme.ConfirmIcon(), Good)
			line.title.Restyle(Body)
		default:
			line.mark.Set(ringIcon, Dim)
			line.title.Restyle(Body.In(Dim))
		}
	}
}
