package valor

import (
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

var none = System{
	ID:       character.NoValor,
	Pitch:    "For a character that the GM runs. Only player characters have Valor.",
	Role:     "NPC",
	describe: func(*Description, sheet.Sheet) {},
	controls: func(sheet.Sheet) Controls { return Controls{} },
}
