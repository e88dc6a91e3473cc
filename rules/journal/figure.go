package journal

import (
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/words"
)

// Figure is one fact of an entry: a number that changed, a roll, or a remark. Its zero value says nothing.
type Figure struct {
	// Name is that of a number that went From one value To another.
	Name string `json:"name,omitempty"`
	From int    `json:"from,omitempty"`
	To   int    `json:"to,omitempty"`
	// Text is a remark, or the working that brought a roll to its Total.
	Text  string `json:"text,omitempty"`
	Total int    `json:"total,omitempty"`
	// Die is the one die that decided a roll.
	Die dice.Die `json:"die,omitzero"`
	// Roll is what the Total counts, and For names the weapon, save or check.
	Roll Purpose `json:"roll,omitempty"`
	For  string  `json:"for,omitempty"`
	// Outcome is empty if only the GM knows the target.
	Outcome Outcome `json:"outcome,omitempty"`
	// Natural is 1 or 20, if a d20 showed it.
	Natural int `json:"natural,omitempty"`
}

// Change is a number before and after. It is empty if the number stayed.
func Change(name string, from, to int) Figure {
	if from == to {
		return Figure{}
	}
	return Figure{Name: name, From: from, To: to}
}

// Remark is a sentence.
func Remark(text string) Figure { return Figure{Text: strings.TrimSuffix(text, ".")} }

// Face is a roll of one die.
func Face(die dice.Die) Figure { return Figure{Die: die} }

// Roll is a roll of an expression.
func Roll(result dice.Result) Figure {
	return Figure{Text: result.String(), Total: result.Total, Natural: Natural(result.Natural)}
}

// Rolls is the title and the figures of an entry for one total or several.
func Rolls(results []dice.Result) (title string, figures []Figure) {
	var totals []int
	for _, result := range results {
		totals, figures = append(totals, result.Total), append(figures, Roll(result))
	}
	return "Rolled " + words.Numbers(totals), figures
}

// String is the figure in words: "Valor 3 → 2".
func (f Figure) String() string {
	switch {
	case f.Name != "":
		return words.Capital(f.Name) + " " + words.Change(f.From, f.To)
	case f.Text == "" && f.Die.Face > 0:
		return f.Die.String()
	}
	return f.Text
}
