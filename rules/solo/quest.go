package solo

import (
	"cmp"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/valid"
)

// MaxQuests is how many a tale remembers.
const MaxQuests = 100

// QuestState says whether a quest is over, and how.
type QuestState string

// The states of a quest.
const (
	Open QuestState = "open"
	Won  QuestState = "won"
	Lost QuestState = "lost"
)

// Where is a kind of place, each with its own moves.
type Where string

// The kinds of place.
const (
	Haven     Where = "haven"
	Road      Where = "road"
	Site      Where = "site"
	AtMeeting Where = "meeting"
)

// Quest is a thread with marks to gain before its danger fills.
type Quest struct {
	Name  string     `json:"name"`
	State QuestState `json:"state"`
	// Page is its thread in the notebook, and Patron the page of whoever asked for it.
	Page   kit.ID `json:"page,omitempty"`
	Patron kit.ID `json:"patron,omitempty"`
	// Plot is the id of its passages, and Cast the names that fill them.
	Plot   string            `json:"plot"`
	Cast   map[string]string `json:"cast,omitempty"`
	Marks  int               `json:"marks"`
	Length int               `json:"length"`
	// Pays is in experience.
	Pays   int   `json:"pays,omitempty"`
	Danger Clock `json:"danger"`
	// Warnings counts those that the danger has given.
	Warnings int `json:"warnings,omitempty"`
	// Threatened marks a danger that has come, and Reprieved one whose last chance has been used.
	Threatened bool `json:"threatened,omitempty"`
	Reprieved  bool `json:"reprieved,omitempty"`
	// Route is a haven, a road and then the sites. At is the hero's place in it.
	Route []Stop `json:"route,omitempty"`
	At    int    `json:"at,omitempty"`
	// Progress is the days walked or the rooms seen there.
	Progress int    `json:"progress,omitempty"`
	Climax   Climax `json:"climax,omitzero"`
	// Met names the kinds of foe that it has had.
	Met []string `json:"met,omitempty"`
}

// The places in a route.
const (
	HavenStop = iota
	RoadStop
	FirstSite
)

// Stop is a part of a route.
type Stop struct {
	Kind Where  `json:"kind"`
	Name string `json:"name"`
	// Days is the length of a road.
	Days int `json:"days,omitempty"`
	// Signs counts the marks that were gained here.
	Signs   int  `json:"signs,omitempty"`
	Reached bool `json:"reached,omitempty"`
}

// Climax is how far the end of a quest has come.
type Climax struct {
	// Told marks one that has been faced before, and Underway one that is being faced.
	Told     bool `json:"told,omitempty"`
	Underway bool `json:"underway,omitempty"`
	Passed   int  `json:"passed,omitempty"`
	Failed   int  `json:"failed,omitempty"`
}

// Stop is where the hero is. Without a route, that is a haven with no name.
func (q Quest) Stop() Stop {
	if len(q.Route) == 0 {
		return Stop{Kind: Haven}
	}
	return q.Route[q.At]
}

// DaysFromHaven is how long the way home is.
func (q Quest) DaysFromHaven() int {
	if q.At >= FirstSite {
		return q.Route[RoadStop].Days
	}
	return q.Progress
}

// Missing is the marks that are still to gain.
func (q Quest) Missing() int { return q.Length - q.Marks }

// MissingAt is the marks to gain before a site has no more to show.
func (q Quest) MissingAt(site int) int {
	return max(0, q.Length*(site-FirstSite+1)/(len(q.Route)-FirstSite)-q.Marks)
}

// Destination is the first site with marks to gain, or else the last.
func (q Quest) Destination() int {
	site := FirstSite
	for site < len(q.Route)-1 && q.MissingAt(site) == 0 {
		site++
	}
	return site
}

// CanDare reports that the hero is at the last site, with half the marks or more.
func (q Quest) CanDare() bool { return q.At == len(q.Route)-1 && 2*q.Marks >= q.Length }

func (q Quest) validate() error {
	const mostStops, mostMarks, mostChecks = FirstSite + 2, 100, 3
	check := character.CheckRange
	return cmp.Or(character.CheckName("quest's name", q.Name), valid.OneOf("state", []QuestState{Open, Won, Lost}, q.State),
		check("length", q.Length, 1, mostMarks), check("marks", q.Marks, 0, q.Length), check("pays", q.Pays, 0, kit.MaxCoins), q.Danger.validate(),
		valid.Need(q.State != Open || len(q.Route) > FirstSite, "route", "an open quest needs a route"),
		validateAll("route", q.Route, mostStops, Stop.validate), check("at", q.At, 0, max(0, len(q.Route)-1)),
		check("warnings", q.Warnings, 0, MaxSegments), check("passed", q.Climax.Passed, 0, mostChecks), check("failed", q.Climax.Failed, 0, mostChecks))
}

func (s Stop) validate() error {
	return cmp.Or(valid.OneOf("kind", []Where{Haven, Road, Site}, s.Kind), character.CheckRange("signs", s.Signs, 0, character.MaxAmount))
}

// FightEnding is how a fight came out for the hero.
type FightEnding int

// The endings of a fight.
const (
	Victory FightEnding = iota
	Truce
	Flight
	Defeat
	Death
)
