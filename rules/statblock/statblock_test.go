package statblock

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

func readOne(t *testing.T, text string) Foe {
	t.Helper()
	reading := Read(text, "")
	if len(reading.Foes) != 1 || reading.Refused != nil {
		t.Fatalf("%q gave %d foes, and refused %v", text, len(reading.Foes), reading.Refused)
	}
	return reading.Foes[0]
}

// each reads a block for each of some fields, and compares what is told of the foe.
func each(t *testing.T, block string, tell func(Foe) string, wants map[string]string) {
	t.Helper()
	for written, want := range wants {
		if got := tell(readOne(t, fmt.Sprintf(block, written))); got != want {
			t.Errorf("%q is read as %q, want %q", written, got, want)
		}
	}
}

func routinesOf(foe Foe) string {
	var routines []string
	for _, routine := range foe.Kind.Routines() {
		var made []string
		for _, a := range routine {
			made = append(made, fmt.Sprintf("%d %s %+d %s", a.TimesMade(), a.Name, a.Bonus, a.Damage)+words.When(a.Missile, " missile"))
		}
		routines = append(routines, strings.Join(made, ", "))
	}
	return strings.Join(routines, " or ")
}

func savesOf(foe Foe) string {
	return fmt.Sprint(foe.Kind.Saves[roll.Dodge], foe.Kind.Saves[roll.Health], foe.Kind.Saves[roll.Aura])
}

func TestArmorIsTurnedRoundWhereItDescends(t *testing.T) {
	each(t, "Imp: HD 1, %s", func(f Foe) string { return fmt.Sprint(f.Kind.ArmorClass) }, map[string]string{
		"AC 6 [13]": "13", "AC7[12]": "12", "AC −2 [21]": "21", "AC 14 (11)": "14", "AC 5": "14", "AC 10": "10", "AC 10, THAC0 19": "9", "Armour class: 15 ‡": "15",
	})
	for armor, want := range map[Armor]string{Ascending: "7 10 13", Descending: "12 9 13"} {
		foes := Read("A: AC 7, HD 1\nB: AC 10, HD 1\nC: AC 6 [13], HD 1", armor).Kinds()
		if got := fmt.Sprint(foes[0].ArmorClass, foes[1].ArmorClass, foes[2].ArmorClass); got != want {
			t.Errorf("%s armor is %s, want %s", armor, got, want)
		}
	}
}

func TestHitDiceGiveThePointsAndTheBonus(t *testing.T) {
	tell := func(f Foe) string {
		return fmt.Sprintf("%d, %d %s, %+d", f.Kind.HitDice, f.Kind.HitPoints, f.Kind.Rolled, f.Kind.Attacks[0].Bonus)
	}
	each(t, "Imp: AC 12, %s, Atk bite (d4)", tell, map[string]string{
		"HD 3+1**": "3, 14 3d8+1, +3", "HD 1-1": "1, 3 d8−1, +1", "HD ½": "1, 2 d4, +1", "HD 1d4 HP": "1, 2 d4, +1", "HD 1 hp": "1, 1 , +1",
		"HD 6 (28hp)": "6, 28 , +6", "HD 3, HP 12": "3, 12 , +3", "HD 2, hp 9, 7, 12": "2, 9 2d8, +2", "HP 18": "4, 18 , +4", "HD 2d6+2": "2, 9 2d6+2, +2",
		"HD 9** (+8)": "9, 40 9d8, +8", "HD 2, THAC0 15": "2, 9 2d8, +4", "HD 2, THAC0 18 [+2]": "2, 9 2d8, +2", "HD 2, THAC0 15, AB +1": "2, 9 2d8, +1",
	})
}

