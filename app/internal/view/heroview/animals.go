package heroview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// animalLine is one animal at a glance.
type animalLine struct {
	tile                *widgets.Tile
	name, sort, figures *widgets.Text
}

// Animals is a line for each animal and hireling, which opens its card.
func (p *Panel) Animals() fyne.CanvasObject {
	lines := widgets.NewRepeat(widgets.Column(0), func(int) (animalLine, fyne.CanvasObject) {
		l := animalLine{widgets.NewTile("", nil), widgets.NewLabel("", widgets.Strong), view.Small("").Lines(1), view.Caption("")}
		return l, l.tile.Under(2, 1, widgets.Row(4, l.name, widgets.Grow(widgets.Wide(1, l.sort)), l.figures))
	})
	all := widgets.Column(2, widgets.Rule(), lines.View)
	p.onShow(func() {
		c := p.hero.Record.State
		widgets.Reveal(len(c.Animals) > 0, all)
		for i, line := range lines.Take(len(c.Animals)) {
			animal := c.Animals[i]
			line.name.Set(words.Shorten(words.OneLine(animal.Name), 14))
			line.sort.Set(animal.Sort())
			line.figures.Set(animal.DescribePoints() + " · " + kit.Pounds(c.Items.LoadOn(animal.ID)))
			line.figures.Restyle(widgets.Small)
			if animal.Left < animal.HitPoints {
				line.figures.Restyle(widgets.Small.In(widgets.Harm))
			}
			line.tile.Hint(words.Capital(c.DescribeAnimal(animal)))
			line.tile.OnTapped = func() { p.openAnimal(animal) }
		}
	})
	return all
}

// animalCard is the dialog in which one animal is run. It stays open from one step to the next.
type animalCard struct {
	*Panel
	animal bestiary.Animal
	dialog *widgets.Dialog

	facts, points, load, told *widgets.Text
	gauge                     *widgets.Gauge
	amount                    *widgets.Entry
	attacks, conditions       *widgets.Repeat[*widgets.Button]
	borne                     *view.RowList
}

func (p *Panel) openAnimal(animal bestiary.Animal) {
	c := &animalCard{
		Panel: p, animal: animal, facts: view.Small(""), points: widgets.NewLabel("", widgets.Large), load: view.Caption(""),
		told: widgets.NewText("", widgets.Strong.In(widgets.Gold)).Lines(1), gauge: widgets.NewGauge(widgets.HarmFill, 8), amount: widgets.NewEntry("Amount, or dice"),
		attacks: view.NewButtons(widgets.Flow(widgets.SmallGap)), conditions: view.NewButtons(widgets.Flow(widgets.SmallGap)),
		borne: view.NewRowList("It carries nothing. Press Load to give it some of your gear."),
	}
	hurt := func() { c.applyAmount(func(amount dice.Expr) kit.Use { return kit.Use{Damage: amount} }) }
	heal := func() { c.applyAmount(func(amount dice.Expr) kit.Use { return kit.Use{Heal: amount} }) }
	c.amount.OnEnter = hurt
	addCondition := widgets.NewButton("Condition", c.askCondition).As(widgets.Quiet).With(theme.ContentAddIcon()).Snug()
	c.dialog = p.ui.Ask(widgets.Form{Title: words.OneLine(animal.Name), Width: 600, Focus: c.amount, Footer: widgets.Tall(22, c.told), Fields: []fyne.CanvasObject{
		c.facts,
		widgets.Column(0, widgets.Row(0, widgets.NewLabel("Hit points", widgets.Heading), widgets.Grow(), c.points), c.gauge),
		widgets.Row(widgets.SmallGap, widgets.Grow(c.amount), widgets.NewButton("Damage", hurt), widgets.NewButton("Heal", heal)),
		c.attacks.View, widgets.Row(4, widgets.Grow(c.conditions.View), addCondition),
		widgets.Row(8, widgets.NewLabel("Carrying", widgets.Heading), c.load, widgets.Grow(), widgets.NewButton("Load…", c.askLoad).Snug()),
		widgets.Tall(4*view.RowPitch, c.borne.View),
	}})
	c.dialog.Also("Part with it", func() string { return view.Problem(p.hero.Do(action.RemoveRow{Pin: character.PinOf(animal)})) })
	c.dialog.Also("Name or edit…", func() string {
		p.ui.Soon(func() { p.editRow(c.animal) })
		return ""
	})
	p.animalCard = c
	c.show()
}

