"""The scripts that draw the Voyage’s chapters and try them with computers."""
