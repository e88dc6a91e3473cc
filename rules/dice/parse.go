package dice

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"unbowed/rules/words"
)

// ErrNotDice marks text that is no dice expression at all, as opposed to one
// that breaks a limit.
var ErrNotDice = errors.New("is not a dice expression such as 2d6+1, d%, 4d6kh3 or 3d6r1")

const commandPattern = `(?:[/!.](?:roll|r) ?|roll )`

var (
	dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-")

	command     = token(commandPattern)
	opensAsDice = token(`(?:[/!](?:roll|r) |(?:roll |\[\[ ?(?:/r(?:oll)? )?)?(?:\d+ ?[x#*×] ?)?[( ]*\d*[dw](?:\d|%|f\b))`)
	repeat      = token(`(\d+) ?([x#]) ?`)
	plusOrMinus = token(` ?([+-])`)
	minus       = token(` ?-`)
	times       = token(` ?(?:([*×/÷])|x( ?[\d(-]|[dw]\d| |$))`)
	opening     = token(` ?\(`)
	closing     = token(` ?\)`)
	digits      = token(` ?(\d{1,3}(?:,\d{3})+\b|\d+)`)
	tag         = token(` ?\[([^\[\]]*)\]`)
	bareLabel   = token(` (\pL(?:[^\d+*/×÷#()\[\]-]|-\pL)*)`)
	comment     = token(` ?#(.*)`)
)

func token(pattern string) words.Pattern { return words.NewPattern(`(?i)^` + pattern) }

// Parse reads an expression that has one total. docs/dice.md has the grammar.
func Parse(text string) (Expr, error) { return typedParser(text).single() }

// ParseAmount reads damage or healing, where a plain number can have a label too: "9 fire".
func ParseAmount(text string) (Expr, error) {
	p := typedParser(text)
	p.amount = true
	return p.single()
}

// ParseRepeated also reads a call for several totals, such as 6x4d6kh3.
func ParseRepeated(text string) (Expr, error) { return typedParser(text).repeated() }

func (p *parser) single() (Expr, error) {
	expr, err := p.repeated()
	if expr.Times() > 1 {
		return Expr{}, fmt.Errorf("%s gives %d separate totals, and one is needed here; to multiply, use *", words.Quote(p.typed), expr.Times())
	}
	return expr, err
}

func (p *parser) repeated() (Expr, error) {
	expr, err := p.whole()
	if err == nil {
		err = expr.checkCounts()
	}
	if err != nil {
		return Expr{}, err
	}
	return expr, nil
}

// Intended reports text that starts as dice do, whether or not the rest can be read.
func Intended(text string) bool { return opensAsDice().MatchString(strings.TrimSpace(text)) }

// parser reads the rest of a text, from left to right.
type parser struct {
	typed, text, rest string
	terms, nesting    int
	sawDice, amount   bool
	// stored marks the text of a file, where any word is a label, so that it means what it always has.
	stored bool
}

func typedParser(typed string) *parser {
	text := inSigns(unwrapped(typed))
	return &parser{typed: typed, text: text, rest: text}
}

func storedParser(stored string) *parser {
	text := unwrapped(stored)
	return &parser{typed: stored, text: text, rest: text, stored: true}
}

// unwrapped takes off what chat programs put around dice.
func unwrapped(typed string) string {
	text := strings.Join(strings.Fields(dashes.Replace(typed)), " ")
	text = command().ReplaceAllString(text, "")
	if strings.HasPrefix(text, "[[") && strings.HasSuffix(text, "]]") {
		text = command().ReplaceAllString(strings.TrimSpace(text[2:len(text)-2]), "")
	}
	return text
}

// take passes over a token and gives its groups, or nil if something else comes next.
func (p *parser) take(token words.Pattern) []string {
	match := token().FindStringSubmatch(p.rest)
	if match != nil {
		p.rest = p.rest[len(match[0]):]
	}
	return match
}

// mistake says where reading stopped, and why.
func (p *parser) mistake(why string) error {
	where := "at the start"
	read := []rune(strings.TrimSpace(p.text[:len(p.text)-len(p.rest)]))
	if len(read) > 0 {
		where = "after " + words.Quote(string(read[max(0, len(read)-20):]))
	}
	return fmt.Errorf("%s %w: %s, %s", words.Quote(p.typed), ErrNotDice, where, why)
}

