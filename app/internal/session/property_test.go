package session_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
)

var games = flag.Int("games", 6, "how many random games to play")

// event is one thing that happens to a computer. Its seed makes all its choices, so it can happen alike to two.
type event struct {
	*computer
	random *rand.Rand
	// elsewhere has the files as they were at the start.
	elsewhere *computer
	// text is what the event writes, if it writes.
	text string
	// written marks a text that was accepted.
	written bool
}

func pick[T any](e *event, choices ...T) T { return choices[e.random.IntN(len(choices))] }

func (e *event) wrote(refusal error) error {
	e.written = refusal == nil
	return refusal
}

func (e *event) act() error {
	a := pick[action.Action](e,
		action.Damage{Amount: 3}, action.Damage{Amount: 25}, action.Heal{Amount: 6}, action.Revive{}, action.SetValor{Points: 2},
		action.Roll{Expression: d6}, action.Maim{}, action.Attack{Weapon: "sword"})
	return e.character(pick(e, party...)).Do(a)
}

func (e *event) play() error {
	member := e.id(pick(e, party...))
	m := pick[campaign.Move](e,
		campaign.GameNight{}, campaign.Award{Amount: 4}, campaign.LongRest{}, campaign.Roll{Expression: d6},
		meetOgre, campaign.NextTurn{}, campaign.EndEncounter{},
		strike(member), campaign.Attack{By: fight.Fighter{Foe: 1}, At: fight.Fighter{Member: member}},
		campaign.Affect{Picked: fight.Picked{{Member: member}, {Foe: 1}}, Use: kit.Use{Damage: d6, Save: kit.DodgeSave, Half: true}},
		campaign.Share{Spoils: bestiary.Spoils{Experience: 10, Coins: kit.Coins{Gold: 1}}, Ends: true}, campaign.Delay{},
		campaign.Leave{Member: member}, campaign.Join{Member: member},
		campaign.SetHouseRules{Text: pick(e, "", "[switches]\ndaily_hit_points = 3\n")})
	if join, is := m.(campaign.Join); is {
		var refusal error
		e.campaign().Join(join.Member, func(err error) { refusal = err })
		e.jobs.settle()
		return refusal
	}
	return e.campaign().Do(m)
}

func (e *event) answerIn(story session.Story) error {
	question := story.Question()
	switch {
	case question.Kind == action.AskRoll && e.random.IntN(5) == 0:
		return question.Cancel()
	case question.Kind == action.AskRoll:
		return question.Answer(action.Face{Face: 1 + e.random.IntN(question.Die.Sides)})
	case len(question.Answers) > 0:
		return question.Answer(pick(e, question.Answers...).Action)
	}
	return nil
}

func (e *event) writeIn(story session.Story) error {
	writers := []func(string) error{story.AddNote}
	if c, is := story.(*session.Character); is {
		writers = append(writers, func(text string) error { return c.Do(action.SetNotes{Notes: text}) })
	}
	return pick(e, writers...)(e.text)
}

func (e *event) crossIn(story session.Story) error {
	return story.Cross(pick(e, session.Back, session.Back, session.Forward))
}

func (e *event) anyStory() session.Story { return e.story(pick(e, ann, bo, mo, tale, tale)) }

func (e *event) answerAny() error { return e.answerIn(e.anyStory()) }
func (e *event) writeAny() error  { return e.wrote(e.writeIn(e.anyStory())) }
func (e *event) crossAny() error  { return e.crossIn(e.anyStory()) }

func (e *event) runCommand() error {
	defer e.rescan()
	file := pick(e, allFiles...)
	if e.random.IntN(2) == 0 {
		return e.wrote(e.command(file, e.Random, e.writeIn))
	}
	return e.command(file, e.Random, pick(e, e.answerIn, e.crossIn))
}

