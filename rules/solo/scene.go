package solo

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Scene is the latest scene. The journal holds the earlier ones.
type Scene struct {
	Number int    `json:"number"`
	Title  string `json:"title,omitempty"`
	Open   bool   `json:"open,omitempty"`
	// Fought marks a scene whose fight has already earned its Momentum Valor.
	Fought bool `json:"fought,omitempty"`
	// Paid are the members who have earned theirs, by a fight or from their own sheets.
	Paid []string `json:"paid,omitempty"`
	// Narrated marks a title that the game wrote, which an undo need not keep.
	Narrated bool `json:"narrated,omitempty"`
}

// String writes "Scene 2: The toll bridge".
func (s Scene) String() string {
	if s.Title == "" {
		return fmt.Sprintf("Scene %d", s.Number)
	}
	return fmt.Sprintf("Scene %d: %s", s.Number, s.Title)
}

// BeginScene ends any open scene and opens the next. With no title, it is named for a place drawn at random.
type BeginScene struct {
	Title string `json:"title"`
}

func (m BeginScene) check(s Game) error {
	return cmp.Or(checkOptional("title", m.Title), character.CheckRange("the scene's number", s.Scene.Number+1, 1, maxScenes))
}

func (m BeginScene) apply(t *turn) {
	title := words.OneLine(m.Title)
	switch {
	case title == "":
		title = t.draw(Place)
		t.openScene(title, "Place: "+t.working())
	case t.Tension > 0 && t.Scene.Number > 0:
		t.testScene(title)
	default:
		t.openScene(title, "")
	}
}

// OpenScene is BeginScene for a scene that the game has come to, which no tension tests.
type OpenScene BeginScene

func (m OpenScene) check(s Game) error { return BeginScene(m).check(s) }

func (m OpenScene) apply(t *turn) {
	t.openScene(words.OneLine(m.Title), "")
	t.Scene.Narrated = true
}

func (t *turn) openScene(title, remark string) {
	t.Scene, t.Postponed = Scene{Number: t.Scene.Number + 1, Title: title, Open: true}, ""
	t.log(journal.Scene, t.Scene.String(), remark)
}

// EndsScene reports a move that finishes a scene.
func EndsScene(s Game, m Move) bool {
	switch m.(type) {
	case BeginScene, OpenScene, SettleScene:
		return s.Scene.Open
	}
	return false
}
