package heroview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Experience is the bar toward the next level.
func (p *Panel) Experience() fyne.CanvasObject {
	gauge, text := widgets.NewGauge(widgets.GoldFill, 8), view.Small("").Lines(2)
	add := widgets.NewButton("Add", p.AskExperience).As(widgets.Quiet).With(theme.ContentAddIcon()).Snug()
	add.Hint("Gain experience")
	level := p.Opener("Level up!", action.EndRound{}, p.AskLevel).As(widgets.Main).Snug()
	p.onShow(func() {
		progress := p.hero.Sheet.Progress()
		gauge.Set(progress.Share())
		// Three buttons leave room for the number alone.
		crowded := progress.Reached() && p.picksLeft() > 0
		text.Set(words.Thousands(progress.Now) + words.When(!crowded, words.When(progress.Next != 0, " of "+words.Thousands(progress.Next))+" experience"))
		widgets.Reveal(progress.Reached(), level)
	})
	return widgets.Column(0, gauge, widgets.Level(remarkHeight, widgets.Row(4, widgets.Grow(text), level, p.PickButton(), add)))
}

// AskExperience opens the form for gaining experience.
func (p *Panel) AskExperience() {
	e, a := &editor.Editor{}, action.GainExperience{}
	fields := editor.Across(e.Number("Experience", &a.Amount), e.Line("What for", "The miller's ghost", &a.Reason))
	p.askWith(e, "Gain experience", "Gain it", func() action.Action { return a }, fields)
}
