package bestiary

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// MaxParts is the most attacks, powers, traits or saves of one kind of foe.
const MaxParts = 20

// Kind is a kind of foe. Copies share its lists, so they are replaced, never changed in place.
type Kind struct {
	Name      string `json:"name" toml:"name"`
	HitDice   int    `json:"hit_dice" toml:"hit_dice"`
	HitPoints int    `json:"hit_points" toml:"hit_points"`
	// Rolled, if given, is rolled for each one's hit points, and HitPoints is only the usual.
	Rolled     dice.Expr `json:"rolled,omitzero" toml:"rolled"`
	ArmorClass int       `json:"armor_class" toml:"armor_class"`
	// Morale is 0 where none is given. MoraleScore is what counts.
	Morale int `json:"morale,omitempty" toml:"morale"`
	// Attacks has at least one.
	Attacks []kit.Attack `json:"attacks" toml:"attacks"`
	// Saves holds the targets that are not the usual one.
	Saves  map[roll.Save]int `json:"saves,omitempty" toml:"saves"`
	Powers []kit.Power       `json:"powers,omitempty" toml:"powers"`
	Traits []Trait           `json:"traits,omitempty" toml:"traits"`
	// Effects always hold for it, as resisting fire does.
	Effects []kit.Effect `json:"effects,omitempty" toml:"effects"`
	// Conditions are those that it enters a fight with, and for a Foe those that it has now.
	Conditions []kit.Condition `json:"conditions,omitempty" toml:"conditions"`
	Spoils     Spoils          `json:"spoils,omitzero" toml:"spoils"`
	Emblem     ruleset.Emblem  `json:"emblem,omitempty" toml:"emblem"`
	// Unholy marks the undead and their like.
	Unholy bool `json:"unholy,omitempty" toml:"unholy"`
	// Unique marks one whose name is its own, as a tale's villain has.
	Unique bool `json:"unique,omitempty" toml:"-"`
}

// Trait is something about a foe that is told in words, for the GM to play.
type Trait struct {
	Name string `json:"name" toml:"name"`
	Text string `json:"text,omitempty" toml:"text"`
}

// Label is its name.
func (t Trait) Label() string { return t.Name }

// Validate refuses a trait without a name.
func (t Trait) Validate() error {
	return cmp.Or(valid.Named("trait's name", t.Name), valid.ShortEnough("trait's text", t.Text, kit.MaxRowText))
}

// Label is its name.
func (k Kind) Label() string { return k.Name }

// Tidied is the kind as it is kept: its usual hit points are those of its dice.
func (k Kind) Tidied() Kind {
	k.Name = strings.TrimSpace(k.Name)
	if !k.Rolled.IsZero() {
		k.HitPoints = max(1, int(k.Rolled.Middle()))
	}
	return k
}

// SaveTarget is what one of its saves must reach.
func (k Kind) SaveTarget(save roll.Save) int {
	return cmp.Or(k.Saves[save], roll.FirstSaveTarget)
}

// MoraleScore is the most that 2d6 can show without its fleeing or yielding.
func (k Kind) MoraleScore() int { return cmp.Or(k.Morale, UsualMorale) }

// DescribeHitDice is "1 hit die" or "4 hit dice".
func (k Kind) DescribeHitDice() string {
	if k.HitDice == 1 {
		return "1 hit die"
	}
	return fmt.Sprintf("%d hit dice", k.HitDice)
}

// DescribeNature is "5 hit dice · morale 10 · weak to fire".
func (k Kind) DescribeNature() string {
	return words.Joined(" · ", k.DescribeHitDice(), fmt.Sprint("morale ", k.MoraleScore()), words.When(k.Unholy, "unholy"), strings.ToLower(kit.DescribeEffects(k.Effects)))
}

// DescribeHitPoints is "13 hit points" or "About 13 hit points (rolls 3d8)".
func (k Kind) DescribeHitPoints() string {
	if k.Rolled.IsZero() {
		return words.Count(k.HitPoints, "hit point")
	}
	return fmt.Sprintf("About %s (rolls %s)", words.Count(k.HitPoints, "hit point"), words.Shorten(k.Rolled.String(), 24))
}

// DescribeSaves is "Dodge 14+ · Health 8+ · Aura 13+".
func (k Kind) DescribeSaves() string {
	var each []string
	for _, save := range roll.Saves() {
		each = append(each, fmt.Sprintf("%s %d+", save.Name(), k.SaveTarget(save)))
	}
	return strings.Join(each, " · ")
}

