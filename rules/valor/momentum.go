package valor

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/words"
)

var momentum = System{
	ID: character.MomentumValor,
	Pitch: "Earned and spent freely. It starts at 1, grows with each scene and each natural 1 or 20, and buys rerolls, " +
		"advantage, spells and healing. Hit points become Vitality, with Health behind them.",
	HasValor: true,
	Buys:     true,
	Casts:    true,
	describe: describeMomentum,
	controls: momentumControls,
}

// entered explains a maximum that the rules leave to the player.
const entered = "As entered under Spells and resources"

func describeMomentum(d *Description, s sheet.Sheet) {
	c, m := s.Character, s.Character.Momentum
	if c.HasHealth() {
		d.Body = append(d.Body, health(m))
	}
	d.Valor = Pool{Name: "Valor", Title: "Momentum Valor", Current: c.Valor.Points, Set: setValor}
	d.Summary = words.Number(c.Valor.Points) + " Valor"
	d.Stances = stances(m)
	d.Lines = slices.Concat(momentumLines(c), castingLines(m))
	d.Brief = briefCasting(m)
	d.Printed = Printed{
		Counters: []Pool{d.Valor, actionPoints(m)},
		Rules: []Line{{Label: "Earn 1", Text: "for game night, a finished scene, a natural 1 or 20, or recovering from being disabled. " +
			"The GM may give more. A long rest sets it to 1."}},
		Casting: printedCasting(m),
		Stores:  stores(m),
	}
}

func health(m character.Momentum) Pool {
	pool := store("Health", m.Health)
	pool.Set = func(n int) action.Edit { return action.SetHealth{Points: n} }
	pool.Remark = fmt.Sprintf("Death saves at 0: %d or more", character.DeathSaveTarget)
	pool.Tracks = []Track{
		{"pass", m.DeathSaves.Successes, character.DeathSavesToSettle},
		{"fail", m.DeathSaves.Failures, character.DeathSavesToSettle},
	}
	return pool
}

func actionPoints(m character.Momentum) Pool {
	return Pool{
		Name: "action points", Title: "Action points", Current: m.ActionPoints,
		Set: func(n int) action.Edit { return action.SetActionPoints{Points: n} },
	}
}

func store(name string, held character.Store) Pool {
	return Pool{Name: name, Title: name, Current: held.Now, Max: tally.Of(entered, held.Most)}
}

// circles lists those in which the character has slots. Another kind of caster keeps them unused.
func circles(m character.Momentum) (all []int) {
	for i, slots := range m.Slots {
		if m.Caster.HasSlots() && slots.Most > 0 {
			all = append(all, i+1)
		}
	}
	return all
}

func slots(m character.Momentum, circle int) Pool {
	return store(fmt.Sprintf("Circle\u00a0%d", circle), m.Slots[circle-1])
}

func resource(r character.Resource) Pool { return store(words.OneLine(r.Name), r.Store) }

func stores(m character.Momentum) (all []Pool) {
	for _, circle := range circles(m) {
		all = append(all, slots(m, circle))
	}
	for _, r := range m.Resources {
		all = append(all, resource(r))
	}
	return all
}

func threshold(m character.Momentum) string { return words.Number(m.Threshold + m.Strain) }

func stances(m character.Momentum) (all []Stance) {
	if m.Advantage {
		all = append(all, Stance{Name: "Advantage", Bought: true})
	}
	if m.Guard {
		all = append(all, Stance{Name: "Guard", Bought: true})
	}
	if m.Scene == ruleset.Combat {
		all = append(all, Stance{Name: fmt.Sprintf("Round %d", m.Round)})
	} else if m.Scene != "" {
		all = append(all, Stance{Name: words.Capital(m.Scene.Name())})
	}
	return all
}

func line(label, format string, args ...any) Line {
	return Line{Label: label, Text: fmt.Sprintf(format, args...)}
}

func momentumLines(c character.Character) []Line {
	m := c.Momentum
	lines := []Line{line("Valor", "%d (Momentum)", c.Valor.Points)}
	if c.HasHealth() && m.Health.Now == 0 {
		lines = append(lines, line("Death saves", "%d passed, %d failed", m.DeathSaves.Successes, m.DeathSaves.Failures))
	}
	if m.Scene == ruleset.Combat {
		lines = append(lines, line("Scene", "combat, round %d", m.Round))
	} else if m.Scene != "" {
		lines = append(lines, Line{Label: "Scene", Text: m.Scene.Name()})
	}
	if m.Scene == ruleset.Combat || m.ActionPoints+m.EachRound > 0 {
		lines = append(lines, line("Action points", "%d, and %d each round", m.ActionPoints, m.EachRound))
	}
	if m.Advantage {
		lines = append(lines, line("Advantage", "on the next roll"))
	}
	if m.Guard {
		lines = append(lines, line("Guard", "until the round ends"))
	}
	return lines
}

