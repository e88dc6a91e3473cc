package solo

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// newSceneBar is what a writer has in place of moves.
func (s *Screen) newSceneBar() fyne.CanvasObject {
	begin := widgets.NewButton("", func() { s.askScene(s.game().Postponed) })
	end := widgets.NewButton("End…", s.endScene).As(widgets.Quiet)
	end.Hint("End the scene, with a word on how it came out.")
	opening := widgets.NewButton("Roll an opening", func() { s.do(solo.DrawOpening{}) })
	opening.Hint("Start with a situation, a goal and a first scene.")
	moves := widgets.NewButton("Play by moves", s.switchMoves)
	moves.Hint("Be offered quests, and play them a press at a time.")
	bar := widgets.Flow(widgets.SmallGap, begin, end, opening, s.newFightButton(), moves)
	s.onShow(func() {
		widgets.Reveal(!s.movesOn(), bar)
		if s.movesOn() {
			return
		}
		scene := s.game().Scene
		if scene.Open {
			begin.As(widgets.Ordinary).SetLabel("Next scene…")
		} else {
			begin.As(widgets.Main).SetLabel("Begin a scene…")
		}
		widgets.Reveal(scene.Open, end)
		widgets.Reveal(scene.Number == 0, opening)
		refusal := view.Problem(s.campaign.Check(campaign.Solo{Move: solo.BeginScene{}}))
		begin.Block(refusal)
		end.Block(refusal)
	})
	return bar
}

// endingChoice asks how the open scene came out, and is hidden unless that moves the tension.
func (s *Screen) endingChoice(picked func(solo.Ending)) (*widgets.Choice[solo.Ending], fyne.CanvasObject) {
	endings := solo.TensionRules().Endings
	choice := widgets.NewChoice(picked, widgets.Options(endings, func(e solo.Ending) string { return e.Name })...)
	for _, ending := range endings {
		choice.Button(ending).Hint("Tension " + words.Signed(ending.Shift))
		if ending.Shift == 0 {
			choice.Set(ending)
		}
	}
	asked := widgets.Labelled(fmt.Sprintf("How did scene %d end?", s.game().Scene.Number), choice.View)
	widgets.Reveal(s.game().Scene.Open && s.game().Tension > 0, asked)
	return choice, asked
}

func (s *Screen) askScene(expected string) {
	game, title, odds := s.game(), view.NewEntryOf("Where are you, or what is at stake?", expected), view.Small("")
	showOdds := func(ending solo.Ending) {
		odds.Say(view.Unless(game.Tension == 0 || game.Scene.Number == 0, sceneOdds(game.LevelAfter(ending))))
	}
	ending, asked := s.endingChoice(showOdds)
	showOdds(ending.Value())
	s.ask(widgets.Form{
		Title: fmt.Sprintf("Scene %d", game.Scene.Number+1), Width: 560, Confirm: "Begin", Focus: title,
		Fields: []fyne.CanvasObject{asked, title, odds, view.Small("Leave the title blank, and the dice choose a place.")},
	}, func() solo.Move {
		if asked.Visible() {
			return solo.SettleScene{Ending: ending.Value().ID, Onward: true, Title: title.Text}
		}
		return solo.BeginScene{Title: title.Text}
	})
}

func (s *Screen) endScene() {
	outcome := widgets.NewEntry("How did it come out?")
	ending, asked := s.endingChoice(nil)
	s.ask(widgets.Form{
		Title: fmt.Sprintf("End scene %d", s.game().Scene.Number), Width: 560, Confirm: "End the scene", Focus: outcome,
		Fields: []fyne.CanvasObject{asked, outcome},
	}, func() solo.Move { return solo.SettleScene{Ending: ending.Value().ID, Outcome: outcome.Text} })
}

// sceneMenu offers the latest scenes; the search finds any other.
func (s *Screen) sceneMenu() []*fyne.MenuItem {
	const most = 20
	items, depth := []*fyne.MenuItem{
		fyne.NewMenuItem("Next scene…", func() { s.askScene(s.game().Postponed) }),
		{Label: "End the scene…", Action: s.endScene, Disabled: !s.game().Scene.Open},
		fyne.NewMenuItem("Search…", s.journal.Find), {Label: "Mechanics", Checked: !s.ui.Settings.ProseOnly, Action: s.switchMechanics},
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("The latest entry", s.journal.ToLatest),
	}, 0
	for line := range s.campaign.Timeline() {
		if at := depth; line.Tone == journal.Scene && len(items) <= most {
			items = append(items, fyne.NewMenuItem(words.Shorten(line.Title, 50), func() { s.journal.OpenAt(at) }))
		}
		depth++
	}
	return items
}
