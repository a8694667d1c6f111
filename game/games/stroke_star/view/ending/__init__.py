"""How a finished race is told and pictured."""
