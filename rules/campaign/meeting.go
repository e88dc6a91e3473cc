package campaign

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/notebook"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// meetingOf is a result's foes: those that it names, or else some of its sort, new to the quest if any are,
// who should cost a percentage of the party's points.
func (t *table) meetingOf(result lore.Result, percent int) solo.Meeting {
	if len(result.Band) > 0 {
		return solo.Meeting{Foes: result.Band, Talks: lore.Talks(result.Band[0].Kind.Name)}
	}
	quest, _ := t.tale().Quest()
	kinds := slices.DeleteFunc(slices.Clone(result.Foes.Kinds), func(kind bestiary.Kind) bool { return slices.Contains(quest.Met, kind.Name) })
	if len(kinds) == 0 {
		kinds = result.Foes.Kinds
	}
	band := t.bandFor(kinds, percent)
	if name := result.Foes.Leader; name != "" {
		leader := bestiary.Group{Kind: band[0].Kind, Count: 1}
		leader.Kind.Name, leader.Kind.Unique, leader.Kind.Morale = name, true, bestiary.MaxMorale
		band[0].Count--
		band = slices.DeleteFunc(slices.Insert(band, 0, leader), func(group bestiary.Group) bool { return group.Count == 0 })
	}
	return solo.Meeting{Foes: band, Talks: result.Foes.Talks}
}

func foeCast(meeting solo.Meeting) lore.Cast {
	group := meeting.Foes[0]
	name := group.Kind.ShortName()
	if group.Count > 1 {
		name = words.Plural(name)
	}
	return lore.Cast{"foe": "the " + name}
}

var reactionTables = map[solo.Attitude]lore.Table{solo.Hostile: lore.Hostile, solo.Wary: lore.Wary, solo.Curious: lore.Curious, solo.Friendly: lore.Friendly}

// beastTables are for foes who do not talk.
var beastTables = map[solo.Attitude]lore.Table{solo.Hostile: lore.Hunting, solo.Wary: lore.Prowling, solo.Curious: lore.Prowling, solo.Friendly: lore.Unheeding}

// meetFoes rolls their reaction, and holds the rest of the agenda until they are dealt with.
func (t *table) meetFoes(meeting solo.Meeting) error {
	twoDice, err := dice.Parse("2d6")
	if err != nil {
		return err
	}
	reaction, err := twoDice.Roll(t.taleDice())
	if err != nil {
		return err
	}
	meeting.Attitude = solo.Hostile
	for _, highest := range t.rules().Solo.Reactions {
		if reaction.Total > highest {
			meeting.Attitude++
		}
	}
	t.tale().Meeting = meeting
	if t.tale().Questing() {
		t.quest().Met = append(slices.Clip(t.quest().Met), kit.Labels(meeting.Foes)...)
	}
	t.announce(journal.StoryKind, journal.Plain, fmt.Sprintf("Met %s, %s", meeting.Foes.Describe(), meeting.Attitude.Name()), journal.Roll(reaction))
	table := beastTables[meeting.Attitude]
	if meeting.Talks {
		table = reactionTables[meeting.Attitude]
	}
	return t.happen(table, lore.Clean, foeCast(meeting))
}

func (m *menu) meeting() {
	meeting := m.tale().Meeting
	order := []ruleset.MoveID{ruleset.Talk, ruleset.SlipPast, ruleset.Fight, ruleset.Run}
	if meeting.Attitude == solo.Hostile {
		order = []ruleset.MoveID{ruleset.Fight, ruleset.SlipPast, ruleset.Talk, ruleset.Run}
	}
	var party []sheet.Sheet
	for _, id := range m.present() {
		party = append(party, m.table.sheet(id))
	}
	for _, id := range order {
		rule := m.sheet.Rules.Move(id)
		rule.Bonus += attitudeBonus * int(meeting.Attitude)
		if id == ruleset.Fight {
			rule.Text = meeting.Foes.Describe() + " · " + fight.DifficultyOf(meeting.Foes, party).Grade().Name()
		}
		if id != ruleset.Talk || meeting.Talks {
			m.addRule(rule)
		}
	}
}

// attitudeBonus is what each step of attitude adds to a check.
const attitudeBonus = 2

var meetingTables = map[ruleset.MoveID]lore.Table{ruleset.Talk: lore.Talk, ruleset.SlipPast: lore.Slip, ruleset.Run: lore.Run}

// settleMeeting ends it, in a fight if the hero chose one or failed to avoid it.
func (t *table) settleMeeting(id ruleset.MoveID, outcome lore.Outcome) (err error) {
	meeting := t.tale().Meeting
	t.tale().Meeting = solo.Meeting{}
	if len(meeting.Foes) == 0 {
		return nil
	}
	if id != ruleset.Fight {
		err = t.happen(meetingTables[id], outcome, foeCast(meeting))
	}
	if id == ruleset.Fight || outcome == lore.Setback {
		t.queue(solo.Step{Kind: solo.FightStep, Meeting: meeting})
	}
	return err
}

