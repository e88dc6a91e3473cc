package solo

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/lore"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// promptDie serves every prompt table, so that real dice can roll them all.
const promptDie = 100

// Prompt names a built-in table of ideas.
type Prompt string

// The prompts.
const (
	Action       Prompt = "action"
	Theme        Prompt = "theme"
	Place        Prompt = "place"
	Stranger     Prompt = "person"
	Complication Prompt = "complication"
	Name         Prompt = "name"
)

// Prompts lists the built-in tables.
func Prompts() []Prompt { return []Prompt{Action, Theme, Place, Stranger, Complication, Name} }

//go:embed data/*.txt data/*.toml
var data embed.FS

var ideas = sync.OnceValue(func() map[Prompt][]string {
	all := make(map[Prompt][]string)
	for _, prompt := range Prompts() {
		text, err := data.ReadFile("data/" + string(prompt) + ".txt")
		if err != nil {
			panic("the built-in prompts are broken: " + err.Error())
		}
		// A checkout on Windows may have changed the line breaks.
		all[prompt] = strings.Split(strings.TrimSpace(words.Visible(string(text))), "\n")
	}
	return all
})

// WithPrompts adds the built-in tables after some others, so that an entry can link to [[Place]].
func WithPrompts(own []tables.Table) []tables.Table {
	die, _ := dice.Parse(dice.Name(promptDie)) // A die's name always reads as dice.
	all := slices.Clone(own)
	for _, prompt := range Prompts() {
		table, entries := tables.Table{Name: words.Capital(string(prompt)), Dice: die}, ideas()[prompt]
		for i, text := range entries {
			table.Entries = append(table.Entries, tables.Entry{From: i*promptDie/len(entries) + 1, To: (i + 1) * promptDie / len(entries), Text: text})
		}
		all = append(all, table)
	}
	return all
}

// BuiltIn lists every table of ours. A player's table of the same name takes its place.
func BuiltIn() []tables.Table { return WithPrompts(lore.Tables()) }

func (t *turn) draw(prompt Prompt) string {
	own := slices.Concat(t.Tables, t.Tale.Tables)
	if at := slices.IndexFunc(own, func(table tables.Table) bool { return tables.Names(string(prompt), table.Name) }); at >= 0 {
		own[0], own[at] = own[at], own[0]
		drawn, err := tables.Draw(WithPrompts(own), t)
		t.failure = cmp.Or(t.failure, err)
		// It may become a title.
		return words.Shorten(words.OneLine(drawn.Text), character.MaxNameLength-1)
	}
	entries := ideas()[prompt]
	return entries[(t.roll(promptDie)-1)*len(entries)/promptDie]
}

func (t *turn) spark() string { return t.draw(Action) + " / " + t.draw(Theme) }

// Draw rolls on a built-in table.
type Draw struct {
	Prompt Prompt `json:"prompt"`
}

func (m Draw) check(Game) error {
	if !slices.Contains(Prompts(), m.Prompt) {
		return fmt.Errorf("there is no prompt table %s", words.Quote(string(m.Prompt)))
	}
	return nil
}

func (m Draw) apply(t *turn) {
	idea := t.draw(m.Prompt)
	t.log(journal.Omen, idea, words.Capital(string(m.Prompt))+": "+t.working())
}

// Spark draws an action and a theme together, for a question that no yes or no can answer.
type Spark struct {
	Question string `json:"question"`
}

func (m Spark) check(Game) error { return checkOptional("question", m.Question) }

func (m Spark) apply(t *turn) {
	title := t.spark()
	if question := words.OneLine(m.Question); question != "" {
		title = question + " — " + title
	}
	t.log(journal.Omen, title, "Action and theme: "+t.working())
	t.lastEntry().Typed = m.Question
}
