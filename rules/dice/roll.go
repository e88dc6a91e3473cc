package dice

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// Result is an expression as it was rolled.
type Result struct {
	Total int
	// Working shows each face, in brackets if it did not count: "4d6kh3 [5, (1), 4, 4] + 1".
	Working string
	// Natural is the face of the d20, if exactly one counted.
	Natural int
	// Parts are what each term came to.
	Parts []Part
}

// Part is some of a total, under the label of its dice.
type Part struct {
	Label  string
	Amount int
}

// parts labels the values of the first terms. A plain number goes with the dice before it,
// so that all of "2d6+3 fire" and of "2d6 fire + 3" is fire.
func (e Expr) parts(values []int) []Part {
	parts := make([]Part, len(e.terms))
	for i, term := range e.terms {
		parts[i].Label = term.label
		for _, leaf := range term.leaves() {
			parts[i].Label = cmp.Or(parts[i].Label, leaf.label)
		}
		if plain := term.Sides == 0 && term.Bracket == nil && term.Product == nil; plain && i > 0 {
			parts[i].Label = cmp.Or(parts[i].Label, parts[i-1].Label)
			parts[i-1].Label = cmp.Or(parts[i-1].Label, parts[i].Label)
		}
		if i < len(values) {
			parts[i].Amount = values[i]
		}
	}
	return parts
}

// String writes the working, and the total if there was anything to add up.
func (r Result) String() string {
	if !strings.ContainsAny(r.Working, ",+") && strings.Count(r.Working, " ") <= 1 && r.Total > 0 {
		return r.Working
	}
	return r.Working + " = " + words.Number(r.Total)
}

// Roll gives one total, rolling from left to right. A die that is rerolled or
// explodes is followed at once by its next.
func (e Expr) Roll(source Source) (Result, error) {
	r := roller{source: source}
	total, working, values := r.sum(e)
	if r.failure != nil {
		return Result{}, r.failure
	}
	result := Result{Total: total, Working: working, Parts: e.parts(values)}
	if e.comment != "" {
		result.Working = e.comment + ": " + working
	}
	if len(r.d20s) == 1 {
		result.Natural = r.d20s[0]
	}
	return result, nil
}

// RollEach gives a result for each of the expression's Times.
func (e Expr) RollEach(source Source) ([]Result, error) {
	results := make([]Result, e.Times())
	for i := range results {
		var err error
		results[i], err = e.Roll(source)
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

// roller is a roll under way.
type roller struct {
	source Source
	// d20s holds the faces of those that counted.
	d20s []int
	// failure is the first die that could not be rolled, which voids the roll.
	failure error
}

func (r *roller) sum(e Expr) (total int, working string, values []int) {
	for i, term := range e.terms {
		value, shown := r.term(term)
		total += term.Sign * value
		values = append(values, term.Sign*value)
		switch {
		case i == 0:
			working = term.minus() + shown
		case term.Sign > 0:
			working += " + " + shown
		default:
			working += " − " + shown
		}
	}
	return total, working, values
}

// term leaves the sign to its caller.
func (r *roller) term(t Term) (value int, working string) {
	switch {
	case t.Bracket != nil:
		value, working, _ = r.sum(*t.Bracket)
		working = "(" + working + ")"
	case t.Product != nil:
		value, working = r.product(*t.Product)
	case t.Sides == 0:
		value, working = t.Count, t.unlabelled()
	default:
		value, working = r.dice(t)
	}
	return value, strings.TrimSpace(working + " " + t.label)
}

func (r *roller) product(p Product) (value int, working string) {
	left, leftShown := r.term(p.Left)
	right, rightShown := r.term(p.Right)
	return p.Of(left, p.Right.Sign*right), leftShown + " " + p.symbol() + " " + p.Right.minus() + rightShown
}

// landed is one die of a term, after its rerolls and explosions.
type landed struct {
	rerolled []int
	faces    []string
	value    int
	counts   bool
}

func (r *roller) dice(t Term) (value int, working string) {
	all := make([]*landed, t.Count)
	for i := range all {
		sound := r.failure == nil
		all[i] = r.die(t)
		if sound {
			r.failure = WithMore(r.failure, t.Count-i-1)
		}
	}
	best := slices.Clone(all)
	slices.SortStableFunc(best, func(a, b *landed) int {
		if t.KeepLowest {
			return a.value - b.value
		}
		return b.value - a.value
	})
	for _, die := range best[:t.Keep] {
		die.counts = true
	}
	var shown []string
	for _, die := range all {
		shown = append(shown, die.shown()...)
		if !die.counts {
			continue
		}
		if t.Digits {
			value *= 10
		}
		value += die.value
		if t.Sides == 20 {
			r.d20s = append(r.d20s, min(die.value, 20))
		}
	}
	return value, t.unlabelled() + words.When(t.Reroll > 1, " (rerolls "+words.Number(t.Reroll)+" or less)") + " [" + strings.Join(shown, ", ") + "]"
}

func (d *landed) shown() (texts []string) {
	for _, face := range d.rerolled {
		texts = append(texts, "("+words.Number(face)+")")
	}
	faces := strings.Join(d.faces, "+")
	if !d.counts {
		faces = "(" + faces + ")"
	}
	return append(texts, faces)
}

func (r *roller) die(t Term) *landed {
	die := &landed{}
	for range MaxExplosions + 1 {
		face := r.face(t)
		for again := t.Reroll > 0; again && face <= t.Reroll; again = !t.Once {
			die.rerolled = append(die.rerolled, face)
			face = r.face(t)
		}
		die.value += face
		die.faces = append(die.faces, words.Number(face))
		if !t.Explodes || face < t.Sides {
			break
		}
	}
	return die
}

// face gives one that stands after a failure, so that no caller need look for one.
func (r *roller) face(t Term) (face int) {
	if r.failure == nil {
		face, r.failure = r.source.Roll(t.Sides)
	}
	switch {
	case r.failure != nil:
		return t.Reroll + 1
	case t.Sides == Fudge:
		// This leaves −1, 0 and 1 alone, and is fair to a source that knows only numbered dice.
		return (face+1)%3 - 1
	}
	return face
}
