package rulesfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Wording gives banes, boons and maimings the words for what they do, so that no text keeps a number that has changed.
// It holds each text of a rule set, with the facts that it was written for.
type Wording map[string][]string

// WordingOf is for the rows of some rules, or of a draft of them.
func WordingOf(rs *ruleset.Ruleset) Wording {
	w := make(Wording)
	for _, set := range []*ruleset.Ruleset{Standard(), rs.Set()} {
		for _, t := range set.Traits {
			w[t.Text] = traitFacts(t)
			for _, option := range t.Options {
				w[option.Text] = effectFacts(option.Effects)
			}
		}
		for _, m := range set.Maimings {
			w[m.Text], w[m.Brief] = effectFacts(m.Effects), maimingFacts(m)
			w[m.AtLimit.Text], w[m.Patched.Text] = effectFacts(m.AtLimit.Effects), effectFacts(m.Patched.Effects)
		}
	}
	delete(w, "")
	return w
}

// reword leaves the rows as they were written in the source, for an edit to start from.
func reword(rs *ruleset.Ruleset) {
	w := WordingOf(rs)
	rs.Source.Traits, rs.Source.Maimings = slices.Clone(rs.Traits), slices.Clone(rs.Maimings)
	for i, t := range rs.Traits {
		rs.Traits[i] = w.Trait(t)
	}
	for i, m := range rs.Maimings {
		rs.Maimings[i] = w.Maiming(m)
	}
}

// Trait is a bane or a boon as it reads.
func (w Wording) Trait(t ruleset.Trait) ruleset.Trait {
	t.Text, t.Options = w.text(t.Text, traitFacts(t)), slices.Clone(t.Options)
	for i, option := range t.Options {
		t.Options[i].Text = w.text(option.Text, effectFacts(option.Effects))
	}
	return t
}

// Maiming is a row of the Maiming table as it reads.
func (w Wording) Maiming(m ruleset.Maiming) ruleset.Maiming {
	brief, facts := w.stillTrue(cmp.Or(m.Brief, m.Text), maimingFacts(m))
	if len(facts) > 0 {
		brief = words.Joined("; ", strings.TrimSuffix(brief, "."), strings.Join(facts, "; "))
	}
	m.Brief, m.Text = brief, w.text(m.Text, effectFacts(m.Effects))
	m.AtLimit.Text = w.text(m.AtLimit.Text, effectFacts(m.AtLimit.Effects))
	m.Patched.Text = w.text(m.Patched.Text, effectFacts(m.Patched.Effects))
	return m
}

func effectFacts(effects []kit.Effect) (facts []string) {
	for _, effect := range effects {
		facts = append(facts, effect.Describe())
	}
	return facts
}

func traitFacts(t ruleset.Trait) []string {
	facts := effectFacts(t.Effects)
	var ways []string
	for _, option := range t.Options {
		if len(option.Effects) > 0 {
			ways = append(ways, kit.DescribeEffects(option.Effects))
		}
	}
	if len(ways) > 0 {
		facts = append(facts, "By your choice: "+words.List(ways, "or"))
	}
	if t.FailsOn != (ruleset.Range{}) {
		facts = append(facts, "It fails "+words.Number(t.FailsOn.High-t.FailsOn.Low+1)+"% of the time")
	}
	return facts
}

func maimingFacts(m ruleset.Maiming) []string {
	facts := effectFacts(m.Effects)
	if !m.Drain.IsZero() {
		facts = append(facts, m.Drain.String()+" off max hit points")
	}
	var choices []string
	for _, attribute := range m.Choose {
		choices = append(choices, attribute.Short())
	}
	if len(choices) > 0 {
		facts = append(facts, words.List(choices, "or")+" −1")
	}
	if m.MoreRolls > 0 {
		facts = append(facts, words.Count(m.MoreRolls, "more roll")+", keep Valor")
	}
	return facts
}

func (w Wording) text(written string, facts []string) string {
	text, unsaid := w.stillTrue(written, facts)
	for _, fact := range unsaid {
		text = words.Joined(" ", sentence(text), sentence(fact))
	}
	return text
}

func sentence(text string) string {
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return words.Capital(text)
	}
	return words.Capital(text) + "."
}

// stillTrue gives what still holds of a text, and the facts that it leaves unsaid.
func (w Wording) stillTrue(written string, facts []string) (text string, unsaid []string) {
	told, shipped := w[written]
	switch {
	case !shipped:
		text = withoutClauses(written, func(clause string) bool { return misstates(clause, facts) })
		return text, slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return hasFigures(text, fact) })
	case len(lacking(told, facts)) == 0:
		return written, lacking(facts, told)
	}
	return withoutClauses(written, amount.MatchString), facts
}

// lacking gives those of some facts that others do not include.
func lacking(some, others []string) []string {
	return slices.DeleteFunc(slices.Clone(some), func(fact string) bool { return slices.Contains(others, fact) })
}

var (
	figure    = regexp.MustCompile(`[-+]?\d+|(?:dis)?advantage`)
	amount    = regexp.MustCompile(`\d|twice`)
	clauseEnd = regexp.MustCompile(`[.;:] |, and |\.$`)
)

func plain(text string) string { return strings.ToLower(typedSigns.Replace(strings.TrimSpace(text))) }

// withoutClauses leaves a text as it is unless some clause has to go.
func withoutClauses(text string, goes func(clause string) bool) string {
	clauses := clauseEnd.Split(text, -1)
	if !slices.ContainsFunc(clauses, goes) {
		return text
	}
	kept := ""
	for _, clause := range slices.DeleteFunc(clauses, goes) {
		kept = words.Joined(" ", kept, sentence(clause))
	}
	return kept
}

// misstates reports a clause of the GM's that gives one of the facts word for word, but with another figure.
func misstates(clause string, facts []string) bool {
	shape := func(text string) string { return figure.ReplaceAllString(plain(text), "#") }
	alike := func(fact string) bool { return shape(fact) == shape(clause) }
	return slices.ContainsFunc(facts, alike) && !slices.ContainsFunc(facts, func(fact string) bool { return plain(fact) == plain(clause) })
}

// hasFigures reports a text with every figure of a fact. It may give a sign in words, as in "3 better".
func hasFigures(text, fact string) bool {
	given := figure.FindAllString(plain(text), -1)
	return text != "" && !slices.ContainsFunc(figure.FindAllString(plain(fact), -1), func(wanted string) bool {
		return !slices.Contains(given, wanted) && !slices.Contains(given, strings.TrimLeft(wanted, "+-"))
	})
}
