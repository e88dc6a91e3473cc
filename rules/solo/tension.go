package solo

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Tension is the rules by which a story's pressure rises and falls.
type Tension struct {
	Die, Start, Release int
	// Levels run from the calmest up. A state's Tension counts them from 1.
	Levels      []Level
	Endings     []Ending
	Alterations []string
}

// Level says how many faces interrupt a scene, how many more alter it, and how many are added to those that bring a twist.
type Level struct {
	Name                      string
	Interrupts, Alters, Twist int
}

// Ending is a way that a scene can come out, and how far it moves the tension.
type Ending struct {
	ID, Name string
	Shift    int
	// Ticks go on a quest's danger.
	Ticks int
}

// TensionRules gives the rules of tension.
func TensionRules() Tension { return tensionRules() }

var tensionRules = sync.OnceValue(func() Tension { return load[Tension]("tension") })

func load[T any](name string) (loaded T) {
	text, err := data.ReadFile("data/" + name + ".toml")
	if err == nil {
		err = toml.Unmarshal(text, &loaded)
	}
	if err != nil {
		panic("the built-in " + name + " is broken: " + err.Error())
	}
	return loaded
}

// Level is that of the story's tension. While tension is off, it has no name and changes nothing.
func (s State) Level() Level {
	if s.Tension == 0 {
		return Level{}
	}
	return tensionRules().Levels[s.Tension-1]
}

// LevelAfter is the level that an ending of the open scene would leave.
func (s State) LevelAfter(ending Ending) Level {
	if s.Tension > 0 && s.Scene.Open {
		s.Tension = s.shifted(ending.Shift)
	}
	return s.Level()
}

// shifted stops at either end.
func (s State) shifted(by int) int { return max(1, min(len(tensionRules().Levels), s.Tension+by)) }

// UseTension turns tension on or off.
type UseTension struct{ On bool }

func (m UseTension) check(s Game) error {
	if m.On == (s.Tension > 0) {
		return errors.New("tension is already set that way")
	}
	return nil
}

func (m UseTension) apply(t *turn) {
	if !m.On {
		t.Tension = 0
		t.log(journal.Plain, "Tension is off")
		return
	}
	t.Tension = tensionRules().Start
	t.log(journal.Plain, "Tension is on", t.Level().Name)
}

// SettleScene ends the open scene in one of the Endings. With Onward it begins the next too, under a Title.
type SettleScene struct {
	Ending  string `json:"ending"`
	Outcome string `json:"outcome"`
	Onward  bool   `json:"onward"`
	Title   string `json:"title"`
}

func (m SettleScene) ending() int {
	return slices.IndexFunc(tensionRules().Endings, func(e Ending) bool { return e.ID == m.Ending })
}

// TicksOf is what a move that was made puts on a quest's danger.
func TicksOf(m Move) int {
	if m, settles := m.(SettleScene); settles {
		return tensionRules().Endings[m.ending()].Ticks
	}
	return 0
}

func (m SettleScene) check(s Game) error {
	if m.ending() < 0 {
		return fmt.Errorf("there is no ending %s", words.Quote(m.Ending))
	}
	if !s.Scene.Open {
		return errors.New("no scene is open")
	}
	return cmp.Or(checkOptional("outcome", m.Outcome), BeginScene{m.Title}.check(s))
}

func (m SettleScene) apply(t *turn) {
	if outcome := words.OneLine(m.Outcome); outcome != "" {
		t.write(outcome)
	}
	t.Scene.Open = false
	t.log(journal.Plain, fmt.Sprintf("Scene %d ended", t.Scene.Number))
	if t.Tension > 0 {
		ending := tensionRules().Endings[m.ending()]
		*t.lastEntry() = t.lastEntry().With(journal.Remark(ending.Name), journal.Remark(t.shiftTension(ending.Shift)))
	}
	if m.Onward {
		BeginScene{m.Title}.apply(t)
	}
}

// shiftTension tells of the change.
func (t *turn) shiftTension(by int) string {
	was := t.Level()
	t.Tension = t.shifted(by)
	if t.Level() == was {
		return "Tension stays " + was.Name
	}
	return "Tension " + was.Name + " → " + t.Level().Name
}

// testScene opens the scene that the player expects, unless the tension alters or interrupts it.
func (t *turn) testScene(expected string) {
	rules, level := tensionRules(), t.Level()
	face := t.roll(rules.Die)
	test := level.Name + ": " + t.working()
	switch {
	case face <= level.Interrupts:
		t.openScene(t.draw(Complication), "")
		t.Postponed = expected
		concern := ""
		if quests := t.Quests(); len(quests) > 0 {
			concern = "It bears on: " + t.pickPage(quests).Title
		}
		t.log(journal.Omen, "Interrupted, and "+words.Quote(expected)+" must wait", concern, t.shiftTension(-rules.Release), test)
	case face <= level.Interrupts+level.Alters:
		t.openScene(expected, "")
		t.log(journal.Omen, "Altered: "+rules.Alterations[t.roll(len(rules.Alterations))-1], test, t.working())
	default:
		t.openScene(expected, "As expected. "+test)
	}
}
