package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

type showCommand struct {
	File string `arg:"" help:"The character."`
	JSON bool   `name:"json" help:"Print JSON."`
}

func (c showCommand) Run(e *env) error {
	doc, err := store.Read(c.File)
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(e, view(doc))
	}
	return e.print(describe(doc)...)
}

func printJSON[T any](e *env, value T) error {
	encoder := json.NewEncoder(e.Out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// describe is the character in lines of text.
func describe(doc store.Document) []string {
	s := sheet.Derive(doc.Rules, doc.Record.State)
	c := s.Character
	condition := s.Condition()
	if s.Fatigued() {
		condition += ", spiritually fatigued"
	}
	lines := []string{s.Name(), s.Summary() + " · " + condition, ""}
	add := func(label, value string) {
		if value != "" {
			lines = append(lines, fmt.Sprintf("%-18s %s", label, value))
		}
	}
	var scores, saves []string
	for _, attribute := range ruleset.Attributes() {
		scores = append(scores, fmt.Sprintf("%s %d", attribute.Short(), s.Score(attribute)))
	}
	for _, save := range character.Saves() {
		saves = append(saves, fmt.Sprintf("%s %d", save.Name(), c.SaveTargets[save]))
	}
	add("Attributes", strings.Join(scores, "  "))
	add(words.Capital(s.Body.Name()), describePool(s.Body))
	add("Spirit points", describePool(s.Spirit))
	add("Valor", describeValor(s))
	add("Saves", strings.Join(saves, "  "))
	add("Empathy", fmt.Sprintf("%d, resistance %d", s.Empathy.Total(), s.Resistance.Total()))
	add("Attack", words.Signed(s.Attack.Total()))
	add("Armor class", words.Number(s.ArmorClass.Total()))
	add("Handedness", s.Hands())
	add("Orientation", words.OneLine(string(c.Orientation)))
	add("Coins", s.Coins())
	count := func(label, format string, n int) {
		if n > 0 {
			add(label, fmt.Sprintf(format, n))
		}
	}
	add("Weight", s.Weight())
	count("Days of peace", "%d of 7", c.Calendar.Peace)
	count("Days in bed", "%d of 7", c.Calendar.BedRest)
	for _, trait := range s.Traits {
		if trait.Used {
			trait.Text += " Used today."
		}
		add(words.Capital(string(trait.Column)), trait.Name+". "+trait.Text)
	}
	for _, injury := range s.Injuries {
		add("Maiming", injury.Name+". "+injury.Text)
	}
	add("Notes", strings.ReplaceAll(words.Visible(c.Notes), "\n", fmt.Sprintf("\n%19s", "")))
	return append(append(lines, s.Remarks...), describeQuestion(doc)...)
}

func describePool(pool sheet.Pool) string {
	if pool.Max == nil {
		return ""
	}
	text := fmt.Sprintf("%s of %d", words.Number(pool.Current), pool.Max.Total())
	const mostParts = 14
	if parts := len(pool.Max); parts > 1 && parts <= mostParts {
		text += " (" + pool.Max.Sum() + ")"
	}
	return text
}

func describeValor(s sheet.Sheet) string {
	if s.MaxValor == nil {
		return ""
	}
	text := fmt.Sprintf("%d of %d", s.Character.Valor.Points, s.MaxValor.Total())
	if s.SurvivalDie > 0 {
		text += fmt.Sprintf(", next survival d%d", s.SurvivalDie)
	}
	return text
}
