package export

// verb is what one step of a path does.
type verb int

const (
	moveTo verb = iota
	lineTo
	curveTo
	closePath
)

// step ends at its last point; a curve has two control points before it.
type step struct {
	verb verb
	// held is no slice, since a sheet has thousands of steps and each would be garbage of its own.
	held [3]point
}

var pointsIn = [...]int{moveTo: 1, lineTo: 1, curveTo: 3, closePath: 0}

func (s *step) points() []point { return s.held[:pointsIn[s.verb]] }

// path is the geometry that both the PDF and the preview draw.
type path []step

func (p *path) add(v verb, points ...point) {
	s := step{verb: v}
	copy(s.held[:], points)
	*p = append(*p, s)
}

// bend adds a quadratic curve, which PDF lacks, as a cubic one.
func (p *path) bend(control, to point) {
	last := (*p)[len(*p)-1].points()
	from := last[len(last)-1]
	toward := func(end point) point { return point{end.x + (control.x-end.x)*2/3, end.y + (control.y-end.y)*2/3} }
	p.add(curveTo, toward(from), toward(to), to)
}

// through adds a font's segment, whose kind shows in its number of points.
func (p *path) through(starts bool, points []point) {
	switch {
	case starts:
		p.add(moveTo, points...)
	case len(points) == 1:
		p.add(lineTo, points...)
	case len(points) == 2:
		p.bend(points[0], points[1])
	default:
		p.add(curveTo, points...)
	}
}

func (s shape) path() path { return s.pathAfter(nil) }

func (s shape) pathAfter(p path) path {
	if r := s.radius; r > 0 {
		from, to := s.points[0], s.points[1]
		p.add(moveTo, point{from.x + r, from.y})
		p.add(lineTo, point{to.x - r, from.y})
		p.bend(point{to.x, from.y}, point{to.x, from.y + r})
		p.add(lineTo, point{to.x, to.y - r})
		p.bend(to, point{to.x - r, to.y})
		p.add(lineTo, point{from.x + r, to.y})
		p.bend(point{from.x, to.y}, point{from.x, to.y - r})
		p.add(lineTo, point{from.x, from.y + r})
		p.bend(from, point{from.x + r, from.y})
		p.add(closePath)
		return p
	}
	for i := range s.points {
		p.through(i == 0, s.points[i:i+1])
	}
	if s.closed {
		p.add(closePath)
	}
	return p
}
