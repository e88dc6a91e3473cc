// Package printjob turns characters into a PDF file, for the window and the
// command line alike.
package printjob

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/export"
)

// Job is a document to print.
type Job struct {
	export.Options
	Characters []format.Document
	// Campaigns names the one that each character plays in, by the character's id.
	Campaigns map[string]string
	// Name stands for the characters in the name of the file, if it is given.
	Name string

	// mark tells a character who has a file alone from its namesakes.
	mark string
}

func (j Job) subjects() (all []export.Subject) {
	for _, doc := range j.Characters {
		subject := doc.Subject()
		subject.Campaign, subject.Mark = j.Campaigns[subject.ID], j.mark
		all = append(all, subject)
	}
	export.TellApart(all)
	return all
}

// Files has a job for each character of the phone layout, since each goes to another player. Any other is one file.
func (j Job) Files() (files []Job) {
	if j.Layout != export.Phone {
		return []Job{j}
	}
	for i, subject := range j.subjects() {
		one := j
		one.Characters, one.Name, one.mark = j.Characters[i:i+1], "", subject.Mark
		files = append(files, one)
	}
	return files
}

// Lay lays the job out. The layouts without characters use the first one's rules, if there is one.
func (j Job) Lay(ctx context.Context, progress export.Progress) (export.Pages, error) {
	subjects := j.subjects()
	j.Printed = time.Now()
	if j.Rules == nil && len(subjects) > 0 {
		j.Rules = subjects[0].Rules
	}
	return export.Lay(ctx, j.Options, subjects, progress)
}

// Write saves the job as a PDF, and gives any warnings. A failure or a
// cancellation leaves a file already there whole.
func (j Job) Write(ctx context.Context, path string, progress export.Progress) ([]string, error) {
	if err := CheckTarget(path); err != nil {
		return nil, err
	}
	// A character too large to carry is refused before the long work of laying it out.
	files, err := j.attachments()
	if err != nil {
		return nil, err
	}
	pages, err := j.Lay(ctx, half(progress, 0))
	if err != nil {
		return nil, err
	}
	pages.Attachments = files
	return WritePages(ctx, pages, path, half(progress, 0.5))
}

// WritePages saves pages as a PDF at a path that has passed CheckTarget, and gives their warnings.
func WritePages(ctx context.Context, pages export.Pages, path string, progress export.Progress) ([]string, error) {
	data, err := pages.PDF(ctx, time.Now(), progress)
	if err != nil {
		return nil, err
	}
	return pages.Warnings, disk.WriteFile(path, data)
}

func (j Job) attachments() (files []export.Attachment, _ error) {
	if j.Layout != export.Sheet && !j.HasFields() && !j.Packet.Sheets {
		return nil, nil
	}
	for _, doc := range j.Characters {
		if err := doc.Subject().CheckLength(j.Journal); err != nil {
			return nil, err
		}
		file, err := doc.Attachment(j.Journal)
		if err != nil {
			return nil, err
		}
		if j.HasFields() {
			file.Name = doc.FileName(format.FillableExtension)
		}
		files = append(files, file)
	}
	return files, nil
}

func half(progress export.Progress, from float64) export.Progress {
	if progress == nil {
		return nil
	}
	return func(share float64) { progress(from + share/2) }
}

// CheckTarget refuses to print over anything but a PDF, or under a name that the library would take for its own.
func CheckTarget(path string) error {
	refuse := func(cause string) error {
		return disk.FileError{Verb: "print to", Path: path, Cause: errors.New(cause)}
	}
	if strings.HasPrefix(strings.ToLower(filepath.Ext(path)), format.Extension) {
		return refuse("that is the name of a character file, a campaign or a bestiary")
	}
	// What cannot be read as a file, writing will refuse with its cause.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return disk.Failed("print to", path, err)
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	start, err := io.ReadAll(io.LimitReader(file, 16))
	if err == nil && !export.IsPDF(start) {
		return refuse("that would replace a file that is no PDF")
	}
	return disk.Failed("print to", path, err)
}
