package cli

import (
	"fmt"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

type listsCommand struct {
	Words []string `arg:"" optional:"" help:"Only what holds all these words."`
	rulesFlags
}

func (c listsCommand) Run(e *env) error {
	rs, err := c.read()
	if err != nil {
		return err
	}
	query := strings.Join(c.Words, " ")
	found := rs.Search(query)
	var lines []string
	add := func(row kit.Row, about ...string) {
		lines = append(lines, fmt.Sprintf("%-10s %s", character.KindOf(row), describeRow(row, about...)))
	}
	for _, item := range found.Items {
		add(item, item.Price.Describe(), kit.Pounds(item.Weight), item.Describe())
	}
	for _, power := range found.Powers {
		add(power, describeListedCost(power.Cost), power.DescribeUses(), power.Describe())
	}
	for _, skill := range found.Skills {
		add(skill, skill.Describe())
	}
	for _, condition := range found.Conditions {
		add(condition, condition.Describe())
	}
	for _, animal := range bestiary.Animals(nil) {
		if words.ParseQuery(query).Matches("animal", animal.Name) {
			add(animal, animal.Price.Describe(), animal.DescribeHitPoints(), animal.Describe(), "carries "+kit.Pounds(animal.Capacity))
		}
	}
	if len(lines) == 0 {
		return fmt.Errorf("nothing in the lists holds %s", words.Quote(query))
	}
	return e.print(append(lines, kit.ListsCredit)...)
}

// describeListedCost tells that a spell's spirit points and its circle are alternatives.
func describeListedCost(cost kit.Cost) string {
	if cost.Spirit == 0 || cost.Circle == 0 {
		return cost.Describe()
	}
	slot := kit.Cost{Circle: cost.Circle}
	cost.Circle = 0
	return cost.Describe() + " or " + slot.Describe()
}
