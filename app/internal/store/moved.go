package store

import (
	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
)

// Names that have moved to format, disk and exchange, until their callers follow.
type (
	Document    = format.Document
	Campaign    = format.Campaign
	File        = format.File
	Incoming    = exchange.Incoming
	Choice      = exchange.Choice
	Clash       = exchange.Clash
	FileError   = disk.FileError
	Backup      = disk.Backup
	Occasion    = disk.Occasion
	ListedTable = Listed
	Recruiter   = DraftCampaign
)

const (
	Extension, CampaignExtension, BestiaryExtension              = format.Extension, format.CampaignExtension, format.BestiaryExtension
	KeepOurs, TakeTheirs, TakeBoth                               = exchange.KeepOurs, exchange.TakeTheirs, exchange.TakeBoth
	Latest, Recent, Daily, Monthly, BeforeRestore, BeforeUpgrade = disk.Latest, disk.Recent, disk.Daily, disk.Monthly, disk.BeforeRestore, disk.BeforeUpgrade
)

var (
	NewDocument, NewCampaign, Begin, Stamp  = format.NewDocument, format.NewCampaign, format.Begin, format.Stamp
	IsCampaign, Stem, PortraitID, Summarize = format.IsCampaign, format.Stem, format.PortraitID, format.Summarize
	WriteFile, MakeFolder, Exists, SamePath = disk.WriteFile, disk.MakeFolder, disk.Exists, disk.SamePath
	ErrConflict, ErrExists, ReadCarried     = disk.ErrConflict, disk.ErrExists, exchange.ReadCarried
)