func TestAttacksMakeRoutinesAndChoices(t *testing.T) {
	each(t, "Imp: AC 12, HD 2, %s, Ml 7", routinesOf, map[string]string{
		"#At 2 claws/1 bite, Dam 1d4/1d4/1d6":                    "2 Claw +2 d4, 1 Bite +2 d6",
		"Att 2 × claw (1d8)":                                     "2 Claw +2 d8",
		"Att [2 × claw (1d4), 1 × bite (1d6)] or 1 × tail (2d4)": "2 Claw +2 d4, 1 Bite +2 d6 or 1 Tail +2 2d4",
		"Atk club (d6) or sling (d4)":                            "1 Club +2 d6 or 1 Sling +2 d4 missile",
		"ATK 2 spear +4 (1d6+1) and 1 kick −1 (1d2)":             "2 Spear +4 d6+1, 1 Kick -1 d2",
		"Atk touch (1d6 cold)":                                   "1 Touch +2 d6[cold]",
		"#AT 3, D 1-3/1-3/2-7":                                   "2 Attack +2 d3, 1 Attack (2) +2 d6+1",
		"#AT 1, D 2-16":                                          "1 Attack +2 2d8",
		"#AT 1, DG 1-8 or by weapon":                             "1 Attack +2 d8",
		"Att 1 × sword +1 (1d8+1), THAC0 16":                     "1 Sword +4 d8+1",
		"#AT 2, D 1-6":                                           "2 Attack +2 d6",
		"#At 2 hooves, 1 bite or breath, 1 tail, Dam 1d4 tail, 1d6 hoof, 2d6 bite or breath": "2 Hoof +2 d6, 1 Bite +2 2d6, 1 Tail +2 d4",
		"#At 1 beak or talon, Dam 1d6 beak or talon":                                         "1 Beak +2 d6 or 1 Talon +2 d6",
		"#At 1 bite + squeeze, Dam 1 point bite, 2d4 squeeze":                                "1 Bite +2 1 or 1 Squeeze +2 2d4",
		"#At 1 touch, Dam 1d4 + 1 point of Wisdom":                                           "1 Touch +2 d4",
		"#At 1, Dam by weapon":                                                               "1 Attack +2 d6",
	})
}

func TestSavesComeFromTheirFiguresOrALevel(t *testing.T) {
	each(t, "Imp: AC 12, HD 7, %s, Ml 7", savesOf, map[string]string{
		"SV D12 W13 P14 B15 S16 (2)": "15 12 16", "Save 9": "9 9 9", "Sv F4": "13 13 13", "F5": "13 13 13", "Save As: Magic-User: 10": "10 10 10",
		"Sv NM": "15 15 15", "Save As: N/A": "12 12 12", "Mv 30'": "12 12 12",
	})
}

func TestNamesCountsMoraleAndExperienceAreFoundAmongCommas(t *testing.T) {
	tell := func(f Foe) string {
		return fmt.Sprint(f.Describe(), "; ", f.Kind.MoraleScore(), f.Kind.Spoils.Experience)
	}
	each(t, "%s", tell, map[string]string{
		"Moth, Giant: AC 12, HD 9, XP 1,075, ML 11":                                        "Moth, Giant; 11 1075",
		"3 Reed hunters. AC 13, HD 1, Ml 6,N,XP5":                                          "3 × Reed hunter; 6 5",
		"3 Reed hunters.\nAC 13, HD 1\nHP 4\nHP 6\nHP 2":                                   "3 × Reed hunter; 8 25",
		"**Fen wolves** (4): HD 2; AC 7[12]; CL/XP 2/30":                                   "4 × Fen wolf; 8 30",
		"Behind the door wait two ferrymen (AC 7, HD 3, Morale 14), asleep.":               "2 × Ferryman; 8 100",
		"## Eel\nIt hides in weirs, and\nbites waders.\nAC 12, HD 1, Att bite (d4),\nML 5": "Eel; 5 25",
		"Eel\r\n| Armor Class | 12 |\r\n|---|---|\r\n| Hit Dice | 2 |\r\n| Morale | 4 |":   "Eel; 4 50",
	})
}

func TestSeveralBlocksAreReadAndWhatIsNotUnderstoodIsKeptInWords(t *testing.T) {
	reading := Read(`Weir Crab
Armor Class: 16 (12 below)
Hit Dice: 3
No. of Attacks: 1 pincer
Damage: 1d8 + poison
Movement: 20'
Damage to its shell heals at high tide. The old ones have AC 18.

# Weir Crab
**HD 5 | AC 18 | HP 20** | Darkvision | Immune: cold<br>
Atk pincer (2d6)<br>
Sidestep: it never moves straight.
A guard (AC 5, HD 1) and 2 dogs (AC 7, HD 2) pass by.`, "")
	var told []string
	for _, foe := range reading.Foes {
		told = append(told, fmt.Sprint(foe.Describe(), foe.Kind.Traits, kit.DescribeEffects(foe.Kind.Effects)))
	}
	want := `Weir Crab[{Notes Damage to its shell heals at high tide. The old ones have AC 18.} {Armor class 16 (12 below)} {Attacks 1 pincer} {Damage 1d8 + poison} {Movement 20'}]
Weir Crab (2)[{Notes Darkvision.} {Sidestep it never moves straight.}]Immune to cold
Guard[]
2 × Dog[{Notes pass by.}]`
	if got := strings.Join(told, "\n"); got != want || reading.Refused != nil {
		t.Fatalf("read as\n%s\nand refused %v", got, reading.Refused)
	}
	if use := reading.Foes[0].Kind.Attacks[0].Use; use.Save != kit.HealthSave || use.Condition.Name != "Poisoned" {
		t.Errorf("the pincer carries %s", use.Describe())
	}
}

