package wizard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// fortunePage shows the first d20, and under it the column of banes or of boons.
type fortunePage struct {
	*Screen
	roll        *roller
	first, rows *widgets.Table
	columns     *widgets.Choice[ruleset.Column]
	each        *widgets.Text
	options     *fyne.Container
	optionsFor  []ruleset.TraitID
	choices     []*widgets.Choice[ruleset.OptionID]
	rolled      ruleset.Column
}

// outcomes are the rows of the first die; the empty column is neither.
var outcomes = []ruleset.Column{ruleset.Bane, "", ruleset.Boon}

func (s *Screen) fortunePage() page {
	p := &fortunePage{Screen: s, roll: s.newRoller(creation.Fortune, 7), options: widgets.Column(widgets.SmallGap)}
	die := fmt.Sprintf("d%d", s.rs.Fortune.Die)
	p.first = widgets.NewTable(4, p.pickOutcome,
		chanceColumns(widgets.TableColumn{Title: die, Width: 60}, widgets.TableColumn{Title: "Result", Width: 160})...)
	p.rows = widgets.NewTable(4, p.pickTrait,
		widgets.TableColumn{Width: 30},
		widgets.TableColumn{Title: "Name", Width: 150}, widgets.TableColumn{Title: "Effect", Quiet: true})
	p.columns = widgets.NewTabs(func(ruleset.Column) { s.show() }, view.ColumnOptions()...)
	p.each = note("")
	return page{widgets.Column(widgets.Gap, p.roll.view, p.options, p.first.View,
		widgets.Row(widgets.Gap, widgets.Wide(140, p.columns.View), widgets.Grow(p.each)), p.rows.View), p.showFortune}
}

// pickOutcome takes a bane or a boon as if the first die had shown it, leaving the row to roll.
func (p *fortunePage) pickOutcome(row int) {
	if outcomes[row] == "" {
		p.choose(func(d *creation.Draft) {
			d.Traits = nil
			d.Pick(creation.Fortune)
		})
		return
	}
	p.ui.Refuse(p.try("", func(d *creation.Draft) error {
		d.Clear(creation.Fortune)
		return d.Roll(p.rs, creation.Fortune, []int{p.faces()[row].Low}, dice.ByHand{})
	}))
}

func (p *fortunePage) faces() []ruleset.Range {
	return []ruleset.Range{p.rs.Fortune.Bane, p.rs.Fortune.Neither, p.rs.Fortune.Boon}
}

func (p *fortunePage) pickTrait(row int) {
	if trait := p.rs.TraitAt(p.columns.Value(), row+1); trait.ID != "" {
		p.choose(func(d *creation.Draft) { d.ToggleTrait(p.rs, trait.ID) })
	} else {
		p.ui.Tell("To take two, press each of them.")
	}
}

func (p *fortunePage) showFortune() string {
	if column := p.build.Column; column != p.rolled {
		p.rolled = column
		if column != "" {
			p.columns.Set(column)
		}
	}
	p.showResult()
	p.showOptions()
	p.showOutcomes()
	c := p.build.Sheet.Character
	var rows []widgets.TableRow
	sides := p.rs.ColumnDie(p.columns.Value())
	for face := 1; face <= sides; face++ {
		trait := p.rs.TraitAt(p.columns.Value(), face)
		if trait.ID == "" {
			trait.Name, trait.Text = "Two more", "Roll twice more in this column."
		}
		rows = append(rows, widgets.TableRow{Cells: []string{words.Number(face), trait.Name, trait.Text}, Lit: c.TraitIndex(trait.ID) >= 0})
	}
	p.rows.Retitle(fmt.Sprintf("d%d", sides))
	p.rows.Show(rows)
	p.each.Set("Each row has a chance of " + words.Percent(1/float64(sides)) + ". Press one to take or drop it.")
	return fmt.Sprintf("A few are born marked. Roll d%d; on a bane or a boon, a second die picks which.", p.rs.Fortune.Die)
}

func (p *fortunePage) showResult() {
	sheet, progress := p.build.Sheet, p.build.Steps[creation.Fortune]
	var effects []string
	for _, trait := range sheet.Traits {
		effects = append(effects, trait.Text)
	}
	switch {
	case len(sheet.Traits) == 0 && p.build.Column != "":
		p.roll.show("A "+string(p.build.Column), "Now roll for which one.")
	case len(sheet.Traits) == 0 && !progress.Done():
		p.roll.show(notRolled, "")
	case !progress.Done():
		p.roll.show(p.build.Outcome(creation.Fortune), strings.Join(append(effects, words.Capital(progress.Missing)+"."), " "))
	default:
		if sheet.Coins() != "" {
			effects = append(effects, view.InThePurse(sheet))
		}
		p.roll.show(words.Capital(p.build.Outcome(creation.Fortune)), strings.Join(effects, " "))
	}
}

func (p *fortunePage) showOutcomes() {
	held := []ruleset.Column{p.build.Column}
	for _, trait := range p.build.Sheet.Traits {
		held = append(held, trait.Column)
	}
	var rows []widgets.TableRow
	for i, faces := range p.faces() {
		name, chance, lit := "A "+string(outcomes[i]), faces.Chance(p.rs.Fortune.Die), slices.Contains(held, outcomes[i])
		if outcomes[i] == "" {
			name, lit = "Neither", len(held) == 1 && p.roll.done() && !p.Choices.Skipped[creation.Fortune]
		}
		rows = append(rows, widgets.TableRow{Cells: []string{faces.String(), name, words.Percent(chance)}, Chance: chance, Lit: lit})
	}
	p.first.Show(rows)
}

// showOptions offers the choice within each trait that has one.
func (p *fortunePage) showOptions() {
	c := p.build.Sheet.Character
	var ids []ruleset.TraitID
	for _, held := range c.Traits {
		if held.Option != "" {
			ids = append(ids, held.ID)
		}
	}
	if !slices.Equal(ids, p.optionsFor) {
		p.optionsFor, p.choices, p.options.Objects = ids, nil, nil
		for _, id := range ids {
			var options []widgets.Option[ruleset.OptionID]
			for _, option := range p.rs.Trait(id).Options {
				options = append(options, widgets.Option[ruleset.OptionID]{Value: option.ID, Label: strings.TrimSuffix(option.Text, ".")})
			}
			choice := widgets.NewChoice(func(option ruleset.OptionID) { p.choose(func(d *creation.Draft) { d.Options[id] = option }) }, options...)
			p.choices = append(p.choices, choice)
			p.options.Objects = append(p.options.Objects, widgets.Labelled(p.rs.Trait(id).Name+" gives", choice.View))
		}
	}
	for i, id := range ids {
		p.choices[i].Set(c.Traits[c.TraitIndex(id)].Option)
	}
	widgets.Reveal(len(ids) > 0, p.options)
}
