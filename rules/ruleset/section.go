package ruleset

// Section is a key at the top of a rules file.
type Section string

// The sections that hold rows.
const (
	MethodRows    Section = "attribute_method"
	ClassRows     Section = "class"
	RaceRows      Section = "race"
	TraitRows     Section = "trait"
	MaimingRows   Section = "maiming"
	PurchaseRows  Section = "purchase"
	ItemRows      Section = "item"
	PowerRows     Section = "power"
	SkillRows     Section = "skill"
	ConditionRows Section = "condition"
	KitRows       Section = "kit"
	SaveRows      Section = "save"
	NumberRows    Section = "number"
	ScoreRows     Section = "by_score"
	MoveRows      Section = "move"
)

// RowIDs lists the rows under each heading.
func (rs *Ruleset) RowIDs() map[Section][]string {
	return map[Section][]string{
		MethodRows: plain(Keys(rs.Methods)), ClassRows: plain(rs.ClassIDs()), RaceRows: plain(rs.RaceIDs()),
		TraitRows: plain(rs.TraitIDs()), MaimingRows: plain(rs.MaimingIDs()), PurchaseRows: plain(rs.PurchaseIDs()),
		ItemRows: plain(Keys(rs.Items)), PowerRows: plain(Keys(rs.Powers)), SkillRows: plain(Keys(rs.Skills)), ConditionRows: plain(Keys(rs.Conditions)),
		KitRows: plain(Keys(rs.Kits)), SaveRows: plain(rs.SaveIDs()), NumberRows: plain(Keys(rs.Numbers)), ScoreRows: plain(Keys(rs.ScoreTables)),
	}
}

func plain[ID ~string](all []ID) (texts []string) {
	for _, id := range all {
		texts = append(texts, string(id))
	}
	return texts
}
