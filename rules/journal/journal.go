// Package journal is the record of every roll, change and note.
package journal

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"unbowed/rules/dice"
)

// Tone says what kind of news an entry is.
type Tone string

// The tones. Plain is the zero value.
const (
	Plain Tone = ""
	Valor Tone = "valor"
	Harm  Tone = "harm"
	Note  Tone = "note"
	// Scene opens a scene of solo play, and is shown as a heading.
	Scene Tone = "scene"
	// Omen is what the oracle or a prompt table said.
	Omen Tone = "omen"
)

// Subject marks entries about something that a player may keep private.
type Subject string

// Orientation marks the entries that tell a character's orientation.
const Orientation Subject = "orientation"

// PrivateOrientation marks those that were written while it was private. None is shared, whatever becomes of the setting.
const PrivateOrientation Subject = "private-orientation"

// TitledNote marks the entries that keep a titled note. None is shared, since the note may have been private.
const TitledNote Subject = "titled-note"

// GameNight marks the entry that begins an evening's play.
const GameNight Subject = "game-night"

// NewRound marks the start of a round: a character's own entry, or a table's for everyone.
const NewRound Subject = "new-round"

// Echo marks an entry whose news another of its step has given.
const Echo Subject = "echo"

// Prelude marks an entry that is news only until its effect is told, such as a roll of damage.
const Prelude Subject = "prelude"

// Save marks an entry that says how a save came out.
const Save Subject = "save"

// Entry is one line of the journal. A note has its text in Detail, and so has an entry from
// before there were figures. Any other entry's Detail is made from its Figures.
type Entry struct {
	// Number rises through the journal and is never used twice.
	Number int       `json:"n"`
	At     time.Time `json:"at"`
	Kind   Kind      `json:"kind,omitempty"`
	// Step is the id of the step that wrote it. Place orders that step's entries across the journals of a party.
	Step    string     `json:"step,omitempty"`
	Place   int        `json:"place,omitempty"`
	Tone    Tone       `json:"tone,omitempty"`
	Title   string     `json:"title,omitempty"`
	Figures []Figure   `json:"figures,omitempty"`
	Detail  string     `json:"detail,omitempty"`
	Dice    []dice.Die `json:"dice,omitempty"`
	About   Subject    `json:"about,omitempty"`
	Beat    Beat       `json:"beat,omitzero"`
	Fate    Fate       `json:"fate,omitzero"`
	// Damage is what the entry's character took.
	Damage int `json:"damage,omitempty"`
	// Waits marks an entry after which a real die was awaited, so that its character's next entry tells the rest.
	Waits bool `json:"waits,omitempty"`
	// Shared marks an entry of the GM's that the players may read. A player's own entries need no mark.
	Shared bool `json:"shared,omitempty"`
	// Told is all that others read of an entry whose own words hold more than they may know.
	Told Wording `json:"told,omitzero"`
	// Summary tells in one line the fight that the entry ends.
	Summary Wording `json:"summary,omitzero"`
	// Round is that of the encounter in which it was written, if any.
	Round int `json:"round,omitempty"`
	// Typed is what a person wrote for the step, where only the journal keeps it.
	Typed string `json:"typed,omitempty"`
	// Picture is the id of a portrait that the entry keeps.
	Picture string `json:"picture,omitempty"`
	// Narrated marks a paragraph that the game wrote, which an undo need not keep.
	Narrated bool `json:"narrated,omitempty"`
	// Moved is where a paragraph is read, if not where it was written.
	Moved *Position `json:"moved,omitempty"`
}

// New makes an entry from the figures that are not empty.
func New(kind Kind, tone Tone, title string, figures ...Figure) Entry {
	return Entry{Kind: kind, Tone: tone, Title: title}.With(figures...)
}

// With gives the entry more figures, and the words for them.
func (e Entry) With(figures ...Figure) Entry {
	e.Figures = slices.Clip(e.Figures)
	for _, figure := range figures {
		if figure != (Figure{}) {
			e.Figures = append(e.Figures, figure)
		}
	}
	return e.Worded()
}

// Worded makes the Detail from the figures, if there are any.
func (e Entry) Worded() Entry {
	for i, figure := range e.Figures {
		switch {
		case i == 0:
			e.Detail = figure.String()
		case e.Kind.tellsStory():
			e.Detail += " · " + figure.String()
		default:
			e.Detail += ". " + figure.String()
		}
	}
	return e
}

// Die is the one die that the entry turns on, if there is one.
func (e Entry) Die() dice.Die {
	for _, figure := range e.Figures {
		if figure.Die.Face > 0 {
			return figure.Die
		}
	}
	if len(e.Dice) == 1 {
		return e.Dice[0]
	}
	return dice.Die{}
}

// Sentences is the entry as running text: "Took 5 damage. Hit points 9 → 4."
func (e Entry) Sentences() string {
	if e.Title == "" {
		return e.Detail
	}
	return strings.TrimSuffix(strings.TrimSuffix(e.Title+". "+e.Detail, ". "), ".") + "."
}

// EndsFight reports the entry with which an encounter ended, the only one of its sort that is in no round.
func (e Entry) EndsFight() bool { return e.Kind == FightKind && e.Tone == Valor && e.Round == 0 }

// FightLine is the one line for the fight that the entry ends. One from before there were summaries has its own words.
func (e Entry) FightLine() Wording { return cmp.Or(e.Summary, Wording{"A fight", e.Detail}) }

// Wording is an entry in other words.
type Wording struct {
	Title  string `json:"title"`
	Detail string `json:"detail,omitempty"`
}

// AsTold is the entry as others read it.
func (e Entry) AsTold() Entry {
	if e.Told == (Wording{}) {
		return e
	}
	return Entry{
		Number: e.Number, At: e.At, Kind: e.Kind, Step: e.Step, Place: e.Place, Tone: e.Tone, Round: e.Round, Shared: e.Shared,
		Title: e.Told.Title, Detail: e.Told.Detail,
	}
}
