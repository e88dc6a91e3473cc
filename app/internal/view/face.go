package view

import (
	"bytes"
	"image"
	"image/jpeg"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/export/arms"
	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/widgets"
)

// Likeness is what a face is drawn from: a portrait, or else arms.
type Likeness struct {
	look
	load func() []byte
}

// look is the part of a likeness that tells it from others.
type look struct {
	id       string
	emblem   arms.Emblem
	portrait character.PortraitID
	crop     character.Crop
	side     int
}

// LikenessOf is that of an open character.
func LikenessOf(doc format.Document, s sheet.Sheet) Likeness {
	return Likeness{look{id: doc.ID.String(), emblem: arms.EmblemOf(s), portrait: s.Character.Portrait, crop: s.Character.Crop}, doc.Portrait}
}

// ListedLikeness is that of a character in a list.
func ListedLikeness(entry store.Entry) Likeness {
	return Likeness{look{id: entry.ID.String(), emblem: entry.Emblem, portrait: entry.Portrait, crop: entry.Crop}, entry.Thumbnail}
}

// Arms is the likeness of someone who has no file.
func Arms(name string, emblem arms.Emblem) Likeness {
	return Likeness{look: look{id: name, emblem: emblem}}
}

// Pictured is the likeness of a picture that is in no file yet.
func Pictured(picture []byte, crop character.Crop) Likeness {
	return Likeness{look{portrait: format.PortraitID(picture), crop: crop}, func() []byte { return picture }}
}

// Face shows one likeness after another.
type Face struct {
	*widgets.Avatar
	ui    *UI
	side  float32
	shown look
}

// NewFace is a square of that side.
func NewFace(ui *UI, side float32) *Face {
	return &Face{Avatar: widgets.NewAvatar(side), ui: ui, side: side}
}

// Show draws arms at once, and a portrait when it has been loaded.
func (f *Face) Show(likeness Likeness) {
	// Twice the size is sharp on a dense screen.
	likeness.side = 2 * int(f.side)
	if f.shown == likeness.look {
		return
	}
	f.shown = likeness.look
	picture, known := f.ui.faces[likeness.look]
	if known {
		f.SetCameo(picture)
		return
	}
	shield := arms.Image(likeness.id, likeness.emblem, likeness.side)
	f.SetCameo(shield)
	if likeness.portrait == "" {
		f.ui.keepFace(likeness.look, shield)
		return
	}
	Compute(f.ui, func() (image.Image, error) { return jpeg.Decode(bytes.NewReader(likeness.load())) }, func(whole image.Image, err error) {
		// A picture that is missing or damaged leaves the arms in its place.
		if err != nil {
			return
		}
		cameo := cut(whole, likeness.crop)
		f.ui.keepFace(likeness.look, cameo)
		if f.shown == likeness.look {
			f.SetCameo(cameo)
		}
	})
}

func cut(whole image.Image, crop character.Crop) image.Image {
	left, top, side := crop.Square(whole.Bounds().Dx(), whole.Bounds().Dy())
	return widgets.CameoOf(whole, image.Rect(left, top, left+side, top+side))
}

func (ui *UI) keepFace(of look, picture image.Image) {
	const mostKept = 64
	if ui.faces == nil || len(ui.faces) >= mostKept {
		ui.faces = make(map[look]image.Image)
	}
	ui.faces[of] = picture
}
