"""Drawing a sky: its sheet, its wash, its things and its thumbnail."""
