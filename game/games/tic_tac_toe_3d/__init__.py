"""3D Tic Tac Toe, which is all in the tic_tac_toe package but for its place in the catalog."""
