package export

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"unbowed/rules/campaign"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Packet is what to print for one night, besides the characters themselves.
type Packet struct {
	// Sheets, Decks and Known are for the players to have now.
	Sheets, Decks bool
	Known         Props
	// Held, and with Spoils a card for each of the encounters' items, are to hand out when the time comes.
	Held   []Handout
	Spoils bool
	// Party, Encounters and Screen stay with the GM.
	Party, Screen bool
	Encounters    []campaign.Prepared
}

// ForGM reports that some of it is not for the players to have.
func (p Packet) ForGM() bool { return p.Party || p.Screen || len(p.Held)+len(p.Encounters) > 0 }

func (p Packet) held() Props {
	props := Props{Handouts: p.Held}
	for _, prepared := range p.Encounters {
		if p.Spoils {
			props.Treasure = append(props.Treasure, prepared.AllSpoils().Items...)
		}
	}
	return props
}

// Props are things to put in the players' hands.
type Props struct {
	Handouts []Handout
	Treasure kit.Items
}

// Handout is a page of words and a picture. It may lack a title, and one of the other two.
type Handout struct {
	Title  string
	Blocks []notebook.Block
	// Picture is a JPEG.
	Picture []byte
}

// IsEmpty reports that it has neither words nor a picture.
func (h Handout) IsEmpty() bool { return h.Blocks == nil && h.Picture == nil }

// nightLayout joins the pages of other layouts. The first failure stops the rest.
type nightLayout struct {
	Options
	subjects []Subject
	all      Pages
	err      error
}

// nightPages puts the players' pages first, then what will be handed out, and the GM's last.
func nightPages(ctx context.Context, o Options, subjects []Subject) (Pages, error) {
	n, packet := &nightLayout{Options: o, subjects: subjects, all: Pages{title: o.Title, paper: o.Paper}}, o.Packet
	n.addLayout(ctx, packet.Sheets, Sheet)
	n.addLayout(ctx, packet.Decks, Deck)
	n.add(propPages(packet.Known, o.Paper))
	n.addApart(propPages(packet.held(), o.Paper))
	players := n.all
	n.all.pages = nil
	n.addLayout(ctx, packet.Party, Party)
	n.addEncounters(ctx)
	if packet.Screen {
		n.add(screenPages(cmp.Or(o.Rules, rulesfile.Standard()), systemsOf("", subjects), o.Paper))
	}
	gm := n.all
	n.all = players
	n.addApart(gm)
	if n.err == nil && n.all.Count() == 0 {
		return Pages{}, errors.New("there is nothing to print")
	}
	return n.all, n.err
}

func (n *nightLayout) add(more Pages) {
	n.all.pages = append(n.all.pages, more.pages...)
	n.all.Warnings = slices.Compact(slices.Sorted(slices.Values(slices.Concat(n.all.Warnings, more.Warnings))))
}

// addApart starts a new sheet of paper, even for a printer that uses both sides.
func (n *nightLayout) addApart(more Pages) {
	if more.Count() > 0 && n.all.Count()%2 == 1 {
		f := &flow{paper: n.Paper}
		f.newPage()
		f.set(run{"This side is blank, to keep the next page off the back of the last.", smallStyle}).draw(f.page(), margin, f.bottom())
		n.add(f.finish(""))
	}
	n.add(more)
}

func (n *nightLayout) addLayout(ctx context.Context, wanted bool, layout Layout) {
	if !wanted || len(n.subjects) == 0 || n.err != nil {
		return
	}
	o := n.Options
	o.Layout = layout
	var pages Pages
	pages, n.err = Lay(ctx, o, n.subjects, nil)
	n.add(pages)
}

func (n *nightLayout) addEncounters(ctx context.Context) {
	f := &flow{paper: n.Paper}
	var party []sheet.Sheet
	for _, subject := range n.subjects {
		party = append(party, subject.lastingSheet())
	}
	for _, prepared := range n.Packet.Encounters {
		if n.err = cmp.Or(n.err, ctx.Err()); n.err != nil {
			return
		}
		n.err = f.encounter(prepared, party, n.Pencil)
	}
	n.add(f.finish(""))
}

func propPages(props Props, paper Paper) Pages {
	f := &flow{paper: paper}
	for i, handout := range props.Handouts {
		f.handout(handout, i+1)
	}
	(&deck{flow: f}).addTreasure(props.Treasure)
	return f.finish("")
}

// handout has a frame and no footer, since it is a thing of the story. One whose title is a secret goes by its number.
func (f *flow) handout(h Handout, number int) {
	const size, inset = 13, 8.0
	title, width := cmp.Or(words.OneLine(h.Title), "Handout "+words.Number(number)), f.width()-2*inset
	head := append(f.paragraph(width, f.fitted(title, width, 20, 12)), row{height: 2 + sectionGap, draw: func(p *page, x, top float64) {
		p.rule(x, top+1, width, 0.5, black)
	}})
	text := f.notes(h.Blocks, width, size)
	// The picture takes what the words leave, and at least half of the page.
	inside := f.bottom() - margin - 2*inset
	room := inside - heightOf(head) - sectionGap
	rows := slices.Concat(head, illustration(h.Picture, width, max(room/2, room-heightOf(text))), text)
	first := len(f.pages)
	for len(rows) > 0 {
		count := 1
		for count < len(rows) && heightOf(rows[:count+1]) <= inside {
			count++
		}
		f.newPage()
		f.page().box(margin, margin, f.width(), heightOf(rows[:count])+2*inset)
		drawRows(f.page(), rows[:count], point{margin + inset, margin + inset})
		rows = rows[count:]
	}
	f.pages[first].bookmark(title, 0)
}
