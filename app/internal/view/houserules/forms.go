package houserules

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func classFields(e *editor.Editor, d *rulesfile.Draft, class *ruleset.Class) fields {
	return fields{
		editor.Across(nameField(e, &class.Name), e.Keyed(e.Dice("Hit die", "1d8", &class.HitDie), "hit_die"), emblemField(e, &class.Emblem)),
		textField(e, &class.Text), e.Keyed(namesField(e, "Groups of powers to pick from, or none for all", &class.PowerGroups), "power_groups"),
		numbersField(e, "spirit", "Spirit points a level: for Faith 1–9, then for each Faith from 10 to 25", &class.Spirit),
		e.Keyed(abilityFields(e, &class.Ability), "ability"),
		mapField(e, "saves", "Save targets at level 1, if the class has its own", &class.Saves, d.SaveIDs(), func(id ruleset.SaveID) string { return d.Save(id).Name }),
		e.Keyed(editor.List(e, &class.Grants, editor.Lines[ruleset.Grant]{
			Title: "What its levels give", Noun: "a grant", Blank: ruleset.Grant{Level: 1},
			Fields: func(grant *ruleset.Grant) fyne.CanvasObject { return grantFields(e, grant) },
		}), "grants"),
	}
}

func emblemField(e *editor.Editor, emblem *ruleset.Emblem) fyne.CanvasObject {
	return pickField(e, "emblem", "Emblem", "A star", emblem, append([]ruleset.Emblem{""}, ruleset.Emblems()...)...)
}

func abilityFields(e *editor.Editor, ability *ruleset.Ability) fyne.CanvasObject {
	return widgets.Column(4, editor.Across(e.Line("Valor ability", "none", &ability.Name), e.Line("What it does", "", &ability.Text)),
		e.When(func() bool { return ability.Name != "" || ability.RerollsAttack }, func() fyne.CanvasObject {
			return e.Tick("It rerolls the last attack and its damage, keeping the higher of each", &ability.RerollsAttack)
		}))
}

// percentage is one of a grant's, as a line of a form.
type percentage struct {
	name    string
	formula ruleset.Formula
}

func grantFields(e *editor.Editor, grant *ruleset.Grant) fyne.CanvasObject {
	var lines []percentage
	for _, name := range grant.PercentageNames() {
		lines = append(lines, percentage{name, grant.Percentages[name]})
	}
	form := widgets.Column(4,
		editor.Across(e.Number("From level", &grant.Level), e.Number("Attack bonus", &grant.Attack)),
		namesField(e, "Skills", &grant.Skills), namesField(e, "Powers", &grant.Powers),
		abilityFields(e, &grant.Ability), e.Tick("Only as a first class", &grant.FirstClass),
		editor.List(e, &lines, editor.Lines[percentage]{Title: "Skills rolled on d100", Noun: "a percentage", Fields: func(line *percentage) fyne.CanvasObject {
			return editor.Across(e.Line("Skill", "Hear Noise", &line.name), formulaField(e, "Chance in 100", "10 + 2 * level", &line.formula))
		}}), widgets.Rule())
	e.Follow(func() {
		grant.Percentages = make(map[string]ruleset.Formula)
		for _, line := range lines {
			if !line.formula.IsZero() {
				grant.Percentages[words.OneLine(line.name)] = line.formula
			}
		}
	})
	return form
}

func raceFields(e *editor.Editor, d *rulesfile.Draft, race *ruleset.Race) fields {
	var rolls []string
	for _, roll := range d.EmpathyRolls {
		rolls = append(rolls, roll.String())
	}
	return fields{
		editor.Across(nameField(e, &race.Name), emblemField(e, &race.Emblem)), textField(e, &race.Text),
		mapField(e, "modifiers", "Added to the scores", &race.Modifiers, kit.Attributes(), kit.Stat.Short),
		numbersField(e, "empathy", "Empathy, for a d100 of "+words.List(rolls, "and"), &race.Empathy),
		e.Keyed(editor.Across(e.Tick("Built, as a Construct is", &race.Built), e.Tick("Risen, as an Undead is", &race.Risen)), "risen"),
		e.When(func() bool { return !race.Built && !race.Risen }, func() fyne.CanvasObject {
			return widgets.Column(8,
				editor.Across(numberField(e, "left_die", "Sides of the left hand's die", &race.LeftDie), numberField(e, "right_die", "Sides of the right hand's", &race.RightDie)),
				e.Keyed(editor.List(e, &race.Orientations, editor.Lines[ruleset.OrientationRow]{
					Title: "Orientation", Noun: "a range", Fields: func(row *ruleset.OrientationRow) fyne.CanvasObject { return orientationFields(e, row) },
				}), "orientations"))
		}),
	}
}

