"""Game night: planning an evening of games, scoring it and giving awards."""
