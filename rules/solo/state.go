package solo

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/notebook"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// Limits. Every line of text is held to character.MaxNameLength.
const (
	maxClocks   = 50
	maxTables   = 50
	MinSegments = 2
	MaxSegments = 12
	maxScenes   = 1_000_000
)

// State is a solo game. Its zero value is one that has not begun.
type State struct {
	Scene Scene `json:"scene,omitzero"`
	// Calm counts the questions since the last twist.
	Calm   int     `json:"calm,omitempty"`
	Clocks []Clock `json:"clocks,omitempty"`
	// Tables are the adventure's own. Any that is added now goes to the library.
	Tables []tables.Table `json:"tables,omitempty"`
	// Tension is the story's level of it, from 1, or 0 while it is off.
	Tension int `json:"tension,omitempty"`
	// Postponed is the title of a scene that was interrupted.
	Postponed string `json:"postponed,omitempty"`
	Tale      Tale   `json:"tale,omitzero"`
}

// Game is what a move works on: the state, and the campaign's notebook.
type Game struct {
	State
	Notebook notebook.Pages
}

// Begun reports that the game has a scene, or anything on its lists.
func (s State) Begun() bool {
	return s.Scene.Number+len(s.Clocks)+len(s.Tables)+s.Tension > 0 || s.Tale.On
}

// Clone shares nothing that a move changes.
func (s State) Clone() State {
	s.Clocks, s.Tale = slices.Clone(s.Clocks), s.Tale.clone()
	return s
}

// Validate refuses a state that no play could have led to.
func (s State) Validate() error {
	return cmp.Or(
		character.CheckRange("the scene's number", s.Scene.Number, 0, maxScenes),
		checkOptional("scene's title", s.Scene.Title),
		character.CheckRange("calm", s.Calm, 0, TwistDie),
		character.CheckRange("tension", s.Tension, 0, len(tensionRules().Levels)),
		checkOptional("postponed scene", s.Postponed),
		validateAll("clocks", s.Clocks, maxClocks, Clock.validate),
		validateAll("tables", s.Tables, maxTables, tables.Table.Validate),
		s.Tale.validate())
}

func validateAll[T any](field string, list []T, most int, validate func(T) error) error {
	if err := character.CheckRange("the number of "+field, len(list), 0, most); err != nil {
		return err
	}
	for _, item := range list {
		if err := validate(item); err != nil {
			return fmt.Errorf("in %s, %w", field, err)
		}
	}
	return nil
}

func checkOptional(what, text string) error {
	if words.OneLine(text) == "" {
		return nil
	}
	return character.CheckName(what, text)
}

func checkRoom(what string, count, most int) error {
	if count >= most {
		return fmt.Errorf("there can be at most %d %s: remove one first", most, what)
	}
	return nil
}

// Writings lists all that the player wrote.
func (s State) Writings() []journal.Writing {
	all := []journal.Writing{{Name: "a scene's title", Text: words.When(!s.Scene.Narrated, s.Scene.Title)}}
	for _, clock := range s.Clocks {
		all = append(all, journal.Writing{Name: "clocks", Text: clock.Name})
	}
	for _, table := range s.Tables {
		all = append(all, journal.Writing{Name: "a table", Text: table.Name + "\n" + table.Text()})
	}
	return all
}
