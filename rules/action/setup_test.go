package action_test

import (
	"errors"
	"reflect"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// seat is one character in play, with the entries of its latest action.
type seat struct {
	sheet.Sheet
	t       *testing.T
	rs      *ruleset.Ruleset
	entries []journal.Entry
}

func sit(t *testing.T, d creation.Draft, switches string) *seat {
	t.Helper()
	rs := pregen.Rules(t, switches)
	return &seat{t: t, rs: rs, Sheet: sheet.Derive(rs, pregen.Finish(t, rs, d))}
}

// level3 has 18 hit points, 33 spirit points and 4 Valor.
func level3(traits ...ruleset.TraitID) creation.Draft {
	d := pregen.Paladin(traits...)
	d.Level = 3
	return d
}

func paladin(t *testing.T, traits ...ruleset.TraitID) *seat {
	t.Helper()
	return sit(t, level3(traits...), "")
}

// construct has 3 structural points and 3 Valor.
func construct(t *testing.T, kind character.Construct) *seat {
	t.Helper()
	d := level3()
	d.Race, d.Construct = "construct", kind
	return sit(t, d, "")
}

func npc(t *testing.T) *seat {
	t.Helper()
	d := level3()
	d.Valor = character.NoValor
	return sit(t, d, "")
}

// do takes an action that must use all the faces. Any further die waits.
func (s *seat) do(a action.Action, faces ...int) *seat {
	s.t.Helper()
	script := pregen.Dice(faces...)
	outcome, err := action.Apply(s.rs, s.Character, a, script)
	s.Sheet, s.entries = sheet.Derive(s.rs, outcome.Character), outcome.Entries
	if err == nil {
		err = errors.Join(script.Finish(), s.Character.Validate(s.rs), s.Validate())
	}
	if err != nil {
		s.t.Fatalf("%#v with %v: %v", a, faces, err)
	}
	return s
}

func (s *seat) hit(amount int) *seat {
	s.t.Helper()
	return s.do(action.Damage{Amount: amount})
}

func (s *seat) maim(faces ...int) *seat {
	s.t.Helper()
	return s.do(action.Maim{}, faces...)
}

func (s *seat) refuses(a action.Action, cause action.Cause) {
	s.t.Helper()
	_, applied := action.Apply(s.rs, s.Character, a, dice.Seeded(1))
	for _, err := range []error{action.Check(s.rs, s.Sheet, a), applied} {
		if refusal, _ := errors.AsType[action.Refusal](err); refusal.Cause != cause || refusal.Reason == "" {
			s.t.Errorf("%#v gave cause %d (%v), want %d", a, refusal.Cause, err, cause)
		}
	}
}

// asks checks the open question and the words that answer it; "" is no question.
func (s *seat) asks(kind action.QuestionKind, answers ...string) *seat {
	s.t.Helper()
	question := action.Ask(s.rs, s.Sheet)
	var offered []string
	for _, answer := range question.Answers {
		offered = append(offered, answer.Word)
	}
	equal(s.t, "question", question.Kind, kind)
	equal(s.t, "answers", offered, answers)
	return s
}

func (s *seat) awaits(sides int) *seat {
	s.t.Helper()
	equal(s.t, "awaited die", action.Ask(s.rs, s.Sheet).Die, dice.Die{Sides: sides})
	return s
}

func (s *seat) hasBody(current, maximum int) *seat {
	s.t.Helper()
	equal(s.t, s.Body.Name(), [2]int{s.Body.Current, s.Body.Max.Total()}, [2]int{current, maximum})
	return s
}

func (s *seat) hasSpirit(current, maximum int) *seat {
	s.t.Helper()
	equal(s.t, "spirit points", [2]int{s.Spirit.Current, s.Spirit.Max.Total()}, [2]int{current, maximum})
	return s
}

func (s *seat) hasValor(current, maximum int) *seat {
	s.t.Helper()
	equal(s.t, "Valor", [2]int{s.Character.Valor.Points, s.MaxValor.Total()}, [2]int{current, maximum})
	return s
}

func (s *seat) hasInjuries(names ...string) *seat {
	s.t.Helper()
	var got []string
	for _, injury := range s.Injuries {
		got = append(got, injury.Name)
	}
	equal(s.t, "injuries", got, names)
	return s
}

func (s *seat) attacksAt(modifier int) *seat {
	s.t.Helper()
	equal(s.t, "attacks", s.Attack.Total(), modifier)
	return s
}

func (s *seat) scores(attribute kit.Attribute, score int) *seat {
	s.t.Helper()
	equal(s.t, attribute.Name(), s.Score(attribute), score)
	return s
}

func (s *seat) is(status sheet.Status) *seat {
	s.t.Helper()
	equal(s.t, "status", s.Status, status)
	return s
}

// logs checks the title of the latest entry.
func (s *seat) logs(title string) *seat {
	s.t.Helper()
	equal(s.t, "latest entry", s.entries[len(s.entries)-1].Title, title)
	return s
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
