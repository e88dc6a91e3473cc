package journal

import "unbowed/rules/words"

// Purpose is what a total was rolled for.
type Purpose string

// The purposes.
const (
	ToHit     Purpose = "attack"
	ToPass    Purpose = "test"
	ForDamage Purpose = "damage"
)

// Outcome is how a roll came out against its target.
type Outcome string

// The outcomes.
const (
	Passed Outcome = "passed"
	Failed Outcome = "failed"
)

// The faces of a d20 that are news in themselves.
const (
	Natural1  = 1
	Natural20 = 20
)

// Natural keeps a face of a d20 only if it is one of those.
func Natural(face int) int {
	if face == Natural1 || face == Natural20 {
		return face
	}
	return 0
}

// Fate is what an entry tells of a foe, in a word or two: "Orc 2", "Failed", "Slain". The players are not told it.
type Fate struct {
	Whom   string `json:"whom"`
	How    string `json:"how,omitempty"`
	What   string `json:"what,omitempty"`
	Helped bool   `json:"helped,omitempty"`
}

// Result is a roll as a player would say it aloud.
type Result struct {
	// Headline is "22 to hit, 11 damage". It is empty where the entry's title says it best.
	For, Headline string
	Outcome       Outcome
	Natural       int
}

// Result is made from the figures of one's own roll. For any other entry it is empty.
func (e Entry) Result() (r Result) {
	if e.Kind != RollKind || len(e.Figures) == 0 {
		return r
	}
	rolled := e.Figures[0]
	r = Result{For: rolled.For, Outcome: rolled.Outcome, Natural: rolled.Natural}
	total := words.Number(rolled.Total)
	switch {
	case rolled.Roll == ToPass:
		r.Headline = words.Capital(string(rolled.Outcome)) + " with " + total
	case rolled.Roll == ToHit && rolled.Outcome == Failed:
		r.Headline = "Missed with " + total
	case rolled.Roll == ToHit:
		r.Headline = total + " to hit"
	}
	for _, figure := range e.Figures {
		if figure.Roll == ForDamage {
			r.Headline += ", " + words.Number(figure.Total) + " damage"
		}
	}
	return r
}
