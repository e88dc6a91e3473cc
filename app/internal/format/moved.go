package format

// ExportJournal is store.ExportJournal, until the method's one caller calls that.
var ExportJournal func(Document, string) (string, error)

func (d Document) ExportJournal(folder string) (string, error) { return ExportJournal(d, folder) }
