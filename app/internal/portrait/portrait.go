// Package portrait turns a player's picture into a small upright JPEG.
package portrait

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // For image.Decode.
	"image/jpeg"
	_ "image/png" // For image.Decode.
	"path/filepath"
	"slices"
	"strings"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // For image.Decode.
)

const (
	maxMegapixels = 100
	// longestSide gives over 400 dots an inch in the sheet's frame.
	longestSide = 480
	// pixelArtSide is the most that is taken for pixel art.
	pixelArtSide = 128
	quality      = 85
)

// Extensions lists the endings of the files that can be portraits, and of an iPhone's, so that its owner is told what to do.
func Extensions() []string {
	return []string{".png", ".jpg", ".jpeg", ".webp", ".gif", ".heic", ".heif"}
}

// Named reports a file that is named as a picture.
func Named(path string) bool {
	return slices.Contains(Extensions(), strings.ToLower(filepath.Ext(path)))
}

// formats are the ones accepted. Other packages register more with package image.
var formats = map[string]imagemeta.ImageFormat{"png": imagemeta.PNG, "jpeg": imagemeta.JPEG, "webp": imagemeta.WebP, "gif": imagemeta.GIF}

// Make scales a picture whole, on white, and leaves all its metadata behind.
func Make(file []byte) ([]byte, error) {
	file = firstFrame(file)
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	_, known := formats[format]
	switch {
	case !known && isHEIC(file):
		return nil, errors.New("it is a HEIC or AVIF picture, which Unbowed cannot read; save it as JPEG")
	case !known:
		return nil, errors.New("it is not a PNG, JPEG, WebP or GIF picture")
	case err != nil:
		return nil, fmt.Errorf("the picture is damaged (%w)", err)
	case float64(size.Width)*float64(size.Height) > maxMegapixels*1e6:
		return nil, fmt.Errorf("at %d × %d it is over the limit of %d megapixels", size.Width, size.Height, maxMegapixels)
	case size.Width == 0 || size.Height == 0:
		return nil, errors.New("the picture is empty")
	}
	source, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged (%w)", err)
	}
	if format == "webp" {
		widenRange(source)
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, upright(fitted(source), orientation(file, formats[format])), &jpeg.Options{Quality: quality})
	return out.Bytes(), err
}

// isHEIC goes by the container, which AVIF shares.
func isHEIC(file []byte) bool { return len(file) > 8 && string(file[4:8]) == "ftyp" }

// Sound reports a JPEG such as Make gives, which is safe to decode wherever it came from.
func Sound(file []byte) bool {
	size, err := jpeg.DecodeConfig(bytes.NewReader(file))
	return err == nil && max(size.Width, size.Height) <= longestSide && size.ColorModel == color.YCbCrModel
}

func fitted(source image.Image) *image.RGBA {
	size := source.Bounds().Size()
	longest, scaler := max(size.X, size.Y), draw.Scaler(draw.BiLinear)
	if longest <= pixelArtSide {
		// Each pixel becomes a whole square, which no later scaling smears.
		size, scaler = size.Mul(longestSide/longest), draw.NearestNeighbor
	}
	longest = max(longest, longestSide)
	small := image.NewRGBA(image.Rect(0, 0, max(1, size.X*longestSide/longest), max(1, size.Y*longestSide/longest)))
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	scaler.Scale(small, small.Rect, source, source.Bounds(), draw.Over, nil)
	return small
}

// orientation is the EXIF tag, from 1 to 8.
func orientation(file []byte, format imagemeta.ImageFormat) uint16 {
	found := uint16(1)
	// Broken metadata is no reason to refuse a picture.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: format, Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" {
				found = value
				return imagemeta.ErrStopWalking
			}
			return nil
		},
	})
	return found
}

func upright(stored *image.RGBA, orientation uint16) *image.RGBA {
	turn := map[uint16]struct{ transpose, mirror, flip bool }{
		2: {mirror: true}, 3: {mirror: true, flip: true}, 4: {flip: true},
		5: {transpose: true}, 6: {transpose: true, mirror: true}, 7: {true, true, true}, 8: {transpose: true, flip: true},
	}[orientation]
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	if turn.transpose {
		width, height = height, width
	}
	shown := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		if turn.mirror {
			x = width - 1 - x
		}
		if turn.flip {
			y = height - 1 - y
		}
		if turn.transpose {
			x, y = y, x
		}
		shown.SetRGBA(i%width, i/width, stored.RGBAAt(x, y))
	}
	return shown
}