// sync puts a version from elsewhere over a file, with the window open or shut.
func (e *event) sync() error {
	e.allowWrites()
	file := pick(e, allFiles...)
	e.elsewhere.done(e.wrote(e.elsewhere.story(file).AddNote(e.text)))
	// Whether a file is open decides which version keeps its name.
	e.story(file)
	if e.random.IntN(2) == 0 {
		e.restart()
	}
	e.receive(e.elsewhere, file)
	e.story(file)
	e.rescan()
	return nil
}

func (e *event) forbidWrites() error {
	e.setReadOnly(pick(e, allFiles...), true)
	return nil
}

func (e *event) allowWritesAgain() error {
	e.allowWrites()
	return nil
}

func (c *computer) allowWrites() {
	for _, file := range allFiles {
		c.setReadOnly(file, false)
	}
	c.jobs.letTimePass()
}

// happenings repeats the likelier ones.
var happenings = slices.Concat(
	slices.Repeat([]func(*event) error{(*event).play, (*event).answerAny}, 6),
	slices.Repeat([]func(*event) error{(*event).act, (*event).writeAny, (*event).crossAny, (*event).runCommand}, 3),
	[]func(*event) error{(*event).sync, (*event).forbidWrites, (*event).allowWritesAgain},
)

// happen says only whether it was refused, since the reason may name a folder.
func (e *event) happen() (refused bool) {
	e.Random = pick[dice.Source](e, dice.Seeded(e.random.Uint64()), dice.ByHand{})
	refusal := pick(e, happenings...)(e)
	e.jobs.settle()
	return refusal != nil
}

// seen is all that a player could see of a file, less the times and ids that differ from run to run.
func (c *computer) seen(file string) []string {
	story := c.story(file)
	var state any
	switch story := story.(type) {
	case *session.Character:
		state = story.Record.State
	case *session.Campaign:
		state = story.State()
	}
	data, err := json.Marshal(state)
	check(c.t, err)
	undo, noUndo := story.Next(session.Back)
	redo, noRedo := story.Next(session.Forward)
	seen := []string{string(data), story.Question().Title, fmt.Sprint(undo, noUndo, redo, noRedo)}
	for line := range story.Timeline() {
		seen = append(seen, line.Headline()+": "+line.Detail)
	}
	return seen
}

// stopAndStart is a restart that may find a file read-only, or may be a crash.
func (c *computer) stopAndStart(crash bool) {
	if !crash {
		failing := c.Unsaved() != nil
		equal(c.t, "closing reports a failure", c.Close() != nil, failing)
	}
	c.start()
}

func playRandomGame(t *testing.T, seed uint64) {
	// No step is forgotten in a game this short, so even a text that was typed over is still in its file.
	const events = 60
	random := rand.New(rand.NewPCG(seed, 0))
	start := newComputer(t)
	steady, restarted := start.another(), start.another()
	elsewhere := map[*computer]*computer{steady: start.another(), restarted: start.another()}
	var texts []string
	for i := range events {
		text, choices := fmt.Sprintf("Text %d.", i), random.Uint64()
		first := &event{computer: steady, elsewhere: elsewhere[steady], text: text, random: rand.New(rand.NewPCG(choices, 0))}
		second := &event{computer: restarted, elsewhere: elsewhere[restarted], text: text, random: rand.New(rand.NewPCG(choices, 0))}
		equal(t, "the refusal after restarts", second.happen(), first.happen())
		if first.written {
			texts = append(texts, text)
		}
		for _, file := range allFiles {
			equal(t, file+" after restarts", restarted.seen(file), steady.seen(file))
		}
		if t.Failed() {
			t.Fatalf("the two differ at event %d", i)
		}
		if random.IntN(2) == 0 {
			restarted.stopAndStart(random.IntN(3) == 0)
		}
	}
	for _, c := range []*computer{steady, restarted} {
		c.allowWrites()
		c.restart()
		for _, text := range texts {
			equal(t, text+" can be found", c.holding(text) > 0, true)
		}
	}
	equal(t, "files after restarts", len(restarted.files()), len(steady.files()))
}

func TestRestartsChangeNothingAndNoTextIsLost(t *testing.T) {
	for seed := range uint64(*games) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { playRandomGame(t, seed) })
	}
}