func (p *parser) whole() (Expr, error) {
	repeated := p.take(repeat)
	expr, err := p.sum()
	if repeated != nil && err == nil && !p.sawDice {
		// With no dice to repeat, 2x3 is a product.
		p.rest, p.terms, repeated = p.text, 0, nil
		expr, err = p.sum()
	}
	if err != nil {
		return Expr{}, err
	}
	if repeated != nil {
		expr.repeats = number(repeated[1])
		if expr.repeats < 1 || expr.repeats > maxRepeats {
			return Expr{}, fmt.Errorf("a roll is repeated from 1 to %d times", maxRepeats)
		}
	}
	if p.sawDice {
		expr.comment, err = p.label(comment)
	}
	if err == nil && p.rest != "" {
		err = p.mistake(words.Quote(strings.TrimSpace(p.rest)) + " cannot be read")
	}
	return expr, err
}

func (p *parser) sum() (expr Expr, _ error) {
	for {
		operator := p.take(plusOrMinus)
		if operator == nil && !expr.IsZero() {
			return expr, expr.bounds().check()
		}
		sign := p.sign()
		if operator != nil && operator[1] == "-" {
			sign = -sign
		}
		term, err := p.product()
		if err != nil {
			return Expr{}, err
		}
		term.Sign = sign
		expr.terms = append(expr.terms, term)
	}
}

func (p *parser) sign() int {
	if p.take(minus) != nil {
		return -1
	}
	return 1
}

func (p *parser) product() (Term, error) {
	left, err := p.labelled()
	for err == nil {
		operator := p.take(times)
		if operator == nil {
			break
		}
		// What follows an x was only looked at, to tell it from a label.
		p.rest = p.text[len(p.text)-len(p.rest)-len(operator[2]):]
		product := Product{Left: left, Divides: operator[1] == "/" || operator[1] == "÷"}
		sign := p.sign()
		product.Right, err = p.labelled()
		product.Right.Sign = sign
		if err == nil {
			err = product.check()
		}
		left = Term{Sign: 1, Product: &product}
	}
	return left, err
}

func (p *parser) labelled() (Term, error) {
	term, err := p.atom()
	if err != nil {
		return Term{}, err
	}
	term.Sign = 1
	term.label, err = p.label(tag)
	if term.label == "" && err == nil && (p.sawDice || p.amount) && !times().MatchString(p.rest) {
		term.label, err = p.label(bareLabel)
	}
	return term, err
}

func (p *parser) label(token words.Pattern) (string, error) {
	match := token().FindStringSubmatch(p.rest)
	if match == nil {
		return "", nil
	}
	if err := p.checkLabel(match[1], token() == tag()); err != nil && token() != comment() {
		return "", err
	}
	p.rest = p.rest[len(match[0]):]
	if utf8.RuneCountInString(match[1]) > maxLabel {
		return "", fmt.Errorf("a label has at most %d characters", maxLabel)
	}
	return words.OneLine(match[1]), nil
}

func (p *parser) atom() (Term, error) {
	if p.take(opening) != nil {
		return p.bracket()
	}
	p.terms++
	if p.terms > maxTerms {
		return Term{}, fmt.Errorf("a dice expression has at most %d terms", maxTerms)
	}
	if match := p.take(likeDice); match != nil {
		return p.dice(match[1], match[2])
	}
	match := p.take(digits)
	if match == nil {
		return Term{}, p.mistake("a number or dice must come")
	}
	if number(match[1]) > maxNumber {
		return Term{}, errors.New("a number in a dice expression is at most 1,000,000")
	}
	return Term{Count: number(match[1])}, nil
}

func (p *parser) bracket() (Term, error) {
	p.nesting++
	if p.nesting > maxNesting {
		return Term{}, fmt.Errorf("brackets nest at most %d deep", maxNesting)
	}
	inner, err := p.sum()
	if err == nil && p.take(closing) == nil {
		err = p.mistake("a bracket must close")
	}
	p.nesting--
	return Term{Bracket: &inner}, err
}

// number reads digits; none mean 1, and too many mean more than any limit.
func number(digits string) int {
	n, err := strconv.ParseInt(cmp.Or(strings.ReplaceAll(digits, ",", ""), "1"), 10, 30)
	if err != nil {
		return maxNumber + 1
	}
	return int(n)
}
