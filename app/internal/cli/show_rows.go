package cli

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// describeRow is a row's name with whatever there is to say of it.
func describeRow(row kit.Row, about ...string) string {
	return withRemarks(words.OneLine(row.Label()), about...)
}

func withRemarks(name string, remarks ...string) string {
	all := words.Joined(" · ", remarks...)
	return name + words.When(all != "", ": "+words.OneLine(all))
}

// describeGear is a line for each item, with its place unless it is carried.
func describeGear(s sheet.Sheet) string {
	lines := s.Character.Items.Lines()
	for i, item := range s.Character.Items {
		if item.Where() != kit.Carried || item.In != "" {
			lines[i] += " (" + s.Character.Whereabouts(item) + ")"
		}
		lines[i] = withRemarks(lines[i], item.Describe(), item.Text)
	}
	return strings.Join(lines, "\n")
}

// describeRows gives add each power, skill, condition and detail under its label.
func describeRows(s sheet.Sheet, add func(label, value string)) {
	c := s.Character
	for _, animal := range c.Animals {
		add("Animal", describeRow(animal, c.DescribeAnimal(animal)))
	}
	for _, power := range listedPowers(s) {
		left := ""
		if power.Uses > 0 {
			left = fmt.Sprintf("%d left of %s", power.UsesLeft(), power.DescribeUses())
		}
		add("Power", describeRow(power, s.Cost(power).Describe(), left, power.Describe(), power.Text))
	}
	for _, skill := range s.Skills() {
		add("Skill", describeRow(skill, skill.Describe(), words.Percent(odds.PassFor(c, s.Skill(skill)))+" to pass", skill.Text))
	}
	for _, condition := range c.Conditions {
		add("Condition", describeRow(condition, condition.Describe(), condition.Text))
	}
	for _, detail := range character.Details() {
		add(detail.Name(), words.Visible(c.Details[detail]))
	}
	for _, note := range c.Notebook {
		label := words.Capital(note.Topic.Noun())
		if note.Private {
			label = "Private " + note.Topic.Noun()
		}
		add(label, strings.TrimSpace(words.OneLine(note.Heading())+"\n"+words.Visible(note.Text)))
	}
}

// listedPowers leaves out the classes' Valor abilities, which are told with the Valor.
func listedPowers(s sheet.Sheet) []kit.Power {
	return slices.DeleteFunc(slices.Clone(s.Powers()), func(power kit.Power) bool { return s.IsAbility(power.Key()) })
}
