package fightview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/statblock"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Paste is the form for stat blocks. It shows how they were read before any is kept.
type Paste struct {
	Text *widgets.Entry

	reader                 func(string, statblock.Armor) statblock.Reading
	reading                statblock.Reading
	armor                  *widgets.Picker[statblock.Armor]
	verdict, remarks, room *widgets.Text
	// found lists the foes and then the refusals, and block shows the foe that is picked.
	found  *view.RowList
	block  *KindBlock
	picked int
}

// AskToPaste opens the form. What keep answers is shown as a problem, and nothing closes it.
func AskToPaste(ui *view.UI, about widgets.Subject, confirm string, keep func(statblock.Reading) string) (*Paste, *widgets.Dialog) {
	const lines, rowsInView, height, width = 10, 3, 340, 260
	p := &Paste{
		Text:   widgets.NewNotesEntry("Paste stat blocks here", lines),
		reader: statblock.Read, room: widgets.NewText("", widgets.Small.In(widgets.Plain)),
		verdict: view.Small(""), remarks: view.Small(""), found: view.NewRowList(""), block: NewKindBlock(ui),
	}
	p.Text.OnTyped = func(string) { p.read() }
	p.armor = widgets.NewPicker(func(statblock.Armor) { p.read() }, widgets.Option[statblock.Armor]{Label: "Armor as each block suggests"},
		widgets.Option[statblock.Armor]{Value: statblock.Ascending, Label: "Ascending armor"},
		widgets.Option[statblock.Armor]{Value: statblock.Descending, Label: "Descending armor"})
	source := widgets.Column(4, widgets.Grow(p.Text), widgets.Tall(rowsInView*view.RowPitch, p.found.View))
	result := widgets.Column(4, p.remarks, widgets.Grow(p.block.View))
	p.read()
	return p, ui.Ask(widgets.Form{Title: "Stat blocks", About: about, Width: 900, Confirm: confirm, Focus: p.Text, Fields: []fyne.CanvasObject{
		widgets.Row(widgets.Gap, widgets.Grow(p.verdict), p.armor.Button), p.room,
		widgets.Tall(height, widgets.Columns(widgets.Gap, widgets.Stretch(width, 1, source), widgets.Stretch(width, 1, result))),
	}, Submit: func() string {
		if len(p.reading.Foes) == 0 {
			return view.Problem(p.reading.Refused[0])
		}
		return keep(p.reading)
	}})
}

func (p *Paste) read() {
	p.reading = p.reader(p.Text.Text, p.armor.Value())
	notes, loot := words.Shorten(p.reading.Notes, 100), words.Joined(", ", p.reading.Loot.DescribeCoins(), p.reading.Loot.Items.Describe())
	p.room.Say(words.Joined("\n", words.When(notes != "", "To the encounter's notes: "+notes), words.When(loot != "", "To its spoils: "+loot)))
	read, refused := len(p.reading.Foes), len(p.reading.Refused)
	verdict, style := words.Count(read, "stat block")+" read", widgets.Strong.In(widgets.Good)
	if strings.TrimSpace(p.Text.Text) == "" {
		verdict, style, refused = "From an old-school game or 5e, one or several at once.", widgets.Small, 0
	} else if refused > 0 {
		verdict, style = fmt.Sprintf("%s, %d refused", verdict, refused), widgets.Strong.In(widgets.Harm)
	}
	p.verdict.Restyle(style)
	p.verdict.Set(verdict)
	p.found.Show(read+refused, p.row)
	p.pick(min(p.picked, max(0, read+refused-1)))
	if read+refused == 0 {
		p.remarks.Restyle(widgets.Small)
		p.remarks.Say("Each foe is shown here as it was read. This much is enough:\n\n3 Mill rats: AC 7, HD 1, Atk bite (1d3)")
	}
}

func (p *Paste) row(i int) view.Row {
	open := func() { p.pick(i) }
	if i >= len(p.reading.Foes) {
		return view.Row{Icon: theme.WarningIcon(), Ink: widgets.Harm, Name: view.Problem(p.reading.Refused[i-len(p.reading.Foes)]), Open: open}
	}
	foe := p.reading.Foes[i]
	return view.Row{Icon: widgets.SwordsIcon, Ink: widgets.Good, Name: foe.Describe(), Open: open}
}

func (p *Paste) pick(i int) {
	isFoe := i < len(p.reading.Foes)
	p.picked = i
	p.found.Pick(i)
	widgets.Reveal(isFoe, p.block.View)
	if !isFoe {
		p.remarks.Restyle(widgets.Body.In(widgets.Harm))
		p.remarks.Say(view.Problem(p.reading.Refused[i-len(p.reading.Foes)]))
		return
	}
	p.remarks.Restyle(widgets.Small.In(widgets.Plain))
	p.remarks.Say(strings.Join(p.reading.Foes[i].Remarks, " "))
	p.block.Show(p.reading.Foes[i].Kind)
}
