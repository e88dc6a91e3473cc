package platform

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
)

// filter and pattern have the shapes that the portal's specification gives.
type filter struct {
	Name     string
	Patterns []pattern
}

type pattern struct {
	Kind uint32
	Glob string
}

// Choose asks the desktop's portal. The portal package that Fyne brings is not used:
// it reads a plus sign in a path as a space, and takes any signal on the bus for the answer.
func Choose(request Request) (string, error) {
	bus, err := connect()
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrNoChooser, err)
	}
	// The answer is in hand by then.
	defer func() { _ = bus.Close() }()
	// Listening comes first, since the answer may come before the call returns.
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	handle, err := askPortal(bus, request)
	asked := time.Now()
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrNoChooser, err)
	}
	for signal := range signals {
		if signal.Path == handle && signal.Name == requestInterface+".Response" {
			return chosenPath(signal, time.Since(asked))
		}
		if portalEnded(signal) {
			break
		}
	}
	return "", errors.New("the desktop's file dialog stopped without an answer")
}

// connect joins the desktop's bus, and never starts one.
func connect() (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, err
	}
	err = bus.Auth(nil)
	if err == nil {
		err = bus.Hello()
	}
	if err != nil {
		return nil, errors.Join(err, bus.Close())
	}
	return bus, nil
}

func askPortal(bus *dbus.Conn, request Request) (handle dbus.ObjectPath, err error) {
	err = errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface)),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName)))
	if err != nil {
		return "", err
	}
	method, parent := ".OpenFile", ""
	options := map[string]any{"accept_label": request.Confirm}
	if request.X11Window != 0 {
		parent = fmt.Sprintf("x11:%x", request.X11Window)
	}
	if request.Purpose == SaveFile {
		method, options["current_name"] = ".SaveFile", request.Name
	}
	if request.Purpose == PickFolder {
		options["directory"] = true
	} else {
		options["filters"] = []filter{filterFor(request.Extensions)}
	}
	err = bus.Object(portalName, portalPath).Call(chooserInterface+method, 0, parent, request.Title, options).Store(&handle)
	return handle, err
}

// filterFor adds capitals, which cameras use and the portal tells apart.
func filterFor(extensions []string) filter {
	f := filter{Name: strings.Join(extensions, " ")}
	for _, extension := range extensions {
		f.Patterns = append(f.Patterns, pattern{Glob: "*" + extension}, pattern{Glob: "*" + strings.ToUpper(extension)})
	}
	return f
}

func portalEnded(signal *dbus.Signal) bool {
	var name, oldOwner, newOwner string
	err := dbus.Store(signal.Body, &name, &oldOwner, &newOwner)
	return err == nil && name == portalName && newOwner == ""
}

// chosenPath goes by the wait too, since the portal gives one status for a back end that failed and for a dialog closed with Escape.
func chosenPath(answer *dbus.Signal, waited time.Duration) (string, error) {
	const chosen, endedOtherwise = 0, 2
	// The bus gives up on a back end that does not start after 25 seconds.
	const busPatience, aboutThen = 25 * time.Second, 500 * time.Millisecond
	var status uint32
	var results map[string]dbus.Variant
	err := dbus.Store(answer.Body, &status, &results)
	if status == endedOtherwise && (waited < time.Second || (waited-busPatience).Abs() < aboutThen) {
		return "", fmt.Errorf("%w: the portal showed no dialog", ErrNoChooser)
	}
	uris, _ := results["uris"].Value().([]string)
	if err != nil || status != chosen || len(uris) == 0 {
		return "", err
	}
	address, err := url.Parse(uris[0])
	if err != nil || address.Scheme != "file" {
		return "", fmt.Errorf("%s is not on a drive of this computer", uris[0])
	}
	return address.Path, nil
}
