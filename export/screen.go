package export

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/reference"
	"unbowed/rules/ruleset"
	"unbowed/rules/valor"
)

const screenTitle = "The GM's page"

// screenSizes are the sizes of type to try, until the GM's page takes one side.
var screenSizes = []float64{9, 8.5, 8, 7.5, 7}

// screenPages is a side for each kind of Valor in play. House rules with very long tables take more.
func screenPages(rs *ruleset.Ruleset, systems []character.ValorSystem, paper Paper) Pages {
	f := &flow{paper: paper}
	for _, system := range systems {
		summaries := reference.Summaries(rs, system)
		for _, size := range screenSizes {
			f.pages = f.pages[:f.numbered]
			f.newPage()
			f.page().bookmark(screenTitle, 0)
			f.banner(screenTitle, run{system.Name(), strongStyle})
			f.columns(f.summaries(summaries, size)...)
			if len(f.pages) == f.numbered+1 {
				break
			}
		}
		f.footers(rs.Title())
	}
	return f.finish(screenTitle)
}

func (f *flow) summaries(summaries []reference.Summary, size float64) (blocks []block) {
	for _, summary := range summaries {
		b := block{title: summary.Title}
		if summary.Listing {
			b.side = rightColumn
		}
		names := column{width: 2.5 * size, style: style{bold, size, black}}
		for _, point := range summary.Points {
			names.width = max(names.width, min(3.5*size, f.set(run{point.Name, names.style}).width()+cellGap+1))
		}
		t := f.table(f.columnWidth(2), names, column{style: style{regular, size, black}})
		t.pad, t.ruled = 0.35, true
		for _, point := range summary.Points {
			b.rows = append(b.rows, t.record(point.Name, point.Text)...)
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// systemsOf is the Valor that was asked for, or else each kind that some characters play by.
func systemsOf(asked character.ValorSystem, subjects []Subject) (systems []character.ValorSystem) {
	if asked != "" {
		return []character.ValorSystem{asked}
	}
	for _, subject := range subjects {
		if system := valor.Of(subject.Record.State.Valor.System); system.HasValor && !slices.Contains(systems, system.ID) {
			systems = append(systems, system.ID)
		}
	}
	if systems == nil {
		return []character.ValorSystem{character.Reserve}
	}
	return systems
}
