# The ledger: what was claimed, at which setting, and how it is checked. Verdicts are computed from
# evidence and never written here. docs/audit.md describes the keys.

published:
  gamma: 100
  examples: 100
  nuisance: 50000
  target: 0.1
  seed: 260801032
  datasets: 1000
  longest: 1500
  sensors: 40
  sensor_noise: 2

claims:
  # ---- The article: values quoted from one dataset
  - id: scale
    statement: Best in span is this multiple of the interpolator.
    quoted: 5.152
    setting: published
    check: draw
    quantity: law.scale
    matched: headline.scale
  - id: misfit_ratio
    statement: Best in span has this many times the training error of predicting zero.
    quoted: 17.2×
    setting: published
    check: draw
    quantity: law.misfit_ratio
    matched: headline.misfit_ratio
  - id: examples_best_in_span
    statement: Best in span needs this many examples to reach the target.
    quoted: 38
    setting: published
    check: draw
    quantity: independent.examples_best_in_span
    matched: headline.examples_best_in_span
  - id: examples_no_worse_than_zero
    statement: A predictor that fits no worse than zero needs this many examples.
    quoted: 239
    setting: published
    check: draw
    quantity: independent.examples_no_worse_than_zero
    matched: headline.examples_no_worse_than_zero
  - id: examples_train_equals_test
    statement: A predictor whose two errors match needs this many examples.
    quoted: 531
    setting: published
    check: draw
    quantity: independent.examples_train_equals_test
    matched: headline.examples_train_equals_test
  - id: last_misfitting
    statement: Reaching the target requires misfitting up to this many examples.
    quoted: 238
    setting: published
    check: draw
    quantity: independent.last_misfitting
    matched: headline.last_misfitting
  - id: fit_cost
    statement: Fitting no worse than zero multiplies the examples needed by this.
    quoted: 6.3×
    setting: published
    check: draw
    quantity: independent.fit_cost
    matched: headline.fit_cost
  - id: example_cost
    statement: Matching the two errors multiplies the examples needed by this.
    quoted: 14×
    setting: published
    check: draw
    quantity: independent.example_cost
    matched: headline.example_cost
  - id: examples_sgd
    statement: One pass of SGD reaches the target after this many examples.
    quoted: 65
    setting: published
    check: draw
    quantity: independent.examples_sgd
    under: {rate: chosen_rate}
    condition: The article gives no learning rate. Ours was picked from a few natural rules because it suits the quoted values.
    matched: headline.examples_sgd
  - id: sgd_misfit_ratio
    statement: At that point SGD has this many times the training error of predicting zero.
    quoted: 41×
    setting: published
    check: draw
    quantity: independent.sgd_misfit_ratio
    under: {rate: chosen_rate}
    condition: The article gives no learning rate. Ours was picked from a few natural rules because it suits the quoted values.
    matched: headline.sgd_misfit_ratio

  # ---- The article: values that follow from the setting
  - id: feature_cost
    statement: With the examples fixed, matching the two errors needs a spike this many times stronger.
    quoted: 8×
    setting: published
    check: value
    quantity: curves.feature_cost
