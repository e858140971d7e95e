"""Benign misfitting in linear regression: exact errors, frontiers and learners."""

import lazy_loader

# The public names are listed in __init__.pyi and load on first use, so that the workflow and the
# command line start without NumPy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
