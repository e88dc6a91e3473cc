package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/paper"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// takeDays lets a sheet's days of peace and in bed pass. They come after its wounds, which would have restarted their counts.
// Days in bed are among those of peace, and both among the days passed, which are only counted.
func (t *turn) takeDays(news paper.News) []journal.Figure {
	inBed := min(news.By(character.BedRestCount), MaxDays)
	peaceful := min(news.By(character.PeaceCount), MaxDays)
	was, calendar := t.c.Calendar, &t.c.Calendar
	calendar.BedRest = max(0, was.BedRest+min(0, inBed))
	if peaceful < 0 {
		calendar.Peace = max(0, was.Peace+peaceful-max(0, inBed))
	}
	figures := []journal.Figure{journal.Change("Days of peace", was.Peace, calendar.Peace), journal.Change("Days in bed", was.BedRest, calendar.BedRest)}
	if inBed > 0 || peaceful > 0 {
		figures = append(figures, t.restFromPaper(news, max(0, inBed), peaceful)...)
	}
	if passed := news.By(character.DayCount); passed < 0 {
		calendar.Days = max(0, was.Days+passed)
	} else {
		calendar.Days = max(calendar.Days, min(was.Days+passed, character.MaxTally))
	}
	return append(figures, journal.Change("Days passed", was.Days, calendar.Days))
}

func (t *turn) restFromPaper(news paper.News, inBed, peaceful int) []journal.Figure {
	if t.c.Dead || t.c.HitPoints <= t.sheet().LethalAt() {
		return []journal.Figure{remark("The days of rest are left out, since the wounds are mortal")}
	}
	before, pace := t.c.Clone(), Peace
	var titles []string
	var changes []journal.Figure
	for _, days := range []PassDays{{Days: peaceful - inBed, Pace: Peace}, {Days: inBed, Pace: BedRest}} {
		if days.Days > 0 {
			titles, pace = append(titles, days.Title()), days.Pace
			changes = append(changes, t.liveDays(days, t.healOneDay)...)
		}
	}
	if before.Calendar.BedRest+inBed >= character.Week {
		changes = append(changes, t.cureTicked()...)
	}
	// A number that the player has raised holds what the days gave already.
	if news.By(character.HitPointCount) > 0 {
		t.c.HitPoints = before.HitPoints
	}
	if news.By(character.SpiritPointCount) > 0 {
		t.c.SpiritPoints = before.SpiritPoints
	}
	if news.By(character.ValorCount) > 0 {
		t.c.Valor.Points = before.Valor.Points
	}
	return slices.Concat([]journal.Figure{remark("Then " + words.List(titles, "and"))}, t.recoverySince(before), changes, t.weekSoFar(pace))
}

// cureTicked has a week in bed cure the sheet's own injuries too, which are yet to be inflicted.
func (t *turn) cureTicked() (figures []journal.Figure) {
	t.c.Agenda = nilIfEmpty(slices.DeleteFunc(t.c.Agenda, func(task character.Task) bool {
		if !task.OnPaper || !slices.Contains(t.rs.Maiming(task.Maiming).Cures, ruleset.BedRest) {
			return false
		}
		figures = append(figures, remark("Cured: "+t.rs.Maiming(task.Maiming).Name))
		return true
	}))
	return slices.Compact(figures)
}
