package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

// way is how a player takes one action in the window. Steps are as in follow.
type way struct {
	action action.Action
	steps  []string
	before []action.Action
}

func by(a action.Action, steps ...string) way { return way{action: a, steps: steps} }

// after readies the character first. With the test's dice, a save of target 40 fails.
func (w way) after(actions ...action.Action) way {
	w.before = slices.Concat(w.before, actions)
	return w
}

func expression(text string) dice.Expr {
	parsed, _ := dice.Parse(text)
	return parsed
}

var (
	sword      = kit.Attack{Name: "Sword", Bonus: 2, Damage: expression("d8")}
	pebble     = kit.Item{Name: "Pebble", Quantity: 1, Price: kit.Coins{Copper: 2}}
	armed      = action.SetRow{Row: sword}
	momentum   = action.SwitchValor{To: character.MomentumValor}
	failedSave = action.Save{Save: roll.Dodge, Verdict: roll.Failed}
	eyeless    = action.Inflict{Injury: "lost-an-eye"}
	ring       = action.Adjust{Adjustment: character.Adjustment{On: kit.ArmorClass, Amount: 2, Label: "Ring"}}
)

const (
	powers    = "Spells and resources…"
	addButton = "Story > Add"
	addField  = "Search, or name a new one"
)

// brannochs is the id of an item in the first ready-made character's kit.
func brannochs(name string) kit.ID {
	items := session.Samples()[0].Sheet().Character.Items
	return items[kit.Index(items, name)].ID
}

var poolWays = []way{by(action.SpendPool{Pool: "bms", Points: 0.5}, "BMS > −½")}

