package widgets

import "fyne.io/fyne/v2"

// Beside sets some buttons at the right of an object that needs a least width,
// or under it where two lines of them would not fit there. The buttons are a Flow.
func Beside(least float32, o fyne.CanvasObject, buttons *fyne.Container) *fyne.Container {
	return group(beside{least}, o, buttons)
}

type beside struct{ least float32 }

// sideWidth is what the buttons take at the right, or 0 if they go under.
func (b beside) sideWidth(objects []fyne.CanvasObject, width float32) float32 {
	if len(objects) < 2 {
		return 0
	}
	buttons, room := objects[1], width-max(b.least, widthOf(objects[0]))-Gap
	_, each := contents(buttons)
	oneLine := row{gap: SmallGap}.leastWidth(each) + 1
	switch {
	case oneLine <= room:
		return oneLine
	case widthOf(buttons) > room, heightOf(buttons, room) > 2*controlHeight+SmallGap:
		return 0
	}
	return max(widthOf(buttons), min(room, oneLine*2/3))
}

func (beside) leastWidth(objects []fyne.CanvasObject) float32 { return widest(objects) }

func (b beside) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	side := b.sideWidth(objects, width)
	if side == 0 {
		return column{SmallGap}.heightAt(objects, width)
	}
	return max(heightOf(objects[0], width-side-Gap), heightOf(objects[1], side))
}

func (b beside) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	side := b.sideWidth(objects, size.Width)
	if side == 0 {
		column{SmallGap}.arrange(objects, size)
		return
	}
	height := heightOf(objects[1], side)
	place(objects[0], 0, 0, size.Width-side-Gap, size.Height)
	place(objects[1], size.Width-side, (size.Height-height)/2, side, height)
}