const kilnDrake = `### Kiln Drake
*Large dragon, unaligned*
**Armor Class** 9
**Hit Points** 68 (8d10 + 24)
| STR | DEX | CON | INT | WIS | CHA |
|:-:|:-:|:-:|:-:|:-:|:-:|
| 18 (+4) | 8 (−1) | 16 (+3) | 4 (−3) | 12 (+1) | 7 (−2) |
**Saving Throws** Con +6
**Damage Resistances** fire; piercing and slashing from nonmagical attacks
**Challenge** 4 (1,100 XP)
###### Actions
***Multiattack.*** The drake makes %s.
***Bite.*** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target.
*Hit:* 9 (1d10 + 4) piercing damage plus 3 (1d6) fire damage.
***Claw.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 7 (1d6 + 4) slashing damage, and the
target must succeed on a DC 13 Strength saving throw or be knocked prone.
***Shard.*** *Ranged Weapon Attack:* +2 to hit, range 30 ft., one target. *Hit:* 2 slashing damage.
***Ash (Recharge 5–6).*** Each creature near it must make a DC 13 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much on a success.
###### Reactions
***Flare.*** It glows.`

func TestAFoeOf5eIsConverted(t *testing.T) {
	foe := readOne(t, fmt.Sprintf(kilnDrake, "two attacks"))
	k, ash := foe.Kind, foe.Kind.Powers[0]
	for got, want := range map[string]string{
		fmt.Sprint(k.ArmorClass, k.HitDice, k.HitPoints, k.Spoils.Experience): "9 8 68 1100",
		savesOf(foe):                   "14 7 12",
		kit.DescribeEffects(k.Effects): "Resists fire",
		k.Traits[kit.Index(k.Traits, "Resistances")].Text:                          "piercing and slashing from nonmagical attacks",
		k.Traits[kit.Index(k.Traits, "Reactions")].Text:                            "Flare. It glows.",
		fmt.Sprint(ash.Name, " ", ash.Uses, ash.Recharge, " ", ash.Use.Describe()): "Ash 1 5 4d6 fire damage, Dodge save for half",
		k.Attacks[1].Use.Condition.Name:                                            "Prone",
		foe.Remarks[0]:                                                             "A foe of 5e is much tougher than one of ours with as many hit dice.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	short := strings.NewReplacer(" Bite +6 d10+4[piercing]+d6[fire]", "b", " Claw +5 d6+4[slashing]", "c", " Shard +2 2[slashing] missile", "s")
	each(t, kilnDrake, func(f Foe) string { return short.Replace(routinesOf(f)) }, map[string]string{
		"three attacks: one with its bite and two with its claws": "1b, 2c or 1s",
		"two claw attacks or three shard attacks":                 "1b or 2c or 3s",
		"two melee attacks": "2b or 2c or 1s",
		"two attacks, either with its claws or its shards": "1b or 2c or 2s",
	})
}

func TestWhatCannotBeReadIsRefusedWithItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"Eels\nSmall Large\nArmor Class: 12 14\nHit Dice: 1 3": "line 2, Small Large: it has several foes side by side",
		"# Eel\n\n4 HP, 1 Armor, 8 STR, bite (d6)":             "line 1, Eel: it has no armor class",
		"Eel\nArmor Class: slippery\nHit Dice: 1":              "“slippery”, is no number",
		"Eel: AC 12, HD 3-8":                                   "“3-8”, are not one number",
		"Eel: AC 12, HD 2 to 4":                                "are not one number",
		"Eel: AC 12, Atk bite (d4)":                            "neither hit dice nor hit points",
		"Eel: AC 12, HD 1, #At 1 bite, Dam: special":           "give no dice or number",
		"Eel: AC 12, HD 1, #At 1 bite/1 tail, Dam d4/d6/d8":    "which damage goes with which attack",
		"AC 12, HD 1":           "needs its name",
		"500 eels: AC 12, HD 1": "from 1 to 100",
		"The weir is quiet.":    "no stat block was found",
		"Eel\xff: AC 12, HD 1":  "not UTF-8",
		strings.Repeat("Eel: AC 12, HD 1\n", MaxBlocks+1): "at most 100 stat blocks",
		strings.Repeat(" ", MaxText+1):                    "at most 100 kB",
	} {
		if reading := Read(text, ""); reading.Foes != nil || !strings.Contains(reading.Refused[0].Error(), want) {
			t.Errorf("%s gave %d foes and %v, want %q", words.Quote(text), len(reading.Foes), reading.Refused, want)
		}
	}
}

