package platform

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

const busConfig = `<busconfig><listen>unix:dir=%s</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ownBus starts a bus with nothing on it, in place of the desktop's.
func ownBus(t *testing.T) *dbus.Conn {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	config := filepath.Join(t.TempDir(), "bus.conf")
	// A socket's path must be short, which a test's own folder is not.
	succeed(t, os.WriteFile(config, fmt.Appendf(nil, busConfig, os.TempDir()), 0o600))
	daemon := exec.Command("dbus-daemon", "--config-file", config, "--print-address")
	out, err := daemon.StdoutPipe()
	succeed(t, err)
	succeed(t, daemon.Start())
	t.Cleanup(func() { _, _ = daemon.Process.Signal(os.Interrupt), daemon.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	succeed(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := connect()
	succeed(t, err)
	return bus
}

func serve(t *testing.T, bus *dbus.Conn, name string, path dbus.ObjectPath, face string, methods map[string]any) {
	succeed(t, bus.ExportMethodTable(methods, path, face))
	_, err := bus.RequestName(name, 0)
	succeed(t, err)
}

// portal answers each dialog at once, and tells what it was asked.
func portal(t *testing.T, status uint32, results map[string]any) <-chan string {
	const handle = portalPath + "/request/1"
	bus, asked := ownBus(t), make(chan string, 1)
	method := func(name string) any {
		return func(parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			asked <- fmt.Sprintln(name, parent, title, options)
			_ = bus.Emit(handle+"0", requestInterface+".Response", uint32(0), map[string]any{"uris": []string{"file:///another/dialog"}})
			_ = bus.Emit(handle, requestInterface+".Response", status, results)
			return handle, nil
		}
	}
	serve(t, bus, portalName, portalPath, chooserInterface, map[string]any{"OpenFile": method("open"), "SaveFile": method("save")})
	return asked
}

func TestThePortalNamesAFileToSave(t *testing.T) {
	asked := portal(t, 0, map[string]any{"uris": []string{"file:///home/%C5%81ucja/sword+1%20x.unbowed"}})
	path, err := Choose(Request{Purpose: SaveFile, Title: "Export", Name: "ann.unbowed", Extensions: []string{".unbowed"}, X11Window: 255})
	if err != nil || path != "/home/Łucja/sword+1 x.unbowed" {
		t.Fatalf("got %q, %v", path, err)
	}
	request := <-asked
	for _, want := range []string{"save x11:ff Export", `current_name:"ann.unbowed"`, "*.UNBOWED"} {
		if !strings.Contains(request, want) {
			t.Errorf("%s lacks %s", request, want)
		}
	}
}

func TestADialogThatIsClosedChoosesNothing(t *testing.T) {
	asked := portal(t, 1, map[string]any{})
	path, err := Choose(Request{Purpose: PickFolder})
	if path != "" || err != nil || !strings.Contains(<-asked, "directory:true") {
		t.Errorf("Cancel gave %q, %v", path, err)
	}
	escape := &dbus.Signal{Body: []any{uint32(2), map[string]dbus.Variant{}}}
	if path, err = chosenPath(escape, 3*time.Second); path != "" || err != nil {
		t.Errorf("Escape gave %q, %v", path, err)
	}
}

func TestAPortalWhoseBackEndFailsIsNoChooser(t *testing.T) {
	failed := &dbus.Signal{Body: []any{uint32(2), map[string]dbus.Variant{}}}
	for _, waited := range []time.Duration{20 * time.Millisecond, 25 * time.Second} {
		if _, err := chosenPath(failed, waited); !errors.Is(err, ErrNoChooser) {
			t.Errorf("after %v it gave %v", waited, err)
		}
	}
}

func TestADesktopWithoutAPortalHasNoChooser(t *testing.T) {
	ownBus(t)
	_, err := Choose(Request{Purpose: PickFolder})
	if !errors.Is(err, ErrNoChooser) {
		t.Errorf("got %v", err)
	}
}

func TestAPortalThatStopsEndsTheWait(t *testing.T) {
	bus := ownBus(t)
	serve(t, bus, portalName, portalPath, chooserInterface, map[string]any{
		"OpenFile": func(string, string, map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			_, _ = bus.ReleaseName(portalName)
			return portalPath, nil
		},
	})
	_, err := Choose(Request{Purpose: PickFolder})
	if err == nil || !strings.Contains(err.Error(), "stopped") {
		t.Errorf("got %v", err)
	}
}

func TestAnAlertIsANotification(t *testing.T) {
	const service = "org.freedesktop.Notifications"
	shown := make(chan string, 1)
	serve(t, ownBus(t), service, "/org/freedesktop/Notifications", service, map[string]any{
		"Notify": func(_ string, _ uint32, _, _, body string, _ []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
			shown <- body
			return 1, nil
		},
	})
	Alert("No XWayland.")
	if len(shown) == 0 || <-shown != "No XWayland." {
		t.Error("it was not shown")
	}
}
