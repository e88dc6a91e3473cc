package cli

import (
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

var animalVerbs = []verb{
	act("animal NAME [name=NEW] [hp=N] [capacity=LB]", func(a *arguments) action.Action {
		animal := a.leadingAnimal()
		option(a, "name", &animal.Name, parseText)
		option(a, "hp", &animal.Left, words.ParseNumber)
		option(a, "capacity", &animal.Capacity, kit.ParsePounds)
		return action.SetRow{Replaces: animal.ID, Row: animal}
	}),
	act("affect-animal NAME [damage=EXPR] [heal=EXPR] [condition=NAME ...]", func(a *arguments) action.Action {
		affect := action.AffectAnimal{Animal: a.leadingAnimal().ID}
		a.use(&affect.Use)
		return affect
	}),
	act("animal-attack NAME [with=ATTACK] [ac=N]", readAnimalAttack),
	act("animal-attacked NAME by=FOE damage=EXPR [bonus=N]", func(a *arguments) action.Action {
		attacked, bonus := action.AnimalAttacked{Animal: a.leadingAnimal().ID}, 0
		option(a, "by", &attacked.Roll.Title, parseText)
		option(a, "damage", &attacked.Roll.Damage, dice.Parse)
		option(a, "bonus", &bonus, words.ParseNumber)
		attacked.Roll.Modifiers = attacked.Roll.Modifiers.Plus("attack bonus", bonus)
		return attacked
	}),
	remove("remove-animal NAME", character.AnimalRow),
}

func (a *arguments) leadingAnimal() bestiary.Animal {
	animal, _ := kit.Find(a.c.Animals, a.heldAs(character.AnimalRow, a.leadingName()))
	return animal
}

func readNewAnimal(a *arguments) action.Action {
	own, err := a.library.OwnFoes()
	a.fail(err)
	return action.AddAnimal{Animal: listed(a, bestiary.Animals(bestiary.Ours().With(own...)))}
}

func readAnimalAttack(a *arguments) action.Action {
	animal := a.leadingAnimal()
	attack, with := action.AnimalAttack{Animal: animal.ID}, ""
	option(a, "with", &with, matching("attack", kit.Labels(animal.Attacks)))
	option(a, "ac", &attack.ArmorClass, words.ParseNumber)
	if len(animal.Attacks) > 0 {
		attack.Weapon = animal.Attacks[max(0, kit.Index(animal.Attacks, with))].Key()
	}
	return attack
}
