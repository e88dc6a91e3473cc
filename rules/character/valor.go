package character

// ValorSystem is the kind of Valor that a character uses.
type ValorSystem string

// The Valor systems. A character with none is an NPC.
const (
	Reserve       ValorSystem = "reserve"
	MomentumValor ValorSystem = "momentum"
	NoValor       ValorSystem = "none"
)

// ValorSystems lists the Valor systems.
func ValorSystems() []ValorSystem { return []ValorSystem{Reserve, MomentumValor, NoValor} }

// Name is the system as the player reads it.
func (s ValorSystem) Name() string {
	return map[ValorSystem]string{Reserve: "Reserve Valor", MomentumValor: "Momentum Valor", NoValor: "No Valor (NPC)"}[s]
}

// Valor is the character's pool.
type Valor struct {
	System ValorSystem `json:"system"`
	Points int         `json:"points"`
	// Survivals counts those since the last level; each shrinks the survival die.
	Survivals int `json:"survivals,omitempty"`
}
