package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/desk"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// line is a caption with its buttons.
func line(name string, buttons ...fyne.CanvasObject) *fyne.Container {
	return lineOf(name, widgets.Flow(widgets.SmallGap, buttons...))
}

func lineOf(name string, content fyne.CanvasObject) *fyne.Container {
	return widgets.TopRow(widgets.SmallGap, widgets.Wide(46, widgets.Pad(0, 7, caption(name))), widgets.Grow(content))
}

// newValor gives the count, which always stays in view, and the buttons.
func (s *Screen) newValor() (head, buttons fyne.CanvasObject) {
	title, pips := widgets.NewLabel("", widgets.Heading), widgets.NewPips(28)
	held, most := widgets.NewLabel("", widgets.Body), widgets.NewFigure(widgets.Body)
	count := widgets.Row(8, pips, widgets.Row(2, held, most))
	reserve, momentum := s.newReserve(), s.newMomentum()
	s.onShow(func() {
		sheet := s.hero.Sheet
		valor, hasMomentum := sheet.Character.Valor, sheet.Character.HasMomentum()
		if title.Set("Valor"); valor.System == character.NoValor {
			title.Set("Saves")
		}
		widgets.Reveal(valor.System != character.NoValor, count)
		widgets.Reveal(valor.System == character.Reserve, most, reserve)
		widgets.Reveal(hasMomentum, momentum)
		if hasMomentum {
			pips.Set(valor.Points, max(1, valor.Points))
			held.Restyle(widgets.Score)
			held.Set(words.Number(valor.Points))
			return
		}
		pips.Set(valor.Points, sheet.MaxValor.Total())
		held.Restyle(widgets.Body)
		held.Set(fmt.Sprintf("%d of", valor.Points))
		desk.Explain(most, "Maximum Valor", sheet.MaxValor)
	})
	return widgets.Row(widgets.Gap, title, count, widgets.Grow(), s.newSurvivalDice(), s.newStance()),
		widgets.Column(widgets.SmallGap, s.rolls.newSaves(), reserve, momentum)
}

func (s *Screen) newReserve() fyne.CanvasObject {
	peace := s.opener("Days of peace…", action.PassDays{Days: 1}, func() {
		s.askDays(action.Peace, character.Week-s.hero.Sheet.Character.Calendar.Peace)
	})
	s.onShow(func() { peace.SetAside(fmt.Sprintf("%d/%d", s.hero.Sheet.Character.Calendar.Peace, character.Week)) })
	return widgets.Column(widgets.SmallGap,
		line("Spend",
			s.button("Pass Dodge", action.PassSave{Save: character.Dodge}),
			s.button("Pass Health", action.PassSave{Save: character.Health}),
			s.newAbility(0), s.newAbility(1),
			s.button("Survive", action.Survive{})),
		line("Regain",
			s.opener("Slew a foe…", action.Slay{HitDice: 1}, s.askSlain),
			s.button("Saw a comrade die", action.WitnessDeath{}), peace))
}

// newAbility is the button for one of a character's two classes. A class that names no ability asks for one.
func (s *Screen) newAbility(index int) *widgets.Button {
	button := widgets.NewButton("", nil)
	s.onShow(func() {
		sheet := s.hero.Sheet
		named, unnamed := len(sheet.Abilities), len(sheet.Character.Classes()) > len(sheet.Abilities)
		widgets.Reveal(index < named || (index == named && unnamed), button)
		if index < named {
			s.offer(button, words.Shorten(sheet.Abilities[index].Name, 24), action.UseAbility{Name: sheet.Abilities[index].Name})
			button.Hint(sheet.Abilities[index].Text)
			return
		}
		s.offer(button, "Class ability…", action.UseAbility{Name: "any"})
		button.Hint("")
		button.OnTapped = s.askAbility
	})
	return button
}

func (s *Screen) newSurvivalDice() fyne.CanvasObject {
	dice := widgets.NewRepeat(widgets.Row(4), func(int) (*widgets.Text, fyne.CanvasObject) {
		text := caption("")
		return text, text
	})
	view := widgets.Row(4, caption("Survival"), dice.View)
	s.onShow(func() {
		sides := s.hero.Rules.SurvivalDice
		next := min(s.hero.Sheet.Character.Valor.Survivals, len(sides)-1)
		for i, text := range dice.Take(len(sides)) {
			text.Set(fmt.Sprintf("d%d", sides[i]))
			text.Strike(i < next)
			if i == next {
				text.Restyle(widgets.Strong.In(widgets.Gold))
			} else {
				text.Restyle(widgets.Small)
			}
		}
		widgets.Reveal(s.hero.Sheet.SurvivalDie > 0, view)
	})
	return view
}

func (s *Screen) askAbility() {
	name := widgets.NewEntry("Its name, for the journal")
	s.ask(widgets.Form{
		Title: "Use a class ability", Confirm: "Spend 1 Valor", Focus: name,
		Fields: []fyne.CanvasObject{small("Some classes have a Valor ability of their own. Each use costs 1."), name},
	}, func() (action.Action, error) { return action.UseAbility{Name: name.Text}, nil })
}

func (s *Screen) askSlain() {
	level := s.hero.Sheet.Character.Level()
	hitDice := widgets.NewNumberEntry(words.Number(level + 1))
	s.ask(widgets.Form{
		Title: "The killing blow", Confirm: "Record it", Focus: hitDice,
		Fields: []fyne.CanvasObject{
			small(fmt.Sprintf("You regain 1 Valor if the foe had more hit dice than your level of %d.", level)),
			widgets.Row(8, hitDice, widgets.NewLabel("hit dice", widgets.Body)),
		},
	}, func() (action.Action, error) {
		n, err := words.ParseNumber(hitDice.Text)
		return action.Slay{HitDice: n}, err
	})
}
