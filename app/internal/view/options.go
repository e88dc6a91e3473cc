package view

import (
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// CasterOptions are the kinds of caster, as every form offers them.
func CasterOptions() []widgets.Option[character.Caster] {
	return widgets.Options(character.Casters(), func(caster character.Caster) string { return words.Capital(string(caster)) })
}

// ColumnOptions are the banes and the boons.
func ColumnOptions() []widgets.Option[ruleset.Column] {
	return []widgets.Option[ruleset.Column]{{Value: ruleset.Bane, Label: "Banes"}, {Value: ruleset.Boon, Label: "Boons"}}
}
