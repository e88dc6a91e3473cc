package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/notebook"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// quest is the latest, of which there must be one.
func (t *table) quest() *solo.Quest { return &t.tale().Quests[len(t.tale().Quests)-1] }

// plot is the latest quest's passages. One that this version lacks is told as a thread of the player's own.
func (t *table) plot() lore.Quest {
	quest, _ := t.tale().Quest()
	sites := len(quest.Route) - solo.FirstSite
	plot, found := lore.QuestByID(quest.Plot)
	if !found || len(plot.Sites) != sites {
		return lore.OwnQuest(sites > 1).With(lore.Cast{"goal": quest.Name, "haven": t.havenName()})
	}
	return plot.With(quest.Cast)
}

// site is the one that the hero is in, or bound for.
func (t *table) site() lore.Site {
	quest, _ := t.tale().Quest()
	if quest.At < solo.FirstSite {
		quest.At = quest.Destination()
	}
	return t.plot().Sites[quest.At-solo.FirstSite]
}

func (t *table) havenName() string {
	if quest, _ := t.tale().Quest(); len(quest.Route) > 0 {
		return quest.Route[solo.HavenStop].Name
	}
	return "the village"
}

// lead is a quest that could be begun.
type lead struct {
	plot lore.Quest
	// cast has the names that the plot leaves open.
	cast lore.Cast
	// thread is its page, if it has one already, and hook tells how the last quest leads to it.
	thread kit.ID
	hook   string
}

func (m lead) make(t *table) error {
	if t.tale().Questing() {
		return errors.New("a quest is open already: finish it or give it up first")
	}
	hook, plot := t.teller(nil).Read(m.hook), m.plot.With(m.cast)
	last, _ := t.tale().Quest()
	t.addQuest(plot, m.cast)
	if err := t.openScene(plot.Scene); err != nil {
		return err
	}
	t.write(hook.Text)
	if err := t.narrate(t.teller(nil).Read(plot.Opening)); err != nil {
		return err
	}
	if last.State == solo.Lost {
		t.write("You come to this late, from a quest that was lost, and the danger has a start on you.")
		t.setDanger(1)
	}
	var err error
	if t.quest().Page = m.thread; m.thread == "" {
		t.quest().Page, err = t.addPage(notebook.Page{Topic: notebook.Quest, Title: plot.Goal})
	}
	if err != nil || len(plot.People) == 0 {
		return err
	}
	t.quest().Patron, err = t.meetPerson(plot.People[0], solo.Curious)
	return err
}

func (t *table) addQuest(plot lore.Quest, cast lore.Cast) {
	tale, rules := t.tale(), t.rules().Solo
	quest := solo.Quest{
		Name: plot.Goal, State: solo.Open, Plot: plot.ID, Cast: cast, Length: rules.MarksPerSite * len(plot.Sites),
		Danger: solo.Clock{Name: plot.Danger, Segments: rules.Danger},
		Route:  []solo.Stop{{Kind: solo.Haven, Name: plot.Haven, Reached: true}, {Kind: solo.Road, Name: plot.Road, Days: plot.Days}},
	}
	for _, site := range plot.Sites {
		quest.Route = append(quest.Route, solo.Stop{Kind: solo.Site, Name: site.Name})
	}
	quest.Pays = t.payFor(quest.Length)
	if len(tale.Quests) > 0 {
		t.quest().Route, t.quest().Cast, t.quest().Met = nil, nil, nil
	}
	tale.Quests = append(tale.Quests[max(0, len(tale.Quests)+1-solo.MaxQuests):], quest)
	tale.Spot = solo.Spot{}
}

// payFor is the experience for a quest of so many marks, rounded up to tens.
func (t *table) payFor(marks int) int {
	const step = 10
	level := t.sheet(t.hero()).Progress()
	parts := t.rules().Solo.MarksPerLevel * step
	return min(kit.MaxCoins, (max(0, level.Next-level.From)*marks+parts-1)/parts*step)
}

// gainMark tells the next sign of the place where the hero is, if it has one left.
func (t *table) gainMark() error {
	quest, plot := t.quest(), t.plot()
	stop := &quest.Route[quest.At]
	signs := map[solo.Where][]string{solo.Haven: plot.Rumours, solo.Road: plot.Tracks}[stop.Kind]
	var sign string
	switch {
	case stop.Kind == solo.Site && quest.MissingAt(quest.At) > 0:
		sign = t.site().Sign(quest.MissingAt(quest.At))
	case stop.Signs < len(signs) && quest.MissingAt(quest.Destination()) > 1:
		// The last mark of a site is found only there.
		sign = signs[stop.Signs]
	default:
		return nil
	}
	stop.Signs++
	quest.Marks++
	marks := fmt.Sprintf("%d of %d marks", quest.Marks, quest.Length)
	err := t.narrate(t.teller(nil).Read(sign))
	t.announce(journal.StoryKind, journal.Valor, "A sign", journal.Remark(marks))
	return err
}

// tick fills the open quest's danger, which gives a warning at each third.
func (t *table) tick(ticks int) error {
	if ticks == 0 || !t.tale().On || !t.tale().Questing() || t.quest().Danger.Full() || t.needMember(t.hero()) != nil {
		return nil
	}
	t.setDanger(t.quest().Danger.Filled + ticks)
	quest, warnings := t.quest(), t.plot().Warnings
	due := quest.Danger.Filled * (len(warnings) + 1) / quest.Danger.Segments
	if quest.Danger.Full() || due <= quest.Warnings {
		return nil
	}
	quest.Warnings = due
	return t.narrate(t.teller(nil).Read(warnings[due-1]))
}

