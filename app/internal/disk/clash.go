package disk

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"

	"unbowed/app/internal/format"
	"unbowed/rules/words"
)

// When two versions of a story clash, the one under the file's name stays as it is, and the other becomes a copy.
// The copy's id and file name are made from that version alone, so every computer that meets the clash makes the same copy.

// Conflicted is the remark after the name of such a copy.
const Conflicted = "conflicted copy"

const copyInfix = ".conflicted-"

// Clash is a file, and the copy that holds the version which it lacks.
type Clash struct {
	Path, Copy string
	// Name is the copy's.
	Name string
}

func (c Clash) String() string {
	return fmt.Sprintf("%s was changed in two places at once. Both versions are kept: the other is “%s”.", filepath.Base(c.Path), words.Shorten(c.Name, 80))
}

func latest(revisions []string) string {
	if len(revisions) == 0 {
		return ""
	}
	return revisions[len(revisions)-1]
}

// copyID stops matching a copy once that is played on, since its latest revision changes.
func copyID(original uuid.UUID, revisions []string) uuid.UUID {
	return uuid.NewSHA1(original, []byte(latest(revisions)))
}

// CopiedFrom gives the name of the file that a conflicted copy was made from, or nothing for any other file.
func CopiedFrom(path string) string {
	name := filepath.Base(path)
	if at := strings.LastIndex(name, copyInfix); at > 0 {
		return name[:at] + filepath.Ext(name)
	}
	return ""
}

// SetAside keeps a version of the story at a path as a conflicted copy, unless the library or its bin has that copy already.
func (f Folders) SetAside(path string, version format.File) (Clash, error) {
	const idLength = 8
	revisions, folder, extension := version.Info().Origin.Revisions, f.Folder, format.Extension
	if format.IsCampaign(path) {
		folder, extension = f.Campaigns(), format.CampaignExtension
	}
	if len(revisions) == 0 {
		revisions = withOwnRevision(version.Info().Origin)
	}
	kept, id := version.Copy(Conflicted), copyID(version.Info().ID, revisions)
	kept.Info().ID = id
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + copyInfix + id.String()[:idLength] + extension
	clash := Clash{path, filepath.Join(folder, name), kept.Title()}
	if Exists(clash.Copy) || Exists(filepath.Join(f.Bin(), name)) {
		return clash, nil
	}
	data, err := encode(kept, revisions)
	if err := cmp.Or(Failed("write", clash.Copy, err), f.Make(folder)); err != nil {
		return clash, err
	}
	return clash, WriteFile(clash.Copy, data)
}

// withOwnRevision is for a version that no revision names, such as an edit by hand.
func withOwnRevision(origin format.Origin) []string {
	return append(slices.Clip(origin.Revisions), fmt.Sprintf("%.8s", origin.Sum))
}

// ServiceCopyOf gives the file of which a path is a sync service's own conflict copy, by the names
// that Syncthing, Dropbox and Nextcloud give them. It gives nothing if that file is gone.
func ServiceCopyOf(path string) string {
	name := filepath.Base(path)
	at := strings.Index(name, ".sync-conflict-")
	if remark := strings.Index(name, "conflicted copy "); at < 0 && remark > 0 {
		// A computer's name can hold brackets too, as in "Ann (2)'s".
		for at = strings.LastIndex(name[:remark], " ("); at > 0 && !Exists(cutAt(path, at)); {
			at = strings.LastIndex(name[:at], " (")
		}
	}
	if at <= 0 || !Exists(cutAt(path, at)) {
		return ""
	}
	return cutAt(path, at)
}

func cutAt(path string, at int) string {
	return filepath.Join(filepath.Dir(path), filepath.Base(path)[:at]+filepath.Ext(path))
}

// ListStories is List without a sync service's conflict copies, which Settle turns into ours.
func ListStories(folder, extension string) ([]string, error) {
	paths, err := List(folder, extension)
	return slices.DeleteFunc(paths, func(path string) bool { return ServiceCopyOf(path) != "" }), err
}
