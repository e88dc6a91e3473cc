package action

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Cast spends a slot of that circle. A threshold caster's threshold rises by the same number instead.
type Cast struct {
	play
	Circle int
}

func (a Cast) check(t *turn) error {
	if err := cmp.Or(t.needMomentum(), t.needStanding()); err != nil {
		return err
	}
	switch m := t.c.Momentum; m.Caster {
	case character.Threshold:
		return checkAmount("the rise in threshold", a.Circle)
	case character.Mana:
		return refuse(DoesNotApply, "a mana caster has no slots, and spends spirit points instead")
	case character.NoCaster:
		return refuse(DoesNotApply, "this character casts no spells")
	default:
		if err := t.needCircle(a.Circle); err != nil || m.Slots[a.Circle-1].Now > 0 {
			return err
		}
		return refuse(CannotAfford, "no slot of circle %d is left", a.Circle)
	}
}

func (t *turn) needCircle(circle int) error {
	if slots := t.c.Momentum.Slots; circle < 1 || circle > len(slots) || slots[circle-1].Most == 0 {
		return refuse(DoesNotApply, "this character has no slots of circle %s", words.Number(circle))
	}
	return nil
}

func (a Cast) apply(t *turn) {
	if m := t.c.Momentum; m.Caster == character.Threshold {
		t.log(journal.PowerKind, journal.Plain, "Cast a spell", t.setStrain(m.Strain+a.Circle))
	} else {
		t.log(journal.PowerKind, journal.Plain, fmt.Sprintf("Cast a spell of circle %d", a.Circle), t.setSlots(a.Circle, -1))
	}
}

func (t *turn) setSlots(circle, by int) journal.Figure {
	slots := &t.c.Momentum.Slots[circle-1]
	return change(fmt.Sprintf("circle %d slots", circle), &slots.Now, slots.Now+by)
}

func (t *turn) setStrain(strain int) journal.Figure {
	m := &t.c.Momentum
	threshold := m.Threshold + m.Strain
	m.Strain = strain
	return change("threshold", &threshold, m.Threshold+strain)
}

func (t *turn) setResource(index, points int) journal.Figure {
	resource := &t.c.Momentum.Resources[index]
	return change(words.Shorten(resource.Name, 60), &resource.Now, points)
}

// findResource takes no name to mean the only resource.
func (t *turn) findResource(name string) (int, error) {
	var names []string
	for _, resource := range t.c.Momentum.Resources {
		names = append(names, words.Shorten(resource.Name, 40))
	}
	switch index := t.c.Momentum.ResourceIndex(name); {
	case index >= 0:
		return index, nil
	case len(names) == 0:
		return 0, refuse(DoesNotApply, "this character has no class resource yet")
	case name == "" && len(names) == 1:
		return 0, nil
	}
	return 0, refuse(BadValue, "name the resource: %s", words.List(names, "or"))
}

// SpendResource spends points of a class's own pool.
type SpendResource struct {
	play
	Name   string
	Amount int
}

func (a SpendResource) check(t *turn) error {
	index, err := t.findResource(a.Name)
	if err := cmp.Or(t.needMomentum(), err, checkAmount("the points spent", a.Amount)); err != nil {
		return err
	}
	if resource := t.c.Momentum.Resources[index]; a.Amount > resource.Now {
		return refuse(CannotAfford, "you cannot spend %d %s with %d left", a.Amount, words.Shorten(resource.Name, 40), resource.Now)
	}
	return nil
}

func (a SpendResource) apply(t *turn) {
	index, _ := t.findResource(a.Name)
	resource := t.c.Momentum.Resources[index]
	t.log(journal.PowerKind, journal.Plain, fmt.Sprintf("Spent %d %s", a.Amount, words.Shorten(resource.Name, 60)), t.setResource(index, resource.Now-a.Amount))
}

// SetCaster picks how the character pays for spells.
type SetCaster struct {
	edit
	Caster character.Caster
}

func (a SetCaster) check(t *turn) error {
	return cmp.Or(t.needMomentum(), checkOneOf("kind of caster", a.Caster, character.Casters()...))
}

func (a SetCaster) apply(t *turn) {
	t.c.Momentum.Caster = a.Caster
	t.logEdit("the kind of caster", remark("Now "+string(a.Caster)))
	t.addToLog(t.growSlots())
}

// SetSlots sets how many spell slots each circle has, from the first.
type SetSlots struct {
	edit
	Counts []int
	// ByLevel has them follow the level instead.
	ByLevel bool
}

func (a SetSlots) check(t *turn) error {
	return cmp.Or(t.needMomentum(), badValue(character.CheckSlots(a.Counts)))
}

func (a SetSlots) apply(t *turn) {
	counts := a.Counts
	if a.ByLevel {
		counts = character.SlotsAt(t.c.Level())
	}
	t.c.Momentum.SetSlots(counts)
	t.c.Momentum.SlotsGrow = a.ByLevel
	t.logEdit("spell slots", remark("Now "+cmp.Or(words.Numbers(counts), "none")+words.When(a.ByLevel, ", growing with the level")))
}

// SetThreshold sets the threshold that a rested caster has.
type SetThreshold struct {
	edit
	Rested int
}

func (a SetThreshold) check(t *turn) error {
	return cmp.Or(t.needMomentum(), checkCount("a threshold", a.Rested))
}

func (a SetThreshold) apply(t *turn) {
	t.logEdit("the threshold", change("when rested", &t.c.Momentum.Threshold, a.Rested))
}

// SetResource adds a class resource or changes its maximum. A maximum of 0 removes it.
type SetResource struct {
	edit
	Name string
	Most int
}

func (a SetResource) check(t *turn) error {
	if m := t.c.Momentum; m.ResourceIndex(a.Name) < 0 && len(m.Resources) >= character.MaxResources {
		return refuse(BadValue, "a character has at most %d class resources", character.MaxResources)
	} else if m.ResourceIndex(a.Name) < 0 && a.Most == 0 {
		return refuse(BadValue, "a new resource needs a maximum of at least 1")
	}
	return cmp.Or(t.needMomentum(), badValue(character.CheckName("resource's name", a.Name)), checkCount("a resource's maximum", a.Most))
}

func (a SetResource) apply(t *turn) {
	m := &t.c.Momentum
	index := m.ResourceIndex(a.Name)
	if index < 0 {
		index, m.Resources = len(m.Resources), append(m.Resources, character.Resource{Name: strings.TrimSpace(a.Name)})
	}
	resource := &m.Resources[index]
	t.logEdit(words.Shorten(resource.Name, 60), journal.Change("maximum", resource.Most, a.Most))
	resource.Store = resource.Resized(a.Most)
	if a.Most == 0 {
		m.Resources = nilIfEmpty(slices.Delete(m.Resources, index, index+1))
	}
}