var ways = []way{
	by(action.Damage{Amount: 3}, "Hit points > =3", "Damage"),
	by(action.Heal{Amount: 1}, "Heal").after(action.Damage{Amount: 3}),
	by(action.EndDanger{}, "Safe now").after(action.Damage{Amount: 23}, action.Survive{}),
	by(action.SpendSpirit{Amount: 1}, "Spend"),
	by(action.RecoverSpirit{Amount: 1}, "Recover").after(action.SpendSpirit{Amount: 3}),
	by(action.Revive{}, "The GM brings them back").after(action.Damage{Amount: 99}, action.Accept{}),
	by(action.Save{Save: roll.Aura}, "Aura 11+"),
	by(action.Spend{}, "Spend 1 Valor to pass").after(failedSave),
	by(action.Accept{}, "Take the failure").after(failedSave),
	by(action.Retake{Trait: "good-luck"}, "Use Good Luck").after(action.SetSaveTarget{Save: roll.Dodge, Target: 20}, action.Save{Save: roll.Dodge}),
	by(action.PassSave{Save: roll.Health}, "Pass Health"),
	by(action.UseAbility{Name: "Smite"}, "Class ability…", "Its name, for the journal=Smite\n"),
	by(action.Survive{}, "Survive").after(action.Damage{Amount: 23}),
	by(action.Slay{HitDice: 4}, "Regain", "Slew a foe…", "Record it").after(action.SetValor{}),
	by(action.WitnessDeath{}, "Regain", "Saw a comrade die").after(action.SetValor{}),
	by(action.Maim{}, "Maiming", "Roll d10"),
	by(action.Choose{Attribute: kit.Wisdom}, "Wisdom 12 → 11").after(action.Inflict{Injury: "concussion"}),
	by(action.Cure{Injury: "lost-an-eye", By: ruleset.Wish}, "Status", "Cure…", "Wish").after(eyeless),
	by(action.Eyepatch{}, "Lost an Eye", "Eyepatch").after(eyeless),
	by(action.Rest{Days: 3, Pace: action.BedRest}, "Rest…", "Bed rest", "Let time pass > =3\n"),
	by(action.UseTrait{Trait: "good-luck"}, "Good Luck", "Use"),
	by(action.LevelUp{Class: "thief"}, "Level up…", "Add a second class", "Thief", "Gain the level", "Play on"),
	by(action.TakePick{Kind: character.PowerPick, Of: "smite"}, "1 pick", "Smite", "Take it").after(action.LevelUp{}),
	by(action.Roll{Expression: expression("2d6")}, "Odds", "Roll it"),
	by(action.MakeCheck{On: kit.Sight, Target: 25}, "Target=25", "Sight 40%"),
	by(action.Attack{Weapon: "sword", ArmorClass: 12}, "Target=12", "Sword > Attack").after(armed),

	by(action.SetName{Name: "Bran"}, "Edit…", "Name > =Bran\n"),
	by(action.SetAttribute{Attribute: kit.Faith, Score: 16}, "Edit…", "FAITH > =16\n"),
	by(action.SetSaveTarget{Save: roll.Aura, Target: 14}, "Edit…", "Aura > =14\n"),
	by(action.SetHitPoints{Points: 9}, "Edit…", "Hit points > =9\n"),
	by(action.SetSpirit{Points: 9}, "Edit…", "Spirit points > =9\n"),
	by(action.SetValor{Points: 1}, "Edit…", "Valor > =1\n"),
	by(action.SetOrientation{Orientation: "queer"}, "Edit…", "Orientation > =queer\n"),
	by(action.SetPrivateOrientation{Private: true}, "Edit…", "Keep it off sheets and copies", "Apply"),
	by(action.Edits{action.SetName{Name: "Bran"}, action.SetValor{}}, "Edit…", "Name > =Bran", "Valor > =0\n"),
	by(action.SetPortrait{}, "menu:Portrait…", "Remove it").after(action.SetPortrait{Portrait: "lost"}),
	by(action.SetNotes{Notes: "Owes"}, "Story", "Notes > =Owes"),
	by(action.SetBackground{Background: "Salt"}, "Story", "Background > =Salt"),
	by(action.SetTally{Tally: action.Survivals, Value: 2}, "Edit…", "Survivals > =2\n"),
	by(action.SetTally{Tally: action.PeaceDays, Value: 6}, "Edit…", "Days of peace > =6\n"),
	by(action.EndScene{}, "End scene"),
	by(action.SetTally{Tally: action.Gold, Value: -4}, "Edit…", "Gold > =−4\n"),
	by(armed, addButton, addField+"=Sword", "New attack…", "Attack bonus > =2", "Damage > =1d8\n"),
	by(action.SetRow{Row: kit.Item{Quantity: 1}.WithWeapon(sword)}, addButton, addField+"=Sword", "New weapon…", "Attack bonus > =2", "Damage > =1d8\n"),
	by(action.RemoveRow{Pin: character.Pin{Kind: character.WeaponRow, ID: "sword"}}, "Sword", "Remove").after(armed),

	by(action.RollPoints{For: action.ForDamage, Dice: expression("2d6")}, "Hit points > =2d6\n"),
	by(action.UsePower{Power: "blessing"}, "Blessing > Use"),
	by(action.UseItem{Item: brannochs("Healing potion")}, "Healing potion > Use"),
	by(action.UseSkill{Skill: "ride"}, "Skills", "Ride > Roll"),
	by(action.SetRow{Row: notebook.Page{Title: "Debts", Private: true}}, "Notebook", addButton, "Title > =Debts", "Private: keep it off sheets and copies", "Keep"),
	by(action.RemoveRow{Pin: character.Pin{Kind: character.SkillRow, ID: "ride"}}, "Ride", "Remove"),
	by(action.AddItems{Items: []kit.Item{{Name: "Odd key", Quantity: 2}}}, "Gear", addButton, addField+"=2 Odd key\n", "Keep"),
	by(action.MoveItem{Item: brannochs("Shield"), Place: kit.Stored}, "Gear", "Shield > Worn", "Stored"),
	by(action.BuyItem{Item: pebble, Quantity: 3, Price: pebble.Price}, "Gear", "more:Pebble", "Buy more…", "How many > =3\n").after(action.AddItems{Items: []kit.Item{pebble}}),
	by(action.SellItem{Item: brannochs("Shield"), Quantity: 1}, "Gear", "more:Shield", "Sell…", "Sell"),
	by(action.Pay{Coins: kit.Coins{Silver: 6}, Reason: "Toll"}, "12 gold", "Coins > =6s", "What for > =Toll\n"),
	by(action.Receive{Coins: kit.Coins{Gold: 3}}, "12 gold", "Coins > =3 gold", "Receive"),
	by(action.GainExperience{Amount: 40}, "Add", "Experience > =+40\n"),
	by(action.SetDetail{Detail: character.Deity, Text: "Ur"}, "Story", "Deity > =Ur"),
	by(action.SetCrop{Crop: character.Crop{Zoom: 20}}, "menu:Portrait…", "Nearer", "Keep").after(action.SetPortrait{Portrait: "lost"}),
	by(action.SetPins{Pins: []character.Pin{{Kind: character.SkillRow, ID: "ride"}}}, "Ride", "Pin"),
	by(action.SetMeditated{Meditated: true}, "Status", "Meditated today, so no power fizzles").after(action.GrantTrait{Trait: "power-fizzle"}),
	by(action.Correct{Hand: character.Left}, "Edit…", "Correct a mistake…", "Right", "Left", "Correct it"),
	by(action.LevelDown{}, "menu:Correct a mistake…", "Take back a level…", "Take it back"),

	by(action.GrantTrait{Trait: "clumsy"}, "Status", "Grant…", "Clumsy"),
	by(action.RemoveTrait{Trait: "good-luck"}, "Good Luck", "Remove"),
	by(eyeless, "Status", "Injure", "Lost an Eye"),
	by(action.RemoveInjury{Injury: "lost-an-eye"}, "Status", "Remove", "Remove Lost an Eye").after(eyeless),
	by(ring, "Status", "Adjust…", "Strength", "Armor class", "By > =2", "Why > =Ring\n"),
	by(action.Unadjust{}, "Ring", "Remove").after(ring),
	by(momentum, "Status", "GM > Rules", "Momentum Valor"),
	by(action.SetHouseRules{Rules: rulesfile.Standard()}, "Status", "GM > Rules", "House rules…", "Standard rules", "Review…", "Apply").
		after(action.SetHouseRules{Rules: houseRules("[switches]\ndaily_hit_points = 2")}),

	by(action.Earn{For: action.GameNight, Amount: 1}, "Earn", "Game night").after(momentum),
	by(action.Buy{Purchase: "vitality", Units: 3}, "Buy", "Buy > Vitality", "Buy").after(momentum, action.SetValor{Points: 9}, action.Damage{Amount: 9}),
	by(action.StartScene{Scene: ruleset.Social}, "Social").after(momentum),
	by(action.EndScene{}, "End scene").after(momentum, action.StartScene{Scene: ruleset.Social}),
	by(action.EndRound{}, "End round").after(momentum, action.StartScene{Scene: ruleset.Combat}),
	by(action.SetActionPoints{Points: 7}, "Action points > =7\n").after(momentum, action.StartScene{Scene: ruleset.Combat}),
	by(action.LongRest{}, "Long rest").after(momentum),
	by(action.DeathSave{}, "Roll a death save").after(momentum, action.Damage{Amount: 99}),
	by(action.SetHealth{Points: 4}, "Edit…", "Points now > Health > =4\n").after(momentum),
	by(action.SetMaxHealth{Points: 12}, "Buy", powers, "Maximum Health > =12\n").after(momentum),
	by(action.SetRoundPoints{Points: 8}, "Buy", powers, "Action points each round > =8\n").after(momentum),
	by(action.SetCaster{Caster: character.Threshold}, "Buy", powers, "Threshold", "Apply").after(momentum),
	by(action.SetSlots{Counts: []int{4, 2}}, "Buy", powers, "Slots of each circle, from the first > =4 2\n").after(momentum, action.SetCaster{Caster: character.Wizard}),
	by(action.SetThreshold{Rested: 5}, "Buy", powers, "Threshold when rested > =5\n").after(momentum, action.SetCaster{Caster: character.Threshold}),
	by(action.SetResource{Name: "Ki", Most: 3}, "Buy", powers, "A new one, such as Ki=Ki\n").after(momentum),
	by(action.SpendResource{Name: "Ki", Amount: 1}, "Buy", "Spend Ki").after(momentum, action.SetResource{Name: "Ki", Most: 3}),
	by(action.Cast{Circle: 2}, "Buy", "Cast circle 2").after(momentum, action.SetCaster{Caster: character.Wizard}, action.SetSlots{Counts: []int{4, 2}}),
}

