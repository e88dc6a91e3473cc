package valor

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

var reserve = System{
	ID: character.Reserve,
	Pitch: "Scarce and precious. Spend it to pass a save or to live through a killing blow, at the risk of a maiming. " +
		"It comes back with peace, great deeds and new levels.",
	HasValor: true,
	Survives: true,
	describe: describeReserve,
	controls: reserveControls,
}

func describeReserve(d *Description, s sheet.Sheet) {
	c := s.Character
	d.Valor = Pool{
		Name: "Valor", Title: "Valor", Current: c.Valor.Points, Max: s.MaxValor, Set: setValor,
		Remark: "level, +1 if right-handed",
	}
	switch {
	case !s.Rules.Steps.Handedness && c.Hand == "":
		d.Valor.Remark = "level"
	case s.Rules.Switches.AmbidextrousBonus:
		d.Valor.Remark = "level, +1 unless left-handed"
	}
	state := d.Valor.Count(" of ")
	d.Summary = state + " Valor"
	if s.SurvivalDie > 0 {
		d.SurvivalDice = s.Rules.SurvivalDice
		d.NextDie = min(c.Valor.Survivals, len(d.SurvivalDice)-1)
		state += fmt.Sprintf(", next survival d%d", s.SurvivalDie)
	}
	d.Lines = []Line{{Label: "Valor", Text: state}}
	d.Printed = Printed{
		Counters: []Pool{d.Valor},
		Tracks:   []Track{{"Days of peace", c.Calendar.Peace, character.Week}},
		Rules:    reserveRules(s),
	}
}

func reserveRules(s sheet.Sheet) []Line {
	survive := "with 1 " + s.Body.Point
	if s.SurvivalDie > 0 {
		survive = "with the survival die’s roll"
	}
	return []Line{
		{Label: "Spend 1", Text: fmt.Sprintf("to pass %s, reroll %s, use a class ability, or get up from 0 or lower %s. "+
			"After surviving, make %s at −1 for each missing Valor, or be maimed.",
			aSave(passable(s)...), aSave(s.Rules.SaveNames(ruleset.AuraKind)...), survive, aSave(s.SaveName(roll.Health)))},
		{Label: "Regain 1", Text: "for a week of peace, for slaying a foe with more hit dice than you have levels, " +
			"or for seeing another player character die. A new level refills it."},
	}
}

func reserveControls(s sheet.Sheet) Controls {
	c := s.Character
	spend := passButtons(s)
	for _, ability := range s.Abilities {
		spend = append(spend, Button{Label: words.Shorten(ability.Name, 24), Hint: ability.Text, Action: action.UseAbility{Name: ability.Name}})
	}
	if len(c.Classes()) > len(s.Abilities) {
		spend = append(spend, unnamedAbility())
	}
	spend = append(spend, Button{Label: "Survive", Action: action.Survive{}})
	regain := []Button{slay(c.Level()), {Label: "Saw a comrade die", Action: action.WitnessDeath{}}, peace(c.Calendar.Peace)}
	return Controls{Groups: []ButtonGroup{{Name: "Spend", Buttons: spend}, {Name: "Regain", Buttons: regain, Gains: true}}}
}

func passable(s sheet.Sheet) []string {
	return s.Rules.SaveNames(ruleset.DodgeKind, ruleset.HealthKind)
}

// aSave is "a Dodge or Health save".
func aSave(names ...string) string {
	list := words.List(names, "or")
	if strings.IndexAny(list, "AEIOU") == 0 {
		return "an " + list + " save"
	}
	return "a " + list + " save"
}

// passButtons has one for each save that Valor passes, or if they are many, one that asks which.
func passButtons(s sheet.Sheet) (buttons []Button) {
	const mostButtons = 2
	pass := func(name string) action.Action {
		i := slices.IndexFunc(s.Rules.Saves, func(save ruleset.Save) bool { return save.Name == name })
		return action.PassSave{Save: s.Saves()[max(0, i)]}
	}
	names := passable(s)
	if len(names) > mostButtons {
		return []Button{{Label: "Pass a save…", Action: pass(names[0]), Form: &Form{
			Title: "Pass a save", Confirm: "Spend 1 Valor", Text: "Valor passes any of these without a roll.",
			Choices: names, First: Input{Choice: names[0]}, Action: func(in Input) action.Action { return pass(in.Choice) },
		}}}
	}
	for _, name := range names {
		buttons = append(buttons, Button{Label: "Pass " + words.Shorten(name, 16), Action: pass(name)})
	}
	return buttons
}

// unnamedAbility is for a class whose rules name none, so that the player does.
func unnamedAbility() Button {
	return Button{Label: "Class ability…", Action: action.UseAbility{Name: "any"}, Form: &Form{
		Title: "Use a class ability", Confirm: "Spend 1 Valor",
		Text:        "Some classes have a Valor ability of their own. Each use costs 1.",
		Placeholder: "Its name, for the journal",
		Action:      func(in Input) action.Action { return action.UseAbility{Name: in.Text} },
	}}
}

func slay(level int) Button {
	return Button{Label: "Slew a foe…", Action: action.Slay{HitDice: 1}, Form: &Form{
		Title: "The killing blow", Confirm: "Record it",
		Text: fmt.Sprintf("You regain 1 Valor if the foe had more hit dice than your level of %d.", level),
		Unit: "hit dice", First: Input{Number: level + 1},
		Action: func(in Input) action.Action { return action.Slay{HitDice: in.Number} },
	}}
}

func peace(days int) Button {
	return Button{Label: "Days of peace…", Aside: fmt.Sprintf("%d/%d", days, character.Week), Action: action.PassDays{Days: 1}, Form: &Form{
		Title: "Days of peace", Confirm: "Let it pass",
		Text: "Revelry, riding or plain study. Each full week in a row regains 1 Valor.",
		Unit: "days", First: Input{Number: character.Week - days}, Forecast: true,
		Action: func(in Input) action.Action { return action.PassDays{Days: in.Number, Pace: action.Peace} },
	}}
}
