package view

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/widgets"
)

// SetPicker drops down the rule sets that come with the program. It reads them only when it is opened.
type SetPicker struct {
	*widgets.Button
	shown ruleset.SetID
}

// NewSetPicker tells of each set that the player picks.
func (ui *UI) NewSetPicker(picked func(set *ruleset.Ruleset)) *SetPicker {
	p := &SetPicker{}
	p.Button = widgets.NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, id := range rulesfile.Sets() {
			set, err := rulesfile.LoadSet(id)
			if err != nil {
				ui.Warn(err)
				continue
			}
			items = append(items, &fyne.MenuItem{Label: set.Game.Name, Checked: id == p.shown, Action: func() { picked(set) }})
		}
		return items
	})
	return p
}

// ShowSet names the set that some rules are laid over.
func (p *SetPicker) ShowSet(rs *ruleset.Ruleset) {
	game := rs.Set().Game
	p.shown = game.ID
	p.SetLabel(game.Name)
	p.Hint(game.Covers)
}
