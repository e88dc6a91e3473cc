package rulesfile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"unbowed/rules/ruleset"
)

// WithSettings gives the same tables under other settings. The rest of the text stays
// as the GM wrote it, comments included.
func WithSettings(rs *ruleset.Ruleset, settings ruleset.Settings) (*ruleset.Ruleset, error) {
	if settings == rs.Settings() {
		return rs, nil
	}
	text := withoutSettings(rs)
	if settings != rs.Set().Settings() {
		written, err := toml.Marshal(settings)
		if err != nil {
			return nil, err
		}
		text += "\n\n" + string(written)
	}
	return WithHouseRules(rs, strings.TrimSpace(text)+"\n")
}

func withoutSettings(rs *ruleset.Ruleset) string {
	lines := strings.SplitAfter(rs.HouseRules(), "\n")
	end := len(lines)
	for _, s := range slices.Backward(outline(rs.HouseRules())) {
		if s.under("switches") || s.under("steps") {
			lines = slices.Delete(lines, s.line-1, end)
		}
		end = s.line - 1
	}
	return strings.TrimSpace(strings.Join(lines, ""))
}
