"""The website: a Sphinx `book` whose explorers run on stored `frames`."""
