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

// headlines says each event of some lines once, in order. The lines are newest first.
func headlines(lines []session.Line) (runs []widgets.Run) {
	var previous widgets.Run
	times := 0
	for _, line := range sumWounds(noteEscapes(events(lines))) {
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

// sumWounds makes one line of all the damage that each character took in a fight, where the last of it fell.
func sumWounds(lines []session.Line) (kept []session.Line) {
	isWound := func(line session.Line) bool { return line.Damage != 0 && line.Round > 0 }
	for _, line := range lines {
		if isWound(line) {
			line.Tone = journal.Harm
			if at := slices.IndexFunc(kept, func(other session.Line) bool { return isWound(other) && other.Of == line.Of }); at >= 0 {
				line.Damage += kept[at].Damage
				line.Title = fmt.Sprintf("Took %d damage", line.Damage)
				kept = slices.Delete(kept, at, at+1)
			}
		}
		kept = append(kept, line)
	}
	return kept
}

// noteEscapes says so where a save left a roll of damage with no effect to tell.
func noteEscapes(lines []session.Line) []session.Line {
	for i := 1; i < len(lines); i++ {
		rolled := lines[i-1].About == journal.Prelude && len(lines[i-1].Dice) > 0
		if rolled && lines[i].About == journal.Save && lines[i].Result().Outcome == journal.Passed {
			lines[i].Title += ": no harm"
		}
	}
	return lines
}
