package session

import (
	"strings"

	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// recap keeps the story of some lines, and makes one line of each fight.
func recap(lines []Line) (entries []journal.Entry) {
	// fight is the last line of one that has not ended yet, and harms are who fell, was maimed or died in it.
	var fight Line
	var harms []string
	sumUp := func(last Line, title, outcome string) {
		detail := words.Joined(". ", append([]string{outcome}, harms...)...)
		entries = append(entries, journal.Entry{At: last.At, Kind: journal.FightKind, Title: title, Detail: detail})
		fight, harms = Line{}, nil
	}
	for _, line := range lines {
		if line.Round > 0 {
			fight = line
		}
		switch harm := harmOf(line); {
		case line.EndsFight():
			if line.Summary.Title != "" {
				// It tells the harms itself.
				harms = nil
			}
			sumUp(line, line.FightLine().Title, line.FightLine().Detail)
		case harm != "" && fight.Round > 0:
			harms = append(harms, harm)
		case harm != "":
			entries = append(entries, journal.Entry{At: line.At, Kind: line.Kind, Title: harm})
		case line.Kind == journal.GrowthKind && line.Tone == journal.Valor:
			entries = append(entries, journal.Entry{At: line.At, Kind: line.Kind, Title: line.Headline()})
		case tellsStory(line):
			line.Title = line.Headline()
			entries = append(entries, line.Entry)
		}
	}
	if fight.Round > 0 {
		sumUp(fight, "A fight, not over yet", "In round "+words.Number(fight.Round))
	}
	return entries
}

func harmOf(line Line) string {
	if line.Of == nil {
		return ""
	}
	switch line.Beat.Part {
	case journal.Fall:
		return line.Of.PartyName() + " went down"
	case journal.Maiming:
		return line.Of.PartyName() + " was maimed: " + strings.TrimSuffix(line.Beat.Headline, ".")
	case journal.Death:
		return line.Of.PartyName() + " died"
	}
	return ""
}

// tellsStory reports what people wrote or were shown, and the party's spoils and discoveries.
func tellsStory(line Line) bool {
	switch line.Kind {
	case journal.NoteKind, journal.StoryKind, journal.OracleKind:
		return true
	case journal.GearKind:
		return line.Of == nil && line.Tone == journal.Valor
	}
	return false
}
