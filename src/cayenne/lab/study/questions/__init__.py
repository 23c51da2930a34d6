"""One module a question. Each turns rubbers into the cells of the report's tables."""
