package cli

import (
	"strconv"
	"strings"

	"unbowed/rules/dice"
)

type rollCommand struct {
	Expression []string `arg:"" name:"expr" help:"Such as 2d6+1, d%, 4d6kh3, 3d6x10, 2d6! or 6x4d6-L."`
	physicalDice
}

func (c rollCommand) Run(e *env) error {
	expression, err := dice.ParseRepeated(strings.Join(c.Expression, " "))
	if err != nil {
		return err
	}
	script, err := c.script(e.random())
	if err != nil {
		return err
	}
	results, err := expression.RollEach(script)
	if err != nil {
		return err
	}
	if err := script.Finish(); err != nil {
		return err
	}
	var lines []string
	for _, result := range results {
		// A plain minus, so that a script can read the total as a number.
		lines = append(lines, result.Working+" = "+strconv.Itoa(result.Total))
	}
	return e.print(lines...)
}
