package ruleset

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
