"""The primer's experiments, run and stored like those of `misfit.experiments`."""
