package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"unbowed/app/internal/session"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

type showCommand struct {
	File string `arg:"" help:"The character, or a campaign."`
	JSON bool   `name:"json" help:"Print JSON."`
}

func (c showCommand) Run(e *env) error {
	story, err := e.openStory(c.File)
	if err != nil {
		return err
	}
	opened, isCharacter := story.(*session.Character)
	if !isCharacter {
		return showTale(e, story.(*session.Campaign), c.JSON)
	}
	if c.JSON {
		return printJSON(e, view(opened))
	}
	return e.print(describe(opened.Sheet)...)
}

func printJSON[T any](e *env, value T) error {
	encoder := json.NewEncoder(e.Out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// describe is the character in lines of text.
func describe(s sheet.Sheet) []string {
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
	for _, attribute := range kit.Attributes() {
		scores = append(scores, fmt.Sprintf("%s %d", attribute.Short(), s.Score(attribute)))
	}
	for _, save := range s.Saves() {
		saves = append(saves, fmt.Sprintf("%s %d", s.SaveName(save), s.SaveTarget(save).Total()))
	}
	add("Attributes", strings.Join(scores, "  "))
	var numbers []string
	for _, number := range s.Numbers {
		numbers = append(numbers, number.Name+" "+number.Figure())
	}
	add("Numbers", strings.Join(numbers, "  "))
	system := valor.Describe(s)
	for _, pool := range system.Vitals {
		add(pool.Title, describePool(pool))
	}
	for _, pool := range s.Pools() {
		add(pool.Name, words.Fraction(pool.Left())+" of "+pool.Figure())
	}
	for _, line := range system.Lines {
		add(line.Label, line.Text)
	}
	add("Saves", strings.Join(saves, "  "))
	add("Empathy", fmt.Sprintf("%d, resistance %d", s.Empathy.Total(), s.Resistance.Total()))
	add("Attack", words.Signed(s.Attack.Total()))
	add("Armor class", words.Number(s.ArmorClass.Total()))
	for _, weapon := range s.Attacks() {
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
	count("Picks", "%d to take", c.PicksLeft(s.Rules))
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
		add(fmt.Sprint("Adjustment ", i+1), s.Rules.StatName(adjustment.On)+" "+words.Signed(adjustment.Amount)+". "+words.OneLine(adjustment.Label))
	}
	add("Gear", describeGear(s))
	if s.Load() > 0 {
		add("Load", kit.Pounds(s.Load()))
	}
	describeRows(s, add)
	if s.Rules.Game.ID != ruleset.StandardSet {
		add("Rules", s.Rules.Title())
	}
	add("Background", words.Visible(c.Background))
	add("Notes", words.Visible(c.Notes))
	return append(append(lines, s.Remarks...), describeQuestion(s)...)
}

func describePool(pool valor.Pool) string {
	text := pool.Count(" of ")
	const mostParts = 14
	if parts := len(pool.Max); parts > 1 && parts <= mostParts {
		text += " (" + pool.Max.Sum() + ")"
	}
	return text
}

func describeWeapon(s sheet.Sheet, weapon kit.Attack) string {
	text := words.OneLine(weapon.Name)
	if weapon.Missile {
		text += " (missile)"
	}
	text = fmt.Sprintf("%s: %s to hit, %s damage", text, words.Signed(s.Strike(weapon).Modifiers.Total()), s.Damage(weapon))
	if weapon.Ammunition != "" {
		text += ", taking " + words.OneLine(weapon.Ammunition)
	}
	return text
}
