package solo

import (
	"cmp"
	"maps"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/ruleset"
	"unbowed/rules/tables"
	"unbowed/rules/valid"
)

// Tale is the game that moves play. Its zero value has them off.
type Tale struct {
	On bool `json:"on,omitempty"`
	// Hero is the member who makes the moves.
	Hero string `json:"hero,omitempty"`
	// Seed and Draws shuffle the tale's tables, so that real dice are asked for only where the hero rolls.
	Seed  int `json:"seed,omitempty"`
	Draws int `json:"draws,omitempty"`
	// Seen names the rows that the tale has drawn, the latest last.
	Seen []string `json:"seen,omitempty"`
	// Keys names the move that each tile had at the last press, and Pressed is the tile that it was.
	Keys    []string `json:"keys,omitempty"`
	Pressed int      `json:"pressed,omitempty"`
	// Quests has the latest last. Only that one can be open.
	Quests []Quest `json:"quests,omitempty"`
	// People are kept under the ids of their pages.
	People map[kit.ID]Person `json:"people,omitempty"`
	// Torch is the turns of light that are left.
	Torch   int     `json:"torch,omitempty"`
	Weather string  `json:"weather,omitempty"`
	Spot    Spot    `json:"spot,omitzero"`
	Meeting Meeting `json:"meeting,omitzero"`
	Life    Life    `json:"life,omitzero"`
	// Acted is what has been taken, fought or rolled from lines of the journal.
	Acted []LineAct `json:"acted,omitempty"`

	// Check and Agenda are the rest of a move that has had to wait. Tables are the player's, for as long as it does.
	Check  Attempt        `json:"check,omitzero"`
	Agenda []Step         `json:"agenda,omitempty"`
	Tables []tables.Table `json:"tables,omitempty"`
}

// Spot is what the hero leaves behind by moving on.
type Spot struct {
	// Made are the moves that have been made here.
	Made []ruleset.MoveID `json:"made,omitempty"`
	Find bestiary.Spoils  `json:"find,omitzero"`
	// Person is the page of someone who is here.
	Person kit.ID `json:"person,omitempty"`
}

// Meeting is foes who stand in the way, and are not yet fought.
type Meeting struct {
	Foes     bestiary.Band `json:"foes,omitempty"`
	Talks    bool          `json:"talks,omitempty"`
	Attitude Attitude      `json:"attitude,omitempty"`
}

// Attempt is a move whose roll is being made, or could yet be made again.
type Attempt struct {
	Move ruleset.MoveID `json:"move"`
	// Name is the move's as it was offered, and Checked marks one with a check.
	Name    string `json:"name"`
	Checked bool   `json:"checked,omitempty"`
	// Outcome is empty until the check is rolled.
	Outcome lore.Outcome `json:"outcome,omitempty"`
	// Stands marks a roll that will not be made again.
	Stands bool `json:"stands,omitempty"`
}

// StepKind is something that a result can leave to be done.
type StepKind string

// The kinds of step.
const (
	HarmStep   StepKind = "harm"
	TakeStep   StepKind = "take"
	MeetStep   StepKind = "meet"
	WanderStep StepKind = "wander"
	FightStep  StepKind = "fight"
	MarkStep   StepKind = "mark"
	ArriveStep StepKind = "arrive"
	WinStep    StepKind = "win"
	LoseStep   StepKind = "lose"
)

// Step is one thing on a tale's agenda.
type Step struct {
	Kind    StepKind        `json:"kind"`
	Use     kit.Use         `json:"use,omitzero"`
	Find    bestiary.Spoils `json:"find,omitzero"`
	Meeting Meeting         `json:"meeting,omitzero"`
}

// LineAct is one thing that was done from the journal's entry of a number.
type LineAct struct {
	Line int      `json:"line"`
	Kind StepKind `json:"kind"`
}

// Attitude is how someone feels about the hero. It is also the bonus for talking to them.
type Attitude int

// The attitudes.
const (
	Hostile Attitude = iota - 2
	Wary
	Curious
	Friendly
	Devoted
)

// Name is "hostile", "wary", "curious", "friendly" or "devoted".
func (a Attitude) Name() string {
	return [...]string{"hostile", "wary", "curious", "friendly", "devoted"}[a-Hostile]
}

// Moved stops at either end.
func (a Attitude) Moved(by int) Attitude { return max(Hostile, min(Devoted, a+Attitude(by))) }

func (a Attitude) validate() error {
	return character.CheckRange("an attitude", int(a), int(Hostile), int(Devoted))
}

// Person is what the game knows of someone in the notebook.
type Person struct {
	Attitude Attitude `json:"attitude,omitempty"`
	Want     string   `json:"want,omitempty"`
	// Hireling is their row among the hero's animals and hirelings, once they have come along.
	Hireling kit.ID `json:"hireling,omitempty"`
}

// Quest is the latest, whether or not it is over.
func (t Tale) Quest() (Quest, bool) {
	if len(t.Quests) == 0 {
		return Quest{}, false
	}
	return t.Quests[len(t.Quests)-1], true
}

// Questing reports that a quest is open.
func (t Tale) Questing() bool {
	quest, _ := t.Quest()
	return quest.State == Open
}

// Where is the kind of place that the hero is in.
func (t Tale) Where() Where {
	if len(t.Meeting.Foes) > 0 {
		return AtMeeting
	}
	quest, _ := t.Quest()
	return quest.Stop().Kind
}

// Place is its name, which is empty before the first quest.
func (t Tale) Place() string {
	quest, _ := t.Quest()
	return quest.Stop().Name
}

// Waits reports a move that is not finished.
func (t Tale) Waits() bool { return t.Check.Move != "" || len(t.Agenda) > 0 }

// clone leaves shared the lists that are only ever replaced.
func (t Tale) clone() Tale {
	t.Quests, t.People = slices.Clone(t.Quests), maps.Clone(t.People)
	t.Acted, t.Agenda, t.Spot.Made = slices.Clip(t.Acted), slices.Clip(t.Agenda), slices.Clip(t.Spot.Made)
	if last := len(t.Quests) - 1; last >= 0 {
		t.Quests[last].Route = slices.Clone(t.Quests[last].Route)
	}
	return t
}

func (t Tale) validate() error {
	return cmp.Or(
		validateAll("quests", t.Quests, MaxQuests, Quest.validate),
		validateAll("people", slices.Collect(maps.Values(t.People)), len(t.People), func(p Person) error { return p.Attitude.validate() }),
		validateAll("the agenda", t.Agenda, len(t.Agenda), Step.validate),
		validateAll("tables", t.Tables, len(t.Tables), tables.Table.Validate),
		valid.OneOf("check", append(ruleset.MoveIDs(), ""), t.Check.Move),
		t.Meeting.validate(), t.Spot.Find.Validate())
}

func (m Meeting) validate() error {
	if len(m.Foes) == 0 {
		return nil
	}
	return cmp.Or(m.Foes.Validate(), m.Attitude.validate())
}

func (s Step) validate() error {
	return cmp.Or(valid.OneOf("kind", []StepKind{HarmStep, TakeStep, MeetStep, WanderStep, FightStep, MarkStep, ArriveStep, WinStep, LoseStep}, s.Kind),
		valid.Need(len(s.Meeting.Foes) > 0 || (s.Kind != MeetStep && s.Kind != FightStep), "meeting", "a meeting needs foes"),
		s.Use.Validate(), s.Find.Validate(), s.Meeting.validate())
}
