package widgets

// dieShape is a solid seen face on, written as in SVG within 50 of its centre.
type dieShape struct {
	outline, edges string
	// front is the face that bears the number, which stands that far below the centre and is that tall.
	front        string
	drop, number float32
}

var (
	tenSided = dieShape{
		"M0 -47 L44 -5 V13 L0 47 L-44 13 V-5 Z", "M-24 12 L-44 13 M24 12 L44 13 M0 28 V47",
		"M0 -47 L24 12 L0 28 L-24 12 Z", 3, 29,
	}
	// roundDie stands for those that no solid has.
	roundDie = dieShape{
		"M0 -45 A45 45 0 0 1 0 45 A45 45 0 0 1 0 -45 Z", "",
		"M0 -33 A33 33 0 0 1 0 33 A33 33 0 0 1 0 -33 Z", 0, 32,
	}
	dieShapes = map[int]dieShape{
		4: {"M0 -44 L43 34 H-43 Z", "M0 -44 V-29 M43 34 L30 26 M-43 34 L-30 26", "M0 -29 L30 26 H-30 Z", 8, 29},
		6: {
			"M-35 -35 H35 V35 H-35 Z", "M-35 -35 L-27 -27 M35 -35 L27 -27 M35 35 L27 27 M-35 35 L-27 27",
			"M-27 -27 H27 V27 H-27 Z", 0, 36,
		},
		8:  {"M0 -47 L43 0 L0 47 L-43 0 Z", "M-43 0 L-30 19 L0 47 L30 19 L43 0", "M0 -47 L30 19 H-30 Z", 0, 30},
		10: tenSided, 100: tenSided,
		12: {
			"M0 -46 L27 -37 L44 -14 V14 L27 37 L0 46 L-27 37 L-44 14 V-14 L-27 -37 Z",
			"M0 -46 V-30 M44 -14 L28.5 -9 M27 37 L17.5 24 M-27 37 L-17.5 24 M-44 -14 L-28.5 -9",
			"M0 -30 L28.5 -9 L17.5 24 H-17.5 L-28.5 -9 Z", 0, 30,
		},
		20: {
			"M0 -47 L41 -23.5 V23.5 L0 47 L-41 23.5 V-23.5 Z",
			"M0 -47 V-32 M-41 -23.5 L0 -32 L41 -23.5 L29 18 L0 47 L-29 18 Z M41 23.5 L29 18 M-41 23.5 L-29 18",
			"M0 -32 L29 18 H-29 Z", 3, 27,
		},
	}
)

func shapeOf(sides int) dieShape {
	if shape, solid := dieShapes[sides]; solid {
		return shape
	}
	return roundDie
}
