"""3D Tic Tac Toe's entry in the catalogue. Its rules and views are in the tic_tac_toe package."""
