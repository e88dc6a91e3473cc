package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/words"
)

type importCommand struct {
	File     string `arg:"" help:"A sheet that Unbowed printed, or a character file."`
	Output   string `short:"o" placeholder:"FILE" help:"The file to write, or a folder for several. The library by default."`
	Update   bool   `xor:"clash" help:"Update a character that is already there, as one undo step."`
	KeepBoth bool   `xor:"clash" help:"Add a character that is already there as a second one."`
}

func (c importCommand) Run(e *env) error {
	library := e.Library
	if info, err := os.Stat(c.Output); err == nil && info.IsDir() {
		library.Folder = c.Output
	} else if c.Output != "" {
		return c.toFile(e)
	}
	arrivals, err := library.Examine(c.File)
	if err != nil {
		return err
	}
	// Refusing comes first, so that it leaves every file unchanged.
	for _, in := range arrivals {
		if err := c.check(in); err != nil {
			return err
		}
	}
	for _, in := range arrivals {
		if err := c.take(e, library, in); err != nil {
			return err
		}
	}
	return nil
}

func (c importCommand) toFile(e *env) error {
	docs, err := store.ReadCarried(c.File)
	if err != nil {
		return err
	}
	if len(docs) > 1 {
		return fmt.Errorf("the sheet carries %d characters, so give -o a folder that exists", len(docs))
	}
	_, err = e.Library.Create(c.Output, docs[0], false)
	if err == nil {
		return e.print(fmt.Sprintf("Imported %s to %s", nameOf(docs[0]), c.Output))
	}
	ours, unread := store.Read(c.Output)
	if !errors.Is(err, store.ErrExists) || unread != nil || ours.ID != docs[0].ID {
		return err
	}
	in := store.Incoming{Document: docs[0], Ours: c.Output, Differences: ours.Differences(docs[0])}
	if err := c.check(in); err != nil {
		return err
	}
	beside := e.Library
	beside.Folder = filepath.Dir(c.Output)
	return c.take(e, beside, in)
}

func nameOf(doc store.Document) string { return words.Shorten(doc.Record.State.Name, 60) }

func (c importCommand) check(in store.Incoming) error {
	if len(in.Differences) > 0 && !c.Update && !c.KeepBoth {
		return fmt.Errorf("%s is already there and differs (%s), so add --update or --keep-both", nameOf(in.Document), strings.Join(in.Differences, "; "))
	}
	return nil
}

func (c importCommand) take(e *env, library store.Library, in store.Incoming) error {
	switch {
	case in.Ours != "" && len(in.Differences) == 0 && !c.KeepBoth:
		return e.print(fmt.Sprintf("%s is already in %s", nameOf(in.Document), in.Ours))
	case in.Ours != "" && c.Update:
		if err := library.Update(in.Ours, func(ours *store.Document) error { return ours.UpdateFrom(in.Document) }); err != nil {
			return err
		}
		return e.print(slices.Concat([]string{"Updated " + in.Ours}, in.Differences)...)
	}
	doc, err := library.Admit(in)
	if err != nil {
		return err
	}
	return e.print(fmt.Sprintf("Imported %s to %s", nameOf(doc), doc.Origin.Path))
}
