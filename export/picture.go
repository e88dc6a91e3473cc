package export

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/jpeg"
)

// picture is a JPEG, placed by its top left corner.
type picture struct {
	// name is the same for the same bytes, which a PDF then holds once.
	name          string
	jpeg          []byte
	at            point
	width, height float64
}

// portrait fits a whole JPEG into a frame, and reports whether there was one to fit.
func (p *page) portrait(data []byte, x, y, width, height float64) bool {
	if data == nil {
		return false
	}
	size, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width == 0 || size.Height == 0 {
		return false
	}
	scale := min(width/float64(size.Width), height/float64(size.Height))
	w, h := float64(size.Width)*scale, float64(size.Height)*scale
	p.pictures = append(p.pictures, picture{fmt.Sprintf("%x", sha256.Sum256(data)), data, point{x + (width-w)/2, y + (height-h)/2}, w, h})
	return true
}
