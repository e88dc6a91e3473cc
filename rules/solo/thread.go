package solo

import (
	"cmp"
	"errors"

	"unbowed/rules/character"
	"unbowed/rules/internal/rows"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Thread is a goal or a question that the story has raised.
type Thread struct {
	Title  string `json:"title"`
	Closed bool   `json:"closed,omitempty"`
}

func (t Thread) validate() error { return character.CheckName("thread", t.Title) }

// OpenThreads gives the places of the threads that are not closed.
func (s State) OpenThreads() []int {
	return placesWhere(s.Threads, func(t Thread) bool { return !t.Closed })
}

// AddThread opens a thread.
type AddThread struct{ Title string }

func (m AddThread) check(s Game) error {
	return cmp.Or(checkRoom("threads", len(s.Threads), maxThreads), Thread{Title: m.Title}.validate())
}

func (m AddThread) apply(t *turn) {
	title := words.OneLine(m.Title)
	t.Threads = append(t.Threads, Thread{Title: title})
	t.log(journal.Plain, "New thread: "+title)
}

// RenameThread rewords the thread at a place in the list.
type RenameThread struct {
	Thread int
	Title  string
}

func (m RenameThread) check(s Game) error {
	return cmp.Or(checkPlace("thread", m.Thread, len(s.Threads)), Thread{Title: m.Title}.validate())
}

func (m RenameThread) apply(t *turn) {
	thread := &t.Threads[m.Thread]
	was := thread.Title
	thread.Title = words.OneLine(m.Title)
	t.log(journal.Plain, "Thread changed: "+thread.Title, "It was: "+was)
}

// ToggleThread closes an open thread, or opens a closed one again.
type ToggleThread struct{ Thread int }

func (m ToggleThread) check(s Game) error { return checkPlace("thread", m.Thread, len(s.Threads)) }

func (m ToggleThread) apply(t *turn) {
	thread := &t.Threads[m.Thread]
	if thread.Closed = !thread.Closed; thread.Closed {
		t.log(journal.Valor, "Thread closed: "+thread.Title)
	} else {
		t.log(journal.Plain, "Thread reopened: "+thread.Title)
	}
}

// RemoveThread takes a thread off the list.
type RemoveThread struct{ Thread int }

func (m RemoveThread) check(s Game) error { return checkPlace("thread", m.Thread, len(s.Threads)) }

func (m RemoveThread) apply(t *turn) {
	t.log(journal.Plain, "Thread removed: "+t.Threads[m.Thread].Title)
	t.Threads = rows.Drop(t.Threads, m.Thread)
}

// PickThread chooses an open thread at random.
type PickThread struct{}

func (PickThread) check(s Game) error {
	if len(s.OpenThreads()) == 0 {
		return errors.New("no thread is open")
	}
	return nil
}

func (PickThread) apply(t *turn) {
	thread := t.Threads[t.pick(t.OpenThreads())]
	t.log(journal.Omen, thread.Title, "Picked from the open threads", t.working())
}
