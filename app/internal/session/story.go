package session

import (
	"iter"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Story is an open character or an open campaign: something with a journal, steps and perhaps a question.
type Story interface {
	Name() string
	// Timeline is the journal, newest first.
	Timeline() iter.Seq[Line]
	// Question is the one that is open, or else what is on offer.
	Question() Question
	Jot(text string) error
	// AddNote writes a note, as a step.
	AddNote(text string) error
	Roll(dice.Expr) error
	// Next gives the label of the step that Cross would undo or redo.
	Next(Direction) (string, error)
	Cross(Direction) error
	Saving() (unwritten bool, failure error)
}

// NoteEditor is the journal that holds a note.
type NoteEditor interface {
	EditNote(number int, text string) error
	DeleteNote(number int) error
}

// Line is an entry of a timeline.
type Line struct {
	journal.Entry
	// Speaker names whom it is about, where there is more than one to choose from.
	Speaker string
	// Of is the character whose entry it is, or nil for a campaign's.
	Of   *Character
	Book NoteEditor
	// Secret marks a line of a campaign that the players may not read.
	Secret bool
}

// Headline is the title, with the speaker unless it names them itself.
func (l Line) Headline() string {
	if l.Speaker == "" || l.Kind == journal.FightKind {
		return l.Title
	}
	return strings.TrimSuffix(l.Speaker+": "+l.Title, ": ")
}

// Matches reports a line that holds every word of a search.
func (l Line) Matches(query words.Query) bool { return query.Matches(l.Speaker, l.Title, l.Detail) }

// LatestStep is the lines of the last step that wrote any, in order. Notes are passed over.
func LatestStep(story Story) []Line { return latestSteps(story, func(Line) bool { return false }) }

// LatestOutcome is LatestStep, but the answers to failed saves come with the step in which several saved.
func LatestOutcome(story Story) []Line {
	lines := latestSteps(story, func(first Line) bool { return action.SettlesSave(first.Entry) })
	if slices.ContainsFunc(lines, func(line Line) bool {
		return line.Fate.Whom != "" || (line.Of != nil && line.Of != lines[len(lines)-1].Of)
	}) {
		return lines
	}
	return LatestStep(story)
}

// latestSteps goes back for as long as a step's first line follows on from the step before.
func latestSteps(story Story, followsOn func(first Line) bool) (lines []Line) {
	for line := range story.Timeline() {
		if line.Tone == journal.Note {
			continue
		}
		if last := len(lines) - 1; last >= 0 && (line.Step == "" || line.Step != lines[last].Step) && !followsOn(lines[last]) {
			break
		}
		lines = append(lines, line)
	}
	slices.Reverse(lines)
	return lines
}
