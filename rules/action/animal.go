package action

import (
	"cmp"
	"fmt"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// AddAnimal takes on an animal or a hireling. A second of one name is numbered.
type AddAnimal struct {
	aside
	Animal bestiary.Animal
	// Price is nothing for one that is not bought. Owe is as in Pay.
	Price kit.Coins
	Owe   bool
}

func (a AddAnimal) check(t *turn) error {
	return cmp.Or(badValue(cmp.Or(t.named(a.Animal).Validate(), a.Price.Validate())),
		checkRoom(character.AnimalRow, len(t.c.Animals)+1), t.canPayCoins(a.Price, a.Owe))
}

func (a AddAnimal) apply(t *turn) {
	animal := t.named(a.Animal)
	t.c.Animals = kit.Put(t.c.Animals, animal)
	title := "Took on " + animal.ShortName()
	if a.Price != (kit.Coins{}) {
		title += " for " + a.Price.Describe()
	}
	t.log(journal.GearKind, journal.Plain, title, t.payCoins(a.Price)...)
}

// named gives a new animal a name and an id that none of the others has.
func (t *turn) named(animal bestiary.Animal) bestiary.Animal {
	name := strings.TrimSpace(animal.Name)
	animal.ID, animal.Name = kit.FreeID(t.c.Animals, kit.IDOf(name)), name
	for n := 2; kit.Index(t.c.Animals, animal.Name) >= 0; n++ {
		animal.Name = fmt.Sprint(name, " ", n)
	}
	return animal
}

func (t *turn) editAnimal(animal bestiary.Animal) {
	old, _ := kit.Find(t.c.Animals, animal.ID)
	t.c.Animals = kit.Put(t.c.Animals, animal)
	title := "Edited " + animal.ShortName()
	if old.Name != animal.Name {
		title = old.ShortName() + " is now called " + animal.ShortName()
	} else if old.Left == 0 && animal.Left > 0 {
		title = animal.ShortName() + " came round"
	}
	figures := []journal.Figure{journal.Change("hit points", old.Left, animal.Left)}
	for _, condition := range old.Conditions {
		if kit.Index(animal.Conditions, condition.Name) < 0 {
			figures = append(figures, remark(shortName(condition.Name)+" ended"))
		}
	}
	t.log(journal.GearKind, journal.Plain, title, figures...)
}

// AffectAnimal hurts or heals an animal, or puts a condition on it.
type AffectAnimal struct {
	aside
	Animal kit.ID
	// Use may hold dice, and no save.
	Use kit.Use
}

func (a AffectAnimal) check(t *turn) error {
	animal, err := findRow(t.c.Animals, a.Animal)
	switch {
	case err != nil:
		return err
	case a.Use.IsZero() || a.Use.Save != "":
		return refuse(BadValue, "give some damage, some healing or a condition")
	case a.Use.Damage.IsZero() && a.Use.Condition == nil && animal.Left == animal.HitPoints:
		return refuse(DoesNotApply, "%s is unhurt", animal.ShortName())
	}
	return badValue(a.Use.Validate())
}

func (a AffectAnimal) apply(t *turn) {
	t.next(character.Task{Kind: character.RollOnAnimal, Animal: a.Animal, Using: &character.Using{Use: a.Use}})
}

func (t *turn) rollOnAnimal(task character.Task) (err error) {
	using := *task.Using
	using.Healed, using.Dealt, using.Kinds, err = roll.UsePoints(using.Name, using.Use, t.rollOthersPoints)
	if err == nil {
		t.affectAnimal(task.Animal, using)
	}
	return err
}

// affectAnimal does to an animal what a use came to. One that has gone meanwhile is passed over.
func (t *turn) affectAnimal(id kit.ID, using character.Using) {
	animal, has := kit.Find(t.c.Animals, id)
	if !has {
		return
	}
	using = using.AfterSave()
	name := animal.ShortName()
	if !using.Use.Heal.IsZero() {
		healed := min(using.Healed, animal.HitPoints-animal.Left)
		t.log(journal.PointsKind, journal.Plain, fmt.Sprintf("%s healed %d", name, healed), change("hit points", &animal.Left, animal.Left+healed))
	}
	if condition := using.Use.Condition; condition != nil && len(animal.Conditions) < kit.MaxConditions {
		condition := roll.Prolonged(animal.Conditions, *condition)
		animal.Conditions = roll.PutOn(animal.Conditions, condition)
		t.log(journal.PointsKind, journal.Plain, name+" is now "+shortName(condition.Name), remark(words.Capital(condition.Describe())))
	}
	if !using.Use.Damage.IsZero() {
		taken, _ := animal.AllEffects().Taken(using.Dealt, using.Kinds)
		title := fmt.Sprintf("%s took %d damage", name, taken.Total()) + words.When(animal.Left > 0 && taken.Total() >= animal.Left, " and fell")
		t.log(journal.PointsKind, journal.Harm, title, roll.TakenFigure(taken), change("hit points", &animal.Left, max(0, animal.Left-taken.Total())))
	}
	t.c.Animals = kit.Put(t.c.Animals, animal)
}

// AnimalAttack is one of an animal's attacks, rolled by its owner.
type AnimalAttack struct {
	aside
	Animal, Weapon kit.ID
	// ArmorClass is as in Attack.
	ArmorClass int
}

// Test is the roll that the attack would make. The character must have the animal.
func (a AnimalAttack) Test(c character.Character) roll.Test {
	animal, _ := kit.Find(c.Animals, a.Animal)
	weapon, _ := kit.Find(animal.Attacks, a.Weapon)
	test := animal.Strike(weapon)
	test.Target = a.ArmorClass
	return test
}

func (a AnimalAttack) check(t *turn) error {
	animal, err := t.standingAnimal(a.Animal)
	if err == nil && kit.IndexOf(animal.Attacks, a.Weapon) < 0 {
		return refuse(BadValue, "%s has no such attack", animal.ShortName())
	}
	return cmp.Or(err, checkTarget("an armor class", a.ArmorClass))
}

func (a AnimalAttack) apply(t *turn) {
	t.next(character.Task{Kind: character.RollAnimalsBlow, Test: a.Test(t.c)})
}

func (t *turn) standingAnimal(id kit.ID) (bestiary.Animal, error) {
	animal, err := findRow(t.c.Animals, id)
	if err == nil && animal.Left == 0 {
		err = refuse(DoesNotApply, "%s is down", animal.ShortName())
	}
	return animal, err
}

// AnimalAttacked is a foe's attack on an animal, which has no Valor to turn it with.
type AnimalAttacked struct {
	aside
	Animal kit.ID
	// Roll is as in Attacked.
	Roll roll.Test
}

func (a AnimalAttacked) check(t *turn) error {
	_, err := t.standingAnimal(a.Animal)
	return cmp.Or(err, Attacked{Roll: a.Roll}.check(t))
}

func (a AnimalAttacked) apply(t *turn) {
	animal, _ := kit.Find(t.c.Animals, a.Animal)
	a.Roll.Kind, a.Roll.Target = roll.AttackTest, animal.Armor()
	t.next(character.Task{Kind: character.RollAnimalsBlow, Test: a.Roll, Animal: a.Animal})
}

// rollAnimalsBlow is an attack on the task's animal, or with none an attack by one.
func (t *turn) rollAnimalsBlow(task character.Task) error {
	test, err := task.Test.Thrown(t.dice)
	if err != nil {
		return err
	}
	title, damage, err := t.landAttack(&test)
	if err != nil {
		return err
	}
	t.log(journal.FightKind, journal.Plain, title, working(test), damage)
	if task.Animal == "" {
		t.attacks = append(t.attacks, test)
	} else if test.Passes() {
		t.affectAnimal(task.Animal, character.Using{Use: kit.Use{Damage: test.Damage}, Dealt: test.Dealt, Kinds: test.Kinds})
	}
	if test.Passes() {
		targets := character.Another()
		targets.Animal = task.Animal
		t.goOnUsing(character.Using{Name: test.Title + "'s hit", Use: test.Carries, Targets: targets})
	}
	return nil
}

// animalsDice lists what the animals' conditions roll as a round ends.
func (t *turn) animalsDice() (tasks []character.Task) {
	for _, animal := range t.c.Animals {
		for _, condition := range animal.Conditions {
			using := character.Using{Name: shortName(condition.Name), Use: kit.Use{Damage: condition.Damage, Heal: condition.Heal}}
			if animal.Left > 0 && !using.Use.IsZero() {
				tasks = append(tasks, character.Task{Kind: character.RollOnAnimal, Animal: animal.ID, Using: &using})
			}
		}
	}
	return tasks
}

// ageAnimals lets some time pass for their conditions.
func (t *turn) ageAnimals(passing roll.Passing) (figures []journal.Figure) {
	for _, animal := range t.c.Animals {
		var ended []kit.Condition
		animal.Conditions, ended = roll.Age(animal.Conditions, passing)
		t.c.Animals = kit.Put(t.c.Animals, animal)
		for _, condition := range ended {
			figures = append(figures, remark(animal.ShortName()+" is no longer "+shortName(condition.Name)))
		}
	}
	return figures
}

// restAnimals gives each that stands a day's hit point.
func (t *turn) restAnimals() {
	for _, animal := range t.c.Animals {
		if animal.Left > 0 && animal.Left < animal.HitPoints {
			animal.Left++
			t.c.Animals = kit.Put(t.c.Animals, animal)
		}
	}
}
