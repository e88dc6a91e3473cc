package campaign

import "unbowed/rules/action"

// Together is several members' actions as one step, such as their answers to a save that all must make.
type Together []Act

func (m Together) make(t *table) error {
	for _, act := range m {
		if err := act.make(t); err != nil {
			return err
		}
	}
	return nil
}

// CallOff lets one member off a save that waits, and leaves the others' as they are.
type CallOff struct{ Member MemberID }

func (m CallOff) make(t *table) error {
	if err := t.needMember(m.Member); err != nil {
		return err
	}
	outcome, err := action.CallOff(t.party[m.Member].Rules, t.character(m.Member), t.diceOf(m.Member))
	if err == nil {
		t.take(m.Member, outcome)
	}
	return err
}
