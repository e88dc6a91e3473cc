package words

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
	"\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ")

// Visible prepares stored text for display: one kind of line break, and none
// of the invisible characters that word processors leave behind.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		invisible := unicode.IsControl(r) || r == '\u00ad' || r == '\u200b' || r == '\ufeff'
		if invisible && r != '\n' {
			return -1
		}
		return r
	}, lineBreaks.Replace(text))
}

// OneLine is Visible for text that must not break.
func OneLine(text string) string {
	return strings.Join(strings.Fields(Visible(text)), " ")
}

// Shorten cuts text to a number of characters, for quoting it in a message.
func Shorten(text string, most int) string {
	runes := []rune(OneLine(text))
	if len(runes) <= most {
		return string(runes)
	}
	return string(runes[:most]) + "…"
}

// Quote shows what the player typed inside a message.
func Quote(text string) string {
	return "“" + Shorten(text, 40) + "”"
}

var inThousands = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(,\d{3})+$`)

// ParseNumber reads a whole number as people type it, real minus sign included.
func ParseNumber(text string) (int, error) {
	text = strings.TrimSpace(text)
	digits := strings.Replace(text, "−", "-", 1)
	if inThousands.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	n, err := strconv.ParseInt(digits, 10, 32)
	switch {
	case text == "":
		return 0, errors.New("type a number first")
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%s is too large a number", Quote(text))
	case err != nil:
		return 0, fmt.Errorf("%s is not a whole number", Quote(text))
	}
	return int(n), nil
}

// ParseNumbers reads whole numbers with commas or spaces between them.
func ParseNumbers(text string) (numbers []int, _ error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		n, err := ParseNumber(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// When is the text if something holds, and else empty.
func When(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// Joined leaves out the texts that are empty.
func Joined(between string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), between)
}
