package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func option[T comparable](value T, label string) widgets.Option[T] {
	return widgets.Option[T]{Value: value, Label: label}
}

func (e *Editor) statOptions(stats []kit.Stat) []widgets.Option[kit.Stat] {
	return widgets.Options(stats, func(stat kit.Stat) string { return words.Capital(e.Rules.StatName(stat)) })
}

// change is one thing that an effect can do to a number or a roll.
type change struct {
	label string
	// amount is where its number goes, if it has one.
	amount func(*kit.Effect) *int
	edge   kit.Edge
}

var changes = []*change{
	{label: "Add", amount: func(e *kit.Effect) *int { return &e.Add }},
	{label: "Add percent", amount: func(e *kit.Effect) *int { return &e.Percent }},
	{label: "Cap at", amount: func(e *kit.Effect) *int { return &e.Cap }},
	{label: "Raise to", amount: func(e *kit.Effect) *int { return &e.RaiseTo }},
	{label: "Advantage", edge: kit.WithAdvantage},
	{label: "Disadvantage", edge: kit.WithDisadvantage},
}

// effectLine is an effect that does one thing. One that does several takes a line for each.
type effectLine struct {
	on          kit.Stat
	skill, when string
	// kind is the damage that a defence is against. Such a line ignores its change.
	kind   string
	change *change
	amount int
}

func linesOf(effect kit.Effect) (lines []effectLine) {
	if effect.On.IsDefence() {
		return []effectLine{{on: effect.On, kind: effect.Kind, change: changes[0], amount: 1}}
	}
	for _, c := range changes {
		line := effectLine{on: effect.On, skill: effect.Skill, when: effect.When, change: c}
		if c.amount != nil {
			line.amount = *c.amount(&effect)
		}
		if line.amount != 0 || c.edge != "" && c.edge == effect.Edge {
			lines = append(lines, line)
		}
	}
	return lines
}

func (l *effectLine) effect() kit.Effect {
	if l.on.IsDefence() {
		return kit.Effect{On: l.on, Kind: l.kind}
	}
	effect := kit.Effect{On: l.on, When: l.when, Edge: l.change.edge}
	if l.on == kit.Skills {
		effect.Skill = l.skill
	}
	if l.change.amount != nil {
		*l.change.amount(&effect) = l.amount
	}
	return effect
}

// Effects is a list of effects, with a button that adds one. It can also be on any further stats given.
func (e *Editor) Effects(title string, effects *[]kit.Effect, further ...kit.Stat) fyne.CanvasObject {
	var lines []effectLine
	var rolled []kit.Effect
	for _, effect := range *effects {
		lines = append(lines, linesOf(effect)...)
		// No line shows dice, so they stay as they are.
		if !effect.Dice.IsZero() {
			rolled = append(rolled, kit.Effect{On: effect.On, Dice: effect.Dice, When: effect.When})
		}
	}
	stats := append(e.Rules.Affectable(), further...)
	list := List(e, &lines, Lines[effectLine]{
		Title: title, Noun: "an effect", Blank: effectLine{on: kit.ArmorClass, change: changes[0], amount: 1},
		Fields: func(line *effectLine) fyne.CanvasObject { return e.effectLine(line, stats) },
	})
	e.Follow(func() {
		*effects = slices.Clone(rolled)
		for _, line := range lines {
			*effects = append(*effects, line.effect())
		}
	})
	return e.Keyed(list, "effects")
}

