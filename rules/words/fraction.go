package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Fraction writes a number with as many of three decimal places as it needs: "12.125".
func Fraction(value float64) string {
	const thousandths = 1000
	// Adding 0 turns a negative zero into a plain one.
	text := strconv.FormatFloat(math.Round(value*thousandths)/thousandths+0, 'f', -1, 64)
	return strings.Replace(text, "-", "−", 1)
}

// ParseFraction reads a number such as "2", "0.5", "1,5" or "1½".
func ParseFraction(typed string) (float64, error) {
	text := strings.NewReplacer(",", ".", "½", ".5", "−", "-").Replace(strings.TrimSpace(typed))
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("%s is not a number such as 2 or 0.5", Quote(typed))
	}
	return value, nil
}
