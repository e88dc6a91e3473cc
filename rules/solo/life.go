package solo

// Life is what a tale remembers of its present hero.
type Life struct {
	// FirstQuest is the place among the tale's quests of the first that was theirs.
	FirstQuest int `json:"first_quest,omitempty"`
	// Greatest names the foe of the most hit dice among those Slain.
	Slain        int    `json:"slain,omitempty"`
	Greatest     string `json:"greatest,omitempty"`
	GreatestDice int    `json:"greatest_dice,omitempty"`
	Survivals    int    `json:"survivals,omitempty"`
	// FelledBy names the foes of the fight in which the hero fell, until the hero is up again.
	FelledBy string `json:"felled_by,omitempty"`
	// Mourned marks a dead hero whose epitaph is written.
	Mourned bool `json:"mourned,omitempty"`
}
