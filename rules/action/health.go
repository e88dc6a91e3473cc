package action

import (
	"cmp"
	"fmt"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/roll"
)

// setHealth ends any death saves when Health returns, and offers the Valor for it.
func (t *turn) setHealth(points int) journal.Figure {
	m := &t.c.Momentum
	if points == m.Health.Now {
		return journal.Figure{}
	}
	t.offerRecovery(m.Health.Now, points)
	if points > 0 {
		m.DeathSaves = character.DeathSaves{}
	}
	t.settleDeathSave()
	return change("Health", &m.Health.Now, points)
}

// offerRecovery follows the pool that disables at 0. Falling again ends the offer.
func (t *turn) offerRecovery(before, after int) {
	t.c.Momentum.Recovered = after > 0 && (t.c.Momentum.Recovered || before <= 0)
}

// settleDeathSave lets the last death save stand, once something else has built on it.
func (t *turn) settleDeathSave() {
	if t.c.LastRoll.Task.Test.Kind == roll.DeathSaveTest {
		t.c.LastRoll = character.LastRoll{}
	}
}

// woundHealth takes damage from Vitality and then Health. Drained is how much of it is Death Magic.
func (t *turn) woundHealth(title string, working journal.Figure, amount, drained int) {
	dying, absorbed, maximum := t.c.Dying(), min(amount, t.c.HitPoints), t.sheet().Body.Max.Total()
	t.c.DeathMagic += min(drained, absorbed)
	t.settleDeathSave()
	t.log(journal.PointsKind, journal.Plain, title, working, t.setBody(t.c.HitPoints-absorbed),
		t.setHealth(max(0, t.c.Momentum.Health.Now-(amount-absorbed))),
		change("maximum", &maximum, t.sheet().Body.Max.Total()), t.breakPeace())
	if dying {
		t.markBeat(journal.DeathSave, "Wounded again")
		t.countDeathSave(false)
	} else if t.c.Dying() {
		t.markBeat(journal.Fall, "")
		t.log(journal.PointsKind, journal.Harm, "Disabled", remark("At 0 Health, making death saves"))
	}
}

// restore heals Health first and then the body, and gives how much it took.
func (t *turn) restore(amount int) (restored int, changes []journal.Figure) {
	if health := t.c.Momentum.Health; t.c.HasHealth() {
		restored = min(amount, health.Missing())
		changes = append(changes, t.setHealth(health.Now+restored))
	}
	body := min(amount-restored, t.sheet().Body.Missing())
	return restored + body, append(changes, t.setBody(t.c.HitPoints+body))
}

func (t *turn) needDying() error {
	if !t.c.Dying() {
		return refuse(DoesNotApply, "that is only for a Momentum character who is making death saves, at 0 Health")
	}
	return nil
}

// DeathSave rolls one.
type DeathSave struct{ play }

func (DeathSave) check(t *turn) error { return t.needDying() }

func (DeathSave) apply(t *turn) { t.begin(t.sheet().DeathSave(), nil) }

func (t *turn) countDeathSave(passed bool) {
	saves := &t.c.Momentum.DeathSaves
	if passed {
		saves.Successes++
	} else {
		saves.Failures++
	}
	t.addToLog(remark(fmt.Sprintf("Successes %d, failures %d", saves.Successes, saves.Failures)))
	if saves.Failures >= character.DeathSavesToSettle {
		t.die()
	} else if saves.Successes >= character.DeathSavesToSettle {
		roll := t.c.LastRoll
		t.log(journal.PointsKind, journal.Valor, "Stable", t.setHealth(1))
		t.markBeat(journal.Stable, "")
		t.c.LastRoll = roll
	}
}

// SetHealth corrects current Health.
type SetHealth struct {
	edit
	Points int
}

func (a SetHealth) check(t *turn) error {
	if t.c.Dead {
		return t.refuseDead()
	}
	if t.c.Pending().Test.Kind == roll.DeathSaveTest {
		return t.refuseQuestion()
	}
	return cmp.Or(t.needHealth(), badValue(character.CheckRange("Health", a.Points, 0, t.c.Momentum.Health.Most)))
}

func (a SetHealth) apply(t *turn) { t.logEdit("Health", t.setHealth(a.Points)) }

// SetMaxHealth sets the most Health. A rise is added to the current value too, unless that is 0.
type SetMaxHealth struct {
	edit
	Points int
}

func (a SetMaxHealth) check(t *turn) error {
	return cmp.Or(t.needHealth(), checkAmount("maximum Health", a.Points))
}

func (a SetMaxHealth) apply(t *turn) {
	health, current := &t.c.Momentum.Health, journal.Figure{}
	if health.Now > 0 {
		current = t.setHealth(min(a.Points, health.Now+max(0, a.Points-health.Most)))
	}
	t.logEdit("maximum Health", change("maximum", &health.Most, a.Points))
	t.addToLog(current)
}

func (t *turn) needHealth() error {
	if t.c.HasMomentum() && t.c.IsConstruct() {
		return refuse(DoesNotApply, "a Construct has structural points in place of Health")
	}
	return t.needMomentum()
}