func (t *table) setDanger(filled int) {
	danger := &t.quest().Danger
	before, tone := danger.Filled, journal.Plain
	danger.Filled = max(0, min(danger.Segments, filled))
	if danger.Filled > before {
		tone = journal.Harm
	}
	t.announce(journal.StoryKind, tone, "Danger: "+danger.Name, journal.Remark(fmt.Sprintf("%s of %d", words.Change(before, danger.Filled), danger.Segments)))
}

func (t *table) threatIsDue() bool {
	quest, _ := t.tale().Quest()
	return t.tale().On && quest.State == solo.Open && quest.Danger.Full() && !quest.Threatened && !quest.Climax.Underway
}

// threaten brings what a full danger promised. It gives a last chance only once.
func (t *table) threaten() error {
	if t.quest().Reprieved {
		return t.loseQuest()
	}
	t.quest().Threatened = true
	if err := t.openScene(t.quest().Danger.Name); err != nil {
		return err
	}
	return t.narrate(t.teller(nil).Read(t.plot().Threat))
}

func (t *table) takeLastChance(outcome lore.Outcome) error {
	if outcome == lore.Setback {
		return t.loseQuest()
	}
	quest := t.quest()
	quest.Threatened, quest.Reprieved = false, true
	t.write(t.teller(nil).Read(t.plot().Reprieve).Text)
	t.setDanger(quest.Danger.Filled - t.rules().Solo.Reprieve)
	return nil
}

// How far the end of a quest moves the attitude of whoever asked for it.
const gratitude, grudge = 2, -2

func (t *table) winQuest() error {
	pay := bestiary.Spoils{Experience: t.quest().Pays}
	if err := t.endQuest(solo.Won, t.plot().Won, gratitude); err != nil {
		return err
	}
	for _, id := range t.present() {
		if err := t.giveShare(id, pay); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) loseQuest() error {
	if !t.tale().Questing() {
		return nil
	}
	plot := t.plot()
	if err := t.endQuest(solo.Lost, plot.Lost, grudge); err != nil {
		return err
	}
	t.announce(journal.StoryKind, journal.Plain, "The notebook tells what came of it")
	defer t.markEchoes(len(t.news), journal.StoryKind)
	title := words.Shorten("What came of "+plot.Scene, 200)
	_, err := t.addPage(notebook.Page{Title: title, Text: t.teller(nil).Read(plot.Consequence).Text})
	return err
}

// endQuest tells the closing passage, and brings the hero home.
func (t *table) endQuest(state solo.QuestState, passage string, feeling int) error {
	closing := t.teller(nil).Read(passage)
	tale, quest := t.tale(), t.quest()
	if tale.On && t.stands(t.hero()) {
		closing.Days += quest.DaysFromHaven()
	}
	quest.State, quest.At, quest.Progress, quest.Threatened, quest.Climax = state, solo.HavenStop, 0, false, solo.Climax{}
	tale.Agenda, tale.Meeting, tale.Spot, tale.Weather = nil, solo.Meeting{}, solo.Spot{Find: tale.Spot.Find}, ""
	if page, has := kit.Find(t.Notebook, quest.Page); has {
		page.Closed = true
		t.Notebook = t.Notebook.With(page)
	}
	tone := map[solo.QuestState]journal.Tone{solo.Won: journal.Valor, solo.Lost: journal.Harm}[state]
	err := t.narrate(closing)
	t.announce(journal.StoryKind, tone, "Quest "+string(state)+": "+t.quest().Name)
	t.moveAttitude(t.quest().Patron, feeling)
	if err != nil {
		return err
	}
	return t.reachHaven()
}

// followThread wins a quest whose page the player has closed, for the pay of the marks that it had.
func (t *table) followThread() error {
	quest, _ := t.tale().Quest()
	page, _ := kit.Find(t.Notebook, quest.Page)
	if quest.State != solo.Open || !page.Closed {
		return nil
	}
	if t.Encounter.Running() {
		return errFighting
	}
	if err := t.needMember(t.hero()); err != nil {
		return err
	}
	t.tale().Check = solo.Attempt{}
	t.quest().Pays = quest.Pays * quest.Marks / quest.Length
	return t.winQuest()
}

// BeginTale turns on tension and moves, and begins a short quest that the Seed picks.
type BeginTale struct{ Seed int }

func (m BeginTale) make(t *table) error {
	if err := t.turnMovesOn(m.Seed); err != nil {
		return err
	}
	t.Solo.Tension = cmp.Or(t.Solo.Tension, solo.TensionRules().Start)
	short := slices.DeleteFunc(t.unplayed(lore.Quests()), func(plot lore.Quest) bool { return len(plot.Sites) > 1 })
	if len(short) == 0 {
		short = lore.Quests()
	}
	return lead{plot: short[0]}.make(t)
}

// MakeQuest gives a thread marks, a destination and a danger, and turns the moves on. The Seed is as in UseMoves.
type MakeQuest struct {
	Page kit.ID
	Long bool
	Seed int
}

func (m MakeQuest) make(t *table) error {
	page, has := kit.Find(t.SoloGame().Quests(), m.Page)
	if !has {
		return errors.New("that is no open thread of the story")
	}
	if err := t.turnMovesOn(m.Seed); err != nil {
		return err
	}
	return t.threadLead(page, m.Long).make(t)
}
