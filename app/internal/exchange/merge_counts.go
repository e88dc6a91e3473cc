package exchange

import (
	"maps"
	"slices"
	"strings"

	"unbowed/app/internal/lineage"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// mergeCounts settles points last, since gear and injuries change their maximums.
func (m *merging) mergeCounts() {
	m.holdAllCounted()
	for _, count := range m.state.Counts() {
		if !isPoints(count.Kind) {
			count.Set(m.mergeCount(count))
		}
	}
	if len(m.state.PoolsSpent) == 0 {
		m.state.PoolsSpent = nil
	}
	m.tidyItems()
	most := maximums(m.rules, m.state)
	for _, count := range m.state.Counts() {
		if !isPoints(count.Kind) {
			continue
		}
		// In danger, hit points may stand above the maximum.
		if count.Kind != character.HitPointCount || !m.state.InDanger {
			count.Most = most[count.Kind]
		}
		if count.Kind == character.HitPointCount && m.state.HasHealth() {
			m.mergeVitality(count)
		} else {
			count.Set(m.mergeCount(count))
		}
	}
}

// mergeVitality takes from Health what Vitality cannot bear.
func (m *merging) mergeVitality(count character.Count) {
	health := &m.state.Momentum.Health
	count.Least = -health.Now
	points := m.mergeCount(count)
	count.Set(max(0, points))
	health.Now += min(0, points)
}

// start is a count as both sides last had it. Letters that crossed may both have spent the last of something.
func (m *merging) start(count character.Count, ours, theirs int) int {
	start, least := m.base.Count(count.CountID), count.Least
	switch {
	case !m.state.HasHealth():
	case count.Kind == character.HitPointCount:
		least = 0
	case count.Kind == character.HealthCount:
		// A copy that plays without Health holds its wounds as hit points below 0, and they are counted there.
		held := min(0, m.ours.state.HitPoints, m.theirs.state.HitPoints)
		start += min(0, m.base.Count(character.CountID{Kind: character.HitPointCount})-held)
	}
	return max(min(least, ours, theirs), start)
}

func isPoints(kind character.CountKind) bool {
	return kind == character.HitPointCount || kind == character.SpiritPointCount || kind == character.ValorCount
}

func maximums(rs *ruleset.Ruleset, c character.Character) map[character.CountKind]int {
	s := sheet.Derive(rs, c)
	return map[character.CountKind]int{
		character.HitPointCount: s.Body.Max.Total(), character.SpiritPointCount: s.Spirit.Max.Total(), character.ValorCount: s.MostValor(),
	}
}

// holdAllCounted gives the state every injury and pool of either side, so that each has a count to settle.
func (m *merging) holdAllCounted() {
	m.state.PoolsSpent = make(map[kit.Stat]float64)
	for _, s := range []side{m.ours, m.theirs} {
		maps.Copy(m.state.PoolsSpent, s.state.PoolsSpent)
		for _, injury := range s.state.Injuries {
			if !slices.Contains(m.state.Injuries, injury) {
				m.state.Injuries = append(m.state.Injuries, injury)
			}
		}
	}
}

// mergeCount is the start plus both sides' changes, unless the answer to a clash says otherwise.
func (m *merging) mergeCount(count character.Count) int {
	within := func(n int) int { return max(count.Least, min(n, count.Most)) }
	our, weHave := m.ours.counts[count.CountID]
	their, theyHave := m.theirs.counts[count.CountID]
	ours, theirs := our.Value, their.Value
	// A side without an item has none of it, but says nothing about its charges.
	absentIsNone := slices.Contains([]character.CountKind{character.QuantityCount, character.InjuryCount, character.PoolCount}, count.Kind)
	if !absentIsNone && weHave != theyHave {
		return within(ours + theirs)
	}
	clash := Clash{Field: count.Name, Ours: count.Describe(within(ours)), Theirs: count.Describe(within(theirs)), Default: KeepOurs}
	results := map[Choice]int{KeepOurs: ours, TakeTheirs: theirs}
	if m.base == nil {
		if ours == theirs {
			return within(ours)
		}
		if theirs > ours {
			clash.Default = TakeTheirs
		}
		return within(results[m.ask(clash)])
	}
	start := m.start(count, ours, theirs)
	results[TakeBoth] = ours + theirs - start
	both := within(results[TakeBoth])
	if ours == start || theirs == start || both == within(ours) && both == within(theirs) {
		return both
	}
	clash.Both, clash.Default = count.Describe(both), TakeBoth
	if count.Kind == character.HitPointCount && m.isMortal(both) {
		clash.Both += ", a mortal wound"
	} else if count.Kind == character.HitPointCount && m.state.HasHealth() && both < 0 {
		clash.Both = "0, and " + words.Number(-both) + " off Health"
	}
	clash.OurReasons, clash.TheirReasons = m.ours.reasons(count, ours-start), m.theirs.reasons(count, theirs-start)
	return within(results[m.ask(clash)])
}

// reasons is a change, with the latest lines of the journal that tell of it.
func (s side) reasons(count character.Count, change int) string {
	const mostLines = 3
	amount := "+" + count.Describe(change)
	if change < 0 {
		amount = "−" + count.Describe(-change)
	}
	if !s.hasJournal {
		return amount + " (it came without its journal)"
	}
	var lines []string
	for _, entry := range s.entries {
		if tellsOf(entry, count) {
			reason := words.Shorten(entry.Typed, 60)
			lines = append(lines, words.Shorten(entry.Title, 60)+words.When(reason != "", " ("+reason+")"))
		}
	}
	if earlier := len(lines) - mostLines; earlier > 0 {
		lines = append([]string{words.Count(earlier, "earlier line")}, lines[earlier:]...)
	}
	return words.Joined(" · ", amount, strings.Join(lines, "; "))
}

// tellsOf searches an entry as a reader would. It only picks what to show, and no number rests on it.
func tellsOf(entry journal.Entry, count character.Count) bool {
	switch count.Kind {
	case character.CoinCount:
		return slices.ContainsFunc(entry.Figures, func(f journal.Figure) bool { return slices.Contains([]string{"gold", "silver", "copper"}, f.Name) })
	case character.DayCount, character.PeaceCount, character.BedRestCount:
		return entry.Kind == journal.TimeKind
	case character.InjuryCount, character.SurvivalCount:
		return entry.Kind == journal.InjuryKind
	case character.HitPointCount:
		if entry.Kind == journal.PointsKind && entry.Tone == journal.Harm {
			return true
		}
	}
	return entry.Tone != journal.Note && strings.Contains(strings.ToLower(entry.Sentences()), strings.ToLower(count.Subject))
}

// countChanges are figures for the journal: "Hit points 19 → 2". Counts are never private.
func countChanges(before, after character.Character) (figures []journal.Figure) {
	const mostFigures = 20
	was, now := countsOf(before), countsOf(after)
	told := make(map[character.CountID]bool)
	for _, count := range slices.Concat(after.Counts(), before.Counts()) {
		from, to := was[count.CountID].Value, now[count.CountID].Value
		if from != to && !told[count.CountID] {
			figures = append(figures, journal.Remark(count.Name+" "+count.Describe(from)+" → "+count.Describe(to)))
		}
		told[count.CountID] = true
	}
	if more := len(figures) - mostFigures; more > 0 {
		return append(figures[:mostFigures], journal.Remark(words.Count(more, "more change")))
	}
	return figures
}

func countsOf(state character.Character) map[character.CountID]character.Count {
	counts := make(map[character.CountID]character.Count)
	for _, count := range state.Counts() {
		counts[count.CountID] = count
	}
	return counts
}

// isMortal reports hit points that would kill, where neither copy has come to that alone.
func (m *merging) isMortal(points int) bool {
	lethal := sheet.Derive(m.rules, m.state).LethalAt()
	return points <= lethal && min(m.ours.state.HitPoints, m.theirs.state.HitPoints) > lethal && !m.state.Dead && !m.state.HasHealth()
}

// settleWounds has the rules meet wounds that are mortal only together. If another question is open, the last of them waits for it.
func (m *merging) settleWounds() {
	if !m.isMortal(m.state.HitPoints) {
		return
	}
	wound := action.SetHitPoints{Points: m.state.HitPoints}
	m.state.HitPoints = sheet.Derive(m.rules, m.state).LethalAt() + 1
	if after, refusal := action.Apply(m.rules, m.state, wound, dice.ByHand{}); refusal == nil {
		m.state, m.woundEntries = after.Character, after.Entries
	} else if waiting, full := action.Defer(m.state, action.Costing(m.state, m.state.HitPoints-wound.Points)); full == nil && len(m.state.Agenda) > 0 {
		m.state = waiting
	}
}

// tidyItems drops what one side removed and none is left of, and takes off all but one suit of armor and one shield.
func (m *merging) tidyItems() {
	var items kit.Items
	worn := make(map[kit.ItemKind]bool)
	rows := slices.DeleteFunc(lineage.Outline(m.state), func(part lineage.Part) bool { return part.Section != itemsSection })
	for i, item := range m.state.Items {
		our, weHave := kit.Find(m.ours.state.Items, item.Key())
		their, theyHave := kit.Find(m.theirs.state.Items, item.Key())
		if item.Quantity == 0 && weHave != theyHave && (m.base.Held(rows[i]) || our.Quantity+their.Quantity > 0) {
			if theyHave && m.edited(rows[i]) {
				m.passOver(rows[i], words.Joined(": ", their.Name, their.Text))
			}
			continue
		}
		for _, held := range []kit.Item{their, our} {
			if held.Name == item.Name && held.Quantity == item.Quantity {
				item.Line = held.Line
			}
		}
		if item.Place == kit.Worn && (item.Kind == kit.Armor || item.Kind == kit.Shield) {
			if worn[item.Kind] {
				item.Place = kit.Carried
			}
			worn[item.Kind] = true
		}
		items = append(items, item)
	}
	m.state.Items = items
	m.state.SettleItems()
}
