package action

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// SetHouseRules moves a character to other rules. What it rolled stays as it
// was, and what is derived follows. The state names the rules by their id, so
// whoever stores it must keep them too.
type SetHouseRules struct {
	aside
	Rules *ruleset.Ruleset
}

func (a SetHouseRules) check(t *turn) error {
	if a.Rules == nil {
		return refuse(BadValue, "no rules were given")
	}
	if lacking := lacking(t.rs, a.Rules, t.c); len(lacking) > 0 {
		return refuse(DoesNotApply, "these rules lack %s, which this character has", words.List(lacking, "and"))
	}
	return nil
}

// lacking names all that a character has and other rules have no place for.
func lacking(was, now *ruleset.Ruleset, c character.Character) (names []string) {
	need := func(has bool, name string) {
		if !has && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	race, after := was.Race(c.Race), now.Race(c.Race)
	need(after.ID != "", "the race "+race.Name)
	need(after.ID == "" || (after.Built == race.Built && after.Risen == race.Risen), "the same kind of "+race.Name)
	need(c.FormerRace == "" || slices.Contains(now.FormerRaceIDs(), c.FormerRace), "the former race "+was.Race(c.FormerRace).Name)
	for _, held := range c.Classes() {
		need(now.Class(held.Class).ID != "", "the class "+was.Class(held.Class).Name)
	}
	for _, held := range c.Traits {
		trait, after := was.Trait(held.ID), now.Trait(held.ID)
		need(after.ID != "", "the "+string(trait.Column)+" "+trait.Name)
		need(after.ID == "" || slices.Contains(append(after.OptionIDs(), ""), held.Option), "the "+string(held.Option)+" option of "+trait.Name)
	}
	for _, injury := range c.Injuries {
		need(now.Maiming(injury.ID).Injures(), "the injury "+was.Maiming(injury.ID).Name)
	}
	for _, adjustment := range c.Adjustments {
		need(adjustment.CheckIn(now) == nil, "the adjusted number "+was.StatName(adjustment.On))
	}
	return names
}

func (a SetHouseRules) apply(t *turn) {
	title := "Took up other house rules"
	if a.Rules.ID() == "" {
		title = "Returned to the standard rules"
	}
	if a.Rules.ID() != "" && a.Rules.Game.ID != t.rs.Game.ID {
		title = "Moved to " + a.Rules.Title()
	}
	was := t.rs
	changes := a.move(t)
	if len(changes) == 0 {
		changes = []journal.Figure{remark("Nothing on the sheet changes")}
	}
	t.log(journal.EditKind, journal.Plain, title, changes...)
	if t.lacksInnate(was) {
		t.next(character.Task{Kind: character.RollInnate})
	}
}

// Foresee says what would change on a character's sheet, or why the rules do not fit it.
func (a SetHouseRules) Foresee(rs *ruleset.Ruleset, c character.Character) ([]string, error) {
	return foresee(rs, c, a, a.move)
}

func (a SetHouseRules) move(t *turn) []journal.Figure {
	was, before := t.rs, t.sheet()
	t.rs, t.c.HouseRules = a.Rules, a.Rules.ID()
	// These dice were thrown on tables that may be gone.
	t.c.LastMaiming, t.c.LastRoll = nil, character.LastRoll{}
	t.c.Eyepatch = t.c.Eyepatch && t.lostAnEye()
	maps.DeleteFunc(t.c.PoolsSpent, func(id kit.Stat, _ float64) bool { return !t.rs.Number(id).IsPool() })
	t.c.PoolsSpent = withoutZeros(t.c.PoolsSpent)
	after := t.sheet()
	changes := slices.Concat(changedNumbers(before, after), changedSheet(before, after), t.refit(), changedWords(before, after),
		changedClasses(was, t.rs, after), unfitRows(before, after), []journal.Figure{t.foreseeInnate(was)})
	return slices.DeleteFunc(changes, func(figure journal.Figure) bool { return figure == journal.Figure{} })
}

func changedNumbers(before, after sheet.Sheet) (changes []journal.Figure) {
	add := func(name string, from, to int) { changes = append(changes, journal.Change(name, from, to)) }
	for _, attribute := range kit.Attributes() {
		add(attribute.Name(), before.Score(attribute), after.Score(attribute))
	}
	add("maximum "+before.Body.Name(), before.Body.Max.Total(), after.Body.Max.Total())
	add("maximum spirit points", before.Spirit.Max.Total(), after.Spirit.Max.Total())
	add("maximum Valor", before.MaxValor.Total(), after.MaxValor.Total())
	add("empathy", before.Empathy.Total(), after.Empathy.Total())
	add("empathic resistance", before.Resistance.Total(), after.Resistance.Total())
	add("armor class", before.ArmorClass.Total(), after.ArmorClass.Total())
	for _, stat := range []kit.Stat{
		kit.Attacks, kit.MeleeAttack, kit.MeleeDamage, kit.MissileAttack, kit.MissileDamage, kit.Saves, kit.Checks, kit.Sight,
		kit.OpenWounds, kit.DailyHealing,
	} {
		add(stat.Name(), before.Modifier(stat).Total(), after.Modifier(stat).Total())
	}
	return append(changes, reworded("The next survival die", "d"+words.Number(before.SurvivalDie), "d"+words.Number(after.SurvivalDie)))
}

func reworded(what, before, after string) journal.Figure {
	if before == after {
		return journal.Figure{}
	}
	return remark(what + " " + before + " → " + after)
}

func changedWords(before, after sheet.Sheet) []journal.Figure {
	changes := []journal.Figure{reworded("Race and class", before.Summary(), after.Summary())}
	for i, trait := range after.Traits {
		if old := before.Traits[i]; old.Name != trait.Name || old.Text != trait.Text {
			changes = append(changes, remark(old.Name+" now reads “"+trait.Name+". "+trait.Text+"”"))
		}
	}
	for _, injury := range after.Injuries {
		if !slices.ContainsFunc(before.Injuries, func(old sheet.Injury) bool {
			return old.Name == injury.Name && old.Text == injury.Text && slices.Equal(old.Cures, injury.Cures)
		}) {
			changes = append(changes, remark("An injury now reads “"+injury.Name+". "+cmp.Or(injury.Text, "No effect.")+" "+injury.CuredBy()+"”"))
		}
	}
	for _, ability := range before.Abilities {
		if !slices.Contains(after.Abilities, ability) {
			changes = append(changes, remark("Loses the ability "+ability.Name))
		}
	}
	for _, ability := range after.Abilities {
		if !slices.Contains(before.Abilities, ability) {
			changes = append(changes, remark("Gains the ability "+ability.Name))
		}
	}
	return changes
}

// changedClasses is about the levels still to come, since those gained keep what they gave.
func changedClasses(was, now *ruleset.Ruleset, s sheet.Sheet) (changes []journal.Figure) {
	faith := s.Score(kit.Faith)
	for _, held := range s.Character.Classes() {
		old, class := was.Class(held.Class), now.Class(held.Class)
		later := " for later " + class.Name + " levels"
		if !s.Character.IsConstruct() {
			changes = append(changes, reworded("Hit die"+later, old.HitDie.String(), class.HitDie.String()))
		}
		changes = append(changes, journal.Change("spirit points"+later, was.SpiritPerLevel(old, faith), now.SpiritPerLevel(class, faith)))
	}
	return changes
}

// MarshalJSON keeps the rules as their text, for a change that is deferred.
func (a SetHouseRules) MarshalJSON() ([]byte, error) { return json.Marshal(a.Rules.Text()) }

// UnmarshalJSON loads them again.
func (a *SetHouseRules) UnmarshalJSON(data []byte) (err error) {
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	a.Rules, err = rulesfile.Load(text)
	return err
}
