package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Kind is how much a button stands out.
type Kind int

// The kinds of button. Only Main and Striking are filled.
const (
	Ordinary Kind = iota
	// Main is the one action that a place is for.
	Main
	// Striking is a Main that does harm.
	Striking
	Harmful
	Valorous
	Quiet
	// Chosen is the current one of several.
	Chosen
	// openTab is the Chosen of some tabs.
	openTab
)

// Button is a labelled action. When blocked, it says why.
type Button struct {
	control
	label string
	// aside follows the label more quietly, as a price or a chance does.
	aside string
	kind  Kind
	icon  fyne.Resource
	// menu gives what the button drops down, if anything.
	menu func() []*fyne.MenuItem
	// shy keeps a stray focus off a button whose kind does not.
	shy bool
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
	b.menu, b.OnTapped = items, func() { b.DropMenu(items()) }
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

// Shy keeps the focus from landing here by itself, for a button that spends, deletes or revives.
func (b *Button) Shy() *Button {
	b.shy = true
	return b
}

func (b *Button) harmless() bool {
	return !b.shy && b.kind != Striking && b.kind != Harmful && b.kind != Valorous
}

// buttonInks are a button's colours.
type buttonInks struct{ fill, outline, label, aside Ink }

var inksOfKind = map[Kind]buttonInks{
	Ordinary: {noInk, Line, Plain, Dim},
	Main:     {GoldFill, noInk, onGold, onGold},
	Striking: {HarmFill, noInk, onHarm, onHarm},
	Harmful:  {noInk, HarmFill, Harm, Dim},
	Valorous: {noInk, goldLine, Gold, Dim},
	Quiet:    {noInk, noInk, Dim, Dim},
	Chosen:   {Lit, Gold, Gold, Gold},
	openTab:  {noInk, noInk, Gold, Gold},
}

func (b *Button) inks() buttonInks {
	const faded = theme.ColorNameDisabled
	switch {
	case b.blocked != "" && b.kind == Quiet:
		return buttonInks{noInk, noInk, faded, faded}
	case b.blocked != "":
		return buttonInks{noInk, track, faded, faded}
	case b.tint != noInk:
		return buttonInks{Wash(b.tint), noInk, b.tint, Dim}
	}
	return inksOfKind[b.kind]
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
	if b.menu != nil {
		width += iconSize + buttonGap - 4
	}
	return width
}

func (b *Button) least() fyne.Size {
	if b.label == "" && b.menu != nil {
		return fyne.NewSize(22, controlHeight)
	}
	if b.label == "" {
		return fyne.NewSquareSize(controlHeight)
	}
	if b.tint != noInk {
		return fyne.NewSize(b.contentWidth()+2*buttonMargin, chipHeight)
	}
	if b.snug && (b.kind == Quiet || b.kind == openTab) {
		// With no outline to keep clear of, it needs less room still.
		return fyne.NewSize(b.contentWidth()+buttonMargin+1, controlHeight-4)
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
		inks, radius := b.inks(), float32(controlRadius)
		if b.tint != noInk {
			radius = size.Height / 2
		}
		paint(box, inks.fill, inks.outline, 1, radius)
		// The focus ring is lost against a bright fill, so the fill stands back from it.
		inset := float32(0)
		if b.focused && (inks.fill == GoldFill || inks.fill == HarmFill) {
			inset, box.CornerRadius = 4, controlRadius-3
		}
		place(box, inset, inset, size.Width-2*inset, size.Height-2*inset)
		if b.kind == openTab {
			const weight, margin = 2, 5
			paint(box, Gold, noInk, 0, 0)
			place(box, margin, size.Height-weight, size.Width-2*margin, weight)
		}
		b.drawState(over, size, radius)
		objects, x := []fyne.CanvasObject{box, over}, (size.Width-b.contentWidth())/2
		next := func(o fyne.CanvasObject, room fyne.Size) {
			place(o, x, (size.Height-room.Height)/2, room.Width, room.Height)
			objects, x = append(objects, o), x+room.Width+buttonGap
		}
		if b.icon != nil {
			icon.Set(b.icon, inks.label)
			next(icon, fyne.NewSquareSize(iconSize))
		}
		if b.label != "" {
			next(label, write(label, b.label, Caption.In(inks.label)))
		}
		if b.aside != "" {
			next(aside, write(aside, b.aside, Small.In(inks.aside)))
		}
		x -= 2
		if b.menu != nil {
			arrow.Set(theme.MenuDropDownIcon(), inks.label)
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
