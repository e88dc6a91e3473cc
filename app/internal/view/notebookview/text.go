package notebookview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/notebook"
	"unbowed/widgets"
)

// body is a page's formatted text. A long one is read a leaf at a time.
type body struct {
	view          fyne.CanvasObject
	blocks        *widgets.Repeat[*block]
	earlier, next *widgets.Button

	text   string
	leaves [][]notebook.Block
	leaf   int
}

type block struct {
	prose                 *widgets.Linked
	marker                *widgets.Text
	indents               []fyne.CanvasObject
	hand                  *widgets.Button
	box, bar, edge, tools fyne.CanvasObject
	rule, head, foot      fyne.CanvasObject
	// shown was read with the names of that version.
	shown        notebook.Block
	namesVersion int
}

func (p *Panel) newBody() *body {
	b := &body{blocks: widgets.NewRepeat(widgets.Column(widgets.SmallGap), newBlock)}
	turn := func(label string, by int) *widgets.Button {
		return widgets.NewButton(label, func() {
			b.leaf += by
			p.show()
			p.reader.scroller.ToTop()
		}).Snug()
	}
	b.earlier, b.next = turn("Earlier", -1), turn("Read on", 1)
	b.view = widgets.Column(8, b.blocks.View, widgets.Flow(4, b.earlier, b.next))
	return b
}

func newBlock(int) (*block, fyne.CanvasObject) {
	const indent, barWidth, padding = 14, 3, 5
	b := &block{
		prose: widgets.NewLinked(), marker: widgets.NewLabel("", widgets.Body.In(widgets.Dim)), hand: widgets.NewButton("", nil).Snug().Shy(),
		box: widgets.NewBackdrop(widgets.Ground), bar: widgets.Wide(barWidth, widgets.NewBackdrop(widgets.GoldFill)),
		rule: widgets.Rule(), edge: widgets.Wide(1), head: widgets.Tall(1), foot: widgets.Tall(1), indents: []fyne.CanvasObject{widgets.Wide(indent), widgets.Wide(indent), widgets.Wide(indent)},
	}
	line := widgets.TopRow(widgets.SmallGap, append(b.indents, b.marker, widgets.Grow(b.prose.View))...)
	b.tools = widgets.Flow(0, b.hand)
	content := widgets.Column(padding, b.head, b.rule, line, b.tools, b.foot)
	return b, widgets.Stack(b.box, widgets.Columns(widgets.Gap, b.bar, widgets.Grow(content), b.edge))
}

func (b *body) show(p *Panel, text string) {
	if text != b.text {
		b.text, b.leaves = text, notebook.Leaves(notebook.Blocks(text))
	}
	b.leaf = max(0, min(b.leaf, len(b.leaves)-1))
	var blocks []notebook.Block
	if len(b.leaves) > 0 {
		blocks = b.leaves[b.leaf]
	}
	for i, part := range b.blocks.Take(len(blocks)) {
		part.show(p, blocks[i])
	}
	b.next.SetAside(fmt.Sprintf("%d of %d", b.leaf+2, len(b.leaves)))
	widgets.Reveal(b.leaf > 0, b.earlier)
	widgets.Reveal(b.leaf+1 < len(b.leaves), b.next)
}

func (b *block) show(p *Panel, block notebook.Block) {
	style := map[notebook.Shape]widgets.Style{notebook.Paragraph: widgets.Body, notebook.Heading: widgets.Heading, notebook.Boxed: widgets.Quoted}[block.Shape]
	boxed := block.Shape == notebook.Boxed
	if block != b.shown || p.namesVersion != b.namesVersion {
		b.shown, b.namesVersion = block, p.namesVersion
		b.prose.Set(runsOf(block.Text, style, p.names, p.pressOf))
	}
	b.marker.Say(block.Marker)
	for i, indent := range b.indents {
		widgets.Reveal(i < block.Depth, indent)
	}
	widgets.Reveal(block.Shape == notebook.Divider, b.rule)
	widgets.Reveal(block.Shape != notebook.Divider, b.prose.View)
	widgets.Reveal(boxed, b.box, b.bar, b.edge, b.head, b.foot)
	widgets.Reveal(boxed && p.book.Hand != nil, b.tools)
	p.offer(b.hand, campaign.Handout{Text: block.ForPlayers()})
}

// Runs is some lines with their emphasis, and nothing to press.
func Runs(text string, style widgets.Style) []widgets.Run {
	runs, _ := runsOf(text, style, nil, func(notebook.Link) func() { return nil })
	return runs
}

func runsOf(text string, style widgets.Style, names notebook.Names, pressOf func(notebook.Link) func()) (runs []widgets.Run, presses []func()) {
	for line := range strings.Lines(text) {
		if runs != nil {
			runs = append(runs, widgets.Run{Text: "\n"})
		}
		for _, span := range names.Spans(line) {
			run := widgets.Run{Text: span.Text, Style: style}
			switch press := pressOf(span.Link); {
			case press != nil:
				run.Style, run.Link = style.Bold().In(widgets.Gold), true
				presses = append(presses, press)
			case span.Bold:
				run.Style = style.Bold()
			case span.Italic:
				run.Style = style.Italic()
			}
			runs = append(runs, run)
		}
	}
	return runs, presses
}

// pressOf is nil for what cannot be done on this screen.
func (p *Panel) pressOf(link notebook.Link) func() {
	if p.follower(link.To) == nil {
		return nil
	}
	return func() { p.follower(link.To)(link) }
}

// offer readies the button that shows the players a handout, or takes it away again.
func (p *Panel) offer(button *widgets.Button, handout campaign.Handout) {
	hand, label := p.book.Hand, "Show the players"
	widgets.Reveal(hand != nil && handout != campaign.Handout{}, button)
	if handout == p.book.Handout {
		label, handout = "Stop showing it", campaign.Handout{}
	}
	view.Press(label, "", func() { hand(handout) })(button)
}
