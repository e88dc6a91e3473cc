package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Kind is how much a button stands out.
type Kind int

// The kinds of button.
const (
	Ordinary Kind = iota
	// Main is the one action that a place is for.
	Main
	Harmful
	Quiet
	// Chosen is the current one of several.
	Chosen
)

// Button is a labelled action. When blocked, it says why.
type Button struct {
	control
	label string
	// aside follows the label more quietly, as a price or a chance does.
	aside string
	kind  Kind
	icon  fyne.Resource
	drops bool
	// snug buttons have narrow margins, as tabs do.
	snug bool
	// tint makes it a chip in that colour.
	tint Ink
}

// NewButton makes an Ordinary button.
func NewButton(label string, tapped func()) *Button {
	b := &Button{label: label}
	b.extend(b, tapped)
	return b
}

// NewIconButton has only a picture, and gives its name as a hint.
func NewIconButton(icon fyne.Resource, name string, tapped func()) *Button {
	b := NewButton("", tapped).As(Quiet).With(icon)
	b.Hint(name)
	return b
}

// NewMenuButton drops down the items that it is given at that moment.
func NewMenuButton(label string, items func() []*fyne.MenuItem) *Button {
	b := NewButton(label, nil)
	b.drops, b.OnTapped = true, func() { b.DropMenu(items()) }
	return b
}

// DropMenu opens a menu under the button.
func (b *Button) DropMenu(items []*fyne.MenuItem) {
	menu := widget.NewPopUpMenu(fyne.NewMenu("", disarmed(notingInput(canvasOf(b), items))...), canvasOf(b))
	menu.ShowAtRelativePosition(fyne.NewPos(0, b.Size().Height+2), b)
	if usesKeyboard(canvasOf(b)) {
		lightFirst(menu, items)
	}
}

// As changes the kind.
func (b *Button) As(kind Kind) *Button {
	update(b, &b.kind, kind)
	return b
}

// With puts an icon before the label.
func (b *Button) With(icon fyne.Resource) *Button {
	b.icon = icon
	return b
}

// SetLabel changes the label.
func (b *Button) SetLabel(label string) { update(b, &b.label, label) }

// SetAside changes the quieter words after the label.
func (b *Button) SetAside(aside string) { update(b, &b.aside, aside) }

func (b *Button) inks() (fill, text, aside Ink) {
	switch {
	case b.blocked != "" && b.kind == Quiet:
		return noInk, theme.ColorNameDisabled, theme.ColorNameDisabled
	case b.blocked != "":
		return theme.ColorNameDisabledButton, theme.ColorNameDisabled, theme.ColorNameDisabled
	case b.tint != noInk:
		return Surface, b.tint, Dim
	case b.kind == Main:
		return GoldFill, onGold, onGold
	case b.kind == Harmful:
		return HarmFill, onHarm, onHarm
	case b.kind == Quiet:
		return noInk, Dim, Dim
	case b.kind == Chosen:
		return Lit, Gold, Gold
	}
	return Raised, Plain, Dim
}

const (
	iconSize     = 16
	chipHeight   = 26
	buttonMargin = 11
	buttonGap    = 5
)

func (b *Button) contentWidth() float32 {
	width := float32(-buttonGap)
	if b.icon != nil {
		width += iconSize + buttonGap
	}
	if b.label != "" {
		width += Caption.measure(b.label).Width + buttonGap
	}
	if b.aside != "" {
		width += Small.measure(b.aside).Width + buttonGap
	}
	if b.drops {
		width += iconSize + buttonGap - 4
	}
	return width
}

func (b *Button) least() fyne.Size {
	if b.label == "" && b.drops {
		return fyne.NewSize(22, controlHeight)
	}
	if b.label == "" {
		return fyne.NewSquareSize(controlHeight)
	}
	if b.tint != noInk {
		return fyne.NewSize(b.contentWidth()+2*buttonMargin, chipHeight)
	}
	if b.snug {
		return fyne.NewSize(b.contentWidth()+buttonMargin+3, controlHeight)
	}
	return fyne.NewSize(b.contentWidth()+2*buttonMargin, controlHeight)
}

// CreateRenderer is for Fyne.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	box, over, label, aside := &canvas.Rectangle{}, &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}
	icon, arrow := NewIcon(b.icon, Plain, iconSize), NewIcon(theme.MenuDropDownIcon(), Plain, iconSize)
	return render(b, b.least, func(size fyne.Size) []fyne.CanvasObject {
		fill, ink, asideInk := b.inks()
		outline := noInk
		if b.kind == Chosen {
			outline = Gold
		}
		radius := float32(controlRadius)
		if b.tint != noInk {
			outline, radius = b.tint, size.Height/2
		}
		paint(box, fill, outline, 1, radius)
		// The focus ring is lost against a bright fill, so the fill stands back from it.
		inset := float32(0)
		if b.focused && (fill == GoldFill || fill == HarmFill) {
			inset, box.CornerRadius = 4, controlRadius-3
		}
		place(box, inset, inset, size.Width-2*inset, size.Height-2*inset)
		b.drawState(over, size, radius)
		objects, x := []fyne.CanvasObject{box, over}, (size.Width-b.contentWidth())/2
		next := func(o fyne.CanvasObject, room fyne.Size) {
			place(o, x, (size.Height-room.Height)/2, room.Width, room.Height)
			objects, x = append(objects, o), x+room.Width+buttonGap
		}
		if b.icon != nil {
			icon.Set(b.icon, ink)
			next(icon, fyne.NewSquareSize(iconSize))
		}
		if b.label != "" {
			next(label, write(label, b.label, Caption.In(ink)))
		}
		if b.aside != "" {
			next(aside, write(aside, b.aside, Small.In(asideInk)))
		}
		x -= 2
		if b.drops {
			arrow.Set(theme.MenuDropDownIcon(), ink)
			next(arrow, fyne.NewSquareSize(iconSize))
		}
		return objects
	})
}

// Snug narrows the margins, for a bar of many buttons.
func (b *Button) Snug() *Button {
	b.snug = true
	return b
}

// Tint makes the button a rounded chip in one colour.
func (b *Button) Tint(ink Ink) { update(b, &b.tint, ink) }
