"""The sheet that Stroke Star is played on."""
