package lore

import (
	"slices"
	"sync"

	"unbowed/rules/kit"
)

// MarksPerSite is how many marks a quest has for each of its sites.
const MarksPerSite = 6

// Quest is all that is written for one quest. Each passage goes through Teller.Read.
type Quest struct {
	ID, Scene, Goal, Opening string
	Haven, Road              string
	Days                     int
	// People has the patron first.
	People []Person
	// Rumours and Tracks are the signs for marks that are gained in the haven and on the road, in order.
	Rumours, Tracks []string
	// Parting is told on first setting out. It has what the hero must know, whatever signs are missed.
	Parting string
	Sites   []Site
	// Danger names the clock. Warnings come as it fills, Threat when it is full, and Reprieve if the last chance is taken.
	Danger           string
	Warnings         []string
	Threat, Reprieve string
	Climax           Climax
	// Consequence is what lasts of losing.
	Won, Lost, Consequence string
	// Next is the quest that its loose thread leads to, and Hook tells how.
	Next, Hook string
}

// Site is a place that is explored room by room.
type Site struct {
	Name    string
	Kind    SiteKind
	Arrival string
	Signs   []string
}

// Sign is that for a mark, when so many are left to gain here with this one. The last always tells the most.
func (s Site) Sign(left int) string { return s.Signs[len(s.Signs)-min(max(left, 1), len(s.Signs))] }

// ClimaxKind is how a quest is decided.
type ClimaxKind string

// The kinds of climax.
const (
	Fight   ClimaxKind = "fight"
	Bargain ClimaxKind = "parley"
	Feat    ClimaxKind = "feat"
)

// Climax is a quest's last scene. Its Text names the foes of a fight, or those of a parley that fails.
type Climax struct {
	Kind       ClimaxKind
	Name, Text string
	Steps      []Step
	// Narrowly leads to the win from a last step that failed, and Beaten from the fight that a parley came to.
	Narrowly, Beaten string
	// Blows leads from a parley that failed to its fight.
	Blows string
}

// Step is one of the three checks of a feat or a parley.
type Step struct {
	Name           string
	Attribute      kit.Attribute
	Passed, Failed string
}

type questFile struct{ Quests []Quest }

// Quests lists those that can open a tale. Callers must not change them.
var Quests = sync.OnceValue(func() []Quest { return load[questFile]("quests.toml").Quests })

// Sequels lists those that are made from one of a tale's own people: the cast gives the patron and the haven.
var Sequels = sync.OnceValue(func() []Quest { return load[questFile]("sequels.toml").Quests })

var ownQuest = sync.OnceValue(func() Quest { return load[Quest]("own.toml") })

// OwnQuest is for a thread of the player's own: the cast gives the goal.
func OwnQuest(long bool) Quest {
	quest := ownQuest()
	if long {
		quest.ID += "-long"
	} else {
		quest.Sites = quest.Sites[1:]
	}
	return quest
}

// QuestByID finds any quest.
func QuestByID(id string) (_ Quest, found bool) {
	for _, quest := range slices.Concat(Quests(), Sequels(), []Quest{OwnQuest(false), OwnQuest(true)}) {
		if quest.ID == id {
			return quest, true
		}
	}
	return Quest{}, false
}

// Marks is how many there are to gain.
func (q Quest) Marks() int { return MarksPerSite * len(q.Sites) }

// Cast names the quest's people and places. Its site is the last.
func (q Quest) Cast() Cast {
	cast := Cast{"goal": q.Goal, "haven": q.Haven, "road": q.Road, "site": q.Sites[len(q.Sites)-1].Name}
	if len(q.People) > 0 {
		cast["patron"] = q.People[0].Name
	}
	return cast
}

// With fills in the quest's names. Its passages are filled as they are read.
func (q Quest) With(cast Cast) Quest {
	q.Scene, q.Goal, q.Haven, q.Danger = cast.Fill(q.Scene), cast.Fill(q.Goal), cast.Fill(q.Haven), cast.Fill(q.Danger)
	q.People = slices.Clone(q.People)
	for i := range q.People {
		q.People[i].Name = cast.Fill(q.People[i].Name)
	}
	return q
}
