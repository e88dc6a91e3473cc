// Package dice rolls dice from a source that the caller passes in: random,
// seeded, or typed from the real dice on the table.
package dice

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"unbowed/rules/words"
)

// Die is one die as it landed.
type Die struct {
	Sides int `json:"d"`
	Face  int `json:"face"`
}

// String writes the die as the journal does: "d20 [9]".
func (d Die) String() string {
	return fmt.Sprintf("%s [%s]", Name(d.Sides), words.Number(d.Face))
}

// Source gives the face of the next die.
type Source interface {
	Roll(sides int) (int, error)
}

type seeded struct{ random *rand.Rand }

// Seeded rolls at random, and the same way for the same seed.
func Seeded(seed uint64) Source {
	return seeded{rand.New(rand.NewPCG(seed, 0))}
}

func (s seeded) Roll(sides int) (int, error) {
	if sides == Fudge {
		return s.random.IntN(3) - 1, nil
	}
	return s.random.IntN(sides) + 1, nil
}

// WaitingError means that a die must be rolled by hand before play goes on.
type WaitingError struct {
	Sides int
	// More counts the dice like it that are thrown with it.
	More int
}

// WithMore tells a WaitingError of those dice. Any other error stays as it is.
func WithMore(err error, more int) error {
	if waiting, waits := errors.AsType[WaitingError](err); waits {
		return WaitingError{waiting.Sides, more}
	}
	return err
}

func (e WaitingError) Error() string {
	return fmt.Sprintf("a %s is still to be rolled", Name(e.Sides))
}

// ByHand never rolls: it asks for every die with a WaitingError.
type ByHand struct{}

// Roll asks for the die.
func (ByHand) Roll(sides int) (int, error) {
	return 0, WaitingError{Sides: sides}
}

// Called asks for the players' dice as ByHand does, and has a source for those of the foes.
type Called struct {
	ByHand
	Foes Source
}

// ForFoes is the source as it serves a die that no player rolls.
func ForFoes(source Source) Source {
	switch s := source.(type) {
	case Called:
		return s.Foes
	case *Script:
		return foesScript{s}
	}
	return source
}

// foesScript keeps the foes' dice in their place among a script's others.
type foesScript struct{ script *Script }

func (f foesScript) Roll(sides int) (int, error) { return f.script.roll(sides, ForFoes(f.script.then)) }

// Script gives known faces first, then those of another source, and keeps
// every die that it gave.
type Script struct {
	faces  []int
	then   Source
	rolled []Die
	totals []Total
	// takesTotal marks the next die as the first of a roll that a total could answer.
	takesTotal bool
}

// Scripted starts a Script.
func Scripted(faces []int, then Source) *Script {
	return &Script{faces: faces, then: then}
}

// Roll gives the next face, and refuses one that the die lacks.
func (s *Script) Roll(sides int) (int, error) { return s.roll(sides, s.then) }

func (s *Script) roll(sides int, then Source) (face int, err error) {
	if s.totalIsNext() {
		return 0, errNeedsFace
	}
	if len(s.faces) == 0 {
		face, err = then.Roll(sides)
	} else {
		face, s.faces = Typed(s.faces[0], sides), s.faces[1:]
		err = CheckFace(face, sides)
	}
	if err != nil {
		return 0, err
	}
	s.rolled, s.takesTotal = append(s.rolled, Die{sides, face}), false
	return face, nil
}

// Rolled lists the dice given so far.
func (s *Script) Rolled() []Die {
	return s.rolled
}

// Finish refuses known faces that no roll asked for.
func (s *Script) Finish() error {
	if len(s.faces) > 0 {
		return fmt.Errorf("the face %d is left over: no roll asked for it", s.faces[0])
	}
	return nil
}
