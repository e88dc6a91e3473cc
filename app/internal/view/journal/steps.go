package journal

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/session"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// lineID tells one line of a timeline from the others.
type lineID struct {
	book   session.NoteEditor
	number int
}

func idOf(line session.Line) lineID { return lineID{line.Book, line.Number} }

// sameStep reports lines that are read as one. A note stands alone, and so does a secret beside what is shared.
func sameStep(later, earlier session.Line) bool {
	together := later.Step != "" && later.Step == earlier.Step || later.Of == earlier.Of && later.Continues(earlier.Entry)
	return together && later.Secret == earlier.Secret && later.Tone != journal.Note && earlier.Tone != journal.Note
}

// steps splits a page into its steps, each with its lines in the order of their writing.
func steps(page []pageLine) (all [][]pageLine) {
	for i, line := range page {
		if i == 0 || !sameStep(page[i-1].Line, line.Line) {
			all = append(all, nil)
		}
		all[len(all)-1] = slices.Insert(all[len(all)-1], 0, line)
	}
	return all
}

// headOf is the line that stands for a step, and holds the others.
func headOf(step []pageLine) pageLine {
	lines := make([]session.Line, len(step))
	for i, line := range step {
		lines[i] = line.Line
	}
	first, rest := session.HeadOf(lines)
	head := step[slices.IndexFunc(lines, func(line session.Line) bool { return idOf(line) == idOf(first) })]
	head.rest = rest
	if head.Beat.Part == journal.Maiming && slices.ContainsFunc(rest, func(line session.Line) bool { return line.Beat.Part == journal.Survival }) {
		head.Title = "Survived: " + head.Beat.Headline
	}
	return head
}

// fold gives one line for each step, and under an open one its others. What a search found is shown whole.
func (j *Panel) fold(page []pageLine) (shown []pageLine) {
	if j.searching() {
		return page
	}
	for _, step := range steps(page) {
		head := headOf(step)
		head.open = j.opened[idOf(head.Line)]
		shown = append(shown, head)
		for _, line := range step {
			if head.open && line.depth != head.depth {
				line.under = true
				shown = append(shown, line)
			}
		}
	}
	return shown
}

func (j *Panel) toggle(head pageLine) {
	j.opened[idOf(head.Line)] = !head.open
	j.showPage()
}

// unfold opens the step that holds the line at a depth.
func (j *Panel) unfold(depth int) {
	page, _ := j.readPage()
	for _, step := range steps(page) {
		if slices.ContainsFunc(step, func(line pageLine) bool { return line.depth == depth }) {
			j.opened[idOf(headOf(step).Line)] = true
		}
	}
	j.showPage()
}

func (j *Panel) showRows(page []pageLine) {
	page = j.fold(page)
	// A row that keeps its entry need not wrap its words again.
	j.rows.Roll(shift(j.page, page))
	j.page, j.shown = page, j.rows.Take(len(page))
	now, above, round := time.Now(), "", 0
	for i, row := range j.shown {
		line, day := page[i], words.Day(page[i].At, now)
		row.show(line, j.searching())
		// The lines of a step are shared or hidden one by one, so only once they are in sight.
		row.readers.show(line.Line, j.table() != nil && (line.open || len(line.rest) == 0))
		row.day.Say(words.When(day != above, strings.ToUpper(day)))
		row.round.Say(words.When(line.Round != round && line.Round != 0 && !line.under, fmt.Sprint("ROUND ", line.Round)))
		row.showHeading()
		above = day
		// A note belongs to no round, and leaves the one around it unbroken.
		if line.Tone != journal.Note && !line.under {
			round = line.Round
		}
	}
}

// shift is how far down the lines of one page lie on the next.
func shift(was, now []pageLine) int {
	if len(was) == 0 || len(now) == 0 {
		return 0
	}
	find := func(page []pageLine, wanted pageLine) int {
		return slices.IndexFunc(page, func(line pageLine) bool { return idOf(line.Line) == idOf(wanted.Line) })
	}
	if down := find(now, was[0]); down >= 0 {
		return down
	}
	return -max(0, find(was, now[0]))
}
