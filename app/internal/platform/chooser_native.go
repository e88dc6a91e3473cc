//go:build windows || (darwin && cgo)

package platform

import (
	"errors"
	"strings"

	"github.com/sqweek/dialog"
)

// Choose shows the system's own dialog.
func Choose(request Request) (string, error) {
	defer useShell()()
	path, err := show(request)
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

func show(request Request) (string, error) {
	if request.Purpose == PickFolder {
		return dialog.Directory().Title(request.Title).Browse()
	}
	var bare []string
	for _, extension := range request.Extensions {
		bare = append(bare, strings.TrimPrefix(extension, "."))
	}
	file := dialog.File().Title(request.Title).Filter(strings.Join(request.Extensions, " "), bare...)
	if request.Purpose == SaveFile {
		return file.SetStartFile(request.Name).Save()
	}
	return file.Load()
}
