//go:build linux

package app

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/format"
	"unbowed/rules/character"
	"unbowed/rules/notebook"
)

const textLimit = 100_000

// longTexts leave room for the keys that are timed. The prose has some thousands of different words.
func longTexts() map[string]string {
	const length = textLimit - 100
	var prose strings.Builder
	for i := 0; prose.Len() < length; i++ {
		word := strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, fmt.Sprint(i*7919%3001))
		prose.WriteString(word + " ")
	}
	return map[string]string{"prose": prose.String()[:length], "word": strings.Repeat("abcdefghij", length/10)}
}

// textPlaces put a text in a character, and name the tab that shows it.
var textPlaces = map[string]struct {
	tab string
	put func(*format.Document, string) error
}{
	"notes": {"Story", func(doc *format.Document, text string) error {
		doc.Record.State.Notes = text
		return nil
	}},
	"flaw": {"Story", func(doc *format.Document, text string) error {
		doc.Record.State.Details = map[character.Detail]string{character.Flaw: text}
		return nil
	}},
	"titled": {"Notebook", func(doc *format.Document, text string) error {
		doc.Record.State.Notebook = notebook.Pages{{Title: "The ford", Text: text}}
		return nil
	}},
	"power": {"Actions", func(doc *format.Document, text string) error {
		doc.Record.State.Powers[0].Text = text
		return nil
	}},
	"journal": {"Journal", func(doc *format.Document, text string) error { return doc.Record.AddNote(text, format.Stamp()) }},
}

// timeOpening counts reading the file, building the play screen and turning to a tab.
func timeOpening(b *testing.B, place, text string) (*player, float64) {
	p, doc := newPlayer(b), veteran(b, 10)
	succeed(b, textPlaces[place].put(&doc, text))
	doc, err := p.library.Add(doc)
	succeed(b, err)
	runtime.GC()
	opening := cpu(thisThread, func() {
		p.shell.ui.Open(doc.Origin.Path)
		p.jobs.Wait()
	})
	tab := p.reach(p.find(textPlaces[place].tab))
	return p, opening + cpu(thisThread, func() {
		test.TapCanvas(p.window.Canvas(), tab)
		p.frame()
	})
}

func BenchmarkOpenLongText(b *testing.B) {
	f, texts := figures{}, longTexts()
	for range 5 * b.N {
		for place := range textPlaces {
			_, plain := timeOpening(b, place, "A few words.")
			f.add("ms-plain", plain)
			for kind, text := range texts {
				_, long := timeOpening(b, place, text)
				f.add("x-"+place+"-"+kind, long/plain)
			}
		}
	}
	f.report(b)
}

func BenchmarkKeyInLongText(b *testing.B) {
	f, texts := figures{}, longTexts()
	texts["plain"] = "A few words."
	for range b.N {
		for _, place := range []string{"notes", "flaw"} {
			for kind, text := range texts {
				p, _ := timeOpening(b, place, text)
				field := p.fieldHolding(text)
				p.window.Canvas().Focus(field)
				field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
				for _, char := range "and so the ferryman was paid" {
					f.add("ms-"+place+"-"+kind, cpu(thisThread, func() {
						field.TypedRune(char)
						p.frame()
					}))
					p.jobs.Wait()
				}
				state := p.shell.hero().Record.State
				equal(b, "the typing kept", strings.Contains(state.Notes+state.Details[character.Flaw], "ferryman was paid"), true)
			}
		}
	}
	f.report(b)
}