func (e *Editor) effectLine(line *effectLine, stats []kit.Stat) fyne.CanvasObject {
	defends := func() bool { return line.on.IsDefence() }
	changesNumber := func() bool { return !defends() }
	fields := Across(
		Pick(e, "On", &line.on, e.statOptions(including(stats, line.on))...),
		widgets.Stack(e.When(defends, func() fyne.CanvasObject { return e.Line("Kind of damage", "fire", &line.kind) }),
			e.When(changesNumber, func() fyne.CanvasObject {
				return Pick(e, "Does", &line.change, widgets.Options(changes, func(c *change) string { return c.label })...)
			})),
		e.When(func() bool { return changesNumber() && line.change.amount != nil }, func() fyne.CanvasObject { return e.Number("Amount", &line.amount) }),
		e.When(changesNumber, func() fyne.CanvasObject { return e.Line("Only when", "always", &line.when) }))
	skill := e.When(func() bool { return line.on == kit.Skills }, func() fyne.CanvasObject { return e.Line("Which skill", "all of them", &line.skill) })
	return widgets.Column(4, fields, skill)
}

// including keeps on offer what a row already has, so that opening the row does not change it.
func including[S comparable](offered []S, held S) []S {
	var none S
	if held == none || slices.Contains(offered, held) {
		return offered
	}
	return append(slices.Clip(offered), held)
}

// Use is what using an item or a power does.
func (e *Editor) Use(use *kit.Use) fyne.CanvasObject { return e.use("When used", use) }

// OnHit is what a hit does beside its damage, which stays folded away for most attacks.
func (e *Editor) OnHit(attack *kit.Attack) fyne.CanvasObject {
	carries, use := !attack.Use.IsZero(), attack.Use
	fields := widgets.Column(8, e.Tick("A hit does more, as a poisoned bite does", &carries),
		e.When(func() bool { return carries }, func() fyne.CanvasObject { return e.use("To whoever is hit", &use) }))
	e.Follow(func() {
		attack.Use = kit.Use{}
		if carries {
			attack.Use = use
		}
	})
	return fields
}

func (e *Editor) use(title string, use *kit.Use) fyne.CanvasObject {
	damages := func() bool { return use.Damage.String() != "" }
	save, half := use.Save, use.Half
	gives, condition := use.Condition != nil, kit.Condition{}
	if gives {
		condition = *use.Condition
	}
	saves := append([]widgets.Option[kit.Stat]{{Label: "None"}}, e.statOptions(including(e.Rules.SaveStats(), save))...)
	fields := Section(title,
		Across(e.Dice("Heals", "2d4+2", &use.Heal), e.Dice("Deals damage", "3d6 fire", &use.Damage),
			e.When(func() bool { return damages() || gives }, func() fyne.CanvasObject { return Pick(e, "Save", &save, saves...) }),
			e.When(func() bool { return damages() && save != "" }, func() fyne.CanvasObject {
				return Pick(e, "Passing leaves", &half, option(false, "None"), option(true, "Half"))
			})),
		e.Tick("It puts a condition on", &gives),
		e.When(func() bool { return gives }, func() fyne.CanvasObject {
			return widgets.Pad(widgets.Gap, 0, widgets.Column(8, e.Line("The condition's name", "Blessed", &condition.Name), e.conditionRules(&condition)))
		}))
	e.Follow(func() {
		use.Save, use.Half, use.Condition = "", false, nil
		if damages() || gives {
			use.Save, use.Half = save, half && save != "" && damages()
		}
		if gives {
			use.Condition = new(condition)
		}
	})
	return e.Keyed(fields, "use")
}

// conditionRules is all of a condition but its name and text.
func (e *Editor) conditionRules(c *kit.Condition) fyne.CanvasObject {
	rounds, days := kit.Duration{Rounds: 1}, kit.Duration{Days: 1}
	kind, count := c.Lasts, cmp.Or(c.Lasts.Rounds, c.Lasts.Days, 1)
	kind.Rounds, kind.Days = min(1, kind.Rounds), min(1, kind.Days)
	fields := Across(
		Pick(e, "Lasts", &kind, option(kit.Duration{}, "Until removed"), option(rounds, "Some rounds"), option(days, "Some days"),
			option(kit.Duration{Until: kit.UntilScene}, "For the scene"), option(kit.Duration{Until: kit.UntilRest}, "Until a rest")),
		e.When(func() bool { return kind == rounds || kind == days }, func() fyne.CanvasObject { return e.Number("How many", &count) }),
		e.Dice("Damage a round", "1d4", &c.Damage), e.Dice("Healing a round", "1", &c.Heal))
	e.Follow(func() {
		c.Lasts = kit.Duration{Rounds: kind.Rounds * count, Days: kind.Days * count, Until: kind.Until}
	})
	states := widgets.Flow(12, e.Tick("Cannot act", &c.Helpless), e.Tick("Changes sides", &c.Turncoat), e.Tick("Ends when hurt", &c.Fragile))
	return widgets.Column(8, fields, states, e.Effects("Effects", &c.Effects))
}

