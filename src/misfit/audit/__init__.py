"""The ledger of claims, and verdicts computed from evidence."""
