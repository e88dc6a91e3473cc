package printing

import (
	"os"
	"regexp"

	"github.com/jeandeaual/go-locale"

	"unbowed/export"
)

var localeRegion = regexp.MustCompile(`^[a-z]+_([A-Z]{2})`)

// UsualPaper guesses the paper from the system's region.
func UsualPaper() export.Paper {
	if match := localeRegion.FindStringSubmatch(os.Getenv("LC_PAPER")); match != nil {
		return export.PaperIn(match[1])
	}
	// With no region to go by, it is A4.
	region, _ := locale.GetRegion()
	return export.PaperIn(region)
}
