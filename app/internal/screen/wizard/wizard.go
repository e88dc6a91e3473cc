// Package wizard is the screen that makes a character, one step at a time.
package wizard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Screen is the wizard.
type Screen struct {
	*draft
	// Return, if set, shows the screen that the wizard was opened from.
	Return func()

	ui        *view.UI
	view      fyne.CanvasObject
	campaigns []store.CampaignEntry

	steps            widgets.StepList
	stepScroller     *widgets.Scroller
	whose            *widgets.Text
	set              *view.SetPicker
	title, intro     *widgets.Text
	pages            map[creation.Step]page
	holder           *fyne.Container
	scroller         *widgets.Scroller
	folded           *widgets.Repeat[foldedLine]
	summary          *summary
	undo, redo, over *widgets.Button
	back, rest, next *widgets.Button
	name             *widgets.Entry
	finishing        bool
	// homes are the choices that a step cannot do without. Those of other steps are hidden.
	homes []fyne.CanvasObject
}

// page is one step's content. It is built when first opened.
type page struct {
	view fyne.CanvasObject
	// show fills it from the draft, and gives the words under its title.
	show func() (intro string)
}

func (s *Screen) buildPage(step creation.Step) page {
	return map[creation.Step]func() page{
		creation.Identity: s.identityPage, creation.Attributes: s.attributesPage, creation.Class: s.classPage,
		creation.HitPoints: s.hitPointsPage, creation.Empathy: s.empathyPage,
		creation.Hand: s.handPage, creation.Orientation: s.orientationPage, creation.Fortune: s.fortunePage,
		creation.Valor: s.valorPage, creation.Kit: s.kitPage, creation.Talents: s.talentsPage,
		creation.Innate: s.innatePage, creation.Portrait: s.portraitPage, creation.Review: s.reviewPage,
	}[step]()
}

