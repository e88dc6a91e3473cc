package widgets

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Value T
	Label string
}

// Options labels each value.
func Options[T comparable](values []T, label func(T) string) []Option[T] {
	options := make([]Option[T], len(values))
	for i, value := range values {
		options[i] = Option[T]{value, label(value)}
	}
	return options
}

// Choice is a line of buttons, one of which is the current value.
type Choice[T comparable] struct {
	View    *fyne.Container
	buttons map[T]*Button
	value   T
	// chosen is the kind of the current button, and rest that of the others.
	chosen, rest Kind
}

// NewChoice tells of each value that the player picks.
func NewChoice[T comparable](picked func(T), options ...Option[T]) *Choice[T] {
	c := &Choice[T]{View: Flow(SmallGap), buttons: make(map[T]*Button), chosen: Chosen}
	for _, option := range options {
		button := NewButton(option.Label, func() {
			c.Set(option.Value)
			if picked != nil {
				picked(option.Value)
			}
		})
		button.held = heldPressed(option.Label, func() bool { return c.value == option.Value }, func(chosen bool) {
			if chosen {
				button.Press()
			}
		})
		c.buttons[option.Value] = button
		c.View.Objects = append(c.View.Objects, button)
	}
	return c
}

// NewTabs is a Choice whose other buttons are quiet.
func NewTabs[T comparable](picked func(T), options ...Option[T]) *Choice[T] {
	c := NewChoice(picked, options...)
	c.chosen, c.rest = openTab, Quiet
	for _, button := range c.buttons {
		button.snug = true
	}
	c.View.Layout = &arranged{arrangement: flow{even: true}}
	c.Set(options[0].Value)
	return c
}

// Set changes the value without telling anyone.
func (c *Choice[T]) Set(value T) {
	c.value = value
	for other, button := range c.buttons {
		if other == value {
			button.As(c.chosen)
		} else {
			button.As(c.rest)
		}
	}
}

// Next presses the shown button after the current one, or else the first, and gives it the focus.
func (c *Choice[T]) Next() {
	buttons := shown(c.View.Objects)
	next := buttons[(slices.Index(buttons, fyne.CanvasObject(c.buttons[c.value]))+1)%len(buttons)].(*Button)
	next.Press()
	catchUpFor(next)
	if canvasOf(next) != nil {
		canvasOf(next).Focus(next)
	}
}

// Value is the current value.
func (c *Choice[T]) Value() T { return c.value }

// Button is the button of one value.
func (c *Choice[T]) Button(value T) *Button { return c.buttons[value] }

// Picker is a button that shows one value and drops down the others.
type Picker[T comparable] struct {
	*Button
	options []Option[T]
	value   T
	picked  func(T)
}

// NewPicker starts on the first option, and tells of each that the player picks.
func NewPicker[T comparable](picked func(T), options ...Option[T]) *Picker[T] {
	p := &Picker[T]{picked: picked}
	p.Button = NewMenuButton("", func() (items []*fyne.MenuItem) {
		for _, option := range p.options {
			items = append(items, &fyne.MenuItem{Label: option.Label, Checked: option.Value == p.value, Action: func() { p.pick(option.Value) }})
		}
		return items
	})
	p.held = &Held{Name: "pick", Read: p.readName, Write: p.pickName}
	p.Offer(options...)
	return p
}

func (p *Picker[T]) pick(value T) {
	p.Set(value)
	if p.picked != nil {
		p.picked(value)
	}
}

// names are the options' labels, with namesakes told apart.
func (p *Picker[T]) names() (names []string) {
	seen := make(map[string]int)
	for _, option := range p.options {
		names = append(names, option.Label+strings.Repeat("+", seen[option.Label]))
		seen[option.Label]++
	}
	return names
}

func (p *Picker[T]) readName() string {
	if at := slices.IndexFunc(p.options, func(option Option[T]) bool { return option.Value == p.value }); at >= 0 {
		return p.names()[at]
	}
	return ""
}

func (p *Picker[T]) pickName(name string) error {
	at := slices.Index(p.names(), name)
	if at < 0 {
		return fmt.Errorf("your draft had picked “%s”, which is no longer on offer", name)
	}
	p.pick(p.options[at].Value)
	return nil
}

// Offer changes the options, and keeps the value if it is among them.
func (p *Picker[T]) Offer(options ...Option[T]) {
	p.options = options
	p.Set(p.value)
}

// Set changes the value without telling anyone. One that is not offered gives the first.
func (p *Picker[T]) Set(value T) {
	var chosen Option[T]
	for i, option := range p.options {
		if i == 0 || option.Value == value {
			chosen = option
		}
	}
	p.value = chosen.Value
	p.SetLabel(chosen.Label)
}

// Value is the current value.
func (p *Picker[T]) Value() T { return p.value }

// Labelled puts a small caption over a field.
func Labelled(caption string, field fyne.CanvasObject) *fyne.Container {
	return Hold(Held{Name: caption}, Column(3, NewText(caption, Small), field))
}