func orientationFields(e *editor.Editor, row *ruleset.OrientationRow) fyne.CanvasObject {
	roll := view.NewEntryOf("such as 1-50", words.When(row.Roll != ruleset.Range{}, row.Roll.String()))
	return editor.Across(editor.Typed(e, "On a d100 of", roll, &row.Roll, readText[ruleset.Range]), e.Line("Is", "", (*string)(&row.Is)))
}

func traitFields(e *editor.Editor, d *rulesfile.Draft, trait *ruleset.Trait) fields {
	wording := rulesfile.WordingOf(&d.Ruleset)
	return fields{
		nameField(e, &trait.Name), textField(e, &trait.Text), e.Effects("Effects", &trait.Effects, kit.HitPointsPerLevel),
		reading(e, func() string { return wording.Trait(*trait).Text }),
		editor.Across(pickField(e, "retakes", "Retakes a failed roll", "No", &trait.Retakes, "", ruleset.RetakeAny, ruleset.RetakeFear),
			e.Tick("It works once a day", &trait.Daily)),
	}
}

func maimingFields(e *editor.Editor, d *rulesfile.Draft, row *ruleset.Maiming) fields {
	wording := rulesfile.WordingOf(&d.Ruleset)
	return fields{
		editor.Across(nameField(e, &row.Name), e.Keyed(e.Line("In a few words", "as the text", &row.Brief), "brief")), textField(e, &row.Text),
		e.Effects("Effects", &row.Effects),
		reading(e, func() string { return cmp.Or(wording.Maiming(*row).Text, wording.Maiming(*row).Brief) }),
		editor.Across(e.Keyed(e.Dice("Off maximum hit points", "1d4", &row.Drain), "drain"),
			numberField(e, "limit", "Most times suffered", &row.Limit), numberField(e, "more_rolls", "More rolls", &row.MoreRolls)),
		pickField(e, "shows", "Where the figure shows it", "Not chosen: the chest", &row.Shows, append([]ruleset.BodyPart{""}, ruleset.BodyParts()...)...),
		ticksField(e, "choose", "The player gives up a point of one of", &row.Choose, kit.Attributes(), kit.Stat.Name),
		ticksField(e, "cures", "Cured by", &row.Cures, append([]ruleset.Cure{ruleset.BedRest}, ruleset.Spells()...), ruleset.Cure.Name),
	}
}

func purchaseFields(e *editor.Editor, _ *rulesfile.Draft, p *ruleset.Purchase) fields {
	return fields{
		nameField(e, &p.Name), textField(e, &p.Text),
		editor.Across(numberField(e, "valor", "Valor", &p.Valor), numberField(e, "least", "Valor at the least", &p.Least),
			numberField(e, "action_points", "Action points", &p.ActionPoints)),
		editor.Across(pickField(e, "gives", "Gives", "Only its text", &p.Gives, ruleset.Benefits()...), numberField(e, "points", "Points restored", &p.Points),
			pickField(e, "scene", "Scene", "Any", &p.Scene, append([]ruleset.Scene{""}, ruleset.Scenes()...)...)),
	}
}

func saveFields(e *editor.Editor, _ *rulesfile.Draft, save *ruleset.Save) fields {
	return fields{
		editor.Across(nameField(e, &save.Name), pickField(e, "counts_as", "For Valor, it counts as", "", &save.CountsAs, ruleset.SaveKinds()...)),
		e.Tick("It is the one meant when a rule names only that kind", &save.Main),
		editor.Across(numberField(e, "target", "Target", &save.Target), numberField(e, "falls", "It falls by", &save.Falls),
			numbersField(e, "falls_at", "At the levels", &save.FallsAt)),
		view.Small("A class can have a target of its own. With neither, the player sets it."),
	}
}

func numberFields(e *editor.Editor, _ *rulesfile.Draft, n *ruleset.Number) fields {
	return fields{
		editor.Across(nameField(e, &n.Name), pickField(e, "round", "Rounding", "Down", &n.Round, "", ruleset.RoundUp, ruleset.RoundNearest, ruleset.KeepFraction)),
		e.Keyed(formulaField(e, "Formula", "(str + con) / 2", &n.Formula), "formula"),
		view.Small("It can name str, dex, con, int, wis, cha, com, faith, level, empathy, resistance, armor_class, max_hp, max_spirit, max_valor and your other numbers."),
		editor.Across(e.Tick("A d20 can be rolled under it", &n.Check), e.Tick("It is a weight, beside the load", &n.BesideLoad)),
		editor.Across(pickField(e, "refills", "A pool, refilled each", "Not a pool", &n.Refills, "", kit.PerDay, kit.PerScene),
			numberField(e, "innate_cost", "An innate power costs", &n.InnateCost), e.Tick("Spent in halves", &n.Halves)),
		textField(e, &n.Text),
	}
}
