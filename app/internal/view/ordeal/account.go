package ordeal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// account is an ordeal as far as it has come, in words.
type account struct {
	sheet sheet.Sheet
	// fall is the blow that began it, if one did, and cause tells of that.
	fall  journal.Entry
	cause string
	// beats are those after the fall.
	beats []journal.Entry
	// question is the ordeal's own. It has no Title when nothing is left but the summary.
	question action.Question
}

// moment is what a beat's card says, or the middle of the scene.
type moment struct {
	overline, headline, text, ask, aside string
	die                                  dice.Die
	ink                                  widgets.Ink
	void                                 bool
}

func accountOf(s sheet.Sheet, entries []journal.Entry) account {
	awaited := action.AwaitedBeat(s.Character)
	a := account{sheet: s, beats: journal.Ordeal(entries, awaited)}
	if len(a.beats) > 0 && a.beats[0].Beat.Part == journal.Fall {
		a.fall, a.beats = a.beats[0], a.beats[1:]
		a.cause = causeOf(a.fall, entries)
	}
	switch {
	case awaited.Part != "":
		a.question = action.Ask(s.Rules, s)
	case s.Status != sheet.OK && !s.Character.Dead && !a.maimed():
		a.question = action.Offer(s.Rules, s)
	}
	return a
}

// causeOf prefers the entry before the fall, if that names the foe.
func causeOf(fall journal.Entry, entries []journal.Entry) string {
	at, _ := slices.BinarySearchFunc(entries, fall.Number, func(e journal.Entry, number int) int { return e.Number - number })
	if at > 0 && entries[at-1].Kind == journal.FightKind && entries[at-1].Step == fall.Step {
		return entries[at-1].Title
	}
	return fall.Title
}

func (a account) last() journal.Entry {
	if len(a.beats) == 0 {
		return a.fall
	}
	return a.beats[len(a.beats)-1]
}

func (a account) maimed() bool { return a.last().Beat.Part == journal.Maiming }

func (a account) dead() bool { return a.sheet.Character.Dead }

// isMoot reports a fall from which something else has raised the character, such as healing.
func (a account) isMoot() bool {
	down := slices.Contains([]journal.Part{"", journal.Fall, journal.DeathSave, journal.Death}, a.last().Beat.Part)
	return down && a.question.Title == "" && !a.dead()
}

// row is that of the Maiming table on which a beat's die fell, if it counted.
func (a account) row(beat journal.Entry) ruleset.Maiming {
	table, die := a.sheet.Rules.Maimings, beat.Die()
	if beat.Beat.Part != journal.Maiming || die.Sides != len(table) || die.Face < 1 || die.Face > die.Sides {
		return ruleset.Maiming{}
	}
	return table[die.Face-1]
}

// injuriesAfter is the character's, but for those of the beats that are still to be shown.
func (a account) injuriesAfter(shown int) []character.Injury {
	injuries := a.sheet.Character.Injuries
	for _, beat := range a.beats[shown:] {
		if a.row(beat).Injures() && len(injuries) > 0 {
			injuries = injuries[:len(injuries)-1]
		}
	}
	return injuries
}

// suffered is the injuries of this ordeal as they stand now, the latest first.
func (a account) suffered() (injuries []sheet.Injury) {
	left := slices.Clone(a.sheet.Injuries)
	slices.Reverse(left)
	for _, beat := range slices.Backward(a.beats) {
		if at := slices.IndexFunc(left, func(injury sheet.Injury) bool { return injury.ID == a.row(beat).ID }); at >= 0 {
			injuries, left = append(injuries, left[at]), slices.Delete(left, at, at+1)
		}
	}
	return injuries
}

func (a account) nameOf(part journal.Part) string {
	return map[journal.Part]string{
		journal.Survival: "Survival", journal.SurvivalSave: a.sheet.Save(roll.Health).Name(), journal.Maiming: "Maiming",
		journal.Rerolled: "Maiming", journal.DeathSave: "Death save", journal.Stable: "Recovery", journal.Death: "The end",
	}[part]
}

func (a account) told(beat journal.Entry) moment {
	m := moment{
		overline: a.nameOf(beat.Beat.Part), headline: cmp.Or(beat.Beat.Headline, beat.Title),
		die: beat.Die(), ink: view.ToneInk(beat.Tone), void: beat.Beat.Part == journal.Rerolled,
	}
	switch {
	case m.ink != widgets.Plain || m.void:
	case beat.Kind == journal.PointsKind:
		m.ink = widgets.Harm
	default:
		m.ink = widgets.Good
	}
	for _, figure := range beat.Figures {
		// The die shows its own face.
		if figure != journal.Face(m.die) {
			m.text = words.Joined(". ", m.text, figure.String())
		}
	}
	return m
}

// present is the middle of the scene once every die has landed, and the beat that it stands for, or -1.
func (a account) present() (_ moment, beat int) {
	last := len(a.beats) - 1
	switch {
	case a.dead() && a.last().Beat.Part == journal.Death:
		return a.lastPage(), last
	case a.question.Title != "":
		return a.asking()
	case last < 0:
		return moment{headline: a.sheet.Condition(), ink: widgets.Harm}, -1
	}
	injuries := a.suffered()
	if len(injuries) == 0 {
		return a.told(a.last()), last
	}
	for a.row(a.beats[last]).ID != injuries[0].ID {
		last--
	}
	m := a.told(a.beats[last])
	m.headline, m.text = injuries[0].Name, words.Joined(" ", injuries[0].Text, injuries[0].CuredBy())
	for _, other := range injuries[1:] {
		m.aside = words.Joined("\n", m.aside, "With it: "+other.Name+". "+other.Text)
	}
	return m, last
}

func (a account) asking() (_ moment, beat int) {
	q, s := a.question, a.sheet
	m := moment{overline: a.nameOf(action.AwaitedBeat(s.Character).Part), headline: q.Title, text: q.Text, die: q.Die, ink: widgets.Harm}
	switch {
	case q.Kind == action.AskRoll && slices.Contains([]journal.Part{journal.Survival, journal.Maiming, journal.Rerolled}, a.last().Beat.Part):
		// These lead straight to another die, which must not crowd out their news.
		m = a.told(a.last())
		m.ask, m.aside = q.Title, q.Text
		return m, len(a.beats) - 1
	case q.Kind == action.AskRoll:
		m.ink = widgets.Gold
	case q.Die.Face > 0 && q.Die == a.last().Die():
		return m, len(a.beats) - 1
	case q.Kind == "" && a.last().Beat.Part == journal.DeathSave:
		m = a.told(a.last())
		m.text = q.Text
		return m, len(a.beats) - 1
	case s.Character.Dying():
		m.overline, m.die = "Death saves", dice.Die{Sides: roll.D20}
	case len(a.beats) == 0:
		m.overline, m.die = "Struck down", dice.Die{Sides: s.SurvivalDie}
	}
	return m, -1
}

func (a account) lastPage() moment {
	s := a.sheet
	var scars []string
	for _, injury := range s.Injuries {
		scars = append(scars, injury.Name)
	}
	return moment{
		overline: "Here ends the story of", headline: s.Name(), ink: widgets.Plain,
		text:  fmt.Sprintf("%s. %s on day %d. %s.", s.Summary(), a.last().Title, s.Character.Calendar.Days+1, a.last().Detail),
		aside: words.When(len(scars) > 0, "Carried to the end: "+strings.Join(scars, ", ")+"."),
	}
}
