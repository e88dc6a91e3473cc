// Package widgets holds Unbowed's look: its theme, layouts and controls. They
// take fields and give callbacks, and know nothing of the game.
package widgets

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/assets"
)

// Ink is a colour by its meaning, which each theme resolves.
type Ink = fyne.ThemeColorName

// Inks for text.
const (
	Plain  = theme.ColorNameForeground
	Dim    = theme.ColorNamePlaceHolder
	Gold   = theme.ColorNamePrimary
	Harm   = theme.ColorNameError
	Good   = theme.ColorNameSuccess
	Spirit = Ink("spirit")
)

// Inks for surfaces.
const (
	Ground   = theme.ColorNameBackground
	Deep     = Ink("deep")
	Surface  = theme.ColorNameOverlayBackground
	Raised   = theme.ColorNameButton
	Lit      = Ink("lit")
	Picked   = Ink("picked")
	Line     = theme.ColorNameInputBorder
	GoldFill = Ink("gold-fill")
	HarmFill = Ink("harm-fill")

	goodWash = Ink("good-wash")
	harmWash = Ink("harm-wash")
	goldLine = Ink("gold-line")

	onGold = Ink("on-gold")
	onHarm = Ink("on-harm")
	track  = theme.ColorNameSeparator
	scrim  = Ink("scrim")
	noInk  = Ink("")
)

// shades holds each ink as 0xRRGGBBAA, in the dark theme and then the light one.
var shades = map[Ink][2]uint32{
	Plain:    {0xece7ddff, 0x26222bff},
	Dim:      {0xb3ada4ff, 0x5c5661ff},
	Gold:     {0xe2b04aff, 0x785100ff},
	Harm:     {0xf5a0a4ff, 0xa02227ff},
	Good:     {0x86cf92ff, 0x216531ff},
	Spirit:   {0x85adefff, 0x2858a6ff},
	Ground:   {0x18171bff, 0xf0ebe1ff},
	Deep:     {0x111013ff, 0xe4ded0ff},
	Surface:  {0x222027ff, 0xfffdf8ff},
	Raised:   {0x37323fff, 0xe8e1d3ff},
	Lit:      {0x45381cff, 0xf9e9bdff},
	Picked:   {0x252f48ff, 0xdfe8f8ff},
	Line:     {0x6f697cff, 0x948c7dff},
	GoldFill: {0xe2b04aff, 0xe2b04aff},
	HarmFill: {0xb5393aff, 0xb5393aff},
	goodWash: {0x1f3327ff, 0xe2f2e2ff},
	harmWash: {0x3d2227ff, 0xfbe5e2ff},
	goldLine: {0x8f7130ff, 0xa97f26ff},
	onGold:   {0x1d1708ff, 0x1d1708ff},
	onHarm:   {0xffffffff, 0xffffffff},
	track:    {0x3a3543ff, 0xddd5c5ff},
	scrim:    {0x000000a8, 0x2a241c80},
	noInk:    {},

	theme.ColorNameDisabled:            {0x9a95a0ff, 0x6c6670ff},
	theme.ColorNameDisabledButton:      {0x29262fff, 0xf5f1e8ff},
	theme.ColorNameForegroundOnPrimary: {0x1d1708ff, 0xffffffff},
	theme.ColorNameInputBackground:     {0x1b1a1fff, 0xffffffff},
	theme.ColorNameMenuBackground:      {0x322e3aff, 0xf3eee3ff},
	theme.ColorNameHeaderBackground:    {0x111013ff, 0xe4ded0ff},
	theme.ColorNameHover:               {0xffffff14, 0x0000000f},
	theme.ColorNameFocus:               {0xe2b04a48, 0xe2b04a70},
	theme.ColorNameSelection:           {0xe2b04a48, 0xe2b04a70},
	theme.ColorNameHyperlink:           {0xe2b04aff, 0x785100ff},
	theme.ColorNameScrollBar:           {0xffffff55, 0x00000055},
	theme.ColorNameScrollBarBackground: {},
	theme.ColorNameShadow:              {0x00000055, 0x00000022},
}

var washes = map[Ink]Ink{Good: goodWash, Harm: harmWash, Gold: Lit, Spirit: Picked}

// Wash is a faint fill to lay under words in an ink.
func Wash(ink Ink) Ink { return cmp.Or(washes[ink], Raised) }

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameInnerPadding:    6.5,
	theme.SizeNameInputRadius:     controlRadius,
	theme.SizeNameSelectionRadius: controlRadius,
	theme.SizeNameScrollBar:       9,
	theme.SizeNameScrollBarSmall:  4,
	theme.SizeNameInlineIcon:      18,
}

// Spacing that every screen shares.
const (
	Gap      = 12
	SmallGap = 6

	controlHeight = 32
	controlRadius = 6
	cardRadius    = 10
)

// Daylight says which of the two palettes a theme uses.
type Daylight int

// The choices of palette.
const (
	AlwaysDark Daylight = iota
	AlwaysLight
	AsTheSystem
)

type unbowedTheme struct{ daylight Daylight }

// NewTheme gives Unbowed's theme.
func NewTheme(daylight Daylight) fyne.Theme { return unbowedTheme{daylight} }

func (t unbowedTheme) Color(name Ink, system fyne.ThemeVariant) color.Color {
	variant, side := theme.VariantDark, 0
	if t.daylight == AlwaysLight || (t.daylight == AsTheSystem && system == theme.VariantLight) {
		variant, side = theme.VariantLight, 1
	}
	shade, ours := shades[name]
	if !ours {
		return theme.DefaultTheme().Color(name, variant)
	}
	rgba := shade[side]
	if rgba == 0 {
		// Fyne paints any other clear colour, pixel by pixel.
		return color.Transparent
	}
	ink := color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
	if name == Plain {
		// Fyne's menus draw shortcuts with the low byte of 95% of this alpha, which for a full one is nearly clear.
		return color.RGBA64{R: uint16(ink.R) * 0x101, G: uint16(ink.G) * 0x101, B: uint16(ink.B) * 0x101, A: 0xffc5}
	}
	return ink
}

// These are styles that nothing else asks for. Naming a font by style
// keeps Fyne's fallback fonts, which a FontSource would skip.
var (
	headingFace     = fyne.TextStyle{Bold: true, Symbol: true}
	storyFace       = fyne.TextStyle{TabWidth: 2}
	storyItalicFace = fyne.TextStyle{Italic: true, TabWidth: 2}
)

var (
	regularFont = fyne.NewStaticResource("NotoSans-Regular.ttf", assets.Regular)
	boldFont    = fyne.NewStaticResource("NotoSans-Bold.ttf", assets.Bold)
	italicFont  = fyne.NewStaticResource("NotoSans-Italic.ttf", assets.Italic)
	headingFont = fyne.NewStaticResource("Vollkorn-SemiBold.ttf", assets.Heading)

	storyFont       = fyne.NewStaticResource("Vollkorn-Regular.ttf", assets.Story)
	storyItalicFont = fyne.NewStaticResource("Vollkorn-Italic.ttf", assets.StoryItalic)
)

func (unbowedTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style == headingFace:
		return headingFont
	case style == storyFace:
		return storyFont
	case style == storyItalicFace:
		return storyItalicFont
	case style.Monospace || style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	case style.Italic:
		return italicFont
	}
	return regularFont
}

func (unbowedTheme) Icon(name fyne.ThemeIconName) fyne.Resource {
	return theme.DefaultTheme().Icon(name)
}

func (unbowedTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return theme.DefaultTheme().Size(name)
}
