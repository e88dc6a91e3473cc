package platform

import (
	"fmt"
	"slices"
	"testing"
)

func TestTheLastSaveFollowsEveryEnding(t *testing.T) {
	for name, one := range map[string]struct {
		// loop is given what Quit and Exit close.
		loop func(quit, exited chan struct{})
		want []string
	}{
		"a return":            {func(_, _ chan struct{}) {}, []string{"saved"}},
		"a panic in the loop": {func(_, _ chan struct{}) { panic("oh") }, []string{"oh", "saved", "crashed: true"}},
		"a panic beside it": {func(quit, _ chan struct{}) {
			Go(func() { panic("oh") })
			<-quit
		}, []string{"oh", "saved", "crashed: true"}},
		"a loop that never returns": {func(_, exited chan struct{}) {
			Expect()
			<-exited
		}, []string{"saved", "crashed: false"}},
	} {
		var events []string
		quit, exited := make(chan struct{}), make(chan struct{})
		ending := Ending{
			Quit: func() { close(quit) }, Save: func() { events = append(events, "saved") },
			Panicked: func(cause any) { events = append(events, fmt.Sprint(cause)) },
			Exit: func(crashed bool) {
				events = append(events, fmt.Sprint("crashed: ", crashed))
				close(exited)
			},
		}
		if ending.Run(func() { one.loop(quit, exited) }); !slices.Equal(events, one.want) {
			t.Errorf("%s gave %q, want %q", name, events, one.want)
		}
	}
}