// meetPerson puts someone in the notebook. One who is known already feels as they did.
func (t *table) meetPerson(person lore.Person, attitude solo.Attitude) (kit.ID, error) {
	id, err := t.addPage(notebook.Page{Topic: notebook.Person, Title: person.Name, Text: person.Text})
	if err != nil {
		return "", err
	}
	known, has := t.tale().People[id]
	if !has {
		known.Attitude = attitude
	}
	known.Want = person.Want
	t.setPerson(id, known)
	return id, nil
}

func (t *table) setPerson(id kit.ID, person solo.Person) {
	if t.tale().People == nil {
		t.tale().People = make(map[kit.ID]solo.Person)
	}
	t.tale().People[id] = person
}

func (t *table) moveAttitude(id kit.ID, by int) {
	page, has := kit.Find(t.Notebook.Shared(), id)
	person := t.tale().People[id]
	if moved := person.Attitude.Moved(by); has && moved != person.Attitude {
		person.Attitude = moved
		t.setPerson(id, person)
		// A lost quest's closing tells what became of its patron, who may be past feeling anything.
		if by > 0 {
			t.announce(journal.StoryKind, journal.Plain, words.Shorten(page.Title, 60)+" is now "+moved.Name())
		}
	}
}

// personHere is whoever the hero has just met.
func (t *table) personHere() (page notebook.Page, person solo.Person, here bool) {
	page, here = kit.Find(t.Notebook.Shared(), t.tale().Spot.Person)
	return page, t.tale().People[page.ID], here
}

func (m *menu) person() {
	page, person, here := m.personHere()
	var rule ruleset.Move
	switch {
	case !here || person.Hireling != "":
		return
	case person.Attitude >= solo.Friendly && !m.hasHireling():
		rule = m.sheet.Rules.Move(ruleset.AskAlong)
	case person.Want != "" && !m.made(ruleset.Help):
		rule = m.sheet.Rules.Move(ruleset.Help)
		rule.Text = "Wants " + person.Want
	default:
		return
	}
	rule.Name += " " + words.Shorten(page.Title, 40)
	m.addRule(rule)
}

func (t *table) helpPerson() error {
	page, person, _ := t.personHere()
	err := t.happen(lore.Help, lore.Clean, lore.Cast{"person": page.Title, "want": person.Want})
	t.moveAttitude(page.ID, gratitude)
	return err
}

func (t *table) bringAlong() error {
	page, _, _ := t.personHere()
	kinds := t.hirelings()
	if err := t.happen(lore.Joins, lore.Clean, lore.Cast{"person": page.Title}); err != nil || len(kinds) == 0 {
		return err
	}
	return t.takeOn(page.ID, kinds[len(kinds)-1], kit.Coins{})
}

// hirelings are the kinds that the rules name, the best first.
func (t *table) hirelings() []bestiary.Animal {
	return kit.Named(bestiary.Animals(nil), t.rules().Solo.Hirelings)
}

func (t *table) hasHireling() bool {
	for _, person := range t.tale().People {
		if hireling, has := kit.Find(t.character(t.hero()).Animals, person.Hireling); has && hireling.Left > 0 {
			return true
		}
	}
	return false
}

// forHire is the best kind that the hero can pay for.
func (t *table) forHire() (_ bestiary.Animal, found bool) {
	for _, kind := range t.hirelings() {
		if kind.Price.Worth() <= t.character(t.hero()).Coins.Worth() {
			return kind, true
		}
	}
	return bestiary.Animal{}, false
}

func (m *menu) hire() {
	if kind, found := m.forHire(); found && !m.hasHireling() && !m.made(ruleset.HireHelp) {
		rule := m.sheet.Rules.Move(ruleset.HireHelp)
		rule.Text = kind.Name + " · " + kind.Price.Describe()
		m.addRule(rule)
	}
}

func (t *table) hireHelp() error {
	kind, found := t.forHire()
	t.tale().Spot.Person = ""
	if err := t.happen(lore.Hire, lore.Clean, nil); err != nil || !found {
		return err
	}
	return t.takeOn(t.tale().Spot.Person, kind, kind.Price)
}

// takeOn makes the person of a page the hero's hireling. With no page, they go by their kind.
func (t *table) takeOn(id kit.ID, hireling bestiary.Animal, price kit.Coins) error {
	page, named := kit.Find(t.Notebook, id)
	if named {
		hireling.Name = words.Shorten(page.Title, 60)
	}
	if err := t.actAtOnce(t.hero(), action.AddAnimal{Animal: hireling, Price: price}); err != nil || !named {
		return err
	}
	animals, person := t.character(t.hero()).Animals, t.tale().People[id]
	person.Hireling = animals[len(animals)-1].ID
	t.setPerson(id, person)
	return nil
}
