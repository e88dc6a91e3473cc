package export

import (
	"github.com/srwiley/rasterx"

	"unbowed/assets/pen"
)

// emblem tells a kind of card. It is a path as in SVG, drawn with a round pen in the square of a shield.
type emblem string

const (
	swordEmblem     emblem = "M30 58 L74 14 L90 10 L86 26 L42 70 M20 50 L50 80 M34 66 L16 84 M10 80 L20 90"
	bowEmblem       emblem = "M12 18 C62 6 94 38 82 88 Z M20 80 L88 12 M70 11 H89 V30 M10 74 H26 V90"
	starEmblem      emblem = "M50 8 Q55 45 92 50 Q55 55 50 92 Q45 55 8 50 Q45 45 50 8 Z M80 12 V28 M72 20 H88"
	flaskEmblem     emblem = "M36 10 H64 M41 10 V38 L18 78 Q13 90 26 90 H74 Q87 90 82 78 L59 38 V10 M28 63 H72"
	skullEmblem     emblem = "M32 90 V72 C-2 54 14 10 50 10 C86 10 102 54 68 72 V90 Z M44 78 V90 M56 78 V90 M35 42 A5 5 0 0 1 35 52 A5 5 0 0 1 35 42 Z M65 42 A5 5 0 0 1 65 52 A5 5 0 0 1 65 42 Z"
	hourglassEmblem emblem = "M22 10 H78 M22 90 H78 M29 10 C29 40 46 42 46 50 C46 58 29 60 29 90 M71 10 C71 40 54 42 54 50 C54 58 71 60 71 90 M38 88 L50 72 L62 88"
	diamondEmblem   emblem = "M50 8 L82 50 L50 92 L18 50 Z M50 36 L60 50 L50 64 L40 50 Z"
	keyEmblem       emblem = "M18 18 A18 18 0 0 1 44 44 A18 18 0 0 1 18 18 Z M44 44 L88 88 M68 68 L56 80 M80 80 L70 90"
)

func (e emblem) draw(p *page, at point, side float64) {
	const weight = 8
	p.drawings = append(p.drawings, armsPart(pen.Trace(string(e), rasterx.Identity), weight, at, side))
}
