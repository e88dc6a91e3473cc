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
			lines = append(lines, fmt.Sprintf("%-18s %s", label, strings.ReplaceAll(value, "\n", fmt.Sprintf("\n%19s", ""))))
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
	if c.HasHealth() {
		add("Health", describeStore(c.Momentum.Health))
	}
	add("Spirit points", describePool(s.Spirit))
	add("Valor", describeValor(s))
	if c.HasMomentum() {
		describeMomentum(c, add)
	}
	add("Saves", strings.Join(saves, "  "))
	add("Empathy", fmt.Sprintf("%d, resistance %d", s.Empathy.Total(), s.Resistance.Total()))
	add("Attack", words.Signed(s.Attack.Total()))
	add("Armor class", words.Number(s.ArmorClass.Total()))
	for _, weapon := range c.Weapons {
		add("Weapon", describeWeapon(s, weapon))
	}
	add("Handedness", s.Hands())
	add("Orientation", words.OneLine(string(c.Orientation)))
	add("Coins", s.Coins())
	count := func(label, format string, n int) {
		if n > 0 {
			add(label, fmt.Sprintf(format, n))
		}
	}
	add("Weight", s.Weight())
	count("Experience", "%d", c.Experience)
	count("Days of peace", "%d of 7", c.Calendar.Peace)
	count("Days in bed", "%d of 7", c.Calendar.BedRest)
	for _, ability := range s.Abilities {
		add("Valor ability", strings.TrimSpace(ability.Name+". "+ability.Text))
	}
	for _, trait := range s.Traits {
		if trait.Used {
			trait.Text += " Used today."
		}
		add(words.Capital(string(trait.Column)), trait.Name+". "+trait.Text)
	}
	for _, injury := range s.Injuries {
		add("Injury", injury.Name+". "+injury.Text)
	}
	for i, adjustment := range c.Adjustments {
		add(fmt.Sprint("Adjustment ", i+1), adjustment.On.Name()+" "+words.Signed(adjustment.Amount)+". "+words.OneLine(adjustment.Label))
	}
	add("Gear", strings.Join(s.Gear(), "\n"))
	add("Background", words.Visible(c.Background))
	add("Notes", words.Visible(c.Notes))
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

func describeWeapon(s sheet.Sheet, weapon character.Weapon) string {
	text := words.OneLine(weapon.Name)
	if weapon.Missile {
		text += " (missile)"
	}
	return fmt.Sprintf("%s: %s to hit, %s damage", text, words.Signed(s.Strike(weapon).Modifiers.Total()), s.Damage(weapon))
}

func describeStore(store character.Store) string {
	return fmt.Sprintf("%d of %d", store.Now, store.Most)
}

func describeMomentum(c character.Character, add func(label, value string)) {
	m := c.Momentum
	if c.HasHealth() && m.Health.Now == 0 {
		add("Death saves", fmt.Sprintf("%d passed, %d failed", m.DeathSaves.Successes, m.DeathSaves.Failures))
	}
	if m.Scene == ruleset.Combat {
		add("Scene", fmt.Sprintf("combat, round %d", m.Round))
	} else {
		add("Scene", m.Scene.Name())
	}
	if m.Scene == ruleset.Combat || m.ActionPoints+m.EachRound > 0 {
		add("Action points", fmt.Sprintf("%d, and %d each round", m.ActionPoints, m.EachRound))
	}
	if m.Advantage {
		add("Advantage", "on the next roll")
	}
	if m.Guard {
		add("Guard", "until the round ends")
	}
	add("Caster", string(m.Caster))
	if m.Caster == character.Threshold {
		add("Threshold", fmt.Sprintf("%d, and %d when rested", m.Threshold+m.Strain, m.Threshold))
	}
	for i, slots := range m.Slots {
		if m.Caster.HasSlots() && slots.Most > 0 {
			add(fmt.Sprintf("Circle %d slots", i+1), describeStore(slots))
		}
	}
	for _, resource := range m.Resources {
		add("Resource", words.OneLine(resource.Name)+": "+describeStore(resource.Store))
	}
}

func describeValor(s sheet.Sheet) string {
	if s.Character.HasMomentum() {
		return fmt.Sprintf("%d (Momentum)", s.Character.Valor.Points)
	}
	if s.MaxValor == nil {
		return ""
	}
	text := fmt.Sprintf("%d of %d", s.Character.Valor.Points, s.MaxValor.Total())
	if s.SurvivalDie > 0 {
		text += fmt.Sprintf(", next survival d%d", s.SurvivalDie)
	}
	return text
}
