package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// Attachment is a file inside a PDF.
type Attachment struct {
	Name string
	Data []byte
}

// MaxAttachment is the most bytes that an attachment may unpack to.
const MaxAttachment = 32 << 20

// IsPDF looks at the start of a file.
func IsPDF(data []byte) bool { return bytes.HasPrefix(data, []byte("%PDF-")) }

// Contents are what can be read back from one of our PDFs.
type Contents struct {
	Attachments []Attachment
	// Forms has one for each character with fields, in the order of the pages.
	Forms []Form
}

var errDamaged = errors.New("it is a damaged or locked PDF")

// Read takes the files and the form fields out of a PDF. Only this file and form.go know pdfcpu.
func Read(ctx context.Context, pdf []byte) (found Contents, err error) {
	settings := model.NewStatelessConfiguration()
	settings.Limits.MaxDecodeBytes = MaxAttachment
	document, err := api.ReadContext(ctx, bytes.NewReader(pdf), settings)
	if err != nil {
		return found, errDamaged
	}
	if found.Forms, err = takeForms(document); err != nil {
		return found, err
	}
	// Validating is also what finds the attachments.
	if err := api.ValidateContext(ctx, document); err != nil {
		if len(found.Forms) > 0 {
			// The fields need nothing else, so a viewer's flaws elsewhere do not lose an evening's play.
			return found, nil
		}
		return found, errDamaged
	}
	found.Attachments, err = attachments(ctx, document)
	return found, err
}

func attachments(ctx context.Context, document *model.Context) ([]Attachment, error) {
	if document.Names["EmbeddedFiles"] == nil {
		return nil, nil
	}
	found, err := document.ExtractAttachments(ctx, nil)
	if err != nil {
		return nil, fmt.Errorf("an attachment is damaged, or over the limit of %d MB", MaxAttachment>>20)
	}
	var files []Attachment
	for _, file := range found {
		data, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		files = append(files, Attachment{file.FileName, data})
	}
	return files, nil
}
