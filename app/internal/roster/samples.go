package roster

import "unbowed/rules/creation"

// Samples are the ready-made characters, for other screens to offer too.
func Samples() []creation.Draft { return samples() }
