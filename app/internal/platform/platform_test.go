package platform

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPlaceholderIsAFileAndAPipeIsNot(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o666: true, fs.ModeIrregular | 0o666: true,
		fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice: false, fs.ModeSocket: false,
	} {
		if IsFile(mode) != want {
			t.Errorf("IsFile(%v) is %v", mode, !want)
		}
	}
}

func TestOnlyAStubHasAnotherRealName(t *testing.T) {
	for name, want := range map[string]string{Stub("ann.unbowed"): "ann.unbowed", "ann.icloud": "ann.icloud", ".ann": ".ann", ".icloud": ".icloud"} {
		if got := RealName(name); got != want {
			t.Errorf("%s stands for %s", name, got)
		}
	}
}

func TestAPathOutlivesAChangeOfWorkingFolder(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	paths, err := Absolute([]string{"ann.unbowed"})
	if err != nil || paths[0] != filepath.Join(folder, "ann.unbowed") {
		t.Errorf("got %q, %v", paths, err)
	}
}

func TestAMissingDisplayIsNamedByItsCause(t *testing.T) {
	for _, c := range []struct {
		system, x11, wayland string
		want                 error
	}{
		{"linux", "", "", ErrNoDisplay}, {"linux", "", "wayland-0", ErrNoXWayland}, {"linux", ":0", "wayland-0", nil},
		{"windows", "", "", nil}, {"darwin", "", "", nil},
	} {
		environment := map[string]string{"DISPLAY": c.x11, "WAYLAND_DISPLAY": c.wayland}
		err := CheckDisplay(c.system, func(name string) string { return environment[name] })
		if !errors.Is(err, c.want) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}

func TestAWindowFitsALaptopAtAnyScale(t *testing.T) {
	for screen, want := range map[Screen][2]int{
		{}: {1280, 720}, {1920, 1032, 96}: {1280, 720}, {1920, 1008, 144}: {1264, 624}, {1366, 720, 96}: {1280, 672},
		// Drawn at 130% and 180%, in frames of 20 × 60 and 28 × 84 pixels.
		{1366, 708, 120}: {1035, 498}, {1920, 996, 168}: {1051, 506},
	} {
		width, height := screen.Fit(1280, 720, 1)
		if [2]int{width, height} != want {
			t.Errorf("on %+v it is %d × %d", screen, width, height)
		}
	}
}

func TestOnlyLinuxIsToldOfADebianPackage(t *testing.T) {
	for system, want := range map[string]bool{"linux": true, "windows": false, "darwin": false} {
		if advice := NoOpenGL(system).Error(); strings.Contains(advice, "Debian") != want {
			t.Errorf("%s is told: %s", system, advice)
		}
	}
}
