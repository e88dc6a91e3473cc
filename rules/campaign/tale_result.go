package campaign

import (
	"maps"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/notebook"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// teller knows the names of the tale as it stands, and any more that are given.
func (t *table) teller(more lore.Cast) lore.Teller {
	tale := t.tale()
	cast := lore.Cast{"haven": t.havenName(), "place": t.havenName()}
	if quest, _ := tale.Quest(); len(quest.Route) > solo.FirstSite {
		cast = t.plot().Cast()
		cast["site"], cast["place"] = t.site().Name, tale.Place()
	}
	cast["hero"] = words.FirstName(t.name(t.hero()))
	maps.Copy(cast, more)
	return lore.Teller{Rules: t.rules(), Foes: bestiary.Ours(), Cast: cast}
}

// draw gives a row of a table that this tale has not had, or has gone longest without.
func (t *table) draw(name lore.Table, outcome lore.Outcome, cast lore.Cast) (lore.Result, error) {
	tale, teller := t.tale(), t.teller(cast)
	teller.Seen, teller.Hero, teller.Dice = tale.Seen, t.name(t.hero()), t.taleDice()
	if own := slices.Concat(t.Solo.Tables, tale.Tables); len(own) > 0 {
		teller.Own = solo.WithPrompts(own)
	}
	result, err := teller.Draw(name, outcome)
	tale.Seen = teller.Seen
	return result, err
}

// happen tells a row of a table, and does what it says.
func (t *table) happen(name lore.Table, outcome lore.Outcome, cast lore.Cast) error {
	result, err := t.draw(name, outcome, cast)
	if err != nil {
		return err
	}
	return t.narrateAs(result, outcome)
}

// write adds a paragraph to the story. It is a note, so that the player can rewrite it.
func (t *table) write(prose string) {
	if prose != "" {
		t.tell("", journal.Entry{Kind: journal.NoteKind, Tone: journal.Note, Detail: prose, Shared: true, Narrated: true})
	}
}

func (t *table) narrate(result lore.Result) error { return t.narrateAs(result, lore.Clean) }

// firstImpressions are how someone feels who is met in each outcome.
var firstImpressions = map[lore.Outcome]solo.Attitude{lore.Clean: solo.Friendly, lore.Cost: solo.Curious, lore.Setback: solo.Wary}

// narrateAs writes a result into the story and does what it says. Whatever may need the player goes on the agenda.
func (t *table) narrateAs(result lore.Result, outcome lore.Outcome) error {
	t.write(result.Text)
	spot := &t.tale().Spot
	spot.Find = spot.Find.Plus(spoilsOf(result.Find))
	if result.Person != nil {
		id, err := t.meetPerson(*result.Person, firstImpressions[outcome])
		if err != nil {
			return err
		}
		t.tale().Spot.Person = id
	}
	if !spoilsOf(result.Loss).IsZero() {
		poorer, err := action.Lose(t.rules(), t.character(t.hero()), result.Loss, t.taleDice())
		if err != nil {
			return err
		}
		t.take(t.hero(), poorer)
	}
	for _, harm := range result.Harms {
		if harm.Damage.IsZero() && harm.Condition == nil && harm.Save == "" && woundsOf(t.sheet(t.hero())) == 0 {
			continue
		}
		t.queue(solo.Step{Kind: solo.HarmStep, Use: scaled(harm, t.character(t.hero()).Level())})
	}
	if len(result.Band) > 0 || result.Foes.Sort != "" {
		t.queue(solo.Step{Kind: solo.MeetStep, Meeting: t.meetingOf(result, t.rules().Solo.MeetingCost)})
	}
	t.queue(slices.Repeat([]solo.Step{{Kind: solo.MarkStep}}, result.Marks)...)
	if err := t.passDays(result.Days, action.PassDays{Days: 1}); err != nil {
		return err
	}
	return t.tick(result.Ticks)
}

func spoilsOf(loot kit.Loot) bestiary.Spoils {
	return bestiary.Spoils{Coins: loot.Coins, CoinDice: loot.CoinDice, Items: loot.Items}
}

// scaled rolls a use's dice once more for every second level.
func scaled(use kit.Use, level int) kit.Use {
	const mostRolls = 10
	once := use
	for range min(mostRolls, (level+1)/2) - 1 {
		use.Damage, use.Heal = use.Damage.Plus(once.Damage), use.Heal.Plus(once.Heal)
	}
	return use
}

func (t *table) takeStep(step solo.Step) error {
	switch step.Kind {
	case solo.HarmStep:
		return Affect{Picked: fight.Picked{{Member: t.hero()}}, Use: step.Use}.make(t)
	case solo.TakeStep:
		return Share{Spoils: step.Find}.make(t)
	case solo.MeetStep:
		return t.meetFoes(step.Meeting)
	case solo.WanderStep:
		return t.happen(lore.Wanderers, lore.Clean, nil)
	case solo.FightStep:
		return Engage{Foes: step.Meeting.Foes, Together: true, Unattended: true}.make(t)
	}
	if !t.tale().Questing() {
		return nil
	}
	switch step.Kind {
	case solo.ArriveStep:
		return t.reachSite()
	case solo.WinStep:
		return t.winQuest()
	case solo.LoseStep:
		return t.loseQuest()
	default:
		return t.gainMark()
	}
}

// passDays has each member spend some days in one way, and eat on each.
func (t *table) passDays(days int, day action.Action) error {
	for range days {
		t.Days = min(t.Days+1, character.MaxTally)
		if err := t.each("", func(character.Character) action.Action { return day }); err != nil {
			return err
		}
		if err := t.eat(); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) openScene(title string) error {
	return Solo{solo.OpenScene{Title: words.Capital(title)}}.make(t)
}

// addPage puts a page in the notebook, unless it has one of that title and topic. It gives the page's id.
func (t *table) addPage(page notebook.Page) (kit.ID, error) {
	if pages := t.Notebook.Open(page.Topic); kit.Index(pages, page.Title) >= 0 {
		return pages[kit.Index(pages, page.Title)].Key(), nil
	}
	if err := (Solo{solo.KeepPage{Page: page}}).make(t); err != nil {
		return "", err
	}
	return t.Notebook[len(t.Notebook)-1].Key(), nil
}