// show closes the card once its animal has gone, or a die must be entered on the screen under it.
func (c *animalCard) show() {
	if c == nil || !c.dialog.Shown() {
		return
	}
	state := c.hero.Record.State
	animal, has := kit.Find(state.Animals, c.animal.ID)
	if !has || len(state.Agenda) > 0 {
		c.dialog.Close()
		return
	}
	c.animal = animal
	numbers := words.Joined(" · ", animal.Sort(), animal.DescribeHitDice(), "armor class "+words.Number(animal.Armor()), animal.DescribeSaves())
	c.facts.Set(words.Capital(numbers) + "\n" + animal.DescribePassages())
	c.points.Set(animal.DescribePoints())
	c.gauge.Set(float64(animal.Left) / float64(animal.HitPoints))
	c.load.Set(kit.PoundsOf(state.Items.LoadOn(animal.ID), animal.Capacity))
	for i, button := range c.attacks.Take(len(animal.Attacks)) {
		attack := action.AnimalAttack{Animal: animal.ID, Weapon: animal.Attacks[i].Key()}
		test := attack.Test(state)
		view.Press(words.Shorten(animal.Attacks[i].Name, 22), fmt.Sprint(words.Signed(test.Modifiers.Total()), ", ", test.Damage), func() { c.take(attack) })(button)
		c.guard(button, attack)
	}
	for i, chip := range c.conditions.Take(len(animal.Conditions)) {
		c.showCondition(chip, animal.Conditions[i])
	}
	borne := state.Items.BorneBy(animal.ID)
	c.borne.Show(len(borne), func(i int) view.Row { return c.borneRow(borne[i]) })
}

func (c *animalCard) showCondition(chip *widgets.Button, condition kit.Condition) {
	chip.Tint(view.InkOf(condition))
	chip.SetLabel(words.Shorten(condition.Name, 22))
	chip.Hint(words.Capital(condition.Describe()))
	cured := c.animal
	cured.Conditions = kit.Without(cured.Conditions, condition.Key())
	chip.OnTapped = func() {
		chip.DropMenu([]*fyne.MenuItem{fyne.NewMenuItem("Remove", func() { c.take(action.SetRow{Replaces: cured.ID, Row: cured}) })})
	}
}

func (c *animalCard) borneRow(item kit.Item) view.Row {
	row := editor.Line(item)
	row.Indented, row.Count = item.In != c.animal.ID, itemCount(c.hero.Record.State.Items, item)
	unload := c.moving(item, func(count int) { c.take(action.MoveItem{Item: item.Key(), Place: kit.Carried, Quantity: count}) })
	row.Buttons = append(row.Buttons, view.Press("Unload", "", unload))
	return row
}

// take tells what a step did, since the card covers the journal.
func (c *animalCard) take(a action.Action) {
	err := c.hero.Do(a)
	c.dialog.Complain(view.Problem(err))
	c.told.Set("")
	if entries := c.hero.Record.Journal; err == nil && len(entries) > 0 {
		c.told.Set(entries[len(entries)-1].Title)
		c.amount.Set("")
	}
}

func (c *animalCard) applyAmount(useOf func(dice.Expr) kit.Use) {
	amount, err := dice.ParseAmount(c.amount.Text)
	if err != nil {
		c.dialog.Complain(view.Problem(err))
		return
	}
	c.take(action.AffectAnimal{Animal: c.animal.ID, Use: useOf(amount)})
}

func (c *animalCard) askCondition() {
	editor.AddCondition(c.ui, "A condition for "+c.animal.ShortName(), c.owner(), func(use kit.Use) error {
		return c.hero.Do(action.AffectAnimal{Animal: c.animal.ID, Use: use})
	})
}

// askLoad stays open, since a load is several things.
func (c *animalCard) askLoad() {
	var finder *view.Finder
	finder = c.ui.Find(view.Search{Title: "Load " + c.animal.ShortName(), Placeholder: "Search your gear", Find: func(typed string) (rows []view.Row) {
		items := c.hero.Record.State.Items
		borne := items.BorneBy(c.animal.ID)
		for _, item := range slices.DeleteFunc(items.Matching(typed), func(item kit.Item) bool { return kit.IndexOf(borne, item.Key()) >= 0 }) {
			row := editor.Line(item)
			row.Count = itemCount(items, item)
			row.Open = c.moving(item, func(count int) {
				err := c.hero.Do(action.PackItem{Item: item.Key(), In: c.animal.ID, Quantity: count})
				finder.Refresh()
				finder.Did("It carries "+kit.PoundsOf(c.hero.Record.State.Items.LoadOn(c.animal.ID), c.animal.Capacity)+".", err)
			})
			row.Buttons = append(row.Buttons, view.Press("Load", "", row.Open))
			rows = append(rows, row)
		}
		return rows
	}})
}
