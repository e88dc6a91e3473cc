package creation_test

import (
	"slices"
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
)

func TestAttributesAre3d6RerollingOnesInSheetOrder(t *testing.T) {
	faces := slices.Concat([]int{1, 1, 2, 3, 1, 4}, slices.Repeat([]int{2}, 18), []int{6, 6, 6})
	s := rolled(t, standard, pregen.Paladin(), creation.Attributes, faces...)
	equal(t, "scores", s.Character.Attributes, map[kit.Attribute]int{
		"str": 9, "dex": 6, "con": 6, "int": 6, "wis": 6, "cha": 6, "com": 6, "faith": 18,
	})
}

func TestThe4d6MethodDropsTheLowestAndScoresCanBeSwapped(t *testing.T) {
	d := pregen.Paladin()
	d.Method = "4d6"
	faces := slices.Concat([]int{6, 1, 5, 4}, slices.Repeat([]int{1}, 28))
	if err := d.Roll(standard, creation.Attributes, faces, dice.ByHand{}); err != nil {
		t.Fatal(err)
	}
	d.SwapScores(standard, kit.Strength, kit.Faith)
	d.SetScore(standard, kit.Wisdom, 25)
	equal(t, "scores", finished(t, standard, d).Character.Attributes, map[kit.Attribute]int{
		"str": 3, "dex": 3, "con": 3, "int": 3, "wis": 25, "cha": 3, "com": 3, "faith": 15,
	})
}

func TestAScoreOutOfBoundsHoldsUpItsStepUntilRetyped(t *testing.T) {
	for _, score := range []int{0, 26} {
		d := pregen.Paladin("hulk")
		d.SetScore(standard, kit.Faith, score)
		equal(t, "step", creation.Preview(standard, d).FirstUnfinished(), creation.Attributes)
		d.SetScore(standard, kit.Faith, 15)
		equal(t, "scores", d.Scores, pregen.Paladin().Scores)
	}
}
