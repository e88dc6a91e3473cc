package cli

import (
	"strconv"
	"strings"

	"unbowed/rules/dice"
)

type rollCommand struct {
	Expression []string `arg:"" name:"expr" help:"Such as 2d6+1, d%, 4d6kh3, 2d20kl1 or 3d6r1."`
	physicalDice
}

func (c rollCommand) Run(e *env) error {
	expression, err := dice.Parse(strings.Join(c.Expression, " "))
	if err != nil {
		return err
	}
	script, err := c.script(e.random())
	if err != nil {
		return err
	}
	result, err := expression.Roll(script)
	if err != nil {
		return err
	}
	if err := script.Finish(); err != nil {
		return err
	}
	// A plain minus, so that a script can read the total as a number.
	return e.print(result.Working + " = " + strconv.Itoa(result.Total))
}
