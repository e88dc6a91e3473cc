package journal

import "slices"

// Part is what an entry is within an ordeal: a fall and all that comes of it, or a roll on the Maiming table.
type Part string

// The parts.
const (
	Fall         Part = "fall"
	Survival     Part = "survival"
	SurvivalSave Part = "survival-save"
	Maiming      Part = "maiming"
	// Rerolled is a die of the Maiming table that did not count.
	Rerolled  Part = "rerolled"
	DeathSave Part = "death-save"
	Stable    Part = "stable"
	Death     Part = "death"
	// TakenBack is a reroll, which voids the death save before it and all that came of that.
	TakenBack Part = "taken-back"
)

// Beat marks an entry as a part of an ordeal.
type Beat struct {
	Part Part `json:"part"`
	// Headline is how it came out, if the entry's title is not the way to say that.
	Headline string `json:"headline,omitempty"`
	// Opens marks the first of an ordeal.
	Opens bool `json:"opens,omitempty"`
}

// follows reports a beat that belongs to the same ordeal as an earlier one.
func (b Beat) follows(earlier Beat) bool {
	if b.Part == Survival {
		return earlier.Part == Fall
	}
	return !b.Opens && earlier.Part != Stable
}

// Continues reports an entry that is read as one with the entry before it: the end of its roll, or more of its ordeal.
func (e Entry) Continues(earlier Entry) bool {
	rolledOn := slices.Contains([]Part{Survival, SurvivalSave, Maiming, Rerolled}, e.Beat.Part)
	return earlier.Waits || rolledOn && earlier.Beat.Part != "" && e.Beat.follows(earlier.Beat)
}

// Ordeal gives the beats of the latest ordeal in a journal, in order. With a beat that is still to come,
// it gives those of that beat's ordeal.
func Ordeal(entries []Entry, coming Beat) (beats []Entry) {
	later, void := coming, false
	for _, entry := range slices.Backward(entries) {
		if part := entry.Beat.Part; part == "" || part == TakenBack || void {
			void = part == TakenBack || void && part != DeathSave
			continue
		}
		if later.Part != "" && !later.follows(entry.Beat) {
			break
		}
		beats, later = append(beats, entry), entry.Beat
	}
	slices.Reverse(beats)
	return beats
}
