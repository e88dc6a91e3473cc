package view

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// NamedOptions label each value with its own word, and the empty one with another.
func NamedOptions[T ~string](values []T, empty string) []widgets.Option[T] {
	return widgets.Options(values, func(value T) string { return cmp.Or(words.Capital(string(value)), empty) })
}

// CasterOptions are the kinds of caster, as every form offers them.
func CasterOptions() []widgets.Option[character.Caster] { return NamedOptions(character.Casters(), "") }

// ColumnOptions are the banes and the boons.
func ColumnOptions() []widgets.Option[ruleset.Column] {
	return []widgets.Option[ruleset.Column]{{Value: ruleset.Bane, Label: "Banes"}, {Value: ruleset.Boon, Label: "Boons"}}
}
