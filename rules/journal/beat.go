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

// Ordeal gives the beats of the latest ordeal in a journal, in order. With a beat that is still to come,
// it gives those of that beat's ordeal.
func Ordeal(entries []Entry, coming Beat) (beats []Entry) {
	later := coming
	for _, entry := range slices.Backward(entries) {
		if entry.Beat.Part == "" {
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
