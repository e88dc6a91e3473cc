package direction

import (
	"strings"

	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/text/unicode/bidi"
)

// ForScreen rewrites a line for Fyne, which shapes a right-to-left word correctly but draws
// the pieces of a line from the left in the order that they come. Each is put in its place and fenced with marks.
func ForScreen(line string) string {
	if !strings.ContainsFunc(line, rightToLeft) {
		return line
	}
	pieces := piecesOf([]rune(line))
	Reorder(pieces, func(p piece) Level { return p.level })
	var out strings.Builder
	for _, p := range pieces {
		out.WriteRune(forwardMark)
		out.WriteString(string(p.chars))
	}
	return out.String()
}

// piece is a right-to-left word, a sign between such words, or a stretch that runs left to right.
type piece struct {
	chars []rune
	level Level
}

func piecesOf(chars []rune) (pieces []piece) {
	levels := Levels(chars)
	for i, char := range chars {
		joins := i > 0 && levels[i] == levels[i-1]
		if levels[i].Backward() {
			joins = joins && inWord(char) && inWord(chars[i-1])
			char, _ = unicodedata.LookupMirrorChar(char)
		}
		if !joins {
			pieces = append(pieces, piece{level: levels[i]})
		}
		last := &pieces[len(pieces)-1]
		last.chars = append(last.chars, char)
	}
	return pieces
}

// inWord includes vowel points and the unseen joiners.
func inWord(char rune) bool {
	return rightToLeft(char) || classOf(char) == bidi.NSM || classOf(char) == bidi.BN
}
