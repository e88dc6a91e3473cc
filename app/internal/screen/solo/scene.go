package solo

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newScene gives the name of the open scene, and the buttons that move on from it.
func (s *Screen) newScene() (name, buttons fyne.CanvasObject) {
	title := widgets.NewText("", widgets.Heading).Lines(1)
	begin, end := widgets.NewButton("", s.beginScene), widgets.NewButton("End…", s.endScene).As(widgets.Quiet)
	end.Hint("End the scene, with a word on how it came out.")
	s.onShow(func() {
		scene := s.game().Scene
		if scene.Open {
			title.Set(words.OneLine(scene.String()))
			begin.As(widgets.Ordinary).SetLabel("Next scene…")
		} else {
			title.Set("Journal")
			begin.As(widgets.Main).SetLabel("Begin a scene…")
		}
		widgets.Reveal(scene.Open, end)
		refusal := view.Problem(s.campaign.Check(campaign.Solo{Move: solo.BeginScene{}}))
		begin.Block(refusal)
		end.Block(refusal)
	})
	return title, widgets.Row(2, end, begin)
}

func (s *Screen) beginScene() {
	title := widgets.NewEntry("Where are you, or what is at stake?")
	s.ask(widgets.Form{
		Title: fmt.Sprintf("Scene %d", s.game().Scene.Number+1), Width: 480, Confirm: "Begin", Focus: title,
		Fields: []fyne.CanvasObject{title, view.Small("Leave the title blank, and the dice choose a place.")},
	}, func() solo.Move { return solo.BeginScene{Title: title.Text} })
}

func (s *Screen) endScene() {
	outcome := widgets.NewEntry("How did it come out?")
	s.ask(widgets.Form{
		Title: fmt.Sprintf("End scene %d", s.game().Scene.Number), Width: 480, Confirm: "End the scene", Focus: outcome,
		Fields: []fyne.CanvasObject{outcome},
	}, func() solo.Move { return solo.EndScene{Outcome: outcome.Text} })
}
