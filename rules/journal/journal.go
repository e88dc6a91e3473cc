// Package journal is the record of every roll, change and note.
package journal

import (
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

// Entry is one line of the journal. A note has its text in Detail.
type Entry struct {
	// Number rises through the journal and is never used twice.
	Number int        `json:"n"`
	At     time.Time  `json:"at"`
	Tone   Tone       `json:"tone,omitempty"`
	Title  string     `json:"title,omitempty"`
	Detail string     `json:"detail,omitempty"`
	Dice   []dice.Die `json:"dice,omitempty"`
	About  Subject    `json:"about,omitempty"`
}
