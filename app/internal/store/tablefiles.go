package store

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/rules/tables"
)

// TableExtensions are those of the files that may hold random tables.
func TableExtensions() []string { return []string{".md", ".markdown", ".txt", ".csv", ".tsv"} }

// MayHoldTables reports a folder, or a file with one of the TableExtensions.
func MayHoldTables(path string) bool {
	return disk.IsFolder(path) || slices.Contains(TableExtensions(), strings.ToLower(filepath.Ext(path)))
}

// ReadTables reads the random tables in a file.
func ReadTables(path string) (tables.Reading, error) {
	reading, err := readUnlinked(path)
	reading.Link()
	return reading, err
}

func readUnlinked(path string) (reading tables.Reading, err error) {
	err = disk.ReadStart(path, func(r io.ReadSeeker) error {
		text, err := io.ReadAll(io.LimitReader(format.Text(r), tables.MaxText+1))
		reading = tables.ReadUnlinked(filepath.Base(path), string(text))
		return err
	})
	return reading, err
}

// GatherTables reads files and whole folders of notes, but for hidden ones. What is skipped is named by its file.
func GatherTables(paths ...string) (all tables.Reading) {
	const mostFiles = 20_000
	files := 0
	for _, root := range paths {
		// Each failure is listed as it is met.
		_ = filepath.WalkDir(disk.Resolve(root), func(path string, entry fs.DirEntry, err error) error {
			hidden := path != disk.Resolve(root) && strings.HasPrefix(filepath.Base(path), ".")
			switch {
			case err != nil:
				all.Skipped = append(all.Skipped, disk.Failed("open", path, err))
			case hidden && entry.IsDir():
				return filepath.SkipDir
			case hidden || entry.IsDir():
			case files >= mostFiles || len(all.Tables) > MaxTables:
				all.Skipped = append(all.Skipped, fmt.Errorf("%s and all after it: that is too much to import at once", entry.Name()))
				return filepath.SkipAll
			default:
				files++
				gatherFile(&all, path)
			}
			return nil
		})
	}
	all.Link()
	return all
}

func gatherFile(all *tables.Reading, path string) {
	name := filepath.Base(path)
	if !MayHoldTables(path) {
		all.Skipped = append(all.Skipped, fmt.Errorf("%s: it is not text, Markdown or CSV", name))
		return
	}
	reading, err := readUnlinked(path)
	if err != nil {
		all.Skipped = append(all.Skipped, err)
	}
	for _, why := range reading.Skipped {
		all.Skipped = append(all.Skipped, fmt.Errorf("%s: %w", name, why))
	}
	earlier := len(all.Tables)
	all.Add(reading)
	for i := earlier; i < len(all.Tables); i++ {
		all.Tables[i].Name = freeName(all.Tables[:i], all.Tables[i].Name, strings.TrimSuffix(name, filepath.Ext(name)))
	}
}

// freeName tells a table from an earlier one of its name by its file.
func freeName(earlier []tables.Table, name, file string) string {
	free := name
	for n := 1; slices.ContainsFunc(earlier, func(t tables.Table) bool { return strings.EqualFold(t.Name, free) }); n++ {
		free = fmt.Sprintf("%s (%s %d)", name, file, n)
		if n == 1 {
			free = fmt.Sprintf("%s (%s)", name, file)
		}
	}
	return free
}
