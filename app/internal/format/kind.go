// Package format turns every kind of file into a value and back. It touches no disk.
package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"

	"unbowed/app/internal/migrate"
)

// The endings of files' names.
const (
	Extension         = ".unbowed"
	CampaignExtension = ".unbowed-campaign"
	BestiaryExtension = ".unbowed-bestiary"
	// FillableExtension marks a character inside a PDF that went out with form fields.
	FillableExtension = ".fillable" + Extension
)

// Kind is a kind of file. The zero one is plain JSON, which states no format or version.
type Kind struct {
	// Noun is what one file holds, for a kind that states its format.
	Noun string
	// Headed kinds begin with a header that states the format, so that a list need read no further.
	Headed   bool
	Upgrades migrate.Upgrades
}

// The kinds that have an older format.
var (
	Characters = Kind{"character", true, migrate.Character}
	Campaigns  = Kind{"campaign", true, migrate.Campaign}
	Bestiaries = Kind{"bestiary", false, migrate.Bestiary}
	Drafts     = Kind{Upgrades: migrate.Draft}
)

// Label is what a file says of its own format.
type Label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

func (l *Label) label() *Label { return l }

// Label is that of a file written today.
func (k Kind) Label() Label { return Label{"unbowed-" + k.Noun, k.Upgrades.Version()} }

// ErrNewer refuses a file that only a later release can read.
var ErrNewer = errors.New("it is from a newer version of Unbowed")

func (k Kind) check(stated Label) error {
	switch today := k.Label(); {
	case k.Noun != "" && stated.Format != today.Format, k.Headed && stated.Version < 1:
		return errors.New("it is not an Unbowed " + k.Noun)
	case stated.Version > today.Version:
		return fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, stated.Version, today.Version)
	}
	return nil
}

// ReadHeader reads no further than the header, into a struct that embeds a Label.
func (k Kind) ReadHeader(r io.ReadSeeker, into interface{ label() *Label }) error {
	mistake := ReadSection(r, "header", into)
	if mistake == nil {
		return k.check(*into.label())
	}
	// The version comes first, since a newer header may have another shape.
	var stated Label
	_, err := r.Seek(0, io.SeekStart)
	if err == nil {
		err = ReadSection(r, "header", &stated)
	}
	if _, mistyped := errors.AsType[fieldError](err); err != nil && !mistyped {
		return err
	}
	return cmp.Or(k.check(stated), mistake)
}

// Decode reads a file of any version that there has been, however an editor saved it.
func (k Kind) Decode(data []byte, into any) error {
	_, _, err := k.decode(data, into)
	return err
}

// decode also gives the JSON in today's shape, and whether it has keys that were not read.
func (k Kind) decode(data []byte, into any) (current []byte, hasForeign bool, _ error) {
	text, err := asUTF8(data)
	if err != nil {
		return nil, false, err
	}
	current, err = k.upgrade(text)
	if err != nil {
		return nil, false, err
	}
	err = json.Unmarshal(current, into, reading, json.RejectUnknownMembers(true))
	if !errors.Is(err, json.ErrUnknownName) {
		return current, false, explain(err, text)
	}
	// Only under an unknown key can a file nest deeper than our types do.
	if err := checkLimits(text); err != nil {
		return nil, false, err
	}
	return current, true, explain(json.Unmarshal(current, into, reading), text)
}

func (k Kind) upgrade(text []byte) (_ []byte, err error) {
	var stated Label
	if k.Headed {
		err = k.ReadHeader(bytes.NewReader(text), &stated)
	} else {
		err = cmp.Or(explain(json.Unmarshal(text, &stated, reading), text), k.check(stated))
	}
	version := max(stated.Version, 1)
	if err == nil && (version < k.Upgrades.Version() || mayPassLimits(text)) {
		err = checkLimits(text)
	}
	if err != nil {
		return nil, err
	}
	return k.Upgrades.Apply(text, version)
}
