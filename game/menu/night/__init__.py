"""Game night: several games for one party, with standings and a podium."""
