package arms

import "cmp"

// The paths are written as in SVG. The shield's foot is in four curves, whose
// ends give the divisions points to start from, so that nothing needs clipping.
const (
	upperRight = "C88 61 84 70 77 78"
	lowerRight = "C70 86 60 92 50 97"
	lowerLeft  = "C40 92 30 86 23 78"
	upperLeft  = "C16 70 12 61 12 48"
	shield     = "M12 4 H88 V48" + upperRight + lowerRight + lowerLeft + upperLeft + "Z"
)

var divisions = []string{
	"M50 4 H88 V48" + upperRight + lowerRight + "Z",                         // down the middle
	"M88 48" + upperRight + lowerRight + lowerLeft + upperLeft + "Z",        // across
	"M50 4 H88 V48 H50 Z M50 48 V97" + lowerLeft + upperLeft + "Z",          // quarters
	"M12 4 H88 V48" + upperRight + "Z",                                      // slanting down
	"M88 4 V48" + upperRight + lowerRight + lowerLeft + "Z",                 // slanting up
	"M12 4 H88 L50 47 Z M50 47 L77 78" + lowerRight + lowerLeft + "Z",       // crossed
	"M50 12 L88 48" + upperRight + lowerRight + lowerLeft + upperLeft + "Z", // a gable
	"M12 4 H88 L50 97 Z", // a wedge
}

// emblemCentre is how far down the shield an emblem's own 0, 0 lies.
const emblemCentre = 44

