package ruleset

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Steps says which of the optional steps of making a character are on.
type Steps struct {
	Handedness  bool `toml:"handedness"`
	Orientation bool `toml:"orientation"`
	Fortune     bool `toml:"bane_or_boon"`
}

// Settings are the part of house rules that needs no file.
type Settings struct {
	Switches Switches `toml:"switches"`
	Steps    Steps    `toml:"steps"`
}

// Settings gives the switches and the steps.
func (rs *Ruleset) Settings() Settings { return Settings{rs.Switches, rs.Steps} }

// With gives the same tables under other settings. The rest of the text stays
// as the GM wrote it, comments included.
func (rs *Ruleset) With(settings Settings) (*Ruleset, error) {
	if settings == rs.Settings() {
		return rs, nil
	}
	text := rs.withoutSettings()
	if settings != rs.Set().Settings() {
		written, err := toml.Marshal(settings)
		if err != nil {
			return nil, err
		}
		text += "\n\n" + string(written)
	}
	return rs.WithHouseRules(strings.TrimSpace(text) + "\n")
}

func (rs *Ruleset) withoutSettings() string {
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