// Check is how a skill or a power is rolled. A power may have no roll.
func (e *Editor) Check(check *kit.Check, optional bool) fyne.CanvasObject {
	percentage := kit.Check{Percent: 1}
	var kinds []widgets.Option[kit.Check]
	if optional {
		kinds = append(kinds, option(kit.Check{}, "No roll"))
	}
	for _, attribute := range kit.Attributes() {
		kinds = append(kinds, option(kit.Check{Attribute: attribute}, attribute.Name()+" check"))
	}
	kinds = append(kinds, option(percentage, "Percentage"))
	for _, number := range including(e.Rules.Rollable(), check.Under) {
		kinds = append(kinds, option(kit.Check{Under: number}, "d20 under "+e.Rules.StatName(number)))
	}
	kind := kit.Check{Attribute: check.Attribute, Under: check.Under, Percent: min(1, check.Percent)}
	percent, bonus := cmp.Or(check.Percent, 50), check.Bonus
	hasBonus := func() bool { return kind.Attribute != "" || kind.Under != "" }
	fields := Across(Pick(e, "Roll", &kind, kinds...),
		e.When(func() bool { return kind == percentage }, func() fyne.CanvasObject { return e.Number("Chance in 100", &percent) }),
		e.When(hasBonus, func() fyne.CanvasObject { return e.Number("Bonus", &bonus) }))
	e.Follow(func() {
		*check = kind
		check.Percent *= percent
		if hasBonus() {
			check.Bonus = bonus
		}
	})
	return e.Keyed(fields, "check")
}

// Cost is what a power takes. Slots, threshold and resources are offered only to one who could pay with them.
func (e *Editor) Cost(cost *kit.Cost, casts bool, resources []string) fyne.CanvasObject {
	fields := []fyne.CanvasObject{e.Number("Spirit points", &cost.Spirit), e.Number("Valor", &cost.Valor)}
	if casts || cost.Circle+cost.Threshold > 0 {
		fields = append(fields, e.Number("A slot of circle", &cost.Circle), e.Number("Threshold", &cost.Threshold))
	}
	if casts || cost.ActionPoints > 0 {
		fields = append(fields, e.Number("Action points", &cost.ActionPoints))
	}
	for _, number := range e.Rules.Numbers {
		if number.IsPool() {
			resources = including(resources, number.Name)
		}
	}
	resources = including(resources, cost.Resource)
	if len(resources) == 0 {
		return e.Keyed(Section("Cost", Across(fields...)), "cost")
	}
	points := cmp.Or(cost.Points, 1)
	named := widgets.Options(append([]string{""}, resources...), func(name string) string { return cmp.Or(words.Shorten(name, 16), "None") })
	fields = append(fields, Pick(e, "Resource", &cost.Resource, named...),
		e.When(func() bool { return cost.Resource != "" }, func() fyne.CanvasObject {
			return Typed(e, "Points of it", view.NewEntryOf("how many", words.Fraction(points)), &points, words.ParseFraction)
		}))
	e.Follow(func() {
		cost.Points = 0
		if cost.Resource != "" {
			cost.Points = points
		}
	})
	return e.Keyed(Section("Cost", Across(fields...)), "cost")
}