// Describe is the kind's numbers in a line.
func (k Kind) Describe() string {
	first := k.Attacks[0]
	return fmt.Sprintf("%s · armor class %d · %s to hit for %s",
		k.DescribeHitDice(), k.ArmorClass, words.Signed(first.Bonus), words.Shorten(first.Damage.String(), 24))
}

// Passages is its attacks, powers, conditions, traits and spoils, each in words.
func (k Kind) Passages() (all []Trait) {
	for _, routine := range k.Routines() {
		all = append(all, Trait{routine.Name(), routine.describe()})
	}
	for _, power := range k.Powers {
		does := words.Joined(" · ", words.When(power.Uses > 0, words.Count(power.Uses, "use")), power.DescribeRecharge(), power.Use.Describe())
		all = append(all, Trait{power.Name, Sentences(power.Text, does)})
	}
	for _, condition := range k.Conditions {
		all = append(all, Trait{condition.Name, Sentences(condition.Describe(), condition.Text)})
	}
	return append(all, k.Notes()...)
}

// Notes are the passages that have no button in a fight: its effects, traits and spoils.
func (k Kind) Notes() (all []Trait) {
	if len(k.Effects) > 0 {
		all = append(all, Trait{"Always", Sentences(kit.DescribeEffects(k.Effects))})
	}
	all = append(all, k.Traits...)
	if !k.Spoils.IsZero() {
		all = append(all, Trait{"Spoils", Sentences(k.Spoils.Describe())})
	}
	return all
}

// describeAttack is "+4 to hit, 2d6 damage".
func describeAttack(weapon kit.Attack) string {
	text := fmt.Sprintf("%s to hit, %s", words.Signed(weapon.Bonus), kit.DescribeDamage(weapon.Damage))
	if weapon.Missile {
		text += ", missile"
	}
	return words.Joined(", ", text, weapon.DescribeUse())
}

// Sentences makes one of each phrase that is not empty.
func Sentences(phrases ...string) string {
	var all []string
	for _, phrase := range phrases {
		if phrase != "" {
			all = append(all, words.Capital(strings.TrimSuffix(phrase, "."))+".")
		}
	}
	return strings.Join(all, " ")
}

// Matches reports a kind whose name, attacks, powers or traits hold every word of a search.
func (k Kind) Matches(query words.Query) bool {
	if query.Matches(k.Name) {
		return true
	}
	texts := append(kit.Labels(k.Attacks), k.Name)
	for _, power := range k.Powers {
		texts = append(texts, power.Name)
	}
	for _, trait := range k.Traits {
		texts = append(texts, trait.Name, trait.Text)
	}
	return query.Matches(texts...)
}

// Validate refuses a kind that could not fight.
func (k Kind) Validate() error {
	if len(k.Attacks) == 0 {
		return errors.New("a foe needs an attack with its damage, such as 1d6+1")
	}
	const most = kit.MaxValue
	problems := []error{
		valid.Named("foe's name", k.Name), valid.Within("a foe's hit dice", 1, most, k.HitDice), valid.Within("a foe's hit points", 1, most, k.HitPoints),
		valid.Within("a foe's highest hit points", 0, most, k.Rolled.Max()), valid.Within("a foe's armor class", 1, most, k.ArmorClass),
		rows.Check("attacks", k.Attacks, MaxParts, checkAttack), rows.Check("powers", k.Powers, MaxParts, kit.Power.Validate),
		rows.Check("traits", k.Traits, MaxParts, Trait.Validate), rows.Check("conditions", k.Conditions, kit.MaxConditions, kit.Condition.Validate),
		valid.Within("the number of a foe's saves", 0, MaxParts, len(k.Saves)), k.Spoils.Validate(), kit.ValidateEffects(k.Effects),
		valid.Within("a foe's morale", MinMorale, MaxMorale, k.MoraleScore()),
	}
	for _, save := range slices.Sorted(maps.Keys(k.Saves)) {
		problems = append(problems, valid.Named("save's name", string(save)), valid.Within("a foe's save", 1, most, k.Saves[save]))
	}
	return cmp.Or(problems...)
}

func checkAttack(weapon kit.Attack) error {
	if weapon.Damage.IsZero() {
		return errors.New("a foe needs its damage, such as 1d6+1")
	}
	most := kit.MaxValue
	return cmp.Or(valid.Named("attack's name", weapon.Name), valid.Within("a foe's attack bonus", -most, most, weapon.Bonus),
		valid.Within("a foe's highest damage", 1, most, weapon.Damage.Max()),
		valid.Within("the times that an attack is made", 0, MaxParts, weapon.Times), valid.Within("an attack's routine", 0, MaxParts, weapon.Routine), weapon.Use.Validate())
}
