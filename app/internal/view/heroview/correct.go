package heroview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/widgets"
)

// facts are what a correction can put right.
type facts struct {
	race, former   ruleset.RaceID
	construct      character.Construct
	class, second  ruleset.ClassID
	hand           character.Hand
	empathy, level int
	face           int
	// scores are in the order of the attributes.
	scores []int
}

func factsOf(c character.Character) facts {
	f := facts{race: c.Race, former: c.FormerRace, construct: c.Construct, class: c.Levels[0].Class, hand: c.Hand, empathy: c.Empathy}
	for _, attribute := range kit.Attributes() {
		f.scores = append(f.scores, c.Attributes[attribute])
	}
	for _, level := range c.Levels {
		if level.Class != f.class {
			f.second = level.Class
		}
	}
	return f
}

// changed gives the new value, or the zero one if it is as it was.
func changed[T comparable](was, now T) (change T) {
	if was != now {
		change = now
	}
	return change
}

func (f facts) correcting(was facts, rs *ruleset.Ruleset) action.Correct {
	a := action.Correct{Race: changed(was.race, f.race), Class: changed(was.class, f.class), SecondClass: changed(was.second, f.second), Hand: changed(was.hand, f.hand)}
	if rs.Race(f.race).Built {
		a.Construct = changed(was.construct, f.construct)
	}
	if rs.Race(f.race).Risen {
		a.FormerRace = changed(was.former, f.former)
	}
	if f.empathy != was.empathy {
		a.Empathy = &f.empathy
	}
	if f.level > 0 {
		a.Level, a.Face = f.level, f.face
	}
	scores := make(map[kit.Attribute]int)
	for i, attribute := range kit.Attributes() {
		if f.scores[i] != was.scores[i] {
			scores[attribute], a.Scores = f.scores[i], scores
		}
	}
	return a
}

// AskCorrection opens the form that puts right what was chosen or rolled by mistake.
func (p *Panel) AskCorrection() {
	rs, c := p.hero.Rules, p.hero.Record.State
	e, was := &editor.Editor{About: view.Editing(p.hero, "correction")}, factsOf(c)
	now, scores := factsOf(c), widgets.Grid(8, 50, widgets.SmallGap)
	var races, formers []widgets.Option[ruleset.RaceID]
	for _, race := range rs.Races {
		option := widgets.Option[ruleset.RaceID]{Value: race.ID, Label: race.Name}
		races = append(races, option)
		if !race.Built && !race.Risen {
			formers = append(formers, option)
		}
	}
	var classes []widgets.Option[ruleset.ClassID]
	for _, class := range rs.Classes {
		classes = append(classes, widgets.Option[ruleset.ClassID]{Value: class.ID, Label: class.Name})
	}
	who := []fyne.CanvasObject{editor.Pick(e, "Race", &now.race, races...), editor.Pick(e, "Class", &now.class, classes...)}
	if was.second != "" {
		who = append(who, editor.Pick(e, "Second class", &now.second, classes...))
	}
	construct := e.When(func() bool { return rs.Race(now.race).Built }, func() fyne.CanvasObject {
		return editor.Pick(e, "Kind of construct", &now.construct, view.NamedOptions(character.Constructs(), "None")...)
	})
	former := e.When(func() bool { return rs.Race(now.race).Risen }, func() fyne.CanvasObject { return editor.Pick(e, "In life", &now.former, formers...) })
	hands := character.Handedness()
	if was.hand == "" {
		hands = append([]character.Hand{""}, hands...)
	}
	rolled := editor.Across(editor.Pick(e, "Hand", &now.hand, view.NamedOptions(hands, "None")...), e.Number("Empathy", &now.empathy),
		editor.Pick(e, "A level's roll", &now.level, levelOptions(rs, c)...),
		e.When(func() bool { return now.level > 0 }, func() fyne.CanvasObject { return e.Number("The die showed", &now.face) }))
	for i, attribute := range kit.Attributes() {
		scores.Add(e.Number(attribute.Short(), &now.scores[i]))
	}
	dialog := p.askWith(e, "Correct a mistake", "Correct it", func() action.Action { return now.correcting(was, rs) },
		editor.Across(who...), construct, former, rolled, editor.Section("Attributes as first rolled, which past levels follow", scores))
	takeBack := dialog.Also("Take back a level…", func() string {
		p.ui.Soon(p.askLevelDown)
		return ""
	})
	takeBack.Block(view.Problem(p.hero.Check(action.LevelDown{})))
}

func (p *Panel) askLevelDown() {
	p.askWith(&editor.Editor{}, "Take back the last level", "Take it back", func() action.Action { return action.LevelDown{} })
}

func levelOptions(rs *ruleset.Ruleset, c character.Character) []widgets.Option[int] {
	options := []widgets.Option[int]{{Label: "None"}}
	reached := make(map[ruleset.ClassID]int)
	for i, level := range c.Levels {
		reached[level.Class]++
		if i > 0 {
			options = append(options, widgets.Option[int]{Value: i + 1, Label: fmt.Sprintf("%s %d: %d", rs.Class(level.Class).Name, reached[level.Class], level.HitPoints)})
		}
	}
	return options
}
