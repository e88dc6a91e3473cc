package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"unbowed/rules/words"
)

// The bounds of every attribute.
const (
	MinScore = 1
	MaxScore = 25
)

// Stat is a number that an effect can change.
type Stat string

// Attribute is one of the eight stats that every character rolls.
type Attribute = Stat

// The attributes.
const (
	Strength     Attribute = "str"
	Dexterity    Attribute = "dex"
	Constitution Attribute = "con"
	Intelligence Attribute = "int"
	Wisdom       Attribute = "wis"
	Charisma     Attribute = "cha"
	Comeliness   Attribute = "com"
	Faith        Attribute = "faith"
)

// The other stats.
const (
	MaxHitPoints      Stat = "max-hp"
	MaxSpiritPoints   Stat = "max-spirit"
	MaxValor          Stat = "max-valor"
	HitPointsPerLevel Stat = "hp-per-level"
	Empathy           Stat = "empathy"
	Resistance        Stat = "resistance"
	ArmorClass        Stat = "armor-class"
	Attacks           Stat = "attack"
	MissileAttack     Stat = "missile-attack"
	MissileDamage     Stat = "missile-damage"
	Sight             Stat = "sight"
	Checks            Stat = "checks"
	Saves             Stat = "saves"
	OpenWounds        Stat = "open-wounds"
	DailyHealing      Stat = "daily-healing"
	StartingGold      Stat = "starting-gold"
	WeightPerLevel    Stat = "weight-per-level"
	Damage            Stat = "damage"
	DodgeSave         Stat = "dodge-save"
	HealthSave        Stat = "health-save"
	AuraSave          Stat = "aura-save"
	Skills            Stat = "skills"
	MeleeAttack       Stat = "melee-attack"
	MeleeDamage       Stat = "melee-damage"
)

var statNames = map[Stat]string{
	Strength: "Strength", Dexterity: "Dexterity", Constitution: "Constitution",
	Intelligence: "Intelligence", Wisdom: "Wisdom", Charisma: "Charisma",
	Comeliness: "Comeliness", Faith: "Faith",
	MaxHitPoints: "Maximum hit points", HitPointsPerLevel: "Hit points a level",
	MaxSpiritPoints: "Maximum spirit points", MaxValor: "Maximum Valor",
	Empathy: "Empathy", Resistance: "Empathic resistance", ArmorClass: "Armor class",
	Attacks: "Attacks", MissileAttack: "Missile attacks", MissileDamage: "Missile damage",
	Sight: "Sight checks", Checks: "Checks", Saves: "Saves",
	OpenWounds: "Cutting and impaling wounds", DailyHealing: "Daily healing",
	StartingGold: "Starting gold", WeightPerLevel: "Weight a level",
	Damage: "Weapon damage", DodgeSave: "Dodge save", HealthSave: "Health save", AuraSave: "Aura save", Skills: "Skills",
	MeleeAttack: "Melee attacks", MeleeDamage: "Melee damage",
	Resists: "Resists", Immune: "Immune to", Weak: "Weak to",
}

// Attributes lists the attributes in sheet order.
func Attributes() []Attribute {
	return []Attribute{Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma, Comeliness, Faith}
}

// Adjustable lists the stats that the GM can adjust.
func Adjustable() []Stat {
	return append(Attributes(), MaxHitPoints, MaxSpiritPoints, MaxValor, Empathy, Resistance, ArmorClass,
		Attacks, MissileAttack, MissileDamage, Saves, Checks, Sight, DailyHealing)
}

// Name is the stat in full: "Strength".
// One that a rule set adds is named from its id here, and exactly by Ruleset.StatName.
func (s Stat) Name() string {
	switch {
	case s.IsBuiltIn():
		return statNames[s]
	case !strings.ContainsAny(string(s), "aeiouy"):
		return s.Short()
	}
	return words.Capital(strings.ReplaceAll(string(s), "-", " "))
}

// IsBuiltIn reports a stat that every rule set has.
func (s Stat) IsBuiltIn() bool { return statNames[s] != "" }

// IsAdded reports an id that only a rule set could give a meaning.
func (s Stat) IsAdded() bool {
	return s != "" && !s.IsBuiltIn() && string(s) == words.Slug(string(s)) && utf8.RuneCountInString(string(s)) <= MaxRuleName+len(SaveSuffix)
}

func (s Stat) isSave() bool { return strings.HasSuffix(string(s), SaveSuffix) }

// Short is an attribute as a sheet heads it: "STR".
func (s Stat) Short() string { return strings.ToUpper(string(s)) }

// IsAttribute tells the eight attributes from the other stats.
func (s Stat) IsAttribute() bool { return slices.Contains(Attributes(), s) }

// ParseAttribute reads "str" or "Strength".
func ParseAttribute(typed string) (Attribute, error) {
	for _, attribute := range Attributes() {
		if words.Slug(typed) == words.Slug(attribute.Name()) {
			return attribute, nil
		}
	}
	return words.Match("attribute", typed, Attributes())
}

// Percentile is the sides of the die for a percentage.
const Percentile = 100

// SaveSuffix makes the stat of one save from its id.
const SaveSuffix = "-save"

// The limits of the rules.
const (
	// MaxValue is the most that a character's file accepts from one table entry.
	MaxValue = 9999
	// MaxRuleName is the most characters in the name or the id of a rule.
	MaxRuleName = 60
)
