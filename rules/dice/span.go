package dice

import (
	"fmt"
	"slices"
	"strings"
)

var (
	// span is "2-16" as older books write damage. A "2-1d4" is a subtraction.
	span       = token(`(\d{1,4}) ?(?:-|to) ?(\d{1,4})($|[ +\[].*)`)
	usualSides = []int{4, 6, 8, 10, 12, 20, 100}
)

// ParseDamage is Parse for a foe's damage, which may be written as its least and its most: "2-16" is 2d8, and "2-7" is d6+1.
func ParseDamage(text string) (Expr, error) {
	match := span().FindStringSubmatch(strings.TrimSpace(dashes.Replace(text)))
	if match == nil || number(match[1]) >= number(match[2]) {
		return Parse(text)
	}
	return Parse(spanning(number(match[1]), number(match[2])) + match[3])
}

// spanning prefers dice with nothing added, and then the fewest.
func spanning(low, high int) string {
	if low == 1 || (low > 1 && high%low == 0 && slices.Contains(usualSides, high/low)) {
		return fmt.Sprintf("%dd%d", low, high/low)
	}
	for count := 1; count <= low; count++ {
		if (high-low)%count == 0 && slices.Contains(usualSides, (high-low)/count+1) {
			return fmt.Sprintf("%dd%d%+d", count, (high-low)/count+1, low-count)
		}
	}
	return fmt.Sprintf("1d%d%+d", high-low+1, low-1)
}
