// Package app is the program: its window, and the commands that run without one.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/pelletier/go-toml/v2"

	"unbowed/app/internal/cli"
	"unbowed/app/internal/handover"
	_ "unbowed/app/internal/locale" // It acts before Fyne starts.
	"unbowed/app/internal/platform"
	"unbowed/app/internal/screen/printing"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/assets"
	"unbowed/export"
	"unbowed/rules/dice"
	"unbowed/rules/words"
)

// handoverWait is how long an open window has to take a file, before another opens for it.
const handoverWait = 10 * time.Second

// Main runs the program on its arguments and gives the exit code. Manifest is
// the text of FyneApp.toml; start makes the Fyne app, if a window is wanted.
func Main(args []string, manifest []byte, start func(fyne.AppMetadata) fyne.App) (exitCode int) {
	attachConsole()
	var described struct {
		Details struct{ ID, Name, Version string }
	}
	if err := toml.Unmarshal(manifest, &described); err != nil {
		panic("FyneApp.toml is broken: " + err.Error())
	}
	// Whatever the window can show, the sheet prints.
	export.UseEmojiFont(theme.DefaultEmojiFont().Content())
	details, library := described.Details, store.Locate()
	defer catchPanic(library, os.Stderr, &exitCode)
	return cli.Run(cli.Host{
		Version: details.Version, Out: os.Stdout, Err: os.Stderr, Library: library,
		OpenWindow: func(files []string, random dice.Source) error {
			if err := checkDisplay(); err != nil {
				return err
			}
			files, err := platform.Absolute(files)
			if err != nil {
				return err
			}
			// The settings stay put when the player moves the library.
			inbox := handover.At(library.Locks, library.Config)
			defer inbox.Close()
			waiting, cancel := context.WithTimeout(context.Background(), handoverWait)
			defer cancel()
			if inbox.Send(waiting, files) {
				return nil
			}
			logTrouble(library, details.Version)
			defer alertOnPanic(library)
			platform.Go(indexSystemFonts)
			return runWindow(start(fyne.AppMetadata{
				ID: details.ID, Name: details.Name, Version: details.Version,
				Icon: fyne.NewStaticResource("icon.png", assets.Icon), Migrations: map[string]bool{"fyneDo": true},
			}), library, random, files, inbox)
		},
	}, args)
}

// checkDisplay comes first because Fyne panics without one.
func checkDisplay() error {
	err := platform.CheckDisplay(runtime.GOOS, os.Getenv)
	if errors.Is(err, platform.ErrNoXWayland) {
		platform.Alert(words.Sentence(err))
	}
	return err
}

func runWindow(program fyne.App, library store.Library, random dice.Source, files []string, inbox *handover.Inbox) error {
	library.Paper = printing.UsualPaper()
	window := program.NewWindow(program.Metadata().Name)
	s := newShell(program, view.Host{
		Window: window, Library: library, Random: random, Jobs: &session.Background{},
		Launch:   func(path string) error { return platform.Launch(path, program.OpenURL) },
		Choose:   platform.Choose,
		Screen:   platform.MainScreen(),
		Watching: true,
	})
	running, stop := context.WithCancel(context.Background())
	program.Lifecycle().SetOnStarted(func() {
		spareMemory()
		s.start(files)
		platform.Go(func() { s.listen(running, inbox) })
	})
	program.Lifecycle().SetOnEnteredForeground(func() { s.ui.Session.Rescan() })
	program.Lifecycle().SetOnExitedForeground(func() { keepMenuShut(window.Canvas()) })
	window.SetMaster()
	window.Resize(s.windowSize())
	if s.ui.Screen != (platform.Screen{}) {
		// Left to itself, Windows places a window with no thought for its size.
		window.CenterOnScreen()
	}
	var unsaved error
	var crash atomic.Value
	ending := platform.Ending{
		Quit: func() { fyne.Do(program.Driver().Quit) },
		Save: func() {
			stop()
			unsaved = s.close()
			if unsaved != nil {
				// The program may end before anyone else can say so.
				log.Print(unsaved)
			}
		},
		Panicked: func(cause any) { crash.Store(logPanic(library, cause)) },
		Exit: func(crashed bool) {
			switch {
			case crashed:
				giveUp(fmt.Sprint(crash.Load(), " ", cmp.Or(view.Problem(unsaved), "Your changes are saved.")), crashCode)
			case unsaved != nil:
				giveUp(words.Sentence(unsaved), 1)
			}
			os.Exit(0)
		},
	}
	ending.Run(window.ShowAndRun)
	return unsaved
}
