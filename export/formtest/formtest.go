// Package formtest fills in our PDFs for tests, as a viewer does.
package formtest

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode/utf16"
)

var (
	trailer = regexp.MustCompile(`(?s)trailer\n<<(.*?)>>\nstartxref\n(\d+)\n%%EOF\n`)
	typed   = regexp.MustCompile(`/V \(.*?\)`)
	ticked  = regexp.MustCompile(`/(V|AS) /\w+`)
)

// Fill copies a file and answers it. Each answer is "Label=text", for the first field of that label, and a box takes Yes or Off.
func Fill(from, to string, answers ...string) error {
	pdf, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	for _, answer := range answers {
		label, text, _ := strings.Cut(answer, "=")
		widget := regexp.MustCompile(`(\d+) 0 obj\n(<</Type /Annot .* /TU ` + hex(label) + `\n.*\nendobj\n)`).FindSubmatch(pdf)
		if widget == nil {
			return fmt.Errorf("no field is labelled %q", label)
		}
		object := typed.ReplaceAllLiteral(widget[2], []byte("/V "+hex(text)))
		pdf = update(pdf, widget[1], ticked.ReplaceAll(object, []byte("/$1 /"+text)))
	}
	return os.WriteFile(to, pdf, 0o644)
}

// update adds a new version of an object to the end of a file.
func update(pdf, number, object []byte) []byte {
	ends := trailer.FindAllSubmatch(pdf, -1)
	keys, previous := ends[0][1], ends[len(ends)-1][2]
	start := len(pdf)
	pdf = fmt.Appendf(pdf, "%s 0 obj\n%s", number, object)
	return fmt.Appendf(pdf, "xref\n%s 1\n%010d 00000 n \ntrailer\n<<%s/Prev %s>>\nstartxref\n%d\n%%%%EOF\n", number, start, keys, previous, len(pdf))
}

// Drop has a file lose all that is under some keys, such as AcroForm, EmbeddedFiles or Annots.
func Drop(path string, keys ...string) error {
	pdf, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, key := range keys {
		pdf = bytes.ReplaceAll(pdf, []byte("/"+key+" "), []byte("/"+strings.ToUpper(key)+" "))
	}
	return os.WriteFile(path, pdf, 0o644)
}

func hex(text string) string {
	written := "<FEFF"
	for _, unit := range utf16.Encode([]rune(text)) {
		written += fmt.Sprintf("%04X", unit)
	}
	return written + ">"
}
