package dice

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"unbowed/rules/words"
)

// CheckFace refuses a face that the die lacks.
func CheckFace(face, sides int) error {
	if face < 1 || face > sides {
		return fmt.Errorf("a d%d has no face %s: it runs from 1 to %d", sides, words.Number(face), sides)
	}
	return nil
}

// ParseFace reads one typed face. Percentile dice show 100 as "00".
func ParseFace(text string) (int, error) {
	if strings.TrimSpace(text) == "00" {
		return 100, nil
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
