package ruleset

// Emblem names the figure on a character's arms. The empty one is a star, which suits anybody.
type Emblem string

// Emblems lists those that a class can name.
func Emblems() []Emblem {
	return []Emblem{
		"antlers", "axe", "bell", "bow", "chalice", "compasses", "die", "horseshoe",
		"key", "lens", "lyre", "pistol", "skull", "sun", "swords", "tower",
	}
}
