"""Learners, and the variations on the model that show where benign misfitting ends."""
