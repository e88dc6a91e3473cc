package editor

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// followUsual has a field for a number follow what is usual, for as long as it holds nothing else.
func (e *Editor) followUsual(part fyne.CanvasObject, value *int, usual func() int) fyne.CanvasObject {
	field, was := firstField(part), usual()
	e.Follow(func() {
		now := usual()
		if *value == was && now != was {
			*value = now
			field.Set(words.Number(now))
		}
		was = now
	})
	return part
}

// AskForQuickFoe asks for the least that a foe needs, and gives it the rest that is usual.
func AskForQuickFoe(ui *view.UI, about widgets.Subject, add func(bestiary.Group)) {
	e, name, count, points, armor, attack := &Editor{}, "", 1, 0, 10, bestiary.UsualAttack(0)
	kind := func() bestiary.Kind { return bestiary.Improvised(name, points, armor, attack.Damage) }
	rest := view.Small("")
	fields := fieldsOf(e.Line("Name", "Angry miller", &name),
		Across(e.Number("Hit points", &points), e.Number("Armor class", &armor), e.Dice("Damage", "1d6+1", &attack.Damage), e.Number("How many", &count)), rest)
	e.Follow(func() {
		k := kind()
		rest.Set(words.Joined(" · ", k.DescribeHitDice(), words.Signed(k.Attacks[0].Bonus)+" to hit", k.DescribeSaves(), k.Spoils.Describe()))
	})
	e.Ask(ui, widgets.Form{Title: "A quick foe", About: about, Width: 560, Confirm: "Add it", Fields: fields}, func() error {
		group := bestiary.Group{Kind: kind(), Count: count}
		err := bestiary.Band{group}.Validate()
		if err == nil {
			add(group)
		}
		return err
	})
}
