package ruleset

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// SaveID names a save, such as "system-shock".
type SaveID string

// SaveKind is what a save counts as, for Valor and for any rule that names one of the three.
type SaveKind string

// The kinds of save.
const (
	DodgeKind  SaveKind = "dodge"
	HealthKind SaveKind = "health"
	AuraKind   SaveKind = "aura"
)

// SaveKinds lists the kinds of save.
func SaveKinds() []SaveKind { return []SaveKind{DodgeKind, HealthKind, AuraKind} }

// Name is "Dodge".
func (k SaveKind) Name() string { return words.Capital(string(k)) }

const (
	maxSaveTarget = 40
)

// Save is one of the saves of a rule set.
type Save struct {
	ID       SaveID   `toml:"id"`
	Name     string   `toml:"name"`
	CountsAs SaveKind `toml:"counts_as"`
	// Main marks the one that is meant when a rule names its kind alone. Without one, it is the first.
	Main bool `toml:"main"`
	// Target is for a class that gives none. Without either, the player sets it.
	Target int `toml:"target"`
	// The target falls by Falls at each of the class levels FallsAt.
	Falls   int   `toml:"falls"`
	FallsAt []int `toml:"falls_at"`
}

// Key is what its table knows it by.
func (s Save) Key() SaveID { return s.ID }

// Stat is what an effect on this save alone is on.
func (s Save) Stat() kit.Stat { return kit.Stat(s.ID) + kit.SaveSuffix }

// SaveIDs lists the saves.
func (rs *Ruleset) SaveIDs() []SaveID { return Keys(rs.Saves) }

// SaveNames names the saves of some kinds.
func (rs *Ruleset) SaveNames(kinds ...SaveKind) (names []string) {
	for _, save := range rs.Saves {
		if slices.Contains(kinds, save.CountsAs) {
			names = append(names, save.Name)
		}
	}
	return names
}

// Save finds a save by its id, or the one that stands for a kind.
func (rs *Ruleset) Save(id SaveID) Save {
	found := Find(rs.Saves, id)
	if found.ID != "" {
		return found
	}
	for _, save := range rs.Saves {
		if save.CountsAs == SaveKind(id) && (save.Main || found.ID == "") {
			found = save
		}
	}
	return found
}

// TargetFor is what a level of a class must reach, or 0 if the rules leave that to the player.
func (s Save) TargetFor(class Class, level int) int {
	target := cmp.Or(class.Saves[s.ID], s.Target)
	if target == 0 {
		return 0
	}
	for _, from := range s.FallsAt {
		if level >= from {
			target -= s.Falls
		}
	}
	return max(1, target)
}

func (s Save) validate() error {
	misnamed := slices.Contains(SaveKinds(), SaveKind(s.ID)) && SaveKind(s.ID) != s.CountsAs
	return cmp.Or(named("name", s.Name), valid.OneOf("counts_as", SaveKinds(), s.CountsAs),
		valid.Need(!misnamed, "counts_as", fmt.Sprintf("a save called %s must count as %[1]s", s.ID)),
		valid.Within("target", 0, maxSaveTarget, s.Target), valid.Within("falls", 0, maxSaveTarget, s.Falls),
		valid.Within("falls_at", 2, maxLevel, s.FallsAt...), valid.Need(len(s.FallsAt) < maxLevel, "falls_at", "falls_at lists more levels than there are"),
		valid.Need((s.Falls > 0) == (len(s.FallsAt) > 0), "falls", "falls and falls_at go together"))
}

func (rs *Ruleset) validateSaveKinds() error {
	for _, kind := range SaveKinds() {
		if rs.Save(SaveID(kind)).ID == "" {
			return valid.In(SaveRows, "", fmt.Errorf("one save at least must count as %s, since the rules of Valor name it", kind))
		}
	}
	return nil
}
