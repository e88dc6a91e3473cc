package export

// Large print is the ordinary sheet, laid out in one column on a small page and then enlarged to fill the paper.

// The smallest type of a sheet, and what large print makes of it.
const smallestType, smallestLargeType = 6.5, 14.0

func (f *flow) zoom() float64 {
	if f.large {
		return smallestLargeType / smallestType
	}
	return 1
}

// enlarge begins large print, if that is wanted, for the pages that are added until done is called.
func (f *flow) enlarge(wanted bool) (done func()) {
	first := len(f.pages)
	f.large = wanted
	return func() {
		for i := first; wanted && i < len(f.pages); i++ {
			f.pages[i].enlarge(f.zoom())
		}
		f.large = false
	}
}

// enlarge keeps the top left corner of the margins where it is.
func (p *page) enlarge(by float64) {
	moved := func(at point) point { return point{margin + (at.x-margin)*by, margin + (at.y-margin)*by} }
	move := func(points []point) {
		for i := range points {
			points[i] = moved(points[i])
		}
	}
	for i := range p.texts {
		t := &p.texts[i]
		t.at, t.style.size = moved(t.at), t.style.size*by
	}
	for i := range p.outlines {
		o := &p.outlines[i]
		o.at, o.style.size, o.width = moved(o.at), o.style.size*by, o.width*by
	}
	for i := range p.shapes {
		s := &p.shapes[i]
		move(s.points)
		s.radius, s.weight = s.radius*by, s.weight*by
	}
	for i := range p.pictures {
		picture := &p.pictures[i]
		picture.at, picture.side = moved(picture.at), picture.side*by
	}
	for i := range p.drawings {
		p.drawings[i].weight *= by
		for j := range p.drawings[i].path {
			move(p.drawings[i].path[j].points())
		}
	}
}
