package portrait

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// photo is black in its top left quarter only, and has EXIF data.
func photo(t *testing.T, width, height int, orientation byte) []byte {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	for i := range picture.Pix {
		if i%width >= width/2 || i/width >= height/2 {
			picture.Pix[i] = 255
		}
	}
	var out bytes.Buffer
	must(t, jpeg.Encode(&out, picture, nil))
	exif := slices.Concat([]byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), []byte{orientation, 0, 0, 0, 0, 0, 0})
	return slices.Concat(out.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, out.Bytes()[2:])
}

func made(t *testing.T, file []byte) image.Image {
	t.Helper()
	data, err := Make(file)
	must(t, err)
	if bytes.Contains(data, []byte("Exif")) || !Sound(data) {
		t.Error("the portrait has metadata, or would not be shown")
	}
	picture, err := jpeg.Decode(bytes.NewReader(data))
	must(t, err)
	return picture
}

func dark(c color.Color) bool { return color.GrayModel.Convert(c).(color.Gray).Y < 128 }

func TestPhonePhotoIsShrunkAndStoodUp(t *testing.T) {
	if size := made(t, photo(t, 6000, 4000, 6)).Bounds().Size(); size != image.Pt(320, 480) {
		t.Errorf("it is %v", size)
	}
}

func TestEveryOrientationIsUndone(t *testing.T) {
	// The EXIF standard says in which corner the first row and column belong.
	for orientation, corner := range map[byte]image.Point{1: {1, 1}, 2: {3, 1}, 3: {3, 3}, 4: {1, 3}, 5: {1, 1}, 6: {3, 1}, 7: {3, 3}, 8: {1, 3}} {
		picture := made(t, photo(t, 80, 40, orientation))
		size := picture.Bounds().Size()
		if !dark(picture.At(size.X*corner.X/4, size.Y*corner.Y/4)) || (size.Y > size.X) != (orientation > 4) {
			t.Errorf("orientation %d comes out wrong, at %v", orientation, size)
		}
	}
}

func TestOtherFormatsAndShapesAreTaken(t *testing.T) {
	var strip, clear bytes.Buffer
	black := image.NewRGBA(image.Rect(0, 0, 1, 2000))
	draw.Draw(black, black.Rect, image.Black, image.Point{}, draw.Src)
	must(t, gif.Encode(&strip, black, nil))
	must(t, png.Encode(&clear, image.NewNRGBA64(image.Rect(0, 0, 9, 9))))
	webp, err := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	must(t, err)
	if size := made(t, strip.Bytes()).Bounds().Size(); size != image.Pt(1, 480) {
		t.Errorf("the strip is %v", size)
	}
	if dark(made(t, clear.Bytes()).At(4, 4)) || dark(made(t, webp).At(0, 0)) {
		t.Error("what was clear is not white")
	}
}

func TestRefusalsGiveTheCause(t *testing.T) {
	// Only a header, so that decoding it would give another error.
	vast := append(binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16([]byte("GIF89a"), 10001), 10000), 0, 0, 0)
	whole := photo(t, 80, 40, 1)
	for cause, file := range map[string][]byte{"100 megapixels": vast, "save it as JPEG": []byte("\x00\x00\x00\x18ftypheic"), "not a PNG": []byte("Dear diary"), "damaged": whole[:len(whole)-60]} {
		if _, err := Make(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func sample(t *testing.T, name string) []byte {
	file, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return file
}

func TestALossyWebPKeepsItsColours(t *testing.T) {
	picture := made(t, sample(t, "lossy.webp"))
	for x, want := range map[int][3]int{45: {200, 30, 30}, 435: {250, 250, 250}} {
		c := color.RGBAModel.Convert(picture.At(x, 225)).(color.RGBA)
		for i, got := range []uint8{c.R, c.G, c.B} {
			if off := int(got) - want[i]; max(off, -off) > 5 {
				t.Errorf("%v came out as %v", want, c)
			}
		}
	}
}

func TestAnAnimatedWebPGivesItsFirstFrame(t *testing.T) {
	file := sample(t, "animated.webp")
	if picture := made(t, file); !dark(picture.At(picture.Bounds().Dx()-9, 200)) {
		t.Error("it is not the first frame")
	}
	for length := range bytes.Index(file, []byte("ANMF")) + 40 {
		if _, err := Make(file[:length]); err == nil {
			t.Errorf("its first %d bytes were taken for a picture", length)
		}
	}
}

func TestPixelArtStaysCrisp(t *testing.T) {
	art := image.NewGray(image.Rect(0, 0, 32, 32))
	art.SetGray(1, 1, color.Gray{Y: 255})
	var file bytes.Buffer
	must(t, png.Encode(&file, art))
	picture := made(t, file.Bytes())
	brightness := func(x int) uint8 { return color.GrayModel.Convert(picture.At(x, 22)).(color.Gray).Y }
	if brightness(14) > 40 || brightness(15) < 215 {
		t.Errorf("the edge goes from %d to %d", brightness(14), brightness(15))
	}
}
