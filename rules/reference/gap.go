package reference

import (
	"fmt"

	"unbowed/rules/ruleset"
)

// GapTitle is the title of the topic that EmpathyGap belongs to.
const GapTitle = "Empathy gap"

// Risk is how much a gap in empathy matters.
type Risk int

// The risks, from the least.
const (
	Safe Risk = iota
	AtRisk
	AtSeriousRisk
	Unethical
)

// risks follows the order of Risk. Each advice takes the weaker partner's name.
var risks = []struct {
	from            int
	verdict, advice string
}{
	{0, "No risk", "The two are close enough that neither personality is in danger."},
	{10, "At risk", "An intimate bond would endanger the personality of %s."},
	{20, "At serious risk", "An intimate bond would gravely endanger the personality of %s."},
	{30, "Unethical", "An intimate bond is considered wrong: it would gravely endanger the personality of %s."},
}

// Partner is one of two people whose empathy is compared.
type Partner struct {
	Name    string
	Empathy int
}

// Advice is what the game says of two intimate partners.
type Advice struct {
	Gap           int
	Risk          Risk
	Verdict, Text string
}

// EmpathyGap advises on two partners, given in either order.
func EmpathyGap(a, b Partner) Advice {
	if a.Empathy > b.Empathy {
		a, b = b, a
	}
	gap, risk := b.Empathy-a.Empathy, Unethical
	for gap < risks[risk].from {
		risk--
	}
	return Advice{gap, risk, risks[risk].verdict, risk.advise(a.Name)}
}

func (r Risk) advise(weaker string) string {
	if r == Safe {
		return risks[r].advice
	}
	return fmt.Sprintf(risks[r].advice, weaker)
}

func empathyGap() Topic {
	table := newTable("Gap", "Verdict", "Advice")
	for risk := Safe; risk <= Unethical; risk++ {
		gap := fmt.Sprintf("%d or more", risks[risk].from)
		if risk < Unethical {
			gap = ruleset.Range{Low: risks[risk].from, High: risks[risk+1].from - 1}.String()
		}
		table.add(gap, risks[risk].verdict, risk.advise("the weaker empath"))
	}
	return Topic{ID: GapTopic, Title: GapTitle, Game: gaianar, Passages: []Passage{
		rule("Lovers who differ too much in empathy are a danger to the weaker one. No roll or number follows from it: it is for the players and the GM to weigh.").with(table),
	}}
}
