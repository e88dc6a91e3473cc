package export

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// repacker writes a PDF's objects out again, compressing its pages and adding its attachments. gofpdf would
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

// repack takes gofpdf's uncompressed output, whose last two objects are its description and its catalogue.
func repack(pdf []byte, files []Attachment) ([]byte, error) {
	version, objects := objectsOf(pdf)
	catalogue := len(objects)
	if catalogue == 0 || !noFiles.Match(objects[catalogue-1]) {
		return nil, errors.New("it has no catalogue")
	}
	r := &repacker{}
	// The level is a valid one.
	r.compressor, _ = zlib.NewWriterLevel(&r.packed, zlib.BestSpeed)
	r.out.Write(version)
	objects[catalogue-1] = noFiles.ReplaceAllLiteral(objects[catalogue-1], nameTree(len(files), catalogue))
	for _, object := range objects {
		r.copy(object)
	}
	for _, file := range files {
		r.attach(file)
	}
	r.finish(catalogue)
	return r.out.Bytes(), nil
}

// objectsOf gives the file's first line, and its objects by number, each without its own first line.
func objectsOf(pdf []byte) (version []byte, objects [][]byte) {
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
	return pdf[:inOrder[0]], objects
}

// nameTree has keys of one length, since they must be in order. Each file will be two objects after the catalogue.
func nameTree(files, catalogue int) []byte {
	tree := []byte("/Names [")
	for i := 1; i <= files; i++ {
		tree = fmt.Appendf(tree, "\n(file%06d) %d 0 R", i, catalogue+2*i)
	}
	return append(tree, "\n]"...)
}

func (r *repacker) begin() {
	r.offsets = append(r.offsets, r.out.Len())
	fmt.Fprintf(&r.out, "%d 0 obj\n", len(r.offsets))
}

func (r *repacker) copy(object []byte) {
	head := plainStream.FindSubmatch(object[:min(len(object), 40)])
	if head == nil {
		r.begin()
		r.out.Write(object)
		return
	}
	length, _ := strconv.Atoi(string(head[1]))
	r.stream("", object[len(head[0]):][:length])
}

func (r *repacker) stream(keys string, data []byte) {
	r.packed.Reset()
	r.compressor.Reset(&r.packed)
	// Writing to memory cannot fail.
	_, _ = r.compressor.Write(data)
	_ = r.compressor.Close()
	r.begin()
	fmt.Fprintf(&r.out, "<<%s/Filter /FlateDecode /Length %d>>\nstream\n", keys, r.packed.Len())
	r.out.Write(r.packed.Bytes())
	r.out.WriteString("\nendstream\nendobj\n")
}

func (r *repacker) attach(file Attachment) {
	r.stream(fmt.Sprintf("/Type /EmbeddedFile /Params <</Size %d>> ", len(file.Data)), file.Data)
	contents := len(r.offsets)
	var name strings.Builder
	for _, unit := range utf16.Encode([]rune(file.Name)) {
		fmt.Fprintf(&name, "%04X", unit)
	}
	r.begin()
	fmt.Fprintf(&r.out, "<</Type /Filespec /F () /UF <FEFF%s> /EF <</F %d 0 R>>>>\nendobj\n", &name, contents)
}

func (r *repacker) finish(catalogue int) {
	table, size := r.out.Len(), len(r.offsets)+1
	fmt.Fprintf(&r.out, "xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range r.offsets {
		fmt.Fprintf(&r.out, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(&r.out, "trailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R\n>>\nstartxref\n%d\n%%%%EOF\n", size, catalogue, catalogue-1, table)
}
