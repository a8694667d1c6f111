"""How a document holds an image: whole as a data URL, or as the name of a file in the players' folder."""

INLINE = "data:image/webp;base64,"
STORED_NAME = r"pictures/[0-9a-f]{32}\.webp"
PICTURE_BYTES = 160_000  # A book with a picture on every page then has over 2 MB left for its lines.
