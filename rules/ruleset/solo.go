package ruleset

import (
	"cmp"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
)

// MoveID names a move of solo play.
type MoveID string

// The moves.
const (
	AskAround   MoveID = "ask-around"
	Trade       MoveID = "trade"
	Rest        MoveID = "rest"
	Recover     MoveID = "recover"
	HireHelp    MoveID = "hire-help"
	SetOut      MoveID = "set-out"
	PressOn     MoveID = "press-on"
	Forage      MoveID = "forage"
	Camp        MoveID = "camp"
	TurnBack    MoveID = "turn-back"
	GoDeeper    MoveID = "go-deeper"
	Search      MoveID = "search"
	CatchBreath MoveID = "catch-breath"
	Leave       MoveID = "leave"
	Talk        MoveID = "talk"
	SlipPast    MoveID = "slip-past"
	Fight       MoveID = "fight"
	Run         MoveID = "run"
	Help        MoveID = "help"
	AskAlong    MoveID = "ask-along"
	Climax      MoveID = "climax"
	Feat        MoveID = "feat"
	LastChance  MoveID = "last-chance"
	GiveUp      MoveID = "give-up"
	Flee        MoveID = "flee"
	Parley      MoveID = "parley"
)

// MoveIDs lists the moves that rules can describe.
func MoveIDs() []MoveID {
	return []MoveID{
		AskAround, Trade, Rest, Recover, HireHelp, SetOut, PressOn, Forage, Camp, TurnBack, GoDeeper, Search, CatchBreath, Leave,
		Talk, SlipPast, Fight, Run, Help, AskAlong, Climax, Feat, LastChance, GiveUp, Flee, Parley,
	}
}

// Move is what a move of solo play rolls, costs and gives.
type Move struct {
	ID   MoveID `toml:"id"`
	Name string `toml:"name"`
	// Text is the small print of its button.
	Text string `toml:"text"`
	// The hero rolls the best of these. A move with none always goes cleanly.
	Skills     []string        `toml:"skills"`
	Attributes []kit.Attribute `toml:"attributes"`
	// Bonus is in faces of a d20, each of which is 5 on a d100.
	Bonus int `toml:"bonus"`
	// NoCost makes every pass a clean one.
	NoCost bool `toml:"no_cost"`
	Days   int  `toml:"days"`
	// Heals is a percentage of each member's points.
	Heals int `toml:"heals"`
	// Ticks go on the danger whatever is rolled.
	Ticks int `toml:"ticks"`
}

// Key is what its table knows it by.
func (m Move) Key() MoveID { return m.ID }

// Move finds a move of solo play.
func (rs *Ruleset) Move(id MoveID) Move { return Find(rs.Moves, id) }

// Solo is the numbers of solo play.
type Solo struct {
	// CleanBy is the margin of a clean pass, in faces of a d20.
	CleanBy      int `toml:"clean_by"`
	MarksPerSite int `toml:"marks_per_site"`
	// MarksPerLevel sets the pay: quests of so many marks bring the experience of one level.
	MarksPerLevel int `toml:"marks_per_level"`
	Danger        int `toml:"danger"`
	// Reprieve is the ticks that a last chance clears.
	Reprieve int `toml:"reprieve"`
	// Food and Lights name items. Hunger and Darkness name the conditions of going without.
	Food       []string `toml:"food"`
	Lights     []string `toml:"lights"`
	LightTurns int      `toml:"light_turns"`
	Hunger     string   `toml:"hunger"`
	Darkness   string   `toml:"darkness"`
	// Stock is what trading brings a pack up to, as a kit writes it.
	Stock []string `toml:"stock"`
	// Hirelings are the kinds that can be hired, the best first.
	Hirelings []string `toml:"hirelings"`
	// Reactions are the highest totals of 2d6 for hostile, wary and curious. Any more is friendly.
	Reactions []int `toml:"reactions"`
	// Wanderers is the percentage of a site's turns that bring foes by chance.
	Wanderers int `toml:"wanderers"`
	// These are the percentages of the party's points that foes are expected to cost.
	MeetingCost     int `toml:"meeting_cost"`
	ClimaxCost      int `toml:"climax_cost"`
	MissingMarkCost int `toml:"missing_mark_cost"`
}

// Clone shares no list, since a decoder would write into one.
func (s Solo) Clone() Solo {
	s.Food, s.Lights, s.Stock = slices.Clone(s.Food), slices.Clone(s.Lights), slices.Clone(s.Stock)
	s.Hirelings, s.Reactions = slices.Clone(s.Hirelings), slices.Clone(s.Reactions)
	return s
}

func (rs *Ruleset) validateSolo() error {
	const mostTicks, mostMarks, mostPercent, mostDays, mostFaces, attitudes = 12, 6, 500, 30, 20, 3
	s := rs.Solo
	problems := []error{valid.In("solo", "", cmp.Or(
		valid.Within("clean_by", 0, mostFaces, s.CleanBy), valid.Within("marks_per_site", 1, mostMarks, s.MarksPerSite),
		valid.Within("marks_per_level", 1, kit.MaxValue, s.MarksPerLevel), valid.Within("danger", 2, mostTicks, s.Danger),
		valid.Within("reprieve", 1, mostTicks, s.Reprieve), valid.Within("light_turns", 1, kit.MaxValue, s.LightTurns),
		named("food", s.Food...), named("lights", s.Lights...), named("stock", s.Stock...), named("hirelings", s.Hirelings...),
		named("hunger", s.Hunger), named("darkness", s.Darkness),
		valid.Need(len(s.Reactions) == attitudes, "reactions", "reactions needs three totals: for hostile, wary and curious"),
		valid.Within("meeting_cost", 1, mostPercent, s.MeetingCost), valid.Within("climax_cost", 1, mostPercent, s.ClimaxCost),
		valid.Within("missing_mark_cost", 0, mostPercent, s.MissingMarkCost), valid.Within("wanderers", 0, kit.Percentile, s.Wanderers)))}
	for _, m := range rs.Moves {
		problems = append(problems, valid.In(MoveRows, m.ID, cmp.Or(
			valid.OneOf("id", MoveIDs(), m.ID), named("name", m.Name), valid.Worded("text", m.Text), named("skills", m.Skills...),
			valid.OneOf("attributes", kit.Attributes(), m.Attributes...), valid.Within("bonus", -mostFaces, mostFaces, m.Bonus),
			valid.Within("days", 0, mostDays, m.Days), valid.Within("heals", 0, kit.Percentile, m.Heals), valid.Within("ticks", 0, mostTicks, m.Ticks))))
	}
	return cmp.Or(problems...)
}
