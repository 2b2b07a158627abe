"""The page for phones and browsers, and its server."""
