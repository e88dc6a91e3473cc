package view

import (
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Explain shows a number with its parts.
func Explain(figure *widgets.Figure, name string, parts tally.Parts) {
	explained := terms(parts)
	if len(parts) > 0 {
		explained[0].Amount = strings.TrimPrefix(explained[0].Amount, "+")
	}
	figure.Set(name, words.Number(parts.Total()), explained)
}

// ExplainModifier shows a number that is added to a roll, in red if it hinders.
func ExplainModifier(figure *widgets.Figure, name string, parts tally.Parts) {
	figure.Set(name, words.Signed(parts.Total()), terms(parts))
	if parts.Total() < 0 {
		figure.SetInk(widgets.Harm)
	} else {
		figure.SetInk(widgets.Plain)
	}
}

func terms(parts tally.Parts) []widgets.Term {
	var all []widgets.Term
	for _, run := range parts.Runs() {
		all = append(all, widgets.Term{Source: words.Capital(run.Source), Amount: words.Signed(run.Amount), Working: run.Working()})
	}
	return all
}

// StateInk is the colour of a character's state, which is also given in words.
func StateInk(status sheet.Status, inDanger bool) widgets.Ink {
	if status != sheet.OK || inDanger {
		return widgets.Harm
	}
	return widgets.Dim
}

// InkOf is the colour of a condition: whether it hinders, helps or only is.
func InkOf(c kit.Condition) widgets.Ink {
	switch {
	case c.Harms():
		return widgets.Harm
	case len(c.Effects) == 0 && c.Heal.IsZero():
		return widgets.Plain
	}
	return widgets.Good
}

// Share is how full a pool is.
func Share(pool valor.Pool) float64 { return float64(pool.Current) / float64(max(1, pool.Max.Total())) }
