package ruleset

// BodyPart is where an injury shows on a character's figure. The empty one shows on the chest.
type BodyPart string

// BodyParts lists those that a maiming can name.
func BodyParts() []BodyPart {
	return []BodyPart{
		"head", "face", "eye", "chest", "belly", "back",
		"left-arm", "right-arm", "left-hand", "right-hand", "left-leg", "right-leg",
	}
}
