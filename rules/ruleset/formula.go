package ruleset

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// The limits of a formula.
const (
	maxFormula = 200
	maxResult  = 999_999
)

// Level is the name that a formula has for the character's level, or in a class's skill for the level in that class.
const Level kit.Stat = "level"

// Formula is arithmetic on the numbers of a sheet, such as "(str + con) / 2". Its zero value comes to 0.
type Formula struct {
	text string
	root *term
}

// term is a constant, a number of the sheet, or an operation on other terms.
type term struct {
	constant float64
	stat     kit.Stat
	operate  func(a, b float64) float64
	divides  bool
	operands []*term
}

var (
	formulaName  = regexp.MustCompile(`\pL[\pL\d_]*`)
	formulaSigns = strings.NewReplacer("−", "-", "–", "-", "×", "*", "÷", "/")
	formulaText  = regexp.MustCompile(`^[\pL\d_ .,()+*/-]*$`)

	errNotArithmetic = errors.New("a formula has only numbers, names, + - * /, brackets, min(a, b) and max(a, b)")

	operations = map[string]func(a, b float64) float64{
		"+": func(a, b float64) float64 { return a + b },
		"-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b },
		"/": func(a, b float64) float64 { return a / b },

		"min": math.Min,
		"max": math.Max,
	}
)

// ParseFormula reads a formula. A name has an underscore where an id has a hyphen.
func ParseFormula(typed string) (Formula, error) {
	text := formulaSigns.Replace(words.OneLine(typed))
	if length := len([]rune(text)); length > maxFormula {
		return Formula{}, fmt.Errorf("a formula has at most %d characters, and this has %d", maxFormula, length)
	}
	if !formulaText.MatchString(text) || strings.Contains(text, "//") || strings.Contains(text, "/*") {
		return Formula{}, errNotArithmetic
	}
	// The underscore keeps a name such as "range" from being read as a word of Go.
	tree, err := parser.ParseExpr(formulaName.ReplaceAllString(strings.ToLower(text), "_$0"))
	if err != nil {
		return Formula{}, fmt.Errorf("%s is not a formula such as (str + 2 * con) / 3", words.Quote(text))
	}
	root, err := readTerm(tree)
	return Formula{text, root}, err
}

func readTerm(tree ast.Expr) (*term, error) {
	switch node := tree.(type) {
	case *ast.ParenExpr:
		return readTerm(node.X)
	case *ast.Ident:
		return &term{stat: kit.Stat(words.Slug(node.Name))}, nil
	case *ast.BasicLit:
		constant, err := strconv.ParseFloat(node.Value, 64)
		if err != nil || constant > kit.MaxValue {
			return nil, fmt.Errorf("a number in a formula is from 0 to %d", kit.MaxValue)
		}
		return &term{constant: constant}, nil
	case *ast.UnaryExpr:
		return readOperation(node.Op.String(), &ast.BasicLit{Kind: token.INT, Value: "0"}, node.X)
	case *ast.BinaryExpr:
		return readOperation(node.Op.String(), node.X, node.Y)
	case *ast.CallExpr:
		if name, is := node.Fun.(*ast.Ident); is && len(node.Args) == 2 {
			return readOperation(words.Slug(name.Name), node.Args...)
		}
	}
	return nil, errNotArithmetic
}

func readOperation(name string, operands ...ast.Expr) (*term, error) {
	t := &term{operate: operations[name], divides: name == "/"}
	if t.operate == nil {
		return nil, errNotArithmetic
	}
	for _, operand := range operands {
		read, err := readTerm(operand)
		if err != nil {
			return nil, err
		}
		t.operands = append(t.operands, read)
	}
	return t, nil
}

// String is the formula as it was typed.
func (f Formula) String() string { return f.text }

// IsZero reports a formula that was never given.
func (f Formula) IsZero() bool { return f.root == nil }

// UnmarshalText reads a formula from a file.
func (f *Formula) UnmarshalText(text []byte) (err error) {
	*f, err = ParseFormula(string(text))
	return err
}

// Spell writes the formula for a reader, with other words or figures in place of its names.
func (f Formula) Spell(word func(kit.Stat) string) string {
	text := strings.NewReplacer("*", "×", "-", "−").Replace(f.text)
	return formulaName.ReplaceAllStringFunc(text, func(name string) string {
		if operations[strings.ToLower(name)] != nil {
			return name
		}
		return word(kit.Stat(words.Slug(name)))
	})
}

// Value works the formula out from the numbers that it names.
func (f Formula) Value(number func(kit.Stat) float64) float64 {
	if f.IsZero() {
		return 0
	}
	value := f.root.value(number)
	// A half-made character has scores of 0, which a formula may divide by.
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return 0
	}
	// Thirds must not add up to a hair over a whole number, which would then round up.
	const fineness = 1e9
	return math.Round(min(max(value, -maxResult), maxResult)*fineness) / fineness
}

func (t *term) value(number func(kit.Stat) float64) float64 {
	switch {
	case t.operate != nil:
		return t.operate(t.operands[0].value(number), t.operands[1].value(number))
	case t.stat != "":
		return number(t.stat)
	}
	return t.constant
}

func (t *term) names() []kit.Stat {
	switch {
	case t == nil:
		return nil
	case t.operate != nil:
		return append(t.operands[0].names(), t.operands[1].names()...)
	case t.stat != "":
		return []kit.Stat{t.stat}
	}
	return nil
}

// validate refuses an unknown name, and a division that could be by zero.
func (f Formula) validate(known []kit.Stat) error {
	if f.IsZero() {
		return nil
	}
	for _, name := range f.root.names() {
		if _, err := words.Match("number called", string(name), known); err != nil {
			return err
		}
	}
	_, _, err := f.root.bounds()
	return err
}

// bounds are the least and the most that a term could come to.
func (t *term) bounds() (low, high float64, _ error) {
	switch {
	case t.stat.IsAttribute():
		return kit.MinScore, kit.MaxScore, nil
	case t.stat == Level:
		return 1, maxLevel, nil
	case t.stat != "":
		// Effects can take any other number anywhere.
		return -maxResult, maxResult, nil
	case t.operate == nil:
		return t.constant, t.constant, nil
	}
	a, b, err := t.operands[0].bounds()
	if err != nil {
		return 0, 0, err
	}
	c, d, err := t.operands[1].bounds()
	if err != nil {
		return 0, 0, err
	}
	if t.divides && c <= 0 && d >= 0 {
		return 0, 0, errors.New("it divides by something that can be zero; divide by max(1, …) instead")
	}
	corners := []float64{t.operate(a, c), t.operate(a, d), t.operate(b, c), t.operate(b, d)}
	return slices.Min(corners), slices.Max(corners), nil
}

// Names reports a stat that the formula reads.
func (f Formula) Names(stat kit.Stat) bool {
	return !f.IsZero() && slices.Contains(f.root.names(), stat)
}
