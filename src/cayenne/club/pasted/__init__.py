"""Names as people paste them: from a chat, an email, a numbered list or a spreadsheet."""

from cayenne.club.pasted.names import PastedNames, read_names

__all__ = ["PastedNames", "read_names"]
