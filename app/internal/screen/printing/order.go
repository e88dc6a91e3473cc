package printing

import (
	"context"

	"unbowed/app/internal/printjob"
	"unbowed/app/internal/view"
	"unbowed/export"
)

// order is the choices at one moment, for a background job to work from.
type order struct {
	export.Options
	sources []view.Source
}

// lack says why there is nothing to print, if so.
func (o order) lack() string {
	if o.Layout.ShowsCharacters() && len(o.sources) == 0 {
		return "Tick a character, or choose a layout that needs none."
	}
	return ""
}

func (o order) job(ctx context.Context) (printjob.Job, error) {
	job := printjob.Job{Options: o.Options}
	for _, source := range o.sources {
		if err := ctx.Err(); err != nil {
			return job, err
		}
		doc, err := source()
		if err != nil {
			return job, err
		}
		job.Characters = append(job.Characters, doc)
	}
	return job, nil
}