// Some actions need another character than the Paladin, or a die that waits.
var (
	constructWays = []way{
		by(action.Repair{Amount: 1}, "Repair").after(action.SetHitPoints{}),
		by(action.Ensoul{}, "Give it a soul"),
	}
	ownDiceWays = []way{
		by(action.Face{Face: 15}, "Roll a d20 > =15\n").after(action.Save{Save: roll.Dodge}),
		by(action.Total{Sum: 15}, "Faces==15\n").after(action.Save{Save: roll.Dodge}),
		by(action.Tell{Verdict: roll.Passed}, "It passed").after(action.Save{Save: roll.Dodge}),
	}
)

// reachedOtherwise says how the window does the work of actions that have no control on the play screen.
var reachedOtherwise = map[string]string{
	"Attacked":       "a foe's attack, on the Table",
	"PassDays":       "Rest, which also restores what a night's sleep does",
	"SetGear":        "Paste a list, and each item's own row",
	"Affected":       "another member's item or power, on the Table",
	"AnimalAttacked": "a foe's attack, on the Table",
	"GiveItem":       "Hand over, in a campaign",
	"AfterGame":      "its own form, which has its own tests",
	"Told":           "Spend, then Tell",
}

// highDice shows each die's highest face but one, so that saves pass and nothing asks twice.
type highDice struct{}

