"""Evidence for the claims of the background lessons, stored like that of `misfit.checks`."""
