package creation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Outcome is a finished step's result in a few words.
func (b Build) Outcome(step Step) string {
	s, c := b.Sheet, b.Sheet.Character
	switch step {
	case Identity:
		return s.Race
	case Attributes:
		var scores []string
		for _, attribute := range kit.Attributes() {
			scores = append(scores, fmt.Sprintf("%s\u00a0%d", attribute.Short(), s.Score(attribute)))
		}
		return strings.Join(scores, ", ")
	case Class:
		return s.Classes
	case HitPoints:
		return words.Number(s.Body.Max.Total())
	case Spirit:
		if !c.HasSoul() {
			return "none"
		}
		return words.Number(s.Spirit.Max.Total())
	case Empathy:
		return words.Number(s.Empathy.Total())
	case Hand:
		return cmp.Or(s.Hands(), "skipped")
	case Orientation:
		return cmp.Or(words.OneLine(string(c.Orientation)), "none")
	case Fortune:
		var names []string
		for _, trait := range s.Traits {
			names = append(names, trait.Name)
		}
		return cmp.Or(words.List(names, "and"), "neither")
	case Valor:
		if c.Valor.System == character.NoValor {
			return "none"
		}
		return words.Number(c.Valor.Points)
	case Kit:
		return cmp.Or(words.Shorten(s.Character.Items.Describe(), 200), "none")
	case Talents:
		names := slices.Concat(kit.Labels(kit.Without(c.Powers, ruleset.InnateID)), kit.Labels(s.Skills()))
		return cmp.Or(words.Shorten(strings.Join(names, ", "), 200), "none")
	case Innate:
		return b.Innate.DescribeUses() + ", " + strings.ToLower(strings.TrimSuffix(b.Innate.Text, "."))
	case Portrait:
		if b.HasPortrait {
			return "chosen"
		}
		return "none"
	default:
		return ""
	}
}

// Title is the step's title, fitted to the character.
func (b Build) Title(step Step) string {
	if step == HitPoints && b.Sheet.Character.IsConstruct() {
		return words.Capital(b.Sheet.Body.Name())
	}
	return step.Title()
}

func (b Build) journal(d Draft) []journal.Entry {
	var entries []journal.Entry
	for _, step := range RolledSteps(b.Sheet.Rules) {
		rolled := b.Steps[step].Dice
		if d.Skipped[step] || (step == Orientation && b.Steps[step].Moot) {
			continue
		}
		entry := journal.Entry{Kind: journal.GrowthKind, Title: b.Title(step) + ": " + b.Outcome(step), Detail: showDice(rolled), Dice: rolled}
		switch step {
		case Attributes:
			entry.Title, entry.Detail = step.Title(), b.Outcome(step)
		case HitPoints:
			if len(b.Sheet.Body.Max) > 1 {
				entry.Detail = b.Sheet.Body.Max.Sum()
			}
		case Orientation:
			entry.About = journal.Orientation
		}
		if d.Picked[step] && !b.Steps[step].Moot {
			entry.Detail = strings.TrimSuffix("Picked. "+entry.Detail, ". ")
		}
		entries = append(entries, entry.With(journal.Remark(entry.Detail)))
	}
	return append(entries, journal.New(journal.GrowthKind, journal.Valor, "The story begins", journal.Remark(b.Sheet.Summary())))
}

func showDice(rolled []dice.Die) string {
	texts := make([]string, len(rolled))
	for i, die := range rolled {
		texts[i] = die.String()
	}
	return strings.Join(texts, ", ")
}
