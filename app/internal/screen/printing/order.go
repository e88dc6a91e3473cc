package printing

import (
	"context"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
)

// order is the choices at one moment, for a background job to work from.
type order struct {
	printjob.Job
	library store.Library
	// sources give more characters for the job.
	sources []view.Source
	// namesakes are not printed, but share a name with one who is.
	namesakes []view.Source
	// lack says why there is nothing to print, if so.
	lack string
}

func (o order) job(ctx context.Context) (printjob.Job, error) {
	job := o.Job
	job.Campaigns = o.library.CampaignNames()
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

// readNamesakes passes over one that cannot be read, since only a file's name depends on it.
func (o order) readNamesakes() (docs []format.Document) {
	for _, source := range o.namesakes {
		if doc, err := source(); err == nil {
			docs = append(docs, doc)
		}
	}
	return docs
}
