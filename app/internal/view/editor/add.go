package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// listedKinds are those that a rule set has lists of.
var listedKinds = []character.RowKind{character.ItemRow, character.PowerRow, character.SkillRow, character.ConditionRow}

// Adding says what may be added, and what becomes of it.
type Adding struct {
	Title string
	Kinds []character.RowKind
	Lists kit.Lists
	Owner Owner
	// Take adds some rows of one kind, as one step.
	Take func(rows ...kit.Thing) error
	// TakeLoot adds items and coins, as one step. It is needed wherever items are among the Kinds.
	TakeLoot func(kit.Loot) error
	// Buy, if given, is offered for whatever has a price. Purse is a sentence on what there is to pay with.
	Buy   func(row kit.Thing, owe bool) error
	Purse func() string
	// Once closes the dialog after one pick.
	Once bool
}

type adder struct {
	Adding
	ui       *view.UI
	own      kit.Lists
	ownFoes  bestiary.Bestiary
	category category
	finder   *view.Finder
	purse    *widgets.Text
}

// Add searches the rules' lists and the player's own, and takes any other name as a new thing.
func Add(ui *view.UI, adding Adding) {
	a := &adder{Adding: adding, ui: ui, purse: widgets.NewLabel("", widgets.Strong.In(widgets.Gold))}
	if a.Buy != nil && slices.Contains(a.Kinds, character.ItemRow) {
		a.purse.Set(a.Purse())
	}
	a.finder = ui.Find(view.Search{
		Title: a.Title, Placeholder: "Search, or name a new one", Find: a.find, TakesPaste: a.takesPaste,
		Above: a.newCategories(), Below: fieldsOf(widgets.Row(8, widgets.Grow(view.Small(kit.ListsCredit)), a.purse)),
	})
	if slices.Contains(a.Kinds, character.AnimalRow) {
		view.Fetch(ui, ui.Library.OwnFoes, func(own bestiary.Bestiary) { a.ownFoes = own })
	}
	if slices.Contains(a.Kinds, character.ItemRow) {
		a.finder.Also("Paste a list…", func() string {
			ui.Soon(func() { a.askPaste("") })
			return ""
		})
	}
	a.loadOwn()
}

// AddItems is Add for a place that holds only items and coins.
func AddItems(ui *view.UI, title string, owner Owner, take func(kit.Loot) error) {
	Add(ui, Adding{
		Title: title, Kinds: []character.RowKind{character.ItemRow}, Lists: owner.Rules.Lists, Owner: owner,
		Take: func(rows ...kit.Thing) error { return take(kit.Loot{Items: Only[kit.Item](rows)}) }, TakeLoot: take,
	})
}

// AddCondition is Add for one condition, which reaches someone as a use.
func AddCondition(ui *view.UI, title string, owner Owner, take func(kit.Use) error) {
	Add(ui, Adding{
		Title: title, Kinds: []character.RowKind{character.ConditionRow}, Lists: owner.Rules.Lists, Owner: owner, Once: true,
		Take: func(rows ...kit.Thing) error { return take(kit.Use{Condition: new(rows[0].(kit.Condition))}) },
	})
}

// Only picks out the rows of one kind.
func Only[T kit.Thing](rows []kit.Thing) (found []T) {
	for _, row := range rows {
		if one, is := row.(T); is {
			found = append(found, one)
		}
	}
	return found
}

func (a *adder) loadOwn() {
	session.Fetch(a.ui.Session, a.ui.Library.OwnLists, func(own kit.Lists, err error) {
		a.own = own
		a.finder.Refresh()
		a.finder.Complain(view.Problem(err))
	})
}

func listed(lists kit.Lists, kind character.RowKind) []kit.Thing {
	return map[character.RowKind][]kit.Thing{
		character.ItemRow: kit.Things(lists.Items), character.PowerRow: kit.Things(lists.Powers),
		character.SkillRow: kit.Things(lists.Skills), character.ConditionRow: kit.Things(lists.Conditions),
	}[kind]
}