// New reads any unfinished draft. The widgets wait until the wizard is first shown.
func New(ui *view.UI) *Screen {
	s := &Screen{ui: ui, pages: make(map[creation.Step]page)}
	s.draft = loadDraft(ui, ui.Session.DefaultRules(), s.show)
	return s
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject {
	if s.view == nil {
		s.buildView()
	}
	return s.view
}

// Homes are where the focus lands: on the way forward, or else on what blocks it.
func (s *Screen) Homes() []fyne.CanvasObject {
	if s.At == creation.Identity && s.Choices.Name == "" {
		return []fyne.CanvasObject{s.holder}
	}
	return slices.Concat([]fyne.CanvasObject{s.next}, s.homes, []fyne.CanvasObject{s.holder})
}

func (s *Screen) buildView() {
	const margin, roomForSummary = 24, 1060
	s.title, s.intro = widgets.NewText("", widgets.PageTitle), widgets.NewText("", widgets.Body)
	s.steps = widgets.NewStepList(func(i int) { s.open(s.paged()[i]) })
	s.stepScroller = widgets.NewScroller(widgets.SmallGap, s.steps.View())
	s.whose = widgets.NewText("", widgets.Small).Lines(1)
	s.set = s.ui.NewSetPicker(s.chooseSet)
	s.holder, s.summary = widgets.Column(0), newSummary(s.ui)
	s.scroller = widgets.NewScroller(margin, widgets.Column(widgets.Gap, widgets.Column(4, s.title, s.intro), s.holder))
	s.undo = widgets.NewButton("Undo", s.Undo).With(theme.ContentUndoIcon())
	s.redo = widgets.NewButton("Redo", s.Redo).With(theme.ContentRedoIcon())
	s.over = widgets.NewButton("Start over", s.startOver)
	s.back = widgets.NewButton("Back", s.goBack)
	s.folded = widgets.NewRepeat(widgets.Column(2), newFoldedLine)
	s.rest = widgets.NewButton("Roll the rest for me", s.rollRest).With(widgets.DieIcon)
	s.next = widgets.NewButton("", s.advance).As(widgets.Main)
	side := widgets.Wide(270, s.summary.view)
	s.view = widgets.Reflow(func(size fyne.Size) { widgets.Reveal(size.Width >= roomForSummary, side) },
		widgets.Pad(widgets.Gap+4, widgets.Gap, widgets.Narrow(1500, widgets.Column(8,
			widgets.Row(widgets.SmallGap, widgets.NewLabel("New character", widgets.Title), s.set.Button, widgets.Grow(s.whose), s.undo, s.redo, s.over),
			widgets.Grow(widgets.Columns(widgets.Gap,
				widgets.Wide(190, widgets.BareCard(widgets.Grow(s.stepScroller.View))),
				widgets.Grow(widgets.BareCard(widgets.Grow(s.scroller.View), widgets.Pad(margin, 0, s.folded.View),
					widgets.Pad(margin, 2, widgets.Row(widgets.SmallGap, s.back, widgets.Grow(), s.rest, s.next)))),
				side))))))
}

// Enter shows the step that the player left.
func (s *Screen) Enter() {
	s.chooseRules()
	s.readCampaigns()
	s.show()
	if s.blank() {
		s.ui.Focus(s.name)
	}
}

func (s *Screen) show() {
	if s.view == nil {
		return
	}
	current, built := s.pages[s.At]
	if !built {
		current = s.buildPage(s.At)
		s.pages[s.At] = current
	}
	if !built || !current.view.Visible() {
		widgets.Front(s.holder, current.view)
		s.ui.Refuse(nil)
		s.scroller.ToTop()
		s.ui.Soon(s.scrollToStep)
	}
	s.title.Set(s.build.Title(s.At))
	s.intro.Set(current.show())
	s.summary.show(s.draft)
	s.showFolded()
	s.showSteps()
	s.showButtons()
}

// scrollToStep keeps the open step in sight, in a window too low for them all.
func (s *Screen) scrollToStep() {
	lines := s.steps.View().(*fyne.Container).Objects
	s.stepScroller.Show(lines[slices.Index(s.paged(), s.At)])
}

func (s *Screen) showSteps() {
	var steps []widgets.Step
	for _, step := range s.paged() {
		steps = append(steps, widgets.Step{
			Title: s.build.Title(step), Done: s.done(step) && step != creation.Review, Current: step == s.At, Blocked: s.obstacle(step),
		})
	}
	s.steps.Show(steps)
}

func (s *Screen) showButtons() {
	s.undo.Block(words.When(len(s.earlier) == 0, "There is nothing to undo."))
	s.redo.Block(words.When(len(s.undone) == 0, "There is nothing to redo."))
	s.over.Block(words.When(s.blank(), "Nothing has been chosen yet."))
	widgets.Reveal(s.At != creation.Identity || s.Return != nil, s.back)
	widgets.Reveal(s.At != creation.Review, s.rest)
	s.rest.Block(view.Problem(s.holdUp()))
	if s.At == creation.Review {
		s.next.SetLabel("Begin play")
		s.next.Block(s.obstacle(creation.Review))
		return
	}
	next := s.beside(1)
	title := s.build.Title(next)
	if next != creation.Valor {
		title = strings.ToLower(title)
	}
	s.next.SetLabel("Next: " + title)
	s.next.Block(s.obstacle(next))
}

func (s *Screen) goBack() {
	if s.At == creation.Identity {
		s.Return()
		return
	}
	s.open(s.beside(-1))
}

func (s *Screen) advance() {
	if s.At == creation.Review {
		s.finish()
		return
	}
	s.ui.Window.Canvas().Unfocus()
	if next := s.beside(1); s.obstacle(next) == "" {
		s.open(next)
	}
}

// pick makes a choice that settles its step, so the focus moves on.
func (s *Screen) pick(change func(*creation.Draft)) {
	s.ui.Window.Canvas().Unfocus()
	s.choose(change)
}
