"""Interactive views. A module's `explore` takes results by name, and fills `#explore(name)`."""
