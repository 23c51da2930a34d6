"""A host of the application for many people at once: HTTP, sockets, limits and threads."""
