package kit

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Pounds writes a weight: "71.5 lb".
func Pounds(weight float64) string { return WeightFigure(weight) + " lb" }

// PoundsOf writes a load against a capacity, if there is one: "84 of 250 lb".
func PoundsOf(load, capacity float64) string {
	return WeightFigure(load) + words.When(capacity > 0, " of "+WeightFigure(capacity)) + " lb"
}

// WeightFigure is Pounds without its unit.
func WeightFigure(weight float64) string {
	return strconv.FormatFloat(math.Round(weight*1000)/1000, 'f', -1, 64)
}

// A comma before exactly three digits could be a decimal mark or stand between thousands.
var decimalComma = regexp.MustCompile(`,(\d\d?)$`)

// ParsePounds reads "2", "0.5 lb" or "0,5".
func ParsePounds(typed string) (float64, error) {
	number := strings.ToLower(strings.TrimSpace(typed))
	number = strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(number, "lbs"), "lb"))
	pounds, err := strconv.ParseFloat(decimalComma.ReplaceAllString(number, ".$1"), 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a number of pounds, such as 2 or 0.5", words.Quote(typed))
	}
	return pounds, ValidatePounds("weight", pounds)
}

// ValidatePounds refuses a weight that is below nothing, or beyond lifting.
func ValidatePounds(key string, pounds float64) error {
	const heaviest = 99_999
	return valid.Need(pounds >= 0 && pounds <= heaviest, key, "a "+key+" must be from 0 to 99999 lb")
}
