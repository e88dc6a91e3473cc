package exchange

import (
	"fmt"
	"maps"
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/lineage"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// Choice settles something that both copies of a character changed.
type Choice string

// The choices. Both adds up the two changes to a count, or joins two texts.
const (
	KeepOurs   Choice = "ours"
	TakeTheirs Choice = "theirs"
	TakeBoth   Choice = "both"
)

// Clash is a question about something that both copies changed.
type Clash struct {
	// Field names it, and no two are alike.
	Field string
	// Ours, Theirs and Both say what each choice would make of it. Both is empty where it is not on offer.
	Ours, Theirs, Both string
	// Default loses the least.
	Default Choice
	// OurReasons and TheirReasons say how a count came to change.
	OurReasons, TheirReasons string
}

// Settled is the choice if it is on offer, and otherwise the default.
func (c Clash) Settled(choice Choice) Choice {
	if c.Result(choice) == "" {
		return c.Default
	}
	return choice
}

// Result is what a choice would make of the field.
func (c Clash) Result(choice Choice) string {
	return map[Choice]string{KeepOurs: c.Ours, TakeTheirs: c.Theirs, TakeBoth: c.Both}[choice]
}

// Merge is what merging two copies would do.
type Merge struct {
	// Changes are those that need no asking, in words.
	Changes []string
	Clashes []Clash
	// Unrelated marks copies that remember no version in common, so that every difference is a clash.
	Unrelated bool
}

// IsEmpty reports that the other copy has nothing to add.
func (m Merge) IsEmpty() bool { return len(m.Changes)+len(m.Clashes) == 0 }

// MergeFrom takes in what the other copy changed since the two parted, as one step, and joins their journals.
// A clash without a choice takes its default. If the copy has nothing to add, no step is taken.
func MergeFrom(d *format.Document, theirs format.Document, choices map[string]Choice) error {
	m := merge(*d, theirs, choices)
	if len(m.clashes)+len(entriesNewTo(d.Record, theirs.Record)) == 0 && alike(m.state, d.Record.State) {
		return nil
	}
	if err := become(d, theirs, m.outcome, "Merged with an import"); err != nil {
		return fmt.Errorf("those choices do not fit together (%w)", err)
	}
	return nil
}

// Preview is the merge as it stands after some choices, since the levels taken change what points come to.
// Its Changes are all that it would make.
func Preview(d, theirs format.Document, choices map[string]Choice) Merge {
	m := merge(d, theirs, choices)
	return Merge{Changes: describe(d, m.state, theirs.Rules, m.theirs.entries), Clashes: m.clashes, Unrelated: m.base == nil}
}

// merging is a merge under way.
type merging struct {
	outcome
	rules        *ruleset.Ruleset
	ours, theirs side
	choices      map[string]Choice
	clashes      []Clash
	// asked counts the clashes of each name.
	asked map[string]int
	// unasked is the state with every clash left as we have it.
	unasked character.Character
}

// side is one of the two copies.
type side struct {
	state  character.Character
	counts map[character.CountID]character.Count
	// entries are those that the other side has not heard of.
	entries    []journal.Entry
	hasJournal bool
}

func newSide(state character.Character, r, other record.Record) side {
	return side{state: state, counts: countsOf(state), entries: entriesNewTo(other, r), hasJournal: len(r.Journal) > 0}
}

func merge(d, theirs format.Document, choices map[string]Choice) merging {
	start := merging{
		outcome: outcome{ancestry: ancestryOf(d, theirs)}, rules: d.Rules, choices: choices,
		ours: newSide(d.Record.State, d.Record, theirs.Record), theirs: newSide(incomingState(d, theirs), theirs.Record, d.Record),
	}
	heard := start.shares[d.Lineage.Copy].At
	start.ours.entries = slices.DeleteFunc(start.ours.entries, func(entry journal.Entry) bool { return !entry.At.After(heard) })
	m := start.run()
	m.unasked = m.state
	if len(m.clashes) == 0 {
		return m
	}
	start.choices = make(map[string]Choice)
	for _, clash := range m.clashes {
		start.choices[clash.Field] = KeepOurs
	}
	m.unasked = start.run().state
	return m
}

// incomingState is withOurs, but with what they wrote in a note that we have made private since.
func incomingState(d, theirs format.Document) character.Character {
	state := withOurs(d, theirs)
	if theirs.ID != d.ID {
		state.Name = withoutRemark(state.Name, d.Record.State.Name)
	}
	for i, note := range state.Notebook {
		if written, has := kit.Find(theirs.Record.State.Notebook, note.Key()); has {
			written.Private = note.Private
			state.Notebook[i] = written
		}
	}
	return state
}

func (m merging) run() merging {
	m.asked = make(map[string]int)
	m.state = lineage.Assemble(m.mergeParts(lineage.Outline(m.ours.state), lineage.Outline(m.theirs.state)))
	m.mergeLevels()
	m.state.GrowSlots()
	m.mergeCounts()
	m.mendAgenda()
	m.settleWounds()
	return m
}

// ask notes a clash, and gives its answer.
func (m *merging) ask(clash Clash) Choice {
	m.asked[clash.Field]++
	if place := m.asked[clash.Field]; place > 1 {
		clash.Field = fmt.Sprint(clash.Field, " #", place)
	}
	m.clashes = append(m.clashes, clash)
	return clash.Settled(m.choices[clash.Field])
}

// mergeLevels takes one side's levels, since two copies that each gained one have most likely gained the same.
// The points that came with the other side's then do not count.
func (m *merging) mergeLevels() {
	ours, theirs := m.ours.state.Levels, m.theirs.state.Levels
	oursAreOld, theirsAreOld := m.base.HadLevels(ours), m.base.HadLevels(theirs)
	switch {
	case theirsAreOld, m.base == nil && slices.Equal(ours, theirs):
		m.state.Levels = ours
		return
	case oursAreOld:
		m.state.Levels = theirs
		return
	}
	clash := Clash{Field: "Levels", Ours: m.describeLevels(m.ours), Theirs: m.describeLevels(m.theirs), Default: KeepOurs}
	if len(theirs) > len(ours) {
		clash.Default = TakeTheirs
	}
	taken, dropped := &m.ours, &m.theirs
	if m.ask(clash) == TakeTheirs {
		taken, dropped = dropped, taken
	}
	m.state.Levels = taken.state.Levels
	if m.base != nil {
		dropped.forgetLevels(m.rules, m.base.Levels())
	}
}

func (m *merging) describeLevels(s side) string {
	derived := sheet.Derive(m.rules, s.state)
	return derived.Classes + ", " + derived.Body.Count(derived.Body.Max.Total())
}

// forgetLevels takes away the points and slots that were gained with all but the first few levels.
func (s *side) forgetLevels(rs *ruleset.Ruleset, kept int) {
	earlier := s.state
	earlier.Levels = earlier.Levels[:min(max(1, kept), len(earlier.Levels))]
	now, then := maximums(rs, s.state), maximums(rs, earlier)
	s.counts = maps.Clone(s.counts)
	for kind := range now {
		points := s.counts[character.CountID{Kind: kind}]
		points.Value -= now[kind] - then[kind]
		s.counts[points.CountID] = points
	}
	earlier.GrowSlots()
	before := countsOf(earlier)
	for id, slots := range s.counts {
		if id.Kind == character.SlotCount {
			slots.Value -= slots.Most - before[id].Most
			s.counts[id] = slots
		}
	}
}

// mendAgenda has a choice about an injury follow that injury. An open question goes if what it is about has gone.
func (m *merging) mendAgenda() {
	asker := m.theirs.state
	if alike(character.Character{Agenda: m.state.Agenda}, character.Character{Agenda: m.ours.state.Agenda}) {
		asker = m.ours.state
	}
	for i, task := range m.state.Agenda {
		if task.Kind == character.Choice && task.Injury >= 0 && task.Injury < len(asker.Injuries) {
			m.state.Agenda[i].Injury = slices.Index(m.state.Injuries, asker.Injuries[task.Injury])
		}
	}
	if !slices.Equal(m.state.Levels, asker.Levels) {
		m.state.Agenda = slices.DeleteFunc(m.state.Agenda, isAboutLevels)
	}
	settled := m.state
	settled.Agenda = nil
	if len(m.state.Agenda) > 0 && m.state.Validate(m.rules) != nil && settled.Validate(m.rules) == nil {
		m.state = settled
	}
}

func isAboutLevels(task character.Task) bool {
	return task.Kind == character.RollLevel || task.Kind == character.RollHitDie
}
