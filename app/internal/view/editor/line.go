package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Line is how a row looks in any list, before it is given its buttons.
func Line(row kit.Row) view.Row {
	line := view.Row{Name: row.Label()}
	line.Icon, line.Ink = Icon(character.KindOf(row))
	text := ""
	switch row := row.(type) {
	case kit.Item:
		line.Detail, text = row.Describe(), row.Text
		line.Count = words.When(row.Quantity != 1, "×"+words.Number(row.Quantity))
		line.Icon, line.Ink = itemIcon(row)
		if row.Secret != nil {
			secret := words.Joined(" · ", row.Secret.Name, row.Secret.Text, kit.DescribeEffects(row.Secret.Effects))
			line.Detail = words.Joined(" · ", "Secret: "+words.Shorten(secret, 200), line.Detail)
			// A narrow row has no room for its detail.
			line.Icon, line.Ink = theme.VisibilityOffIcon(), widgets.Spirit
		}
	case kit.Power:
		line.Detail, line.Count, text = row.Describe(), row.Cost.Describe(), row.Text
	case bestiary.Animal:
		line.Detail = words.Joined(" · ", row.DescribeHitPoints(), words.When(row.Capacity > 0, "carries "+kit.Pounds(row.Capacity)), row.Describe())
		text = row.DescribeSaves() + "\n" + row.DescribePassages()
	case kit.Skill:
		line.Detail, text = row.Describe(), row.Text
	case kit.Condition:
		line.Detail, text = row.Describe(), row.Text
	}
	text = words.Shorten(text, 400)
	line.Hint = strings.TrimSpace(line.Detail + "\n" + text)
	if line.Detail == "" {
		line.Detail = text
	}
	return line
}

// Icon marks a kind of row.
func Icon(kind character.RowKind) (fyne.Resource, widgets.Ink) {
	switch kind {
	case character.WeaponRow:
		return widgets.BladeIcon, widgets.Harm
	case character.PowerRow:
		return widgets.SparkIcon, widgets.Spirit
	case character.ItemRow:
		return widgets.FlaskIcon, widgets.Good
	case character.AnimalRow:
		return widgets.PawIcon, widgets.Gold
	case character.SkillRow:
		return widgets.KeyIcon, widgets.Dim
	case character.ConditionRow:
		return widgets.HourIcon, widgets.Gold
	}
	return widgets.BookIcon, widgets.Dim
}

func itemIcon(item kit.Item) (fyne.Resource, widgets.Ink) {
	switch {
	case item.Attack != nil:
		return Icon(character.WeaponRow)
	case item.Kind == kit.Ammunition:
		return widgets.ArrowIcon, widgets.Harm
	case item.IsContainer():
		return widgets.SackIcon, widgets.Gold
	case !item.Use.IsZero():
		return Icon(character.ItemRow)
	case len(item.Effects) > 0:
		return widgets.ShieldIcon, widgets.Gold
	}
	return widgets.SackIcon, widgets.Dim
}

// Caption names one of some items in a line, with enough to tell it from any namesake.
func Caption(item kit.Item, among kit.Items) string {
	name := words.Shorten(item.GearLine(), 40)
	if kit.Index(kit.Without(among, item.Key()), item.Name) < 0 {
		return name
	}
	return words.Shorten(words.Joined(" · ", name, item.Describe(), item.Text, item.Price.Short()), 64)
}