func (highDice) Roll(sides int) (int, error) { return max(1, sides-1), nil }

func (p *player) takes(w way, source dice.Source) {
	p.t.Helper()
	hero := p.shell.hero()
	for _, a := range w.before {
		p.must(hero.Do(a))
	}
	p.leaveOrdeal()
	before := hero.Record
	want, err := action.Apply(hero.Rules, before.State, w.action, source)
	p.must(err)
	p.travel(w.steps...)

	after, err := store.Read(p.file(""))
	p.must(err)
	if !reflect.DeepEqual(after.Record.State, want.Character) || len(after.Record.Journal) <= len(before.Journal) {
		p.t.Fatalf("the controls gave\n%+v\nwith %d new journal lines; want\n%+v", after.Record.State, len(after.Record.Journal)-len(before.Journal), want.Character)
	}
	p.tap("Undo")
	if !reflect.DeepEqual(p.saved("").Character, before.State) || !reflect.DeepEqual(hero.Record.Journal, before.Journal) {
		p.t.Fatalf("undo left\n%+v\nwant\n%+v", p.saved("").Character, before.State)
	}
}

func TestEveryActionHasAControlAJournalLineAndAnUndo(t *testing.T) {
	missing := actionTypes(t)
	try := func(ways []way, source dice.Source, start ...string) {
		for _, w := range ways {
			name := reflect.TypeOf(w.action).Name()
			missing = slices.DeleteFunc(missing, func(other string) bool { return other == name })
			t.Run(name, func(t *testing.T) {
				p := newPlayer(t)
				p.tap(start...)
				p.random.then = source
				p.takes(w, source)
			})
		}
	}
	try(ways, highDice{}, "Brannoch Vale")
	try(gearWays, highDice{}, "Brannoch Vale")
	try(constructWays, highDice{}, "New character", "Construct", "Awakened: no soul", "Roll the rest for me", "Begin play")
	try(poolWays, highDice{}, "New character", "The standard rules", "World of Gaianar", "Roll the rest for me", "Begin play")
	try(ownDiceWays, dice.ByHand{}, "Brannoch Vale", "I roll my own dice")
	missing = slices.DeleteFunc(missing, func(name string) bool { return reachedOtherwise[name] != "" })
	if len(missing) > 0 {
		t.Errorf("no control is shown for %v", missing)
	}
}

// actionTypes reads the rules' source, so that a new action fails the test until it has a control.
func actionTypes(t *testing.T) (names []string) {
	paths, _ := filepath.Glob("../rules/action/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if method, is := declaration.(*ast.FuncDecl); is && method.Recv != nil && method.Name.Name == "apply" {
				names = append(names, method.Recv.List[0].Type.(*ast.Ident).Name)
			}
		}
	}
	if len(names) == 0 {
		t.Fatal("found no actions")
	}
	return names
}
