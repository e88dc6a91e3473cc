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

// Attachments reads the files inside a PDF. This is the only file that knows pdfcpu.
func Attachments(ctx context.Context, pdf []byte) ([]Attachment, error) {
	settings := model.NewStatelessConfiguration()
	settings.Limits.MaxDecodeBytes = MaxAttachment
	document, err := api.ReadAndValidate(ctx, bytes.NewReader(pdf), settings)
	if err != nil {
		return nil, errors.New("it is a damaged or locked PDF")
	}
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
