package widgets

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2/theme"
)

// luminance and contrast follow WCAG 2.
func luminance(c color.Color) float64 {
	linear := func(channel uint32) float64 {
		value := float64(channel) / 0xffff
		if value <= 0.04045 {
			return value / 12.92
		}
		return math.Pow((value+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func contrast(a, b color.Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestTextKeepsItsContrastInBothThemes(t *testing.T) {
	pairs := [][2]Ink{
		{onGold, GoldFill}, {onHarm, HarmFill}, {theme.ColorNameForegroundOnPrimary, Gold},
		{theme.ColorNameDisabled, theme.ColorNameDisabledButton}, {theme.ColorNameDisabled, Surface},
	}
	for _, text := range []Ink{Plain, Dim, Gold, Harm, Good, Spirit} {
		for _, surface := range []Ink{Ground, Deep, Surface, Raised, Lit, Picked, goodWash, harmWash, theme.ColorNameInputBackground, theme.ColorNameMenuBackground} {
			pairs = append(pairs, [2]Ink{text, surface})
		}
	}
	for _, daylight := range []Daylight{AlwaysDark, AlwaysLight} {
		look := NewTheme(daylight)
		for _, pair := range pairs {
			if ratio := contrast(look.Color(pair[0], 0), look.Color(pair[1], 0)); ratio < 4.5 {
				t.Errorf("palette %d: %s on %s is %.2f:1", daylight, pair[0], pair[1], ratio)
			}
		}
	}
}

func TestTheSystemChoosesThePaletteOnlyWhenAsked(t *testing.T) {
	light := func(daylight Daylight) bool {
		return luminance(NewTheme(daylight).Color(Ground, theme.VariantLight)) > 0.5
	}
	if !light(AsTheSystem) || light(AlwaysDark) {
		t.Errorf("on a light system: following gives light %v, dark gives light %v", light(AsTheSystem), light(AlwaysDark))
	}
}

func TestNoInkIsTheColourThatFyneLeavesUnpainted(t *testing.T) {
	if got := NewTheme(AlwaysDark).Color(noInk, theme.VariantDark); got != color.Transparent {
		t.Errorf("got %#v, want color.Transparent", got)
	}
}
