// Package words writes numbers and names the same way in the window, on the
// sheet and on the command line.
package words

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Number writes n with a real minus sign.
func Number(n int) string {
	return strings.Replace(strconv.Itoa(n), "-", "−", 1)
}

// Signed writes a modifier: +2, −1 or +0.
func Signed(n int) string {
	if n < 0 {
		return Number(n)
	}
	return "+" + Number(n)
}

// Term writes n as a later term of a sum: " + 2" or " − 1".
func Term(n int) string {
	if n < 0 {
		return " − " + Number(-n)
	}
	return " + " + Number(n)
}

// Change writes a value before and after: "8 → −4".
func Change(before, after int) string {
	return Number(before) + " → " + Number(after)
}

// Count writes a number with its noun: "1 day", "3 days".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Numbers writes a list of numbers: "4, 2, 1".
func Numbers(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = Number(n)
	}
	return strings.Join(texts, ", ")
}

// Percent writes a chance from 0 to 1, never rounding it to never or always.
func Percent(chance float64) string {
	const noise = 1e-12
	percent := chance * 100
	switch {
	case chance > noise && percent < 0.05:
		return "<0.1%"
	case chance < 1-noise && percent >= 99.95:
		return ">99.9%"
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", percent), ".0") + "%"
}

// List joins items as a sentence would: "a, b or c".
func List[S ~string](items []S, conjunction string) string {
	var out strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			out.WriteString(" " + conjunction + " ")
		default:
			out.WriteString(", ")
		}
		out.WriteString(string(item))
	}
	return out.String()
}

// Capital raises the first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError || startsWithDie(text) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// startsWithDie reports such a text as "d6 damage". A die is never written with a capital.
var startsWithDie = regexp.MustCompile(`^d\d`).MatchString

// Sentence turns an error into a sentence for the player.
func Sentence(err error) string {
	text := err.Error()
	// A message may open with a file name, whose letter case matters.
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, `./\`) {
		text = Capital(text)
	}
	if strings.HasSuffix(text, "?") || strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}

// Day names the day of a time, as briefly as it can be told from now.
func Day(at, now time.Time) string {
	switch at = at.In(now.Location()); {
	case at.Year() != now.Year():
		return at.Format("2 January 2006")
	case at.YearDay() != now.YearDay():
		return at.Format("2 January")
	}
	return "Today"
}
