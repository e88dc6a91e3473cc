package cli

import (
	"flag"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"unbowed/export/formtest"
)

var pdfjs = flag.String("pdfjs", "", "a folder where npm has installed pdfjs-dist, which then fills in the scripts' sheets")

// fill is "fill FROM TO Label=text...", where \n is a new line.
func fill(ts *testscript.TestScript, _ bool, args []string) {
	var answers []string
	for _, answer := range args[2:] {
		answers = append(answers, strings.ReplaceAll(answer, `\n`, "\n"))
	}
	from, to := ts.MkAbs(args[0]), ts.MkAbs(args[1])
	if *pdfjs == "" {
		ts.Check(formtest.Fill(from, to, answers...))
		return
	}
	script, err := filepath.Abs("../../../scripts/fill.mjs")
	ts.Check(err)
	ts.Check(ts.Exec("node", append([]string{script, *pdfjs, from, to}, answers...)...))
}

// loses is "loses FILE KEY...".
func loses(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(formtest.Drop(ts.MkAbs(args[0]), args[1:]...))
}
