"""Checks of a build: exact bytes against its manifest, portable content against references."""
