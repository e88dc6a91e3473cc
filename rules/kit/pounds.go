package kit

import (
	"cmp"
	"fmt"
	"math"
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

var (
	// A comma before exactly three digits could be a decimal mark or stand between thousands.
	decimalComma = words.NewPattern(`,(\d\d?)$`)
	typedWeight  = words.NewPattern(`^(.*?)(?:/([1-9]\d?))? ?(?:(lb|pound|kg|kilo|oz|ounce)s?\.?)?$`)
	quarters     = strings.NewReplacer("¼", ".25", "½", ".5", "¾", ".75")
	poundsIn     = map[string]float64{"kg": 2.205, "kilo": 2.205, "oz": 1.0 / 16, "ounce": 1.0 / 16}
)

// ParsePounds reads "2", "0.5 lb", "0,5" or "1/2", and converts "25 kg" or "4 oz".
func ParsePounds(typed string) (float64, error) {
	match := typedWeight().FindStringSubmatch(quarters.Replace(strings.ToLower(words.OneLine(typed))))
	count, badCount := strconv.ParseFloat(decimalComma().ReplaceAllString(match[1], ".$1"), 64)
	parts, badParts := strconv.ParseFloat(cmp.Or(match[2], "1"), 64)
	if badCount != nil || badParts != nil {
		return 0, fmt.Errorf("%s is not a number of pounds, such as 2 or 0.5", words.Quote(typed))
	}
	pounds := count / parts * cmp.Or(poundsIn[match[3]], 1)
	return pounds, ValidatePounds("weight", pounds)
}

// ValidatePounds refuses a weight that is below nothing, or beyond lifting.
func ValidatePounds(key string, pounds float64) error {
	const heaviest = 99_999
	return valid.Need(pounds >= 0 && pounds <= heaviest, key, "a "+key+" must be from 0 to 99999 lb")
}
