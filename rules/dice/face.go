package dice

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"unbowed/rules/words"
)

// Fudge stands for the sides of a die that shows −1, 0 or +1. No numbered die has so many.
const Fudge = 1002

// Name writes a die by its sides: "d20" or "dF".
func Name(sides int) string {
	if sides == Fudge {
		return "dF"
	}
	return fmt.Sprintf("d%d", sides)
}

// Typed is the face that a typed number stands for: a d10 shows its 10 as 0.
func Typed(face, sides int) int {
	if face == 0 && sides == 10 {
		return 10
	}
	return face
}

// CheckFace refuses a face that the die lacks.
func CheckFace(face, sides int) error {
	if sides == Fudge && (face < -1 || face > 1) {
		return fmt.Errorf("a Fudge die has no face %s: it shows −, 0 or +", words.Number(face))
	}
	if sides != Fudge && (face < 1 || face > sides) {
		return fmt.Errorf("a d%d has no face %s: it runs from 1 to %d", sides, words.Number(face), sides)
	}
	return nil
}

// ParseFace reads one typed face. Percentile dice show 100 as "00", and Fudge dice show signs.
func ParseFace(text string) (int, error) {
	switch dashes.Replace(strings.TrimSpace(text)) {
	case "00":
		return 100, nil
	case "+":
		return 1, nil
	case "-":
		return -1, nil
	}
	return words.ParseNumber(text)
}

// ParseFaces reads typed faces, with commas or spaces between them.
func ParseFaces(text string) ([]int, error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(fields) == 0 {
		return nil, errors.New("type the number that the die shows")
	}
	faces := make([]int, len(fields))
	for i, field := range fields {
		var err error
		if faces[i], err = ParseFace(field); err != nil {
			return nil, err
		}
	}
	return faces, nil
}

// Faces lists what the dice show.
func Faces(rolled []Die) []int {
	faces := make([]int, len(rolled))
	for i, die := range rolled {
		faces[i] = die.Face
	}
	return faces
}
