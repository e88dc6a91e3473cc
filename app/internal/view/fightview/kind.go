package fightview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// KindBlock is the stat block of a kind of foe that is in no fight.
type KindBlock struct {
	View *fyne.Container

	head     *head
	facts    *widgets.Text
	passages *passages
}

// NewKindBlock needs a kind to Show before it is seen.
func NewKindBlock(ui *view.UI) *KindBlock {
	b := &KindBlock{head: newHead(ui), facts: widgets.NewText("", widgets.Small.In(widgets.Plain)), passages: newPassages()}
	b.View = widgets.PaddedCard(0, 8, widgets.Column(4,
		widgets.Pad(10, 0, b.head.view), widgets.Grow(widgets.NewScroller(12, widgets.Column(8, b.facts, b.passages.View)).View)))
	return b
}

// Show fills the block.
func (b *KindBlock) Show(kind bestiary.Kind) {
	b.head.show(Summary{Name: words.OneLine(kind.Name), Subtitle: kind.DescribeNature(), Likeness: LikenessOf(kind), Ink: widgets.Harm})
	b.facts.Set(fmt.Sprintf("%s · armor class %d\n%s", kind.DescribeHitPoints(), kind.ArmorClass, kind.DescribeSaves()))
	b.passages.show(kind.Passages())
}
