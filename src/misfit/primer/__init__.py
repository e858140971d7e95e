"""The familiar picture of overfitting, computed: what benign misfitting departs from."""
