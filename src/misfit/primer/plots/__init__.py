"""The primer's figures, drawn and saved like those of `misfit.plots`."""
