"""Why a game is on the table. That decides who sits in its seats, how it is kept, and what comes after it."""
