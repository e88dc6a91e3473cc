package session

import "unbowed/rules/campaign"

// Forecast readies an encounter to be played out aside, on copies of those present. It is no step, and saves nothing.
func (g *Campaign) Forecast(prepared campaign.Prepared) (campaign.Forecast, error) {
	return campaign.NewForecast(g.State(), g.party(), prepared)
}
