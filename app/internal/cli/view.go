package cli

import (
	"slices"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
)

// characterView is the JSON of show. Scripts rely on it: add, but never rename.
type characterView struct {
	ID          string                `json:"id"`
	Name        string                `json:"name"`
	Rules       ruleset.SetID         `json:"rules"`
	Race        ruleset.RaceID        `json:"race"`
	FormerRace  *ruleset.RaceID       `json:"former_race"`
	Construct   *character.Construct  `json:"construct"`
	Level       int                   `json:"level"`
	Picks       int                   `json:"picks"`
	Classes     []classView           `json:"classes"`
	Attributes  map[kit.Attribute]int `json:"attributes"`
	Status      sheet.Status          `json:"status"`
	HP          *poolView             `json:"hp"`
	Spirit      *poolView             `json:"spirit"`
	Structure   *poolView             `json:"structure"`
	Empathy     int                   `json:"empathy"`
	Resistance  int                   `json:"empathic_resistance"`
	Hand        *character.Hand       `json:"hand"`
	Orientation *ruleset.Orientation  `json:"orientation"`
	Traits      []ruleset.TraitID     `json:"traits"`
	Maimings    []ruleset.MaimingID   `json:"maimings"`
	Attack      int                   `json:"attack_modifier"`
	ArmorClass  int                   `json:"armor_class"`
	SaveTargets map[roll.Save]int     `json:"save_targets"`
	Numbers     map[kit.Stat]float64  `json:"numbers"`
	Pools       map[kit.Stat]float64  `json:"pools_left"`
	Coins       kit.Coins             `json:"coins"`
	Valor       *valorView            `json:"valor"`
	Notes       string                `json:"notes"`
	Pending     *pendingView          `json:"pending"`
	Offers      []string              `json:"offers"`
	kitView
	rowsView
	momentumView
}

type classView struct {
	Class ruleset.ClassID `json:"class"`
	Level int             `json:"level"`
}

type poolView struct {
	Current int `json:"current"`
	Max     int `json:"max"`
}

type valorView struct {
	System      character.ValorSystem `json:"system"`
	Current     int                   `json:"current"`
	Max         *int                  `json:"max"`
	SurvivalDie *int                  `json:"survival_die"`
}

type pendingView struct {
	Kind    action.QuestionKind `json:"kind"`
	Answers []string            `json:"answers"`
}

// orNull turns a zero value, which does not apply, into null.
func orNull[T comparable](value T) *T {
	var zero T
	return when(value != zero, value)
}

// when gives null unless the value applies.
func when[T any](applies bool, value T) *T {
	if !applies {
		return nil
	}
	return &value
}

func viewPool(pool sheet.Pool) *poolView {
	return when(pool.Max != nil, poolView{pool.Current, pool.Max.Total()})
}

func viewStore(store character.Store) poolView { return poolView{store.Now, store.Most} }

func view(opened *session.Character) characterView {
	s := opened.Sheet
	c := s.Character
	v := characterView{
		ID: opened.ID.String(), Name: c.Name, Race: c.Race, FormerRace: orNull(c.FormerRace), Construct: orNull(c.Construct),
		Level: c.Level(), Picks: c.PicksLeft(s.Rules), Attributes: make(map[kit.Attribute]int), Status: s.Status,
		HP: viewPool(s.Body), Spirit: viewPool(s.Spirit),
		Empathy: s.Empathy.Total(), Resistance: s.Resistance.Total(), Hand: orNull(c.Hand), Orientation: orNull(c.Orientation),
		Traits: []ruleset.TraitID{}, Maimings: []ruleset.MaimingID{},
		Attack: s.Attack.Total(), ArmorClass: s.ArmorClass.Total(), Coins: c.Coins, Notes: c.Notes,
		Rules: s.Rules.Game.ID, SaveTargets: map[roll.Save]int{}, Numbers: map[kit.Stat]float64{}, Pools: map[kit.Stat]float64{},
		Offers: openOffers(s), kitView: viewKit(s), rowsView: viewRows(s), momentumView: viewMomentum(c),
	}
	if c.IsConstruct() {
		v.HP, v.Structure = nil, v.HP
	}
	for _, class := range c.Classes() {
		v.Classes = append(v.Classes, classView(class))
	}
	for _, attribute := range kit.Attributes() {
		v.Attributes[attribute] = s.Score(attribute)
	}
	for _, save := range s.Saves() {
		v.SaveTargets[save] = s.SaveTarget(save).Total()
	}
	for _, number := range s.Numbers {
		v.Numbers[number.ID] = number.Value()
	}
	for _, pool := range s.Pools() {
		v.Pools[pool.ID] = pool.Left()
	}
	for _, trait := range c.Traits {
		v.Traits = append(v.Traits, trait.ID)
	}
	for _, injury := range c.Injuries {
		v.Maimings = append(v.Maimings, injury.ID)
	}
	if system := valor.Describe(s); system.HasValor {
		v.Valor = &valorView{system.ID, system.Valor.Current, when(system.Valor.Max != nil, system.Valor.Max.Total()), orNull(s.SurvivalDie)}
	}
	if question := openQuestion(s); question.Kind != "" {
		v.Pending = &pendingView{Kind: question.Kind}
		for _, answer := range question.Answers {
			v.Pending.Answers = append(v.Pending.Answers, answer.Word)
		}
		v.Pending.Answers = slices.Compact(v.Pending.Answers)
	}
	return v
}
