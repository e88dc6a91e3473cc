package printing

import (
	"os"
	"path/filepath"
	"testing"

	"unbowed/export"
)

func TestPrintingNobodyIsRefusedAndWritesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.pdf")
	_, err := Sheets(path, export.A4)
	if _, missing := os.Stat(path); err == nil || missing == nil {
		t.Errorf("got the error %v, and for the file %v", err, missing)
	}
}