// emblems are drawn with a round pen, within 25 of their centre.
var emblems = map[Emblem]string{
	"":          "M0 -23 L6 -7 L23 -6 L10 5 L14 21 L0 12 L-14 21 L-10 5 L-23 -6 L-6 -7 Z",
	"antlers":   "M-7 6 H7 L3 23 H-3 Z M-6 6 C-18 0 -22 -8 -21 -22 M-13 1 Q-7 -5 -7 -12 M-19 -7 Q-14 -13 -13 -22 M6 6 C18 0 22 -8 21 -22 M13 1 Q7 -5 7 -12 M19 -7 Q14 -13 13 -22",
	"anvil":     "M-24 -14 H22 V-6 Q8 -5 8 3 Q8 9 15 12 V18 H-13 V12 Q-6 9 -6 3 Q-6 -3 -11 -4 Q-21 -6 -24 -14 Z",
	"axe":       "M0 -22 V27 M0 -12 Q-9 -12 -15 -20 Q-28 -6 -15 8 Q-9 0 0 0 Q9 0 15 8 Q28 -6 15 -20 Q9 -12 0 -12",
	"bell":      "M-20 14 C-12 6 -14 0 -12 -7 C-9 -20 9 -20 12 -7 C14 0 12 6 20 14 Z M0 -17 V-23 M-5 20 Q0 26 5 20",
	"bow":       "M-20 -17 C6 -23 23 -6 17 20 Z M-15 15 L21 -21 M11 -22 H22 V-11 M-20 12 H-12 V20",
	"chalice":   "M-16 -21 H16 C16 -4 9 3 0 3 C-9 3 -16 -4 -16 -21 Z M-14 -12 H14 M0 3 V15 M-12 22 Q0 9 12 22 Z",
	"cog":       "M-4 -23 H4 L6 -15 L10 -13 L18 -15 L22 -8 L16 -2 V2 L22 8 L18 15 L10 13 L6 15 L4 23 H-4 L-6 15 L-10 13 L-18 15 L-22 8 L-16 2 V-2 L-22 -8 L-18 -15 L-10 -13 L-6 -15 Z M0 -6 A6 6 0 0 1 0 6 A6 6 0 0 1 0 -6 Z",
	"compasses": "M0 -24 V-20 M0 -19 A5 5 0 0 1 0 -9 A5 5 0 0 1 0 -19 Z M-3 -9 L-16 22 M3 -9 L16 22 M-19 3 Q0 16 19 3",
	"die":       "M-13 -19 H13 Q19 -19 19 -13 V13 Q19 19 13 19 H-13 Q-19 19 -19 13 V-13 Q-19 -19 -13 -19 Z M-9 -9 h0.5 M9 -9 h0.5 M0 0 h0.5 M-9 9 h0.5 M9 9 h0.5",
	"flame":     "M-1 -24 C3 -13 17 -7 17 7 C17 29 -17 29 -17 7 C-17 1 -14 -4 -11 -7 Q-10 -2 -7 0 Q-8 -14 -1 -24 Z M0 22 Q-9 15 1 6 Q8 16 0 22",
	"grave":     "M-14 19 V-8 C-14 -27 14 -27 14 -8 V19 M-21 19 H21 M-5 -5 H5 M-5 4 H5",
	"horseshoe": "M-19 -20 H-6 C-7 -12 -10 -8 -10 1 C-10 16 10 16 10 1 C10 -8 7 -12 6 -20 H19 V-15 H17 C19 -9 21 -5 21 2 C21 31 -21 31 -21 2 C-21 -5 -19 -9 -17 -15 H-19 Z",
	"key":       "M0 -23 A10 10 0 0 1 0 -3 A10 10 0 0 1 0 -23 Z M0 -3 V26 M0 13 H9 M0 22 H12",
	"leaf":      "M19 -21 C-12 -22 -24 -2 -12 12 C2 23 21 9 19 -21 Z M-18 19 L8 -9 M-4 4 V-7 M-4 4 H7",
	"lens":      "M-5 -21 A15 15 0 0 1 -5 9 A15 15 0 0 1 -5 -21 Z M6 5 L19 20 M-12 -7 Q-11 -12 -6 -13",
	"lyre":      "M-21 -21 C-6 -20 -19 -6 -19 5 C-19 24 19 24 19 5 C19 -6 6 -20 21 -21 M-14 -13 H14 M-5 -13 V18 M5 -13 V18 M-8 25 H8",
	"mask":      "M-19 -20 Q0 -13 19 -20 C22 6 13 22 0 24 C-13 22 -22 6 -19 -20 Z M-12 -5 L-5 -3 M12 -5 L5 -3 M-7 9 Q0 16 7 9",
	"moon":      "M4 -22 C-28 -20 -28 22 2 22 Q14 22 20 11 C-2 17 -12 -8 4 -22 Z M14 -12 V-2 M9 -7 H19",
	"pistol":    "M24 -13 V-5 H-2 Q-9 -4 -10 17 H-22 Q-22 -9 -10 -13 Z M-12 -13 L-17 -19 M7 -5 Q7 7 -7 6 M20 -13 V-17",
	"skull":     "M-10 21 V12 C-30 2 -20 -22 0 -22 C20 -22 30 2 10 12 V21 Z M0 14 V21 M-8 -5 A2 2 0 0 1 -8 -1 A2 2 0 0 1 -8 -5 Z M8 -5 A2 2 0 0 1 8 -1 A2 2 0 0 1 8 -5 Z",
	"sun":       "M0 -9 A9 9 0 0 1 0 9 A9 9 0 0 1 0 -9 Z M0 -17 V-24 M0 17 V24 M-17 0 H-24 M17 0 H24 M12 12 L17 17 M-12 12 L-17 17 M12 -12 L17 -17 M-12 -12 L-17 -17",
	"swords":    "M-20 -21 L19 20 M6 18 L18 7 M20 -21 L-19 20 M-6 18 L-18 7",
	"tower":     "M-17 -22 H-9 V-16 H-4 V-22 H4 V-16 H9 V-22 H17 V-10 L12 -5 L15 22 H-15 L-12 -5 L-17 -10 Z M-4 22 V13 Q0 6 4 13 V22 M0 -5 V-1",
	"wings":     "M0 -2 C-8 -20 -25 -22 -23 -10 Q-22 1 -9 2 C-26 10 -12 30 0 8 C12 30 26 10 9 2 Q22 1 23 -10 C25 -22 8 -20 0 -2 Z M0 -10 V16 M0 -10 L-4 -21 M0 -10 L4 -21",
}

func emblemPath(emblem Emblem) string { return cmp.Or(emblems[emblem], emblems[""]) }
