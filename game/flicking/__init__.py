"""What every pencil race shares: pencils, paths, cuts and the computers' aim."""
