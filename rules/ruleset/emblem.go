package ruleset

// Emblem names the figure on a character's arms. The empty one is a star, which suits anybody.
type Emblem string

// Emblems lists those that a class or a race can name.
func Emblems() []Emblem {
	return []Emblem{
		"antlers", "anvil", "axe", "bell", "bow", "chalice", "cog", "compasses", "die", "flame", "grave", "horseshoe",
		"key", "leaf", "lens", "lyre", "mask", "moon", "pistol", "skull", "sun", "swords", "tower", "wings",
	}
}
