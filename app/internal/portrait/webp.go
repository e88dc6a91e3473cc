package portrait

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
)

// firstFrame rewraps the first frame of an animated WebP as a still one, which is all that package webp reads.
// Any other file comes back as it is.
func firstFrame(file []byte) []byte {
	const fileHead, chunkHead, frameHead, alphaFlag = 12, 8, 16, 1 << 4
	if len(file) < fileHead || string(file[8:fileHead]) != "WEBP" {
		return file
	}
	for rest := file[fileHead:]; len(rest) >= chunkHead; {
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		end := min(chunkHead+size+size%2, int64(len(rest)))
		if string(rest[:4]) != "ANMF" || end < chunkHead+frameHead {
			rest = rest[end:]
			continue
		}
		frame := rest[chunkHead:end]
		dimensions, picture := frame[6:12], frame[frameHead:]
		flags := make([]byte, 4)
		if bytes.HasPrefix(picture, []byte("ALPH")) {
			flags[0] = alphaFlag
		}
		return chunk("RIFF", []byte("WEBP"), chunk("VP8X", flags, dimensions), picture)
	}
	return file
}

func chunk(name string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body))), body...)
}

// widenRange mends a lossy WebP, whose values have television's range while package image reads them as a JPEG's.
func widenRange(source image.Image) {
	var planes *image.YCbCr
	switch lossy := source.(type) {
	case *image.YCbCr:
		planes = lossy
	case *image.NYCbCrA:
		planes = &lossy.YCbCr
	default:
		return
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}

// stretch moves the value from to the value to, and makes span steps 255.
func stretch(plane []byte, from, to, span int) {
	for i, value := range plane {
		plane[i] = byte(min(max(0, to+(int(value)-from)*255/span), 255))
	}
}
