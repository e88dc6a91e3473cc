package action

import (
	"fmt"
	"reflect"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// MaxDays is the most that can pass in one action: ten years.
const MaxDays = 3650

// Pace is how days are spent.
type Pace int

// The paces. Bed rest is peace too.
const (
	Ordinary Pace = iota
	Peace
	BedRest
)

// PassDays lets days go by, each healing and renewing once-a-day traits.
type PassDays struct {
	play
	Days int  `json:"days"`
	Pace Pace `json:"pace"`
}

// Title is "3 days of peace".
func (a PassDays) Title() string {
	return words.Count(a.Days, "day") + map[Pace]string{Ordinary: " passed", Peace: " of peace", BedRest: " of bed rest"}[a.Pace]
}

func (a PassDays) check(*turn) error {
	if a.Pace < Ordinary || a.Pace > BedRest {
		return refuse(BadValue, "days are ordinary, peaceful or spent in bed")
	}
	return badValue(character.CheckRange("days", a.Days, 1, MaxDays))
}

func (a PassDays) apply(t *turn) { t.passDays(a, t.healOneDay) }

// beginDays ends all that does not outlast a day, and tells of the powers that it renews.
func (t *turn) beginDays() []journal.Figure {
	t.endScene()
	t.endDanger()
	t.renewTraits()
	t.c.Meditated = false
	return append(t.refillPools(kit.Periods()...), t.renewPowers(kit.Periods()...))
}

// passOneDay tells of the conditions that end. Such a one still counts for this day's healing, but holds no maximum down.
func (t *turn) passOneDay(recoverOneDay func(extraHealing int)) []journal.Figure {
	extraHealing := t.sheet().Modifier(kit.DailyHealing).Total()
	t.c.Calendar.Days++
	ended := t.ageConditions(roll.AfterDay)
	recoverOneDay(extraHealing)
	t.restAnimals()
	return ended
}

func (t *turn) passDays(a PassDays, recoverOneDay func(extraHealing int)) {
	before := t.c.Clone()
	changes := t.liveDays(a, recoverOneDay)
	t.log(journal.TimeKind, journal.Plain, a.Title(), slices.Concat(t.recoverySince(before), changes, t.weekSoFar(a.Pace))...)
}

// liveDays tells of what the days renew, end and cure.
func (t *turn) liveDays(a PassDays, recoverOneDay func(extraHealing int)) []journal.Figure {
	changes := t.beginDays()
	var cured []string
	weekAgo := t.c.Clone()
	for day := 1; day <= a.Days; day++ {
		changes = append(changes, t.passOneDay(recoverOneDay)...)
		if a.Pace >= Peace && countDay(&t.c.Calendar.Peace) {
			t.regain()
		}
		if a.Pace == BedRest && countDay(&t.c.Calendar.BedRest) {
			cured = append(cured, t.cureByRest()...)
		}
		if day%character.Week == 0 {
			day += t.skipQuietWeeks(weekAgo, a.Days-day)
			weekAgo = t.c.Clone()
		}
	}
	if len(cured) > 0 {
		changes = append(changes, remark("Cured: "+words.List(cured, "and")))
	}
	return changes
}

func (t *turn) weekSoFar(pace Pace) (details []journal.Figure) {
	if pace >= Peace && t.c.Calendar.Peace > 0 && t.needReserve() == nil {
		details = append(details, remark(fmt.Sprintf("Peace %d of %d days", t.c.Calendar.Peace, character.Week)))
	}
	if pace == BedRest && t.c.Calendar.BedRest > 0 {
		details = append(details, remark(fmt.Sprintf("In bed %d of %d days", t.c.Calendar.BedRest, character.Week)))
	}
	return details
}

// skipQuietWeeks follows a week in which only time passed with as many more as are sure to be the same:
// those before any condition ends. It gives the days skipped.
func (t *turn) skipQuietWeeks(weekAgo character.Character, daysLeft int) int {
	if !reflect.DeepEqual(afterQuietDays(weekAgo, character.Week), t.c.Clone()) {
		return 0
	}
	for _, condition := range t.c.Conditions {
		if condition.Lasts.Days > 0 {
			daysLeft = min(daysLeft, condition.Lasts.Days-1)
		}
	}
	skipped := daysLeft - daysLeft%character.Week
	t.c = afterQuietDays(t.c, skipped)
	return skipped
}

func afterQuietDays(c character.Character, days int) character.Character {
	c = c.Clone()
	c.Conditions = slices.Clone(c.Conditions)
	c.Calendar.Days += days
	for i := range c.Conditions {
		lasts := &c.Conditions[i].Lasts
		lasts.Days = max(0, lasts.Days-days)
	}
	return c
}

// countDay adds a day, and reports when that completes a week.
func countDay(days *int) bool {
	*days = (*days + 1) % character.Week
	return *days == 0
}

func (t *turn) healOneDay(extraHealing int) {
	s := t.sheet()
	if !t.c.IsConstruct() {
		t.restore(max(0, t.rs.Switches.DailyHitPoints+extraHealing))
	}
	t.c.SpiritPoints += t.dailySpirit(s)
}

func (t *turn) dailySpirit(s sheet.Sheet) int {
	return min(s.Spirit.Missing(), t.rs.Switches.DailySpiritPointsEach*t.c.Level())
}

func (t *turn) cureByRest() (names []string) {
	t.removeInjuries(func(injury character.Injury) bool {
		row := t.rs.Maiming(injury.ID)
		cured := slices.Contains(row.Cures, ruleset.BedRest)
		if cured && !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
		return cured
	})
	return names
}

// FaceDanger restarts a character's counts of peace and bed rest, as a fight does for all who are there.
func FaceDanger(c character.Character) Outcome {
	t := &turn{c: c.Clone()}
	t.log(journal.TimeKind, journal.Plain, "Entered an encounter", t.breakPeace())
	return Outcome{Character: t.c, Entries: t.entries}
}

// breakPeace restarts the counts of peace and bed rest, and says so if one had begun.
func (t *turn) breakPeace() journal.Figure {
	had := t.c.Calendar.Peace + t.c.Calendar.BedRest
	t.c.Calendar.Peace, t.c.Calendar.BedRest = 0, 0
	if had == 0 {
		return journal.Figure{}
	}
	return remark("The count of peaceful days restarts")
}
