package export

import (
	"bytes"
	"io"
	"log"
	"os"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
)

// systemFonts finds and shapes what the embedded fonts lack. Nothing in it is
// safe to share, so all use is under the lock.
type systemFonts struct {
	sync.Mutex
	// installed stays nil until some text needs it, because a first scan takes seconds.
	installed *fontscan.FontMap
	emoji     func() *font.Face
	shaper    shaping.HarfbuzzShaper
}

var system systemFonts

// UseEmojiFont adds a font with outlines for emoji, since a system's own is often only pictures.
func UseEmojiFont(file []byte) {
	system.Lock()
	defer system.Unlock()
	system.emoji = sync.OnceValue(func() *font.Face {
		// A broken font leaves nil, and its characters are named in a warning.
		parsed, _ := font.ParseTTF(bytes.NewReader(file))
		return parsed
	})
}

// find gives a font that has an outline for the character, or nil.
func (s *systemFonts) find(char rune, f face) *font.Face {
	if s.installed == nil {
		s.installed = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		cache, err := os.UserCacheDir()
		if err != nil || os.MkdirAll(cache, 0o700) != nil {
			cache = os.TempDir()
		}
		// With no fonts to be had, each character is named in a warning.
		_ = s.installed.UseSystemFonts(cache)
	}
	weight := font.WeightBold
	if f == regular {
		weight = font.WeightNormal
	}
	s.installed.SetQuery(fontscan.Query{Families: []string{"Noto Sans", fontscan.SansSerif}, Aspect: font.Aspect{Weight: weight}})
	found := s.installed.ResolveFace(char)
	if found != nil && s.isLastResort(found) {
		found = s.behindLastResort(char)
	}
	if draws(found, char) {
		return found
	}
	if s.emoji != nil && draws(s.emoji(), char) {
		return s.emoji()
	}
	return nil
}

// lastResort is the family of a macOS font that claims every character and draws each as a box.
const lastResort = "lastresort"

func (s *systemFonts) isLastResort(f *font.Face) bool {
	family, _ := s.installed.FontMetadata(f.Font)
	return strings.Contains(family, lastResort)
}

// behindLastResort looks for a real font that the boxes were picked ahead of.
func (s *systemFonts) behindLastResort(char rune) *font.Face {
	// The index is already made, so no cache folder is needed.
	all, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	for _, candidate := range all {
		if strings.Contains(candidate.Family, lastResort) || !candidate.Runes.Contains(char) {
			continue
		}
		s.installed.SetQuery(fontscan.Query{Families: []string{candidate.Family}})
		if found := s.installed.ResolveFace(char); draws(found, char) && !s.isLastResort(found) {
			return found
		}
	}
	return nil
}

func draws(f *font.Face, char rune) bool {
	if f == nil {
		return false
	}
	id, ok := f.NominalGlyph(char)
	if !ok || id == 0 {
		return false
	}
	// An outline may rightly be empty, as a wide space's is.
	_, plain := f.GlyphData(id).(font.GlyphOutline)
	return plain || len(segments(f, id)) > 0
}

func segments(f *font.Face, id font.GID) []font.Segment {
	switch data := f.GlyphData(id).(type) {
	case font.GlyphOutline:
		return data.Segments
	case font.GlyphSVG:
		return data.Outline.Segments
	case font.GlyphBitmap:
		if data.Outline != nil {
			return data.Outline.Segments
		}
	}
	return nil
}
