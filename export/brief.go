package export

import (
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// This file tells a character in few words, for cards and the party.

// highlights is the attacks, and the names of all else that matters in a fight.
func (f *flow) highlights(s sheet.Sheet, conditions []kit.Condition, width, size float64) []row {
	label, plain := style{regular, size, dim}, style{regular, size, black}
	var runs []run
	for _, weapon := range s.Attacks() {
		runs = append(runs, run{"\u00a0· ", label}, run{words.OneLine(weapon.Name), plain}, run{unbroken(" " + strike(s, weapon)), style{bold, size, black}})
	}
	for _, group := range []struct {
		title string
		names []string
	}{
		{"Powers", kit.Labels(s.Powers())}, {"Skills", skillChances(s)}, {"Items", usableItems(s)},
		{"Conditions, not counted", kit.Labels(conditions)}, {"Injuries", injuryNames(s)}, {"Banes and boons", traitNames(s)},
	} {
		// A run for each name keeps its own direction.
		lead := run{"\u00a0· " + unbroken(group.title+": "), label}
		for _, name := range group.names {
			runs = append(runs, lead, run{unbroken(words.OneLine(name)), plain})
			lead = run{", ", plain}
		}
	}
	if len(runs) > 0 {
		runs[0].text = strings.TrimPrefix(runs[0].text, "\u00a0· ")
	}
	return f.paragraph(width, runs...)
}

// unbroken keeps a short text on one line.
func unbroken(text string) string {
	const longest = 30
	if len(text) > longest {
		return text
	}
	return strings.ReplaceAll(text, " ", "\u00a0")
}

func skillChances(s sheet.Sheet) (all []string) {
	for _, skill := range s.Skills() {
		all = append(all, skill.Name+" "+words.Percent(s.Skill(skill).Chance()))
	}
	return all
}

// usableItems are those with a use that are at hand.
func usableItems(s sheet.Sheet) (names []string) {
	for _, item := range s.Character.Items {
		if !item.Use.IsZero() && item.Quantity > 0 && item.Where() != kit.Stored {
			names = append(names, item.Name)
		}
	}
	return names
}

func injuryNames(s sheet.Sheet) (names []string) {
	counts := make(map[string]int)
	for _, injury := range s.Injuries {
		counts[injury.Name]++
		if counts[injury.Name] == 1 {
			names = append(names, injury.Name)
		}
	}
	for i, name := range names {
		if counts[name] > 1 {
			names[i] += " × " + words.Number(counts[name])
		}
	}
	return names
}

func traitNames(s sheet.Sheet) (names []string) {
	for _, trait := range s.Traits {
		names = append(names, trait.Name)
	}
	return names
}

// briefSizes are the sizes of type to try, until a character fits its place.
var briefSizes = []float64{8.5, 8, 7.5, 7, 6.5}

// scoreboard is figures side by side, each under its name.
func (f *flow) scoreboard(width float64, figures ...figure) []row {
	pitch := (width - cellGap) / float64(len(figures))
	return []row{{height: 7.4, draw: func(p *page, x, top float64) {
		for i, one := range figures {
			f.within(run{one.name, boxNameStyle}, pitch-0.3).drawCentred(p, x+(float64(i)+0.5)*pitch, top+2.5)
		}
		for i, one := range figures {
			f.within(run{one.value, strongStyle}, pitch-0.3).drawCentred(p, x+(float64(i)+0.5)*pitch, top+6.2)
		}
	}}}
}

func billing(s sheet.Sheet, pencil bool) string {
	now := state(s)
	if pencil || (s.Unhurt() && !s.Fatigued()) {
		now = ""
	}
	return words.Joined(" · ", s.Summary(), role(s), now)
}
