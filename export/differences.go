package export

import (
	"cmp"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Differences says, a line each, how a sheet would read differently: "Hit points: 23/23 → 7/23".
func Differences(before, after Subject) (lines []string) {
	was, now := before.sheet(), after.sheet()
	olds, news := facts(was), facts(now)
	var told []string
	for _, f := range slices.Concat(news, olds) {
		if from, to := valueOf(olds, f.name), valueOf(news, f.name); from != to && !slices.Contains(told, f.name) {
			lines, told = append(lines, f.name+": "+brief(from)+" → "+brief(to)), append(told, f.name)
		}
	}
	// An item of which there are more or fewer is told by its numbers, and not as one lost and another gained.
	for _, item := range now.Character.Items {
		if old, had := kit.Find(was.Character.Items, item.Key()); had && old.Quantity != item.Quantity {
			lines = append(lines, brief(item.Name)+": "+words.Number(old.Quantity)+" → "+words.Number(item.Quantity))
			old.Quantity, old.Line = item.Quantity, item.Line
			was.Character.Items = kit.Put(was.Character.Items, old)
		}
	}
	oldChapters, newChapters := chapters(was), chapters(now)
	for i, c := range newChapters {
		lines = append(lines, listChanges(c.title, oldChapters[i].items, c.items)...)
		if c.prose != oldChapters[i].prose {
			lines = append(lines, c.title+": now "+brief(c.prose))
		}
	}
	noteFigure := func(note notebook.Page) figure { return figure{note.Heading(), note.Text} }
	lines = append(lines, listChanges("Notebook", figuresOf(was.Character.Notebook, noteFigure), figuresOf(now.Character.Notebook, noteFigure))...)
	if was.Character.Portrait != now.Character.Portrait {
		lines = append(lines, "Portrait: another picture")
	}
	return lines
}

// listChanges says what a list gains, what in it changes, and what it loses.
func listChanges(title string, before, after []figure) (lines []string) {
	lost := without(before, after)
	var gained, changed []string
	for _, name := range without(after, before) {
		if i := slices.Index(lost, name); i >= 0 {
			lost = slices.Delete(lost, i, i+1)
			changed = append(changed, name)
		} else {
			gained = append(gained, name)
		}
	}
	say := func(verb string, names []string) {
		if len(names) > 0 {
			lines = append(lines, title+": "+verb+" "+brief(words.List(names, "and")))
		}
	}
	say("gains", gained)
	say("changes", changed)
	say("loses", lost)
	return lines
}

func brief(text string) string { return cmp.Or(words.Shorten(text, 90), "none") }

func facts(s sheet.Sheet) []figure {
	all := []figure{{"Name", s.Name()}, {"Race", s.Race}, {"Class", s.Classes}, {"Hand", s.Hands()}, {"State", state(s)}, {"Rules", s.Rules.Game.Name}}
	c := s.Character
	all = append(all, figure{"Orientation kept private", yesOrNo(c.PrivateOrientation)},
		figure{"Kind of Valor", c.Valor.System.Name()}, figure{"Survivals at this level", words.Number(c.Valor.Survivals)},
		figure{"Day", words.Number(c.Calendar.Days + 1)}, figure{"Days of peace", words.Number(c.Calendar.Peace)},
		figure{"Days in bed", words.Number(c.Calendar.BedRest)}, figure{"Eyepatch", yesOrNo(c.Eyepatch)},
		figure{"Open question", action.Ask(s.Rules, s).Title})
	// A save's bare name would meet Momentum's pool of Health, and "Health save" its modifier.
	saves := saveFigures(s)
	for i := range saves {
		saves[i].name += " save target"
	}
	return append(all, slices.Concat(statLines(s, saves)...)...)
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func valueOf(figures []figure, name string) string {
	if i := slices.IndexFunc(figures, func(f figure) bool { return f.name == name }); i >= 0 {
		return figures[i].value
	}
	return ""
}

// without counts repeats, so that a second Sprain shows.
func without(items, others []figure) (left []string) {
	others = slices.Clone(others)
	for _, item := range items {
		if i := slices.Index(others, item); i >= 0 {
			others = slices.Delete(others, i, i+1)
		} else {
			left = append(left, cmp.Or(item.name, item.value))
		}
	}
	return left
}
