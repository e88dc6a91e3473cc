package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// slot lays its objects over one another, and tells its parent how much room they want.
type slot struct {
	grow float32
	// width and height stand in place of the contents' own, if not 0.
	width, height float32
	leastHeight   float32
	across, down  float32
	// most holds the contents to a width, in the middle of the slot.
	most    float32
	resized func(fyne.Size)
}

// Stack lays objects over one another.
func Stack(objects ...fyne.CanvasObject) *fyne.Container { return group(&slot{}, objects...) }

// Grow takes the spare room of a Row or Column. With no object it is a spacer.
func Grow(objects ...fyne.CanvasObject) *fyne.Container { return group(&slot{grow: 1}, objects...) }

// Stretch is at least that wide, and takes a share of a Row's spare room.
func Stretch(width, share float32, o fyne.CanvasObject) *fyne.Container {
	return group(&slot{width: width, grow: share}, o)
}

// Wide gives objects a width.
func Wide(width float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(&slot{width: width}, objects...)
}

// Tall gives objects at least a height.
func Tall(height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(&slot{leastHeight: height}, objects...)
}

// Level gives objects one height, whatever they hold, or for 0 their own.
func Level(height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return group(&slot{height: height}, objects...)
}

// Pad leaves room at the sides, and above and below.
func Pad(across, down float32, o fyne.CanvasObject) *fyne.Container {
	return group(&slot{across: across, down: down}, o)
}

// Narrow keeps an object from growing past a width, and centres it.
func Narrow(most float32, o fyne.CanvasObject) *fyne.Container { return group(&slot{most: most}, o) }

// Centre keeps an object at its natural width, in the middle.
func Centre(o fyne.CanvasObject) *fyne.Container { return Row(0, Grow(), o, Grow()) }

// Reflow lets a screen rearrange itself before it takes a new size.
func Reflow(resized func(fyne.Size), o fyne.CanvasObject) *fyne.Container {
	return group(&slot{resized: resized}, o)
}

// Least gives an object at least a size, and scrolls it in anything smaller.
func Least(width, height float32, o fyne.CanvasObject) *container.Scroll {
	return container.NewScroll(group(&slot{width: width, height: height}, o))
}

func (s *slot) leastWidth(objects []fyne.CanvasObject) float32 {
	if s.width > 0 {
		return s.width
	}
	return widest(objects) + 2*s.across
}

func (s *slot) inner(width float32) float32 {
	if s.most > 0 {
		return min(width, s.most)
	}
	return width - 2*s.across
}

func (s *slot) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	if s.height > 0 {
		return s.height
	}
	return max(s.leastHeight, tallest(objects, s.inner(width))+2*s.down)
}

func (s *slot) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	if s.resized != nil {
		s.resized(size)
		forgetMeasurements()
	}
	width := s.inner(size.Width)
	for _, o := range objects {
		place(o, (size.Width-width)/2, s.down, width, size.Height-2*s.down)
	}
}

// Scroller scrolls an object up and down.
type Scroller struct {
	View    *fyne.Container
	scroll  *container.Scroll
	content *fyne.Container
}

// NewScroller keeps a margin at the sides, in which the bar runs clear of the contents.
func NewScroller(margin float32, o fyne.CanvasObject) *Scroller {
	s := &Scroller{content: Pad(margin, 0, o)}
	s.scroll = container.NewVScroll(s.content)
	s.View = group(s, s.scroll)
	return s
}

// ToTop goes back to the start.
func (s *Scroller) ToTop() {
	// Fyne would measure all the contents, even with nowhere to go.
	if s.scroll.Offset.Y != 0 {
		s.scroll.ScrollToTop()
	}
}

// Show scrolls just far enough to bring an object inside into view.
func (s *Scroller) Show(o fyne.CanvasObject) {
	catchUpFor(s.View)
	scrollTo(s.View, o)
}

func (s *Scroller) leastWidth([]fyne.CanvasObject) float32 { return widthOf(s.content) }

func (*Scroller) heightAt([]fyne.CanvasObject, float32) float32 { return controlHeight }

func (s *Scroller) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	// The contents learn their width first, since Fyne's scroll goes by their height at it.
	was := s.content.Size()
	s.content.Resize(fyne.NewSize(size.Width, max(size.Height, heightOf(s.content, size.Width))))
	s.scroll.Resize(size)
	if last := s.content.Size().Height - size.Height; s.scroll.Offset.Y > last {
		// Fyne would stay scrolled past the end of contents that have shrunk.
		s.scroll.ScrollToOffset(fyne.NewPos(0, last))
	}
	if s.content.Size() != was {
		// Fyne would keep the bar of the old height. The scroll's own Refresh would also repaint all the contents.
		s.scroll.Base.Refresh()
	}
}

// scrollTo brings a target into view, and gives where it lies in the root's parent.
func scrollTo(root, target fyne.CanvasObject) (fyne.Position, bool) {
	if root == target {
		return root.Position(), true
	}
	switch root := root.(type) {
	case *fyne.Container:
		for _, child := range shown(root.Objects) {
			if at, found := scrollTo(child, target); found {
				return at.Add(root.Position()), true
			}
		}
	case *List:
		return root.Position(), root.follow(target)
	case *container.Scroll:
		if at, found := scrollTo(root.Content, target); found {
			over := at.Add(target.Size()).Subtract(root.Size())
			shift := fyne.NewPos(min(at.X, max(0, over.X)), min(at.Y, max(0, over.Y)))
			root.ScrollToOffset(root.Offset.Add(shift))
			return at.Subtract(shift).Add(root.Position()), true
		}
	}
	return fyne.Position{}, false
}
