package export

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// repacker writes a PDF's objects out again, compressing its pages and adding its attachments and fields. gofpdf would
// make a megabyte of compressor for each, list ten attachments out of order, and aim bookmarks past their pages.
type repacker struct {
	out bytes.Buffer
	// offsets has the place of each object, from number 1.
	offsets    []int
	compressor *zlib.Writer
	packed     bytes.Buffer
}

var (
	listedOffset = regexp.MustCompile(`(\d{10}) 00000 n`)
	plainStream  = regexp.MustCompile(`^<</Length (\d+)>>\nstream\n`)
	noFiles      = regexp.MustCompile(`/Names \[\s*\]`)
)

// header names the first version of PDF that has an attachment's /UF, the latest of the keys that we write.
// Its second line tells programs that the file is not text.
const header = "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"

// repack takes gofpdf's uncompressed output, whose last two objects are its description and its catalogue.
// Draw adds to a page's content, which is compressed at once, so that only one page's is ever held.
func repack(pdf []byte, p Pages, draw func(content *operators, page int) error) ([]byte, error) {
	objects := objectsOf(pdf)
	catalogue := len(objects)
	if catalogue == 0 || !noFiles.Match(objects[catalogue-1]) {
		return nil, errors.New("it has no catalogue")
	}
	// Our objects are numbered after gofpdf's but written first, so that those can point to them.
	r := &repacker{offsets: make([]int, catalogue)}
	// The level is a valid one.
	r.compressor, _ = zlib.NewWriterLevel(&r.packed, zlib.BestSpeed)
	r.out.WriteString(header)
	tree := []byte("/Names [")
	for i, file := range p.Attachments {
		// The keys are of one length, since they must be in order.
		tree = fmt.Appendf(tree, "\n(file%06d) %d 0 R", i+1, r.attach(file))
	}
	objects[catalogue-1] = noFiles.ReplaceAllLiteral(objects[catalogue-1], append(tree, "\n]"...))
	r.addForm(p, objects)
	nameFonts(objects)
	var content operators
	for i, object := range objects {
		r.beginAs(i + 1)
		data, isStream := streamIn(object)
		if !isStream {
			r.out.Write(object)
			continue
		}
		content = append(content[:0], data...)
		// A page's content is the object after its own.
		if page := (i - pageObject(0)) / 2; page < len(p.pages) {
			if err := draw(&content, page); err != nil {
				return nil, err
			}
		}
		r.stream("", content)
	}
	r.finish(catalogue)
	return r.out.Bytes(), nil
}

// objectsOf gives the file's objects by number, each without its own first line.
func objectsOf(pdf []byte) (objects [][]byte) {
	table := bytes.LastIndex(pdf, []byte("\nxref\n")) + 1
	var offsets []int
	for _, match := range listedOffset.FindAllSubmatch(pdf[table:], -1) {
		// The pattern allows only digits.
		offset, _ := strconv.Atoi(string(match[1]))
		offsets = append(offsets, offset)
	}
	inOrder := append(slices.Sorted(slices.Values(offsets)), table)
	for _, offset := range offsets {
		place, _ := slices.BinarySearch(inOrder, offset)
		_, object, _ := bytes.Cut(pdf[offset:inOrder[place+1]], []byte("\n"))
		objects = append(objects, object)
	}
	return objects
}

// begin starts a new object, and gives its number.
func (r *repacker) begin() int {
	r.offsets = append(r.offsets, 0)
	r.beginAs(len(r.offsets))
	return len(r.offsets)
}

func (r *repacker) beginAs(number int) {
	r.offsets[number-1] = r.out.Len()
	fmt.Fprintf(&r.out, "%d 0 obj\n", number)
}

// streamIn gives the data of an object that is a stream and is not yet compressed.
func streamIn(object []byte) (data []byte, isStream bool) {
	head := plainStream.FindSubmatch(object[:min(len(object), 40)])
	if head == nil {
		return nil, false
	}
	// The pattern allows only digits.
	length, _ := strconv.Atoi(string(head[1]))
	return object[len(head[0]):][:length], true
}

// nameFonts lists each font in the pages' resources as F and the number of its face, where gofpdf has a long hash.
func nameFonts(objects [][]byte) {
	const resources, opening = 2, "/Font <<"
	listed := []byte(opening)
	for i, object := range objects {
		if rest, isFont := bytes.CutPrefix(object, []byte("<</Type /Font\n/Subtype /Type0\n/BaseFont /utf8face")); isFont {
			listed = fmt.Appendf(listed, "\n/F%c %d 0 R", rest[0], i+1)
		}
	}
	objects[resources-1] = bytes.Replace(objects[resources-1], []byte(opening), listed, 1)
}

func (r *repacker) stream(keys string, data []byte) {
	r.packed.Reset()
	r.compressor.Reset(&r.packed)
	// Writing to memory cannot fail.
	_, _ = r.compressor.Write(data)
	_ = r.compressor.Close()
	fmt.Fprintf(&r.out, "<<%s/Filter /FlateDecode /Length %d>>\nstream\n", keys, r.packed.Len())
	r.out.Write(r.packed.Bytes())
	r.out.WriteString("\nendstream\nendobj\n")
}

// attach gives the number of the object that names the file.
func (r *repacker) attach(file Attachment) int {
	contents := r.begin()
	r.stream(fmt.Sprintf("/Type /EmbeddedFile /Params <</Size %d>> ", len(file.Data)), file.Data)
	number := r.begin()
	fmt.Fprintf(&r.out, "<</Type /Filespec /F () /UF %s /EF <</F %d 0 R>>>>\nendobj\n", textString(file.Name), contents)
	return number
}

func (r *repacker) finish(catalogue int) {
	table, size := r.out.Len(), len(r.offsets)+1
	fmt.Fprintf(&r.out, "xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range r.offsets {
		fmt.Fprintf(&r.out, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(&r.out, "trailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R\n>>\nstartxref\n%d\n%%%%EOF\n", size, catalogue, catalogue-1, table)
}
