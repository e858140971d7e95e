"""Experiments that serve only the audit, stored as `results/checks/<module>.nc`.

A variable over `trial` measures how far a statement is violated on one of many varied problems.
"""
