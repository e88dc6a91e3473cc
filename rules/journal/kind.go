package journal

// Kind says what an entry is about, for a reader who looks for one sort of thing.
type Kind string

// The kinds.
const (
	NoteKind   Kind = "note"
	RollKind   Kind = "roll"
	PointsKind Kind = "points"
	ValorKind  Kind = "valor"
	InjuryKind Kind = "injury"
	PowerKind  Kind = "power"
	GearKind   Kind = "gear"
	GrowthKind Kind = "growth"
	TimeKind   Kind = "time"
	// FightKind entries name those whom they are about.
	FightKind  Kind = "fight"
	OracleKind Kind = "oracle"
	StoryKind  Kind = "story"
	EditKind   Kind = "edit"
	// KeptKind holds what a person wrote, and an undo or an import would have lost.
	KeptKind Kind = "kept"
	// OtherKind is for an entry from before there were kinds, whose tone and dice give none.
	OtherKind Kind = "other"
)

// Kinds lists the kinds.
func Kinds() []Kind {
	return []Kind{
		NoteKind, RollKind, PointsKind, ValorKind, InjuryKind, PowerKind, GearKind, GrowthKind, TimeKind,
		FightKind, OracleKind, StoryKind, EditKind, KeptKind, OtherKind,
	}
}

var kindNames = map[Kind]string{
	NoteKind: "Notes", RollKind: "Rolls", PointsKind: "Points", ValorKind: "Valor", InjuryKind: "Injuries", PowerKind: "Powers",
	GearKind: "Gear", GrowthKind: "Growth", TimeKind: "Time", FightKind: "Fights", OracleKind: "Oracle", StoryKind: "Story",
	EditKind: "Edits", KeptKind: "Kept", OtherKind: "Other",
}

// Name is the kind as a filter offers it.
func (k Kind) Name() string { return kindNames[k] }

// tellsStory reports the kinds of solo play, whose figures are phrases and not sentences.
func (k Kind) tellsStory() bool { return k == OracleKind || k == StoryKind }

// WithKind gives an entry that has no kind the one that its tone and its dice point to.
func (e Entry) WithKind() Entry {
	switch {
	case e.Kind != "":
	case e.Tone == Note:
		e.Kind = NoteKind
	case e.Tone == Scene:
		e.Kind = StoryKind
	case e.Tone == Omen:
		e.Kind = OracleKind
	case len(e.Dice) > 0:
		e.Kind = RollKind
	case e.Tone == Valor:
		e.Kind = ValorKind
	default:
		e.Kind = OtherKind
	}
	return e
}
