package widgets

import (
	"image"
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// The large styles, for a scene that fills the window.
var (
	Proclaimed = Style{54, headingFace, Plain}
	Lede       = Style{17, fyne.TextStyle{}, Plain}
)

// Curtain is the ground of such a scene, with a glow in its middle. It takes any click that lands on nothing else.
type Curtain struct {
	control
	glow    Ink
	listens bool
}

// NewCurtain tells pressed of each click, and of each key while it has the focus.
func NewCurtain(pressed func()) *Curtain {
	c := &Curtain{}
	c.extend(c, pressed)
	return c
}

// Glow changes the light.
func (c *Curtain) Glow(ink Ink) { update(c, &c.glow, ink) }

// TypedKey is for Fyne.
func (c *Curtain) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		c.control.TypedKey(key)
		return
	}
	UseKeyboard(canvasOf(c), true)
	if !Repeats(key.Name) {
		c.Press()
	}
}

// AcceptsTab is for Fyne.
func (*Curtain) AcceptsTab() bool { return true }

// Enable lets the curtain take the focus.
func (c *Curtain) Enable() { c.listens = true }

// Disable has Tab pass over it.
func (c *Curtain) Disable() { c.listens = false }

// Disabled is for Fyne.
func (c *Curtain) Disabled() bool { return !c.listens }

// CreateRenderer is for Fyne.
func (c *Curtain) CreateRenderer() fyne.WidgetRenderer {
	picture := &canvas.Image{}
	var drawn [2]color.Color
	return render(c, fixedSize(0, 0), func(size fyne.Size) []fyne.CanvasObject {
		if inks := [2]color.Color{theme.Color(Deep), theme.Color(c.glow)}; inks != drawn {
			drawn, picture.Image = inks, glowing(inks[0], inks[1])
			picture.Refresh()
		}
		picture.Resize(size)
		return []fyne.CanvasObject{picture}
	})
}

// glowing is small, and is stretched: Fyne's own gradient works out every pixel of the window.
func glowing(ground, light color.Color) image.Image {
	const side, strength = 192, 0.24
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	from, to := faded(ground, 1), faded(light, 1)
	for i := range side * side {
		out := min(1, math.Hypot(float64(i%side)-side/2, float64(i/side)-side/2)/(0.58*side))
		share := strength * (1 - out*out) * (1 - out*out) * (1 - out/2)
		mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
		picture.SetNRGBA(i%side, i/side, color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: math.MaxUint8})
	}
	return picture
}

// OnEscape names what Escape does in a window with no dialog, or with nil has it drop the focus again.
func OnEscape(surface fyne.Canvas, escape func()) {
	if stage, ours := surface.Content().(*Stage); ours {
		stage.onEscape = escape
	}
}

// Pause is a wait within a motion.
type Pause struct{ running *fyne.Animation }

// Start waits, in place of any wait before.
func (p *Pause) Start(wait time.Duration, then func()) {
	p.Stop()
	p.running = fyne.NewAnimation(wait, func(done float32) {
		if done == 1 {
			then()
		}
	})
	p.running.Curve = fyne.AnimationLinear
	p.running.Start()
}

// Stop ends the wait, and nothing follows it.
func (p *Pause) Stop() {
	if p.running != nil {
		p.running.Stop()
	}
}
