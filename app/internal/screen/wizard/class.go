package wizard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) classPage() page {
	grid, offers := cardGrid(), make(map[ruleset.ClassID]card)
	for _, class := range s.rs.Classes {
		offers[class.ID] = s.newCard(class.Name, class.Text, class.Emblem, func() { s.pickClass(class) })
		grid.Objects = append(grid.Objects, offers[class.ID].View)
	}
	level, levelView := s.levelField(func(d *creation.Draft) *int { return &d.Level })
	secondLevel, secondView := s.levelField(func(d *creation.Draft) *int { return &d.SecondLevel })
	second := widgets.NewMenuButton("", s.secondClassMenu)
	split := widgets.Wide(120, widgets.Labelled("Its level", secondView))
	s.homes = append(s.homes, grid)
	content := widgets.Column(widgets.Gap,
		widgets.Flow(20, widgets.Wide(120, widgets.Labelled("Level", levelView)), widgets.Labelled("Second class", second), split), grid,
		note("Looking for a Wizard? That is a kind of caster, which any class can be: choose Momentum Valor at the Valor step."))
	return page{content, func() string {
		d, faith := s.Choices, s.build.Sheet.Score(kit.Faith)
		for _, class := range s.rs.Classes {
			offers[class.ID].Light(class.ID == d.Class)
			gives := fmt.Sprintf("%s · %s", class.HitDie, words.Count(s.rs.SpiritPerLevel(class, faith), "spirit point"))
			if class.Ability.Name != "" {
				gives += " · " + class.Ability.Name
			}
			offers[class.ID].gives.Set(gives)
		}
		s.showTyped(level, words.Number(d.Level))
		s.showTyped(secondLevel, words.Number(d.SecondLevel))
		widgets.Reveal(d.SecondClass != "", split)
		if d.SecondClass == "" {
			second.SetLabel("None")
		} else {
			second.SetLabel(s.rs.Class(d.SecondClass).Name)
		}
		if c := s.build.Sheet.Character; c.IsConstruct() {
			return "A Construct rolls no hit die, and has the spirit points only once it has a soul."
		}
		return fmt.Sprintf("Each level gives the class's hit die, and these spirit points at your Faith of %d.", faith)
	}}
}

// pickClass says so if gear or powers that were edited for another class stay behind.
func (s *Screen) pickClass(class ruleset.Class) {
	was := s.Choices.Class
	s.pick(func(d *creation.Draft) {
		d.Class = class.ID
		if d.SecondClass == class.ID {
			d.SecondClass, d.SecondLevel = "", 0
		}
	})
	edited := slices.DeleteFunc([]creation.Step{creation.Kit, creation.Talents}, func(step creation.Step) bool { return !s.Choices.Picked[step] })
	if was == class.ID || len(edited) == 0 {
		return
	}
	var titles []string
	for _, step := range edited {
		titles = append(titles, strings.ToLower(step.Title()))
	}
	s.ui.TellWith("You still have the "+strings.Join(titles, ", ")+" that you edited for another class.", view.Offer{
		Label: "Take the " + class.Name + "'s own",
		Take: func() {
			s.choose(func(d *creation.Draft) {
				for _, step := range edited {
					d.Clear(step)
				}
			})
		},
	})
}

func (s *Screen) secondClassMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem("None", func() {
		s.choose(func(d *creation.Draft) { d.SecondClass, d.SecondLevel = "", 0 })
	})}
	for _, class := range s.rs.Classes {
		if class.ID != s.Choices.Class {
			items = append(items, fyne.NewMenuItem(class.Name, func() {
				s.choose(func(d *creation.Draft) { d.SecondClass, d.SecondLevel = class.ID, max(1, d.SecondLevel) })
			}))
		}
	}
	return items
}

func (s *Screen) levelField(level func(*creation.Draft) *int) (*widgets.Entry, fyne.CanvasObject) {
	field := widgets.NewNumberEntry("")
	field.OnLeft = func() {
		was := words.Number(*level(&s.Choices))
		s.takeTyped(field, was, field.Text != was, "", func(d *creation.Draft) (err error) {
			*level(d), err = words.ParseNumber(field.Text)
			return err
		})
	}
	field.OnEnter = field.OnLeft
	return field, widgets.Stepper(field, func(by int) {
		s.choose(func(d *creation.Draft) { *level(d) = min(max(1, *level(d)+by), character.MaxLevel) })
	})
}
