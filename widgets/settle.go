package widgets

import "fyne.io/fyne/v2"

// Layout follows a change by itself: every widget here counts its changes, and before Fyne
// paints a frame, each stage that is behind the count lays itself out again.
var (
	changes    int
	frameAsked bool
)

// relayout notes that something may need another size or place.
func relayout() {
	changes++
	forgetMeasurements()
	if frameAsked {
		return
	}
	// Fyne paints no frame for a container that was only shown.
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if stage, ours := window.Content().(*Stage); ours {
			frameAsked = true
			window.Canvas().Refresh(stage.hints)
		}
	}
}

// catchUp lays the stage out if anything has changed.
func (s *Stage) catchUp() {
	// A screen that rearranges itself for its size changes things again.
	const mostPasses = 3
	if s.settling {
		return
	}
	for pass := 0; pass < mostPasses && s.settled != changes; pass++ {
		s.Settle()
	}
}

// Settle lays everything out at once, without waiting for the next frame.
func (s *Stage) Settle() {
	s.settled, s.settling, frameAsked = changes, true, false
	forgetMeasurements()
	Settle(s.content)
	s.settling = false
	if s.hinted != nil && hidden(s.content, s.hinted, false) {
		s.hideHint(s.hinted)
	}
	surface := canvasOf(s)
	if surface == nil {
		return
	}
	// Fyne leaves the focus on what has been hidden, where Enter would still press it.
	if focused, ok := surface.Focused().(fyne.CanvasObject); ok && hidden(s.content, focused, false) {
		surface.Unfocus()
	}
	s.land(surface)
	surface.Refresh(s.hints)
}

// catchUpFor readies an object's stage for a question about where things lie.
func catchUpFor(o fyne.CanvasObject) {
	if stage := stageOf(o); stage != nil {
		stage.catchUp()
	}
}
