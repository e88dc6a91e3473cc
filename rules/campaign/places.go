package campaign

import (
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// menu gathers the moves on offer in one place.
type menu struct {
	*table
	sheet  sheet.Sheet
	offers []Offer
}

func (m *menu) add(ids ...ruleset.MoveID) {
	for _, id := range ids {
		m.addRule(m.sheet.Rules.Move(id))
	}
}

func (m *menu) addRule(rule ruleset.Move) { m.offers = append(m.offers, m.offer(m.sheet, rule)) }

// addOnce offers a move if it has its use, and has not been made on this spot.
func (m *menu) addOnce(id ruleset.MoveID, useful bool) {
	if useful && !m.made(id) {
		m.add(id)
	}
}

func (m *menu) made(id ruleset.MoveID) bool { return slices.Contains(m.tale().Spot.Made, id) }

func (m *menu) hurt() bool {
	return woundsOf(m.sheet) > 0 || len(strains(m.sheet.Character)) > 0 || slices.ContainsFunc(m.present(), func(id MemberID) bool { return !m.stands(id) })
}

// storyOffers are the moves outside a fight. The first always leads on.
func (t *table) storyOffers() []Offer {
	m, tale := &menu{table: t, sheet: t.sheet(t.hero())}, t.tale()
	if tale.Where() == solo.AtMeeting {
		m.meeting()
		return m.offers
	}
	if !tale.Spot.Find.IsZero() {
		m.offers = append(m.offers, takeOffer(tale.Spot.Find, takeFind{}))
	}
	switch {
	case !tale.Questing():
		m.offers = append(m.offers, t.leadOffers()...)
		m.add(ruleset.Recover)
		return m.offers
	case t.quest().Threatened:
		m.add(ruleset.LastChance, ruleset.GiveUp)
	case tale.Where() == solo.Haven:
		m.haven()
	case tale.Where() == solo.Road:
		m.road()
	default:
		m.site()
	}
	return slices.Insert(m.offers, 1, t.remedyOffer()...)
}

func (m *menu) haven() {
	m.addOnce(ruleset.AskAround, true)
	m.trade()
	rule := m.sheet.Rules.Move(ruleset.SetOut)
	rule.Text = words.Count(m.quest().Route[solo.RoadStop].Days, "day") + " to " + m.table.site().Name
	m.addRule(rule)
	if m.hurt() {
		m.add(ruleset.Rest)
	}
	m.hire()
	if !m.hurt() {
		m.add(ruleset.Rest)
	}
	m.add(ruleset.GiveUp)
}

func (m *menu) road() {
	m.add(ruleset.PressOn)
	m.person()
	m.addOnce(ruleset.Camp, m.hurt())
	m.addOnce(ruleset.Forage, true)
	m.add(ruleset.TurnBack)
}

func (m *menu) site() {
	quest := m.quest()
	if step, due := m.featStep(); due {
		m.offers = append(m.offers, m.featOffer(m.sheet, step))
		m.add(ruleset.Leave)
		return
	}
	switch {
	case quest.MissingAt(quest.At) > 0:
		m.add(ruleset.GoDeeper)
	case quest.CanDare():
		m.offers = append(m.offers, m.climaxOffer(m.sheet))
	default:
		rule := m.sheet.Rules.Move(ruleset.PressOn)
		rule.Text = "to " + quest.Route[quest.Destination()].Name
		m.addRule(rule)
	}
	badly := shareLeft(m.sheet) < badlyHurt || len(strains(m.sheet.Character)) > 0
	m.addOnce(ruleset.CatchBreath, badly)
	m.person()
	m.addOnce(ruleset.Search, true)
	if quest.CanDare() && quest.Missing() > 0 {
		m.offers = append(m.offers, m.climaxOffer(m.sheet))
	}
	m.addOnce(ruleset.CatchBreath, m.hurt() && !badly)
	m.add(ruleset.Leave)
}

var outcomeNames = map[lore.Outcome]string{lore.Clean: "cleanly", lore.Cost: "at a cost", lore.Setback: "a setback"}

// resolve tells what came of a move, once its check stands.
func (t *table) resolve(made solo.Attempt) error {
	rule := t.rules().Move(made.Move)
	switch {
	case rule.ID == ruleset.Flee || rule.ID == ruleset.Parley:
		return t.resolveInFight(rule.ID, made.Outcome)
	case t.Encounter.Running():
		return errFighting
	case !t.tale().Questing() && rule.ID != ruleset.Recover && meetingTables[rule.ID] == "" && rule.ID != ruleset.Fight:
		return nil
	}
	if made.Checked {
		t.announce(journal.StoryKind, journal.Plain, made.Name+": "+outcomeNames[made.Outcome])
	}
	t.tale().Spot.Made = append(t.tale().Spot.Made, rule.ID)
	return t.first(func() error {
		if err := t.spendDays(rule); err != nil {
			return err
		}
		if err := t.carryOut(rule.ID, made.Outcome); err != nil {
			return err
		}
		if err := t.healParty(rule); err != nil {
			return err
		}
		return t.tick(rule.Ticks)
	})
}

// spendDays counts as rest for a move that heals, and in a haven as peace.
func (t *table) spendDays(rule ruleset.Move) error {
	switch {
	case rule.Heals == 0:
		return t.passDays(rule.Days, action.PassDays{Days: 1})
	case rule.Days == 0 || t.tale().Where() != solo.Haven:
		return t.passDays(rule.Days, action.Rest{Days: 1})
	}
	return t.rest(Rest{Days: rule.Days, Pace: action.Peace})
}

// plainTables are those of the moves that do no more than their rules and their rows say.
var plainTables = map[ruleset.MoveID]lore.Table{ruleset.Rest: lore.Rest, ruleset.Recover: lore.Rest, ruleset.Forage: lore.Forage, ruleset.Camp: lore.Camp}

func (t *table) carryOut(id ruleset.MoveID, outcome lore.Outcome) error {
	switch id {
	case ruleset.AskAround:
		return t.askAround(outcome)
	case ruleset.Trade:
		return t.restock()
	case ruleset.HireHelp:
		return t.hireHelp()
	case ruleset.SetOut:
		return t.setOut()
	case ruleset.PressOn:
		return t.pressOn(outcome)
	case ruleset.TurnBack:
		return t.turnBack()
	case ruleset.GoDeeper:
		return t.goDeeper(outcome)
	case ruleset.Search:
		return t.spendTurn(lore.Search, outcome)
	case ruleset.CatchBreath:
		return t.spendTurn(lore.Breath, outcome)
	case ruleset.Leave:
		return t.leaveSite()
	case ruleset.Talk, ruleset.SlipPast, ruleset.Fight, ruleset.Run:
		return t.settleMeeting(id, outcome)
	case ruleset.Help:
		return t.helpPerson()
	case ruleset.AskAlong:
		return t.bringAlong()
	case ruleset.Climax:
		return t.faceClimax()
	case ruleset.Feat:
		return t.advanceFeat(outcome)
	case ruleset.LastChance:
		return t.takeLastChance(outcome)
	case ruleset.GiveUp:
		return t.loseQuest()
	}
	return t.happen(plainTables[id], outcome, nil)
}

func (t *table) askAround(outcome lore.Outcome) error {
	err := t.happen(lore.Ask, outcome, nil)
	if outcome != lore.Setback {
		t.queue(solo.Step{Kind: solo.MarkStep})
	}
	return err
}

// travel puts the hero at a stop of the route, so far into it.
func (t *table) travel(stop, progress int) {
	t.quest().At, t.quest().Progress, t.tale().Spot = stop, progress, solo.Spot{}
}

// reachStop opens a scene there, and reports whether it is the first.
func (t *table) reachStop(stop int) (first bool, _ error) {
	t.travel(stop, 0)
	reached := &t.quest().Route[stop]
	first, reached.Reached = !reached.Reached, true
	return first, t.openScene(words.When(!first, "Back to ") + reached.Name)
}

func (t *table) setOut() error {
	if !t.quest().Route[solo.RoadStop].Reached {
		t.write(t.teller(nil).Read(t.plot().Parting).Text)
	}
	if _, err := t.reachStop(solo.RoadStop); err != nil {
		return err
	}
	return t.happen(lore.SetOut, lore.Clean, nil)
}

func (t *table) pressOn(outcome lore.Outcome) error {
	t.travel(t.quest().At, t.quest().Progress+1)
	if err := t.comeIntoDaylight(); err != nil {
		return err
	}
	weather, err := t.draw(lore.Weather, lore.Clean, nil)
	if err != nil {
		return err
	}
	event, err := t.draw(lore.Road, outcome, nil)
	if err != nil {
		return err
	}
	t.tale().Weather = weather.Text
	err = t.narrateAs(weather.Plus(event), outcome)
	if outcome == lore.Clean {
		t.queue(solo.Step{Kind: solo.MarkStep})
	}
	if quest := t.quest(); quest.Progress >= quest.Stop().Days {
		t.queue(solo.Step{Kind: solo.ArriveStep})
	}
	return err
}

func (t *table) reachSite() error {
	// What was found on the last of the road is still at hand.
	spot := solo.Spot{Find: t.tale().Spot.Find}
	first, err := t.reachStop(t.quest().Destination())
	t.tale().Spot, t.tale().Weather = spot, ""
	if err != nil || !first {
		return err
	}
	return t.narrate(t.teller(nil).Read(t.site().Arrival))
}

func (t *table) turnBack() error {
	if err := t.happen(lore.TurnBack, lore.Clean, nil); err != nil {
		return err
	}
	if _, err := t.reachStop(solo.HavenStop); err != nil {
		return err
	}
	if err := t.happen(lore.Homecoming, lore.Clean, nil); err != nil {
		return err
	}
	return t.reachHaven()
}

// reachHaven ends hunger and darkness.
func (t *table) reachHaven() error {
	t.tale().Weather = ""
	if err := t.comeIntoDaylight(); err != nil {
		return err
	}
	return t.eat()
}

func (t *table) comeIntoDaylight() error {
	t.tale().Torch = 0
	return t.setDarkness(false)
}

// spendTurn burns the light and tells a row. If that brings no foes, some may wander by.
func (t *table) spendTurn(name lore.Table, outcome lore.Outcome) error {
	if err := t.burnLight(); err != nil {
		return err
	}
	if err := t.happen(name, outcome, nil); err != nil {
		return err
	}
	face, err := t.taleDice().Roll(kit.Percentile)
	met := slices.ContainsFunc(t.tale().Agenda, func(step solo.Step) bool { return step.Kind == solo.MeetStep })
	if face <= t.rules().Solo.Wanderers && !met && t.tale().Spot.Person == "" {
		t.queue(solo.Step{Kind: solo.WanderStep})
	}
	return err
}

func (t *table) goDeeper(outcome lore.Outcome) error {
	t.travel(t.quest().At, t.quest().Progress+1)
	err := t.spendTurn(lore.Rooms(t.site().Kind), outcome)
	if outcome != lore.Setback {
		t.queue(solo.Step{Kind: solo.MarkStep})
	}
	return err
}

// leaveSite puts the hero on the road, a day from going in again.
func (t *table) leaveSite() error {
	if err := t.happen(lore.Leave, lore.Clean, nil); err != nil {
		return err
	}
	t.quest().Climax.Underway = false
	t.travel(solo.RoadStop, t.quest().Route[solo.RoadStop].Days-1)
	return t.comeIntoDaylight()
}
