package store

import (
	"cmp"
	"path/filepath"
	"slices"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/export"
)

// Theme is the player's choice of colours.
type Theme string

// The themes.
const (
	Dark        Theme = "dark"
	Light       Theme = "light"
	SystemTheme Theme = "system"
)

// Rollers says whose dice are real at the Table.
type Rollers string

// Those who can roll.
const (
	PlayersRoll   Rollers = "players"
	EveryoneRolls Rollers = "everyone"
	NoOneRolls    Rollers = "no-one"
)

// Location is a screen, and its open tab if it has any. The zero value is the roster.
type Location struct {
	Screen string `json:"screen,omitempty"`
	Tab    string `json:"tab,omitempty"`
}

// Settings are the player's preferences. Nothing precious is among them.
type Settings struct {
	Theme  Theme        `json:"theme"`
	Paper  export.Paper `json:"paper"`
	Sheets string       `json:"sheets_folder,omitempty"`
	// Library is the folder that the player chose for it.
	Library string `json:"library_folder,omitempty"`
	// Campaign is the id of the one last opened.
	Campaign string `json:"campaign,omitempty"`
	// Character is the file last in play.
	Character string `json:"character,omitempty"`
	// Left is where the window was left.
	Left Location `json:"left,omitzero"`
	// TextSize is a percentage. Width and Height are the window's, at 100.
	TextSize int `json:"text_size,omitempty"`
	Width    int `json:"window_width,omitempty"`
	Height   int `json:"window_height,omitempty"`
	// OwnDice makes every roll in play wait for a real die.
	OwnDice bool `json:"own_dice"`
	// AtTable takes its place at the Table. It is empty until the GM chooses.
	AtTable Rollers `json:"table_dice,omitempty"`
	// Still has dice land without tumbling.
	Still bool `json:"still_dice,omitempty"`
	// ProseOnly hides the mechanics of a solo story.
	ProseOnly bool `json:"prose_only,omitempty"`
}

// Rollers is who rolls at the Table. A GM who has not chosen, and rolls their own dice elsewhere, does so there too.
func (s Settings) Rollers() Rollers {
	switch {
	case slices.Contains([]Rollers{PlayersRoll, EveryoneRolls, NoOneRolls}, s.AtTable):
		return s.AtTable
	case s.OwnDice:
		return EveryoneRolls
	}
	return PlayersRoll
}

func (l Library) settingsPath() string { return filepath.Join(l.Config, "settings.json") }

// LoadSettings gives the settings, with defaults for all that cannot be read.
func (l Library) LoadSettings() (Settings, error) {
	usual := cmp.Or(l.Paper, export.A4)
	settings := Settings{Theme: Dark, Paper: usual}
	err := disk.IgnoreMissing(disk.ReadJSON(l.settingsPath(), format.Kind{}, &settings))
	if !slices.Contains([]Theme{Dark, Light, SystemTheme}, settings.Theme) {
		settings.Theme = Dark
	}
	if !slices.Contains(export.Papers(), settings.Paper) {
		settings.Paper = usual
	}
	return settings, err
}

// SaveSettings keeps the settings.
func (l Library) SaveSettings(settings Settings) error {
	return disk.WriteJSON(l.settingsPath(), settings)
}
