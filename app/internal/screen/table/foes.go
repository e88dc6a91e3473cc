package table

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// kinds lists the campaign's own foes first, and then ours that they do not replace.
func (s *Screen) kinds() []campaign.Kind {
	own := s.campaign().State().Bestiary
	return slices.Concat(own, slices.DeleteFunc(slices.Clone(campaign.StockFoes()), func(stock campaign.Kind) bool {
		return slices.ContainsFunc(own, func(k campaign.Kind) bool { return k.Name == stock.Name })
	}))
}

func describe(kind campaign.Kind) string {
	return words.Count(kind.HitPoints, "hit point") + " · " + kind.Describe()
}

// listLine is a name, a few facts and two buttons.
type listLine struct {
	name, facts   *widgets.Text
	first, second *widgets.Button
}

func newListLines() *widgets.Repeat[listLine] {
	return widgets.NewRepeat(widgets.Column(8), func(int) (listLine, fyne.CanvasObject) {
		l := listLine{widgets.NewText("", widgets.Strong).Lines(1), view.Small("").Lines(2), widgets.NewButton("", nil), widgets.NewButton("", nil)}
		return l, widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Column(0, l.name, l.facts)), l.first, l.second)
	})
}

func (s *Screen) newFoes() *fyne.Container {
	lines := newListLines()
	s.onShow(func() {
		if s.tabs.Current() != foesTab {
			return
		}
		kinds := s.kinds()
		for i, line := range lines.Take(len(kinds)) {
			line.name.Set(words.OneLine(kinds[i].Name))
			line.facts.Set(describe(kinds[i]))
			line.first.SetLabel("Edit…")
			line.first.OnTapped = func() { s.editKind(kinds[i]) }
			line.second.SetLabel("Fight")
			line.second.OnTapped = func() { s.ui.Refuse(s.fight(kinds[i])) }
		}
	})
	return widgets.Column(8, widgets.Grow(view.Scrolled(lines.View)),
		widgets.Inset(widgets.Flow(0, widgets.NewButton("New foe…", func() { s.editKind(campaign.Kind{HitDice: 1, HitPoints: 6, ArmorClass: 10}) }))))
}

func (s *Screen) fight(kinds ...campaign.Kind) error {
	was := s.tabs.Current()
	s.tabs.Open(encounterTab)
	err := s.campaign().Do(campaign.AddFoes{Kinds: kinds})
	if err != nil {
		s.tabs.Open(was)
	}
	return err
}

// askFoes picks how many of each kind join the fight.
func (s *Screen) askFoes() {
	kinds, list := s.kinds(), widgets.Column(4)
	counts := make([]*widgets.Entry, len(kinds))
	for i, kind := range kinds {
		counts[i] = widgets.NewNumberEntry("0")
		list.Add(widgets.Row(8, widgets.Grow(widgets.Column(0, widgets.NewText(words.OneLine(kind.Name), widgets.Strong).Lines(1), view.Small(describe(kind)))),
			widgets.Stepper(counts[i], func(by int) {
				n, _ := words.ParseNumber(counts[i].Text) // What is no number counts as 0.
				counts[i].Set(words.Number(min(max(0, n+by), campaign.MaxFoes)))
			})))
	}
	s.ui.Ask(widgets.Form{Title: "Who attacks?", Width: 620, Confirm: "Roll initiative", Fields: []fyne.CanvasObject{list}, Submit: func() string {
		var chosen []campaign.Kind
		for i, count := range counts {
			n, err := words.ParseNumber(cmp.Or(count.Text, "0"))
			if err != nil || n < 0 || n > campaign.MaxFoes {
				return fmt.Sprintf("For %s, type a number from 0 to %d.", words.Shorten(kinds[i].Name, 40), campaign.MaxFoes)
			}
			chosen = append(chosen, slices.Repeat(kinds[i:i+1], n)...)
		}
		if len(chosen) == 0 {
			return "Add at least one foe."
		}
		return view.Problem(s.fight(chosen...))
	}})
}

func (s *Screen) editKind(was campaign.Kind) {
	kind, name, damage := was, widgets.NewEntry("Marsh Troll"), widgets.NewEntry("1d6+1")
	name.Set(was.Name)
	damage.Set(was.Damage.String())
	numbers, reads := widgets.Grid(4, 90, 8), []func() error(nil)
	for _, number := range []widgets.Option[*int]{
		{Value: &kind.HitDice, Label: "Hit dice"}, {Value: &kind.HitPoints, Label: "Hit points"},
		{Value: &kind.ArmorClass, Label: "Armor class"}, {Value: &kind.Bonus, Label: "Attack bonus"},
	} {
		field := widgets.NewNumberEntry(words.Number(*number.Value))
		numbers.Add(widgets.Labelled(number.Label, field))
		reads = append(reads, func() (err error) {
			*number.Value, err = words.ParseNumber(field.Text)
			return err
		})
	}
	dialog := s.ui.Ask(widgets.Form{
		Title: "Foe", Width: 500, Confirm: "Keep", Focus: name,
		Fields: []fyne.CanvasObject{widgets.Labelled("Name", name), numbers, widgets.Labelled("Damage", damage)},
		Submit: func() string {
			var err error
			kind.Name = name.Text
			kind.Damage, err = dice.Parse(damage.Text)
			for _, read := range reads {
				err = cmp.Or(read(), err)
			}
			if err == nil {
				err = s.campaign().Do(campaign.KeepKind{Replaces: was.Name, Kind: kind})
			}
			return view.Problem(err)
		},
	})
	if drop := (campaign.DropKind{Name: was.Name}); s.campaign().Check(drop) == nil {
		dialog.Also("Take it off the list", func() string { return view.Problem(s.campaign().Do(drop)) }).With(theme.DeleteIcon())
	}
}