func TestTheLongestTextsTakeUnderASecond(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads megabytes")
	}
	const block = "Eel: AC 12, HD 1, "
	for _, start := range []string{"", block + "Att 1 ", block + "Dam 1", block + "\n", "Eel\nAC 12\nHP 9 (2d8)\n"} {
		for _, piece := range []string{">", "(", "a,", "1 ", "d4/", "AC 1\n", "x\n", "Xx.\n", "A: b.\n", "Mv 1,\n", "a (AC 1, HD 1) ", " + 1", "1+"} {
			began := time.Now()
			Read(start+strings.Repeat(piece, (MaxText-len(start))/len(piece)), "")
			if took := time.Since(began); took > time.Second {
				t.Errorf("%q and then many of %q took %s", start, piece, took)
			}
		}
	}
}

func FuzzStatBlocks(f *testing.F) {
	f.Add(fmt.Sprintf(kilnDrake, "two claw attacks or one with its bite"))
	f.Add("3 Imps. AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + poison) or bow +1 (d6), THAC0 18 [+1], SV D12 W13 P14 B15 S16, ML 9, XP 1,025")
	f.Add("Eel\nArmor Class: 14 (11)\nHit Dice: 9 (+8)\nNo. of Attacks: 2 fins, 1 bite + hug\nDamage: 1-4/1-4/2-7\nSave As: Fighter: 4\nA guard (AC 5, hp 3) waits.")
	f.Fuzz(func(t *testing.T, text string) {
		reading := Read(text, "")
		if len(reading.Foes)+len(reading.Refused) == 0 {
			t.Fatal("nothing was read, and nothing refused")
		}
		if err := reading.Kinds().Validate(); err != nil {
			t.Fatal(err)
		}
		for _, foe := range reading.Foes {
			if foe.Count < 1 || foe.Count > bestiary.MaxFoes || len(foe.Kind.Passages()) == 0 {
				t.Fatalf("read %s", foe.Describe())
			}
		}
	})
}

func TestAConditionIsReadWithItsTimeOrLeftInWords(t *testing.T) {
	tell := func(f Foe) (told string) {
		for _, a := range f.Kind.Attacks {
			if c := a.Use.Condition; c != nil {
				told += a.Name + " " + c.Lasts.Describe() + ";"
			}
		}
		return told + words.When(strings.Contains(f.Remarks[0], "left in words") && kit.Index(f.Kind.Traits, "Damage") >= 0, "words")
	}
	each(t, "Ghast: AC 14, HD 2, #At 2 claws/1 bite, Dam %s", tell, map[string]string{
		"1d4/1d4/1d4 + paralysis":        "words",
		"1d4 claw, 1d4 bite + paralysis": "Bite 3 rounds;",
		"1d4 claw, 1d4 bite + paralysis\nThe bitten are paralyzed for 2d8 turns.": "words",
		"1d4 claw, 1d4 bite + paralysis\nThe bitten are paralyzed for 5 rounds.":  "Bite 5 rounds;",
		"1d4 claw, 1d4 bite + paralysis\nSpecial: paralysis lasts 1 hour":         "words",
	})
}

func TestHitPointsSayWhetherTheyAreRolled(t *testing.T) {
	each(t, "Imp\nArmor Class 12\n%s", func(f Foe) string { return f.Kind.DescribeHitPoints() }, map[string]string{
		"Hit Points 45 (6d8 + 18)": "45 hit points", "Hit Dice 3": "About 13 hit points (rolls 3d8)",
	})
}

func TestOnlyTreasureThatIsWhollyKnownIsARoomsLoot(t *testing.T) {
	for treasure, want := range map[string]string{"**Treasure:** 9 gp, Dagger +1": "9 gold Dagger +1 0", "Treasure: C": "  1", "Treasure: 9 gp, a map to the weir": "  1"} {
		room := ReadRoom("Eel: AC 12, HD 1\n\n"+treasure, "", rulesfile.Standard().Lists)
		if got := fmt.Sprintf("%s %s %d", room.Loot.DescribeCoins(), room.Loot.Items.Describe(), len(room.Foes[0].Kind.Traits)); got != want {
			t.Errorf("%q gave %q, want %q", treasure, got, want)
		}
	}
}
