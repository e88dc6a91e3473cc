package export

import "slices"

// columnSide is one of the two columns of a sheet.
type columnSide int

const (
	leftColumn columnSide = iota
	rightColumn
)

func (s columnSide) other() columnSide { return rightColumn - s }

// block is a section of a sheet, which shares a column with others.
type block struct {
	title string
	// side is where it goes if there is room.
	side columnSide
	// head names the columns wherever the rows go on, and foot ends their first part.
	head, rows, foot []row
	// spare is its share of the lines for a pencil, and lines is how many it has.
	spare, lines int
	// order is its place in its column.
	order     int
	continued bool
}

const (
	blockGap = 2.5
	// leastPart is the least room that is worth a part of a block.
	leastPart = 30.0
)

func (b block) height() float64 {
	return blockGap + b.headingHeight() + heightOf(b.rows) + float64(b.lines)*writingHeight + heightOf(b.foot)
}

func (b block) hasContent() bool { return len(b.rows) > 0 || len(b.foot) > 0 }

// headingHeight includes the head, which shares the title's line unless "continued" leaves it no room.
func (b block) headingHeight() float64 {
	if b.continued {
		return headingHeight + heightOf(b.head)
	}
	return headingHeight
}

// split gives the part that fits in some room, and the rest.
func (b block) split(room float64) (part, rest block) {
	part = b
	part.rows, part.spare, part.lines = nil, 0, 0
	room -= part.height()
	count := 0
	for i, r := range b.rows {
		room -= r.height
		if room < 0 {
			break
		}
		if !r.heldToNext {
			count = i + 1
		}
	}
	part.rows = b.rows[:count]
	rest = b
	rest.rows, rest.foot, rest.continued = b.rows[count:], nil, true
	return part, rest
}

// unsplit keeps a block in one piece, if a page can hold it.
func (f *flow) unsplit(b block) block {
	if b.height() < f.bottom()-margin {
		for i := range len(b.rows) - 1 {
			b.rows[i].heldToNext = true
		}
	}
	return b
}

// stack is the blocks of one column, and the room that they leave.
type stack struct {
	blocks []block
	room   float64
}

func (s *stack) add(b block) {
	s.blocks = append(s.blocks, b)
	s.room -= b.height()
}

// shareSpareLines deals the room out in turns, so that each block has one line before any has two.
func (s *stack) shareSpareLines() {
	for s.room >= writingHeight {
		var neediest *block
		for i := range s.blocks {
			b := &s.blocks[i]
			if b.spare > 0 && (neediest == nil || b.lines*neediest.spare < neediest.lines*b.spare) {
				neediest = b
			}
		}
		if neediest == nil {
			return
		}
		neediest.lines++
		s.room -= writingHeight
	}
}

// firstPage is the two columns under a sheet's head, and what is carried over.
type firstPage struct {
	stacks  [2]stack
	carried []block
	// leftOut are the empty blocks that found no room, which are not worth a page by themselves.
	leftOut []block
}

// arrange keeps whole all the blocks that it can, with that many lines for a
// pencil. Those that are too long start in what room is left.
func arrange(blocks []block, room float64, lines int) firstPage {
	p := firstPage{stacks: [2]stack{{room: room}, {room: room}}}
	var empty, long []block
	for i, b := range blocks {
		b.order, b.lines = i, min(lines, b.spare)
		if !b.hasContent() {
			empty = append(empty, b)
			continue
		}
		placed := p.place(b)
		if !placed {
			long = append(long, b)
		}
	}
	for _, b := range empty {
		b.lines = max(1, b.lines)
		placed := p.place(b)
		if !placed {
			p.leftOut = append(p.leftOut, b)
		}
	}
	for _, b := range long {
		p.start(b)
	}
	return p
}

func (p *firstPage) place(b block) bool {
	for _, s := range []columnSide{b.side, b.side.other()} {
		if b.height() <= p.stacks[s].room {
			p.stacks[s].add(b)
			return true
		}
	}
	return false
}

