"""The article: one Typst source, typeset as a PDF and as an explorable page."""
