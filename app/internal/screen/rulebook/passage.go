package rulebook

import (
	"fyne.io/fyne/v2"

	"unbowed/rules/reference"
	"unbowed/widgets"
)

const markWidth = 88

var markInks = map[reference.Mark]widgets.Ink{
	reference.Ruling: widgets.Gold, reference.Switch: widgets.Spirit, reference.HouseRule: widgets.Good,
}

func passageView(passage reference.Passage) fyne.CanvasObject {
	text := widgets.Column(1, widgets.NewText(passage.Text, widgets.Body))
	if passage.Setting != "" {
		text.Objects = append(text.Objects, widgets.NewText(passage.Setting, widgets.Strong), widgets.NewText(passage.Otherwise, widgets.Small))
	}
	view := stop("", 4, widgets.TopRow(widgets.SmallGap, widgets.Wide(markWidth, markView(passage.Mark)), widgets.Grow(widgets.Pad(0, 1, text))))
	if len(passage.Table.Rows) == 0 {
		return view
	}
	return widgets.Column(0, view, widgets.Pad(0, 8, tableView(passage.Table)))
}

// markView outlines all that is not the game's own word.
func markView(mark reference.Mark) fyne.CanvasObject {
	if mark == reference.Rule {
		return widgets.Pad(0, 2, widgets.NewLabel(string(mark), widgets.Small))
	}
	badge := widgets.NewBadge()
	badge.Say(string(mark), markInks[mark])
	return widgets.Row(0, badge.View)
}

// stop lies on a tile, so that the arrow keys scroll a page and the pointer picks out a line.
func stop(fill widgets.Ink, room float32, o fyne.CanvasObject) fyne.CanvasObject {
	return widgets.NewTile(fill, nil).Under(cellGap, room, o)
}
