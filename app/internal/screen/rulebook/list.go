package rulebook

import (
	"cmp"

	"fyne.io/fyne/v2"

	"unbowed/rules/reference"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// topicList is the table of contents, or during a search the topics that match.
type topicList struct {
	scroller *widgets.Scroller
	lines    *widgets.Repeat[topicLine]
}

type topicLine struct {
	heading            fyne.CanvasObject
	tile               *widgets.Tile
	game, title, count *widgets.Text
}

func newTopicList(opened func(index int)) *topicList {
	lines := widgets.NewRepeat(widgets.Column(0), func(index int) (topicLine, fyne.CanvasObject) {
		line := topicLine{
			tile: widgets.NewTile("", func() { opened(index) }), game: widgets.NewText("", widgets.Small.Bold()),
			title: widgets.NewText("", widgets.Body), count: widgets.NewLabel("", widgets.Small),
		}
		line.heading = widgets.Column(0, widgets.Tall(float32(min(index, 1)*5)), widgets.Pad(6, 0, line.game))
		return line, widgets.Column(0, line.heading, line.tile.Under(6, 3, widgets.Row(4, widgets.Grow(line.title), line.count)))
	})
	return &topicList{widgets.NewScroller(widgets.SmallGap, lines.View), lines}
}

func (l *topicList) show(topics []reference.Topic, open int, searching bool) {
	for i, line := range l.lines.Take(len(topics)) {
		topic, style, count := topics[i], widgets.Body, ""
		if i == open {
			style = widgets.Body.In(widgets.Gold)
		}
		if searching {
			count = words.Number(topic.Size())
		}
		line.game.Set(cmp.Or(topic.Game, "Our own"))
		widgets.Reveal(!searching && (i == 0 || topics[i-1].Game != topic.Game), line.heading)
		line.tile.Light(i == open)
		line.title.Set(topic.Title)
		line.title.Restyle(style)
		line.count.Say(count)
	}
}

func (l *topicList) scrollTo(index int) { l.scroller.Show(l.lines.View.Objects[index]) }
