"""What every game shares and no window is needed for: rules, matches and records."""
