package solo

import (
	"fmt"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// OracleDie answers every question.
const OracleDie = 20

// Likelihood is how likely the player thinks a yes.
type Likelihood string

// The likelihoods.
const (
	Remote   Likelihood = "remote"
	Doubtful Likelihood = "doubtful"
	Even     Likelihood = "even"
	Likely   Likelihood = "likely"
	Expected Likelihood = "expected"
)

// Likelihoods runs from the least likely to the most.
func Likelihoods() []Likelihood { return []Likelihood{Remote, Doubtful, Even, Likely, Expected} }

// Answer is what the oracle says.
type Answer string

// The answers.
const (
	NoAnd  Answer = "No, and…"
	No     Answer = "No"
	NoBut  Answer = "No, but…"
	YesBut Answer = "Yes, but…"
	Yes    Answer = "Yes"
	YesAnd Answer = "Yes, and…"
)

// Answers runs from the lowest faces to the highest.
func Answers() []Answer { return []Answer{NoAnd, No, NoBut, YesBut, Yes, YesAnd} }

// meaning says how to read an "and" or a "but".
func (a Answer) meaning() string {
	return map[Answer]string{
		NoAnd: "It goes further than you asked", NoBut: "Something softens it", YesBut: "There is a catch", YesAnd: "It goes further than you asked",
	}[a]
}

// shares is the oracle: how many faces each answer has. None has none, so that any question can surprise.
var shares = map[Likelihood][6]int{
	Remote:   {4, 10, 3, 1, 1, 1},
	Doubtful: {3, 7, 3, 3, 3, 1},
	Even:     {2, 5, 3, 3, 5, 2},
	Likely:   {1, 3, 3, 3, 7, 3},
	Expected: {1, 1, 1, 3, 10, 4},
}

// Faces are those of the oracle's die that give an answer.
func (l Likelihood) Faces(answer Answer) ruleset.Range {
	var faces ruleset.Range
	for i, each := range Answers() {
		faces = ruleset.Range{Low: faces.High + 1, High: faces.High + shares[l][i]}
		if each == answer {
			break
		}
	}
	return faces
}

// Chance is the exact chance of an answer.
func (l Likelihood) Chance(answer Answer) float64 { return l.Faces(answer).Chance(OracleDie) }

// YesChance is the exact chance of a yes of any kind.
func (l Likelihood) YesChance() float64 {
	return ruleset.Range{Low: l.Faces(YesBut).Low, High: OracleDie}.Chance(OracleDie)
}

// Answer reads a face of the oracle's die.
func (l Likelihood) Answer(face int) Answer {
	answers := Answers()
	return answers[slices.IndexFunc(answers, func(a Answer) bool { return face <= l.Faces(a).High })]
}

// Ask puts a yes-or-no question to the oracle. The question need not be written down.
type Ask struct {
	Question   string     `json:"question"`
	Likelihood Likelihood `json:"likelihood"`
}

func (m Ask) check(Game) error {
	if _, known := shares[m.Likelihood]; !known {
		return fmt.Errorf("there is no likelihood %s", words.Quote(string(m.Likelihood)))
	}
	return checkOptional("question", m.Question)
}

func (m Ask) apply(t *turn) {
	die := dice.Die{Sides: OracleDie, Face: t.roll(OracleDie)}
	answer := m.Likelihood.Answer(die.Face)
	title, working := string(answer), t.working()
	if question := words.OneLine(m.Question); question != "" {
		title = question + " — " + title
	}
	twisted := t.twistFaces() > 0 && t.roll(TwistDie) <= t.twistFaces()
	t.log(journal.Omen, title, answer.meaning())
	*t.lastEntry() = t.lastEntry().With(journal.Figure{Text: fmt.Sprintf("Oracle, %s: %s", m.Likelihood, working), Die: die})
	t.lastEntry().Typed = m.Question
	t.Calm++
	if twisted {
		t.twist()
	}
}