func castingLines(m character.Momentum) []Line {
	lines := []Line{{Label: "Caster", Text: string(m.Caster)}}
	if m.Caster == character.Threshold {
		lines = append(lines, line("Threshold", "%s, and %d when rested", threshold(m), m.Threshold))
	}
	for _, circle := range circles(m) {
		lines = append(lines, Line{Label: fmt.Sprintf("Circle %d slots", circle), Text: slots(m, circle).Count(" of ")})
	}
	for _, r := range m.Resources {
		pool := resource(r)
		lines = append(lines, line("Resource", "%s: %s", pool.Name, pool.Count(" of ")))
	}
	return lines
}

func caster(m character.Momentum) Line {
	switch m.Caster {
	case character.NoCaster:
		return Line{Label: "Caster"}
	case character.Mana:
		return Line{Label: "Caster", Text: "mana, in spirit points"}
	}
	return Line{Label: "Caster", Text: string(m.Caster)}
}

func briefCasting(m character.Momentum) []Line {
	lines := []Line{caster(m)}
	if m.Caster == character.Threshold {
		lines = append(lines, Line{Label: "Threshold", Text: threshold(m)})
	}
	for _, pool := range stores(m) {
		lines = append(lines, Line{Label: pool.Title, Text: pool.Count("/")})
	}
	return lines
}

func printedCasting(m character.Momentum) []Line {
	lines := []Line{caster(m)}
	if m.EachRound > 0 {
		lines = append(lines, Line{Label: "Action points a round", Text: words.Number(m.EachRound)})
	}
	if m.Caster == character.Threshold {
		lines = append(lines, Line{Label: "Threshold", Text: fmt.Sprintf("%d, now\u00a0", m.Threshold), Now: threshold(m)})
	}
	return lines
}

func momentumControls(s sheet.Sheet) Controls {
	m := s.Character.Momentum
	controls := Controls{Groups: []ButtonGroup{earnRow(), sceneRow(m)}, Powers: powers(m)}
	for _, purchase := range s.Rules.Purchases {
		controls.Purchases = append(controls.Purchases, buy(s, purchase))
	}
	return controls
}

func earnRow() ButtonGroup {
	earn := func(merit action.Merit) action.Action { return action.Earn{For: merit, Amount: 1} }
	return ButtonGroup{Name: "Earn", Gains: true, Buttons: []Button{
		{Label: "Game night", Hint: "1 Valor for sitting down to play.", Action: earn(action.GameNight)},
		{Label: "Natural 1 or 20", Hint: "For a roll made elsewhere. Those made here pay by themselves.", Action: earn(action.Natural)},
		{Label: "Recovered", Hint: "1 Valor for recovering from being disabled, if the GM agrees.", Action: earn(action.Recovered)},
		{Label: "GM's award…", Action: earn(action.Award), Form: &Form{
			Title: "The GM's award", Confirm: "Take it",
			Text: "For playing a trait, flaw or bond, or together with a handicap. The GM names the amount.",
			Unit: "Valor", First: Input{Number: 1},
			Placeholder: "What it was for, or the handicap that came with it",
			Action: func(in Input) action.Action {
				return action.Earn{For: action.Award, Amount: in.Number, Remark: in.Text}
			},
		}},
	}}
}

func sceneRow(m character.Momentum) ButtonGroup {
	row := ButtonGroup{Name: "Scene"}
	end := Button{Label: "End scene", Aside: "+1", Action: action.EndScene{}}
	switch m.Scene {
	case "":
		row.Buttons = betweenScenes()
	case ruleset.Combat:
		row.Buttons = []Button{{Label: "End round", Action: action.EndRound{}}, end}
		row.Counters = []Pool{actionPoints(m)}
	default:
		row.Buttons = []Button{end}
	}
	return row
}

var sceneLabels = map[ruleset.Scene]string{ruleset.Combat: "Combat", ruleset.Challenge: "Skill challenge", ruleset.Social: "Social"}

func betweenScenes() (buttons []Button) {
	for _, scene := range ruleset.Scenes() {
		buttons = append(buttons, Button{Label: sceneLabels[scene], Action: action.StartScene{Scene: scene}})
	}
	return append(buttons, Button{
		Label: "Long rest", Action: action.LongRest{},
		Hint: "One day. It restores Vitality, slots, threshold, resources and 1 Health, and sets Valor to exactly 1.",
	})
}

func powers(m character.Momentum) (buttons []Button) {
	for _, circle := range circles(m) {
		buttons = append(buttons, Button{
			Label: fmt.Sprintf("Cast circle %d", circle), Aside: slots(m, circle).Count("/"), Action: action.Cast{Circle: circle},
		})
	}
	if m.Caster == character.Threshold {
		buttons = append(buttons, Button{Label: "Raise threshold…", Aside: threshold(m), Action: action.Cast{Circle: 1}, Form: &Form{
			Title: "Cast a spell", Confirm: "Cast", Unit: "higher", First: Input{Number: 1}, Forecast: true,
			Action: func(in Input) action.Action { return action.Cast{Circle: in.Number} },
		}})
	}
	for _, r := range m.Resources {
		buttons = append(buttons, Button{
			Label: "Spend " + words.Shorten(r.Name, 24), Aside: resource(r).Count("/"), Action: action.SpendResource{Name: r.Name, Amount: 1},
		})
	}
	return buttons
}
