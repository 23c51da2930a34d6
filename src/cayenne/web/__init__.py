"""The HTTP routes, and the page in `static/`."""
