// Package assets embeds the icon, the fonts and the sample characters.
package assets

import "embed"

// Icon is the program's icon as a PNG, drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

// The fonts, as TrueType. Callers must not change the bytes.
var (
	//go:embed fonts/NotoSans-Regular.ttf
	Regular []byte
	//go:embed fonts/NotoSans-Bold.ttf
	Bold []byte
	//go:embed fonts/NotoSans-Italic.ttf
	Italic []byte
	//go:embed fonts/Vollkorn-SemiBold.ttf
	Heading []byte
	//go:embed fonts/Vollkorn-Regular.ttf
	Story []byte
	//go:embed fonts/Vollkorn-Italic.ttf
	StoryItalic []byte
)

// FontLicence is the licence of all the fonts.
//
//go:embed fonts/OFL.txt
var FontLicence string

// Samples holds the ready-made characters, as finished wizard drafts.
//
//go:embed samples/*.json
var Samples embed.FS
