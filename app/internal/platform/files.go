package platform

import (
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"
)

const stubExtension = ".icloud"

// IsFile also accepts a OneDrive placeholder, which Go calls irregular and Windows fetches when it is read.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Stub is where macOS leaves a mark in place of a file that it keeps only in iCloud.
func Stub(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+stubExtension)
}

// RealName is the name of the file that a stub stands for. Any other name is its own.
func RealName(name string) string {
	hidden, marked := strings.CutSuffix(name, stubExtension)
	if marked && strings.HasPrefix(hidden, ".") {
		return hidden[1:]
	}
	return name
}

// Absolute must come before the window starts, since on macOS that changes the working folder.
func Absolute(paths []string) ([]string, error) {
	absolute := make([]string, len(paths))
	for i, path := range paths {
		var err error
		absolute[i], err = filepath.Abs(path)
		if err != nil {
			return nil, err
		}
	}
	return absolute, nil
}

// OpenURL is Fyne's way to start a viewer.
type OpenURL func(*url.URL) error
