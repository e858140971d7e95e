"""What the figures share: style, marks and saving."""
