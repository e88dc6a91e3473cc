package solo

import (
	"slices"

	"unbowed/app/internal/desk"
	"unbowed/rules/campaign"
	"unbowed/rules/record"
	"unbowed/widgets"
)

// history makes one Undo of two books. Most steps are the campaign's, but typing
// in the hero's gear, or editing one of its notes, is a step of the hero's alone.
type history struct {
	table *desk.Table
	hero  *desk.Character
	// follows holds, for each step of the hero's alone, the campaign's step before it.
	follows map[string]string
}

func top[S any](steps []record.StepOf[S]) (step record.StepOf[S]) {
	if len(steps) > 0 {
		step = steps[len(steps)-1]
	}
	return step
}

// watch notes where a new step of the hero's falls. Those from before it was watched have no known place.
func (h *history) watch(table *desk.Table, hero *desk.Character) {
	if h.table != table || h.hero != hero {
		*h = history{table, hero, make(map[string]string)}
		for _, step := range hero.Record.Undo {
			h.follows[step.ID] = step.ID
		}
	}
	if step := top(hero.Record.Undo); step.Campaign == "" {
		if _, seen := h.follows[step.ID]; !seen {
			h.follows[step.ID] = top(table.Book.Undo).ID
		}
	}
}

func (h *history) fallsHere(id string) bool {
	before, known := h.follows[id]
	return id != "" && known && before == top(h.table.Book.Undo).ID && h.table.Waiting == nil
}

func (h *history) heroUndoes() bool {
	step := top(h.hero.Record.Undo)
	inTheWay := slices.Contains(top(h.table.Book.Undo).Members, string(h.hero.MemberID())) && h.table.Waiting == nil
	return step.ID != "" && step.Campaign == "" && (inTheWay || h.fallsHere(step.ID))
}

func (h *history) heroRedoes() bool { return h.fallsHere(top(h.hero.Record.Redo).ID) }

func (h *history) undo() error {
	if !h.heroUndoes() {
		return h.table.Undo()
	}
	h.follows[top(h.hero.Record.Undo).ID] = top(h.table.Book.Undo).ID
	return h.hero.Undo()
}

func (h *history) redo() error {
	if h.heroRedoes() {
		return h.hero.Redo()
	}
	return h.table.Redo()
}

func (h *history) offer(undo, redo *widgets.Button) {
	book := h.table.Book
	if h.heroUndoes() {
		book.Undo = []record.StepOf[campaign.State]{{Label: top(h.hero.Record.Undo).Label}}
	}
	if h.heroRedoes() {
		book.Redo = []record.StepOf[campaign.State]{{Label: top(h.hero.Record.Redo).Label}}
	}
	desk.OfferSteps(undo, redo, book)
}
