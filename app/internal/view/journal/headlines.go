package journal

import (
	"fmt"
	"slices"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// headlines says each event of some lines once, after the damage that was taken in a fight. The lines are newest first.
func headlines(lines []session.Line) (runs []widgets.Run) {
	var previous widgets.Run
	times := 0
	for _, line := range woundsFirst(events(lines)) {
		run := widgets.Run{Text: words.OneLine(line.Headline()), Style: widgets.Small}
		if isProgress(line) {
			run.Text = words.Joined(": ", run.Text, words.OneLine(line.Detail))
		}
		if line.Tone == journal.Omen || line.Tone == journal.Harm {
			run.Style = widgets.Caption.In(view.ToneInk(line.Tone))
		}
		switch run.Text {
		case "":
		case previous.Text:
			times++
			runs[len(runs)-1].Text = run.Text + " " + words.Times(times)
		default:
			runs, previous, times = append(runs, run), run, 1
		}
	}
	return runs
}

// isProgress reports a gain in the story, such as a sign, which is little use without its count.
func isProgress(line session.Line) bool {
	return line.Kind == journal.StoryKind && line.Tone == journal.Valor && line.Prose() == ""
}

// events puts lines in order, without those that others tell as well. A row keeps at least one.
func events(lines []session.Line) (kept []session.Line) {
	effectTold := false
	for _, line := range lines {
		turnsRound := line.About == journal.NewRound || line.Kind == journal.TimeKind && line.Round > 0
		if !turnsRound && line.About != journal.Echo && (line.About != journal.Prelude || !effectTold) {
			kept = append(kept, line)
		}
		effectTold = effectTold || line.Kind == journal.PointsKind || line.Fate.What != ""
	}
	if kept == nil {
		return lines[len(lines)-1:]
	}
	slices.Reverse(kept)
	return kept
}

// woundsFirst makes one line of all the damage that each character took in a fight, and leads with those.
func woundsFirst(lines []session.Line) []session.Line {
	var wounds, rest []session.Line
	for _, line := range lines {
		switch at := slices.IndexFunc(wounds, func(wound session.Line) bool { return wound.Of == line.Of }); {
		case line.Damage == 0 || line.Round == 0:
			rest = append(rest, line)
		case at < 0:
			line.Tone = journal.Harm
			wounds = append(wounds, line)
		default:
			wounds[at].Damage += line.Damage
			wounds[at].Title = fmt.Sprintf("Took %d damage", wounds[at].Damage)
		}
	}
	return append(wounds, rest...)
}