func (p *firstPage) start(b block) {
	s := &p.stacks[b.side]
	if s.room < leastPart+heightOf(b.foot) {
		s = &p.stacks[b.side.other()]
	}
	part, rest := b.split(s.room)
	if s.room < leastPart || len(part.rows) == 0 {
		p.carried = append(p.carried, b)
		return
	}
	s.add(part)
	if len(rest.rows) > 0 {
		p.carried = append(p.carried, rest)
	}
}

// columns fills the rest of the page with blocks, and further pages with what does not fit.
func (f *flow) columns(blocks ...block) {
	if f.large {
		f.oneColumn(blocks)
		return
	}
	first := roomiest(blocks, f.bottom()-f.y)
	for i, s := range first.stacks {
		slices.SortFunc(s.blocks, func(a, b block) int { return a.order - b.order })
		f.drawStack(s, columnSide(i))
	}
	carried := slices.Concat(first.carried, first.leftOut)
	for slices.ContainsFunc(carried, block.hasContent) {
		f.newPage()
		carried = f.fill(f.fill(carried, leftColumn), rightColumn)
	}
	f.y = f.bottom()
}

func (f *flow) fitsPage(blocks []block) bool {
	return len(roomiest(blocks, f.bottom()-f.y).carried) == 0
}

// oneColumn has the blocks in order, each with lines for a pencil.
func (f *flow) oneColumn(blocks []block) {
	for i := range blocks {
		blocks[i].lines = min(2, blocks[i].spare)
	}
	for blocks = f.fill(blocks, leftColumn); len(blocks) > 0; blocks = f.fill(blocks, leftColumn) {
		f.newPage()
	}
	f.y = f.bottom()
}

// fill pours blocks into the rest of a column, and gives what is left over. After the last, the room is for notes.
func (f *flow) fill(blocks []block, at columnSide) []block {
	s := stack{room: f.bottom() - f.y}
	blocks = s.pour(blocks)
	if len(blocks) == 0 && s.room >= leastPart && !slices.ContainsFunc(s.blocks, func(b block) bool { return b.spare > 0 }) {
		s.add(block{title: "More notes", spare: 1})
	}
	f.drawStack(s, at)
	return blocks
}

// roomiest gives up lines for a pencil to keep an empty block, and the last of them only to save a page.
func roomiest(blocks []block, room float64) firstPage {
	roomy := arrange(blocks, room, 2)
	if len(roomy.carried) == 0 && len(roomy.leftOut) == 0 {
		return roomy
	}
	snug := arrange(blocks, room, 1)
	tight := arrange(blocks, room, 0)
	if len(snug.carried) > 0 && len(tight.carried) == 0 {
		return tight
	}
	return snug
}

// pour fills a column of a further page in order, and gives what is left over.
func (s *stack) pour(blocks []block) []block {
	for len(blocks) > 0 && blocks[0].height() <= s.room {
		s.add(blocks[0])
		blocks = blocks[1:]
	}
	if len(blocks) == 0 || s.room < leastPart {
		return blocks
	}
	part, rest := blocks[0].split(s.room)
	if len(part.rows) == 0 {
		return blocks
	}
	s.add(part)
	if len(rest.rows) == 0 {
		return blocks[1:]
	}
	return append([]block{rest}, blocks[1:]...)
}

func writingLine(width float64) row {
	return row{height: writingHeight, draw: func(p *page, x, top float64) { p.rule(x, top+writingHeight, width, 0.15, faint) }}
}

func (f *flow) drawStack(s stack, at columnSide) {
	width := f.columnWidth(2)
	x, y := margin+float64(at)*(width+gutter), f.y
	s.shareSpareLines()
	// What is too little for a line goes between the blocks, so that the columns end level.
	between := min(s.room, writingHeight) / float64(max(1, len(s.blocks)-1))
	for _, b := range s.blocks {
		y += blockGap
		f.heading(b.title, b.continued, point{x, y}, width)
		headTop := y + headingRule - heightOf(b.head) - 0.4
		if b.continued {
			headTop = y + headingHeight
		}
		drawRows(f.page(), b.head, point{x, headTop})
		rows := slices.Concat(b.rows, slices.Repeat([]row{writingLine(width)}, b.lines), b.foot)
		drawRows(f.page(), rows, point{x, y + b.headingHeight()})
		y += b.headingHeight() + heightOf(rows) + between
	}
}
