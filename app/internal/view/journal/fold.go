package journal

import (
	"fmt"
	"slices"

	"unbowed/app/internal/session"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// isParagraph reports a note that is part of the story. What an undo left behind is not, here or in the book.
func isParagraph(line session.Line) bool {
	return line.Tone == journal.Note && line.Kind != journal.KeptKind
}

// isBookkeeping reports a line that a reader of the story can pass over.
func isBookkeeping(line session.Line) bool {
	if line.Kind == journal.RollKind && line.Round == 0 || line.EndsFight() {
		return false
	}
	return line.Tone != journal.Note && line.Tone != journal.Scene && line.Tone != journal.Omen && line.Kind != journal.StoryKind
}

// isSmall reports a line that can share its row with others of its step.
func isSmall(line session.Line) bool {
	return line.Tone != journal.Note && line.Tone != journal.Scene && line.Tone != journal.Omen && line.Prose() == "" && !line.EndsFight()
}

// readTale gives a page of the story, newest first. A step's small lines are one row. So is a fight
// that is over, and a run of bookkeeping that the story has moved on from.
func (j *Panel) readTale() (page []pageLine, more bool) {
	const mostFolded = 200
	var latest string
	depth, fight, movedOn := -1, -1, false
	for line := range j.story.Timeline() {
		depth++
		if depth == 0 {
			latest = line.Step
		}
		last, bookkeeping := len(page)-1, isBookkeeping(line)
		switch {
		case j.ProseOnly && !isParagraph(line) && line.Tone != journal.Scene && line.Prose() == "" && (latest == "" || line.Step != latest):
		case bookkeeping && line.Round > 0 && fight >= 0:
			page[fight].fold(line, depth)
		case bookkeeping && movedOn && last >= 0 && page[last].onlyKeepsBooks() && len(page[last].folded) < mostFolded:
			page[last].fold(line, depth)
		case last >= 0 && line.Step != "" && line.Step == page[last].earliest().Step && isSmall(line) && isSmall(page[last].Line):
			page[last].fold(line, depth)
		case len(page) == j.skipped+pageLength:
			return page[j.skipped:], true
		default:
			if line.EndsFight() {
				fight = len(page)
			}
			page = append(page, pageLine{Line: line, depth: depth, deepest: depth, latest: latest != "" && line.Step == latest})
		}
		movedOn = movedOn || isParagraph(line) || line.Tone == journal.Scene
	}
	return page[min(j.skipped, len(page)):], false
}

func (l *pageLine) fold(earlier session.Line, depth int) {
	l.folded, l.deepest = append(l.all(), earlier), depth
}

// all is the line, and any that are folded into it.
func (l pageLine) all() []session.Line {
	if l.folded == nil {
		return []session.Line{l.Line}
	}
	return l.folded
}

func (l pageLine) earliest() session.Line { return l.all()[len(l.all())-1] }

// onlyKeepsBooks reports a row with no roll or story in it, which an earlier step may therefore share.
func (l pageLine) onlyKeepsBooks() bool {
	return !slices.ContainsFunc(l.all(), func(line session.Line) bool { return !isBookkeeping(line) })
}

// summary is the small words of a row: a fight's story, or else the headline of each line in it.
func (l pageLine) summary() (runs []widgets.Run) {
	const mostHeadlines, fewHeadlines = 8, 3
	switch {
	case l.EndsFight():
		told := l.FightLine()
		return []widgets.Run{{Text: words.OneLine(told.Title) + ". ", Style: widgets.Caption.In(widgets.Harm)}, {Text: words.OneLine(told.Detail), Style: widgets.Small}}
	case l.Tone == journal.Scene && l.Detail != "":
		return []widgets.Run{{Text: words.OneLine(l.Detail), Style: widgets.Small}}
	case l.Tone == journal.Scene:
		return nil
	}
	told := headlines(l.all())
	if len(told) > mostHeadlines && !l.latest {
		told = append(told[:fewHeadlines], widgets.Run{Text: fmt.Sprintf("%d more…", len(told)-fewHeadlines), Style: widgets.Small})
	}
	for _, headline := range told {
		if runs != nil {
			runs = append(runs, widgets.Run{Text: " · ", Style: widgets.Small})
		}
		runs = append(runs, headline)
	}
	return runs
}

// working is the details that show unasked: a twist is no use without its idea, nor the latest step without its numbers.
func (l pageLine) working() (details string) {
	for _, line := range l.all() {
		noNews := line.About == journal.Echo && line.Kind == journal.ValorKind || isProgress(line)
		needed := l.latest && !noNews || line.Kind == journal.StoryKind && line.Tone == journal.Harm
		if needed && line.Prose() == "" && line.Tone != journal.Scene && !isParagraph(line) {
			// A foe's numbers would pass for the hero's.
			whose := words.When(line.Detail != "", line.Fate.Whom)
			details = words.Joined(" · ", words.OneLine(words.Joined(": ", whose, line.Detail)), details)
		}
	}
	return details
}
