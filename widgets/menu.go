package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// disarmed copies items without the actions of the greyed ones, which Fyne lets Enter take.
func disarmed(items []*fyne.MenuItem) (copies []*fyne.MenuItem) {
	for _, original := range items {
		item := *original
		if item.Disabled {
			item.Action, item.ChildMenu = nil, nil
		}
		if item.ChildMenu != nil {
			item.ChildMenu = fyne.NewMenu("", disarmed(item.ChildMenu.Items)...)
		}
		copies = append(copies, &item)
	}
	return copies
}

// lightFirst readies Enter to take the ticked item, or else the first that is allowed.
func lightFirst(menu *widget.PopUpMenu, items []*fyne.MenuItem) {
	items = slices.DeleteFunc(slices.Clone(items), func(item *fyne.MenuItem) bool { return item.IsSeparator })
	first := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Checked })
	if first < 0 {
		first = slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return !item.Disabled })
	}
	for range first + 1 {
		menu.ActivateNext()
	}
}
