"""Journeys: the medals and runs of each traveller or party."""
