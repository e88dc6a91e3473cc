package widgets

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/go-text/typesetting/font"
)

func TestEveryFontHasTheCharactersThatItIsTrustedWith(t *testing.T) {
	for _, style := range []Style{Title, Strong, Quoted, Reading, ReadingItalic} {
		file := style.source("")
		face, err := font.ParseTTF(bytes.NewReader(file.Content()))
		if err != nil {
			t.Fatal(err)
		}
		for char := range rune(0x3000) {
			if _, has := face.NominalGlyph(char); !has && !mayLack(char) {
				t.Errorf("%s lacks %q", file.Name(), char)
			}
		}
	}
}

func TestTextMeasuresTheSameWithOrWithoutTheFallbackFonts(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	for _, style := range []Style{Title, Strong, Quoted, Body, Reading, ReadingItalic} {
		for _, text := range []string{"", "Isaude’s office…", "Attack · −3", "龍 Ωmega 🎲", "a\tb"} {
			if got, want := style.measure(text), fyne.MeasureText(text, style.size, style.face); got != want {
				t.Errorf("%q in %v is %v, want %v", text, style, got, want)
			}
		}
	}
}
