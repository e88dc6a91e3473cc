package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"unbowed/rules/character"
	"unbowed/rules/paper"
)

// Form is the fields of one printing of a character, as they have come back. One that the file has lost is not among them.
type Form struct {
	Character, Printing string
	Filled              []paper.Filled
}

// formReader goes by each page's /Annots, since a viewer may drop fields from the form's own list.
type formReader struct {
	*model.Context
	forms []Form
	// visited keeps a damaged tree of pages from leading in circles, and read a field with two widgets from counting twice.
	visited map[types.IndirectRef]bool
	read    map[fieldName]bool
	// dice has each row of survival dice, by its name without a box.
	dice map[fieldName]diceRow
}

// diceRow is ticked in order, so the last tick stands for all before it.
type diceRow struct {
	last    int
	changed bool
}

// takeForms reads our fields, and takes all annotations out of the document, so that their flaws do not hide its attachments.
func takeForms(document *model.Context) ([]Form, error) {
	catalogue, err := document.Catalog()
	if err != nil {
		return nil, errDamaged
	}
	catalogue.Delete("AcroForm")
	r := formReader{Context: document, visited: make(map[types.IndirectRef]bool), read: make(map[fieldName]bool), dice: make(map[fieldName]diceRow)}
	err = r.walk(catalogue["Pages"])
	return r.forms, err
}

// walk reads a page, or a branch of the tree of pages.
func (r *formReader) walk(object types.Object) error {
	reference, isReference := object.(types.IndirectRef)
	if !isReference || r.visited[reference] {
		return errDamaged
	}
	r.visited[reference] = true
	node, nodeErr := r.DereferenceDict(reference)
	annotations, annotationsErr := r.DereferenceArray(node["Annots"])
	kids, kidsErr := r.DereferenceArray(node["Kids"])
	if cmp.Or(nodeErr, annotationsErr, kidsErr) != nil {
		return errDamaged
	}
	delete(node, "Annots")
	for _, annotation := range annotations {
		if err := r.readWidget(annotation); err != nil {
			return err
		}
	}
	for _, kid := range kids {
		if err := r.walk(kid); err != nil {
			return err
		}
	}
	return nil
}

func (r *formReader) readWidget(widget types.Object) error {
	title, err := r.text(widget, "T")
	if err != nil || !strings.HasPrefix(title, fieldPrefix+":") {
		return err
	}
	name, err := parseFieldName(title)
	if err != nil || r.read[name] {
		return err
	}
	r.read[name] = true
	label, labelErr := r.text(widget, "TU")
	value, valueErr := r.text(widget, "V")
	shown, shownErr := r.text(widget, "AS")
	if cmp.Or(labelErr, valueErr, shownErr) != nil {
		return fmt.Errorf("the field %.80q is damaged", cmp.Or(label, name.key))
	}
	filled := r.filled(name, label)
	if name.box == 0 {
		filled.Typed = value
		return nil
	}
	// A viewer may change a box's value, how it is shown, or both.
	changed := func(state string) bool { return state != "" && (state != "Off") != name.ticked() }
	if name.key == string(character.SurvivalCount) {
		filled.Typed = r.diceUsed(name, changed(value) || changed(shown))
		return nil
	}
	count, _ := strconv.Atoi(filled.Typed) // What is no number is refused with the value that was printed.
	if changed(value) || changed(shown) {
		count += map[bool]int{false: 1, true: -1}[name.ticked()]
	}
	filled.Typed = strconv.Itoa(count)
	return nil
}

// diceUsed takes in one more box, and gives the value of its row so far.
func (r *formReader) diceUsed(name fieldName, changed bool) string {
	box, ticked := name.box, name.ticked() != changed
	name.box = 0
	row := r.dice[name]
	row.changed = row.changed || changed
	if ticked {
		row.last = max(row.last, box)
	}
	r.dice[name] = row
	if !row.changed {
		return name.printed
	}
	return strconv.Itoa(row.last)
}

// filled is where a field's value goes, which the boxes of a row share. It starts as it was printed.
func (r *formReader) filled(name fieldName, label string) *paper.Filled {
	at := slices.IndexFunc(r.forms, func(f Form) bool { return f.Character == name.character && f.Printing == name.printing })
	if at < 0 {
		at, r.forms = len(r.forms), append(r.forms, Form{Character: name.character, Printing: name.printing})
	}
	form := &r.forms[at]
	at = slices.IndexFunc(form.Filled, func(f paper.Filled) bool { return f.Key == name.key })
	if at < 0 {
		at, form.Filled = len(form.Filled), append(form.Filled, paper.Filled{Key: name.key, Label: label, Printed: name.printed, Typed: name.printed})
	}
	return &form.Filled[at]
}

// text is a key of a widget, or of the parent to which a viewer has moved it. It is empty if neither has it.
func (r *formReader) text(widget types.Object, key string) (string, error) {
	keys, err := r.DereferenceDict(widget)
	if err == nil && keys[key] == nil {
		keys, err = r.DereferenceDict(keys["Parent"])
	}
	if err != nil {
		return "", errDamaged
	}
	value, err := r.Dereference(keys[key])
	if err != nil {
		return "", errDamaged
	}
	switch value := value.(type) {
	case nil:
		return "", nil
	case types.Name:
		return value.Value(), nil
	case types.StreamDict:
		if err := value.DecodeWithLimit(MaxAttachment); err != nil {
			return "", errDamaged
		}
		return model.Text(types.NewHexLiteral(value.Content))
	}
	return model.Text(value)
}
