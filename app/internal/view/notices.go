package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/rules/words"
	"unbowed/widgets"
)

// Notices are the messages that do not stop play.
type Notices struct {
	// Foot is their place at the foot of the window. They cover nothing, and move nothing above them.
	Foot *fyne.Container

	// toast is the message, and banner stands over it while a write fails. Both are in place.
	toast, banner, place *fyne.Container
	panel                *widgets.Panel
	text                 *widgets.Text
	offer                *widgets.Button
	unsaved              *widgets.Text
	// brief marks a message that the next step makes stale.
	brief bool
}

// Offer is a button on a message.
type Offer struct {
	Label string
	Take  func()
}

type notice struct {
	text  string
	ink   widgets.Ink
	offer Offer
	brief bool
}

func newNotices() *Notices {
	n := &Notices{
		panel: widgets.NewPanel(widgets.Deep), text: widgets.NewText("", widgets.Body).Lines(8),
		offer: widgets.NewButton("", nil), unsaved: widgets.NewText("", widgets.Body).Lines(3),
	}
	n.toast = widgets.Pad(widgets.SmallGap, widgets.SmallGap, n.panel.Holding(widgets.Row(widgets.SmallGap,
		widgets.Grow(n.text), n.offer, widgets.NewIconButton(theme.CancelIcon(), "", n.Dismiss))))
	alarm := widgets.NewPanel(widgets.Surface)
	alarm.Outline(widgets.HarmFill)
	n.banner = widgets.Pad(widgets.SmallGap, widgets.SmallGap, alarm.Holding(widgets.Row(widgets.Gap,
		widgets.NewLabel("Not saved", widgets.Strong.In(widgets.Harm)), widgets.Grow(n.unsaved))))
	widgets.Reveal(false, n.toast, n.banner)
	n.Foot = widgets.Column(0, n.banner, n.toast)
	n.place = n.Foot
	return n
}

// MoveTo puts the notices in an empty column, which is the Foot unless a screen has a better place.
func (n *Notices) MoveTo(place *fyne.Container) (was *fyne.Container) {
	n.place.Objects, place.Objects = place.Objects, n.place.Objects
	was, n.place = n.place, place
	return was
}

func (n *Notices) show(message notice) {
	n.brief = message.brief
	n.text.Set(message.text)
	n.panel.Outline(message.ink)
	n.offer.SetLabel(message.offer.Label)
	n.offer.OnTapped = func() {
		n.Dismiss()
		message.offer.Take()
	}
	widgets.Reveal(message.offer.Take != nil, n.offer)
	widgets.Reveal(true, n.toast)
}

// moveOn follows a step of the player's. No timer ends a message, since the controls above it would move under the pointer.
func (n *Notices) moveOn() {
	if n.brief {
		n.Dismiss()
	}
}

// Dismiss takes the message away.
func (n *Notices) Dismiss() {
	widgets.Reveal(false, n.toast)
}

func (n *Notices) showUnsaved(failure error) {
	if failure != nil {
		n.unsaved.Set(words.Sentence(failure) + " You can play on: Unbowed keeps trying.")
	}
	widgets.Reveal(failure != nil, n.banner)
}

// Tell shows news until the next step.
func (ui *UI) Tell(text string) { ui.TellWith(text, Offer{}) }

// TellWith shows news with something to do about it.
func (ui *UI) TellWith(text string, offer Offer) {
	ui.Notices.show(notice{text: text, ink: widgets.Line, offer: offer, brief: true})
}

// Insist shows news until it is dismissed.
func (ui *UI) Insist(text string) { ui.Notices.show(notice{text: text, ink: widgets.GoldFill}) }

// Warn shows a failure until it is dismissed.
func (ui *UI) Warn(err error) {
	if path := Damaged(err); path != "" && ui.Library.Holds(path) {
		ui.warnOfDamage(err, path)
		return
	}
	ui.Notices.show(notice{text: words.Sentence(err), ink: widgets.HarmFill})
}

// Refuse shows why something was not done. Nil is a step that succeeded.
func (ui *UI) Refuse(err error) { ui.RefuseWith(err, Offer{}) }

// RefuseWith is Refuse with something else to do.
func (ui *UI) RefuseWith(err error, offer Offer) {
	if err == nil {
		ui.Notices.moveOn()
		return
	}
	ui.Notices.show(notice{text: words.Sentence(err), ink: widgets.HarmFill, offer: offer, brief: true})
}