func (a *adder) find(typed string) (found []view.Row) {
	typed = strings.TrimSpace(typed)
	if a.isList(typed) {
		list := view.Row{Icon: widgets.SackIcon, Ink: widgets.Gold, Name: "Read it as a list…", Detail: typed, Open: func() { a.takesPaste(typed) }}
		return []view.Row{list, a.offerNew(noun(character.ItemRow), blank(character.ItemRow, typed, 1))}
	}
	// "3 torches" looks for torches, and asks for three.
	lists, takesItems := a.known(), slices.Contains(a.Kinds, character.ItemRow)
	if coins, notCoins := kit.ParseCoinsOrDice(typed); notCoins == nil && takesItems && coins.DescribeCoins() != "" {
		found = append(found, a.offerCoins(coins))
	}
	name, quantity := lists.Count(typed)
	hasCount := takesItems && name != typed
	if hasCount {
		typed = name
	}
	// A search finds neither "Longsword +1", which is made from a listed item, nor "Potion of healing".
	item, is := lists.Called(typed)
	if is && takesItems && kit.Index(lists.Search(view.AsListed(typed, lists.Items)).Items, item.Name) < 0 {
		if hasCount {
			item.Quantity = quantity
		}
		found = append(found, a.offer(item))
	}
	for _, kind := range a.Kinds {
		for _, match := range a.matches(kind, typed) {
			if item, is := match.row.(kit.Item); is && hasCount {
				item.Quantity = quantity
				match.row = item
			}
			found = append(found, a.offerListed(match))
		}
	}
	found = append(found, a.findAnimals(typed)...)
	for _, kind := range a.Kinds {
		if kind == character.AnimalRow || a.category.animals {
			continue
		}
		found = append(found, a.offerNew(noun(kind), blank(kind, typed, max(1, quantity))))
		if kind == character.ItemRow {
			found = append(found, a.offerNew("weapon", BlankWeapon(typed)))
		}
	}
	return found
}

// known is what a typed name can mean: the rules' row, or else the player's own.
func (a *adder) known() kit.Lists { return a.own.With(a.Lists) }

// match is a row of the rules' lists, or of the player's own.
type match struct {
	row   kit.Thing
	isOwn bool
}

// matches has both of two namesakes. Those of just the name typed come first, and the rules' before the player's.
func (a *adder) matches(kind character.RowKind, typed string) []match {
	var named, others []match
	for i, lists := range []kit.Lists{a.Lists, a.own} {
		asListed := view.AsListed(typed, listed(lists, kind))
		for _, row := range listed(lists.Search(asListed), kind) {
			switch one := (match{row, i > 0}); {
			case !a.category.shows(row):
			case strings.EqualFold(row.Label(), asListed):
				named = append(named, one)
			default:
				others = append(others, one)
			}
		}
	}
	return append(named, others...)
}

func (a *adder) offerListed(m match) view.Row {
	line := a.offer(m.row)
	if m.isOwn {
		line.Count = words.Joined(" · ", line.Count, "my own")
		menu := append(line.Menu(), fyne.NewMenuItem("Take it out of my own list", func() { a.forget(character.KindOf(m.row), m.row.Label()) }))
		line.Menu = func() []*fyne.MenuItem { return menu }
	}
	return line
}

func (a *adder) offer(row kit.Thing) view.Row {
	line := Line(row)
	line.Open = func() { a.did("Added "+row.Label()+".", a.Take(row)) }
	if price := priceOf(row); a.Buy != nil && price != (kit.Coins{}) {
		line.Buttons = append(line.Buttons, func(button *widgets.Button) {
			view.Press("Buy", price.Short(), func() { a.buyOrOffer(button, row) })(button)
		})
	}
	line.Buttons = append(line.Buttons, view.Press("Add", "", line.Open))
	line.Menu = func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem("Change it first…", func() { a.edit(row) })}
	}
	return line
}

func (a *adder) did(done string, err error) {
	if err == nil && a.Once {
		a.finder.Close()
		return
	}
	a.finder.Did(done, err)
}

func (a *adder) forget(kind character.RowKind, name string) {
	session.Run(a.ui.Session, func() error { return a.ui.Library.ForgetRow(kind, name) }, func(err error) {
		a.finder.Did(name+" is out of your own list.", err)
		a.loadOwn()
	})
}

func blank(kind character.RowKind, name string, quantity int) kit.Thing {
	return map[character.RowKind]kit.Thing{
		character.ItemRow: kit.Item{Name: name, Quantity: quantity}, character.PowerRow: kit.Power{Name: name},
		character.SkillRow: kit.Skill{Name: name}, character.ConditionRow: kit.Condition{Name: name},
		character.WeaponRow: kit.Attack{Name: name}, character.NoteRow: notebook.Page{Title: name},
	}[kind]
}

func (a *adder) offerNew(noun string, blank kit.Thing) view.Row {
	return view.Row{Icon: theme.ContentAddIcon(), Ink: widgets.Gold, Name: "New " + noun + "…", Detail: blank.Label(), Open: func() {
		a.finder.Close()
		Make(a.ui, blank, a.Owner, a.takeOne)
	}}
}

func (a *adder) edit(row kit.Thing) {
	a.finder.Close()
	ask(a.ui, row, a.Owner, a.Owner.about(view.Making, character.KindOf(row), "from", row.Label()), a.takeOne)
}

func (a *adder) takeOne(row kit.Thing) error { return a.Take(row) }
