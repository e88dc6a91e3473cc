package view

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// groupSave takes the saves of several members on one card.
type groupSave struct {
	view *fyne.Container

	ui           *UI
	group        session.GroupSave
	title, stake *widgets.Text
	fields       *widgets.Repeat[*saveField]
	// shown are the fields of as many as have room. The others have the next card.
	shown []*saveField
	width float32
	asked string
}

type saveField struct {
	name, needs *widgets.Text
	called      *widgets.Entry
}

const saveFieldWidth = 112

func newGroupSave(ui *UI) *groupSave {
	g := &groupSave{ui: ui, title: widgets.NewText("", widgets.Heading).Lines(1), stake: widgets.NewText("", widgets.Small.In(widgets.Plain)).Lines(1)}
	g.fields = widgets.NewRepeat(widgets.Row(0), g.newField)
	enter := widgets.NewButton("Enter", func() { g.take(false) }).As(widgets.Main).Snug()
	enter.Hint("Type each total, or n20 or n1 for a natural. Those left empty go on waiting.")
	rest := widgets.NewButton("Roll the rest", func() { g.take(true) }).Snug()
	cancel := widgets.NewButton("Cancel", func() { ui.Refuse(g.group.Cancel()) }).Snug()
	top := widgets.Row(4, widgets.Grow(widgets.Column(0, g.title, g.stake)), enter, rest, cancel)
	g.view = widgets.Pad(10, 4, widgets.Reflow(func(size fyne.Size) {
		g.width = size.Width
		g.showFields()
	}, widgets.Column(2, top, widgets.Wide(1, widgets.Row(0, g.fields.View)))))
	g.view.Hide()
	return g
}

func (g *groupSave) newField(index int) (*saveField, fyne.CanvasObject) {
	f := &saveField{name: widgets.NewText("", widgets.Caption).Lines(1), needs: Small("").Lines(2), called: widgets.NewEntry("Total")}
	f.called.OnEnter = func() {
		if index+1 < len(g.shown) {
			g.ui.Focus(g.shown[index+1].called)
		} else {
			g.take(false)
		}
	}
	return f, widgets.Wide(saveFieldWidth, widgets.Column(0, f.name, widgets.Row(4, widgets.Wide(56, f.called), widgets.Grow(f.needs))))
}

// show keeps what is typed for as long as the same members are asked the same thing.
func (g *groupSave) show(group session.GroupSave) {
	widgets.Reveal(group != nil, g.view)
	var title, stake string
	if group != nil {
		first := group[0].Record.State
		title, stake = first.Pending().Test.Name()+" for "+words.Number(len(group)), cmp.Or(action.Stake(first), "Type what each player calls.")
	}
	if slices.Equal(group, g.group) && title+stake == g.asked {
		return
	}
	for _, field := range g.shown {
		field.called.Set("")
	}
	g.group, g.asked = group, title+stake
	g.title.Set(title)
	g.stake.Set(stake)
	g.showFields()
	g.ui.Promptly(func() {
		if len(g.shown) > 0 && g.ui.Window.Canvas().Overlays().Top() == nil {
			g.ui.Focus(g.shown[0].called)
		}
	})
}

func (g *groupSave) showFields() {
	g.shown = g.fields.Take(min(len(g.group), max(1, int(g.width/saveFieldWidth))))
	for i, field := range g.shown {
		state := g.group[i].Record.State
		test := state.AsNextRoll(state.Pending().Test)
		field.name.Set(words.OneLine(g.group[i].PartyName()))
		needs := fmt.Sprintf("%d+", test.Target)
		if test.Under > 0 {
			needs = test.DescribeUnder()
		}
		field.needs.Set(words.Joined(" ", needs, strings.Replace(string(test.Edge()), "antage", ".", 1)))
	}
}

func (g *groupSave) take(rollRest bool) {
	called, err := g.read()
	if err == nil && len(called) == 0 && !rollRest {
		err = errors.New("type what a player calls first")
	}
	if err == nil {
		// The same save may be waiting behind this one, and is then a new question.
		g.asked = ""
		err = g.group.Answer(called, rollRest)
	}
	g.ui.Refuse(err)
}

func (g *groupSave) read() (map[*session.Character]action.Action, error) {
	called := make(map[*session.Character]action.Action)
	for i, field := range g.shown {
		if strings.TrimSpace(field.called.Text) == "" {
			continue
		}
		member := g.group[i]
		total, err := CalledTotal(field.called.Text)
		if err != nil {
			return nil, fmt.Errorf("for %s, %w", member.PartyName(), err)
		}
		called[member] = total
		if !member.Record.State.Pending().TakesTotal {
			called[member] = action.Face{Face: cmp.Or(total.Natural, total.Sum)}
		}
	}
	return called, nil
}
