package wizard

import (
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/export/arms"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/widgets"
)

func (w *draft) likeness() view.Likeness {
	if len(w.Choices.Portrait) > 0 {
		return view.Pictured(w.Choices.Portrait, w.Choices.Crop)
	}
	return view.Arms(w.id.String(), arms.EmblemOf(w.build.Sheet))
}

func (s *Screen) portraitPage() page {
	cropper := view.NewCropper(func(crop character.Crop) { s.typed("crop", func(d *creation.Draft) { d.Crop = crop }) })
	choose := widgets.NewButton("Choose a picture…", func() { s.ui.ChoosePicture(s.TakePortrait) })
	skip := widgets.NewButton("Skip", func() { s.pick(func(d *creation.Draft) { d.Skip(creation.Portrait) }) })
	shield := view.NewFace(s.ui, 160)
	return page{widgets.Column(widgets.Gap, widgets.Flow(widgets.SmallGap, choose, skip), cropper.View, widgets.Row(0, shield.Avatar)), func() string {
		pictured := len(s.Choices.Portrait) > 0
		widgets.Reveal(pictured, cropper.View)
		widgets.Reveal(!pictured, shield.Avatar)
		if pictured {
			cropper.Show(s.Choices.Portrait, s.Choices.Crop)
		} else {
			shield.Show(s.likeness())
		}
		return "Choose a PNG, JPEG, WebP or GIF. Without one, the character is given these arms, with the emblem of the class."
	}}
}

// TakePortrait makes a picture file the draft's portrait.
func (s *Screen) TakePortrait(path string) {
	view.Compute(s.ui, func() ([]byte, error) { return store.ReadPortrait(path) }, func(picture []byte, err error) {
		if err != nil {
			s.ui.Warn(err)
			return
		}
		s.choose(func(d *creation.Draft) {
			d.Clear(creation.Portrait)
			d.Portrait = picture
		})
	})
}
