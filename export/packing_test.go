package export

import (
	"strings"
	"testing"

	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
)

// muleteer has a rope in a sack, on a mule.
func muleteer(t *testing.T) Subject {
	r, mule := wizard(t), bestiary.Animals(nil)[0]
	mule.ID, mule.Name = "mule", "Thistle"
	r.State.Animals = []bestiary.Animal{mule}
	r.State.Items = kit.Items{
		{ID: "rope", Name: "Rope", Quantity: 1, Weight: 8, In: "sack"}, {ID: "torch", Name: "Torch", Quantity: 11},
		{ID: "sack", Name: "Sack", Quantity: 1, Kind: kit.Container, In: "mule"},
	}
	r.State.SettleItems()
	return Subject{Rules: standard, Record: r}
}

func TestTextTellsWhatIsInWhatAndTheAnimals(t *testing.T) {
	holds(t, muleteer(t).Text(), "- Torch x11\n- Sack: On Thistle · Holding 8 lb\n- Rope: 8 lb · In Sack\n",
		"- Thistle: mule · 9 of 9 hit points · armor class 11 · carrying 8 of 250 lb")
}

func TestPaperTellsWhatIsInWhatAndTheAnimals(t *testing.T) {
	wantText(t, muleteer(t).Record, "Sack On Thistle · Holding 8 lb – Rope 8 In Sack", "Thistle 9 of 9 11 Mule · carries 8 of 250 lb")
}

func TestFewerOfAnItemAreToldByTheirNumbers(t *testing.T) {
	before, after := muleteer(t), muleteer(t)
	after.Record.State.Items[1].Quantity = 9
	if got := strings.Join(Differences(before, after), "; "); got != "Torch: 11 → 9" {
		t.Errorf("the differences are %q", got)
	}
}
