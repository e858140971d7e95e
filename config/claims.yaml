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
  - id: span_constant
    statement: For large r, best in span reaches the target once γ is this multiple of √r.
    quoted: 3
    setting: published
    check: value
    quantity: curves.span_constant
  - id: cap_constant
    statement: For large r, a fit no worse than zero reaches it once γ is this multiple of r.
    quoted: 0.52
    setting: published
    check: value
    quantity: curves.cap_constant

  # ---- The article: its three answers
  - id: misfitting_happens
    statement: Best in span predicts well while fitting worse than predicting zero.
    setting: published
    check: holds
    quantity: window.happens
    tolerance: 0
  - id: misfitting_learned
    statement: Over one pass at the large rate, training error climbs while test error falls.
    setting: published
    check: holds
    quantity: window.learned
    tolerance: 0
  - id: misfitting_forced
    statement: The span reaches the target, but nothing in it that fits no worse than zero does.
    setting: published
    check: holds
    quantity: window.forced
    tolerance: 0
  - id: window_exists
    statement: Some number of examples makes misfitting necessary for the target.
    setting: published
    check: holds
    quantity: formulas.no_window
    under: {strength: γ > 1 + 1/target}
    condition: With noiseless labels the spike must exceed 1 + 1/target.
    tolerance: 0

  # ---- The article: the model and the frontier's ends
  - id: zero_scores_one
    statement: Predicting zero has test error 1, however loud the spike.
    setting: published
    check: holds
    quantity: population.zero_test
    tolerance: 4
  - id: zero_training_error
    statement: The training error of predicting zero is the mean squared label.
    setting: published
    check: holds
    quantity: endpoints.zero_train
    tolerance: 1e-12
  - id: exact_test_error
    statement: The formula for R is the mean squared error on fresh examples.
    setting: published
    check: holds
    quantity: population.exact_test
    tolerance: 4
  - id: two_quadratics
    statement: Both errors of a span predictor are quadratics in its weights, through K and W.
    setting: published
    check: holds
    quantity: endpoints.quadratics
    tolerance: 1e-8
  - id: ray_ratio
    statement: The interpolator times c has training ratio (c − 1)².
    setting: published
    check: holds
    quantity: endpoints.ray_ratio
    tolerance: 1e-8
  - id: best_weights
    statement: Best in span has the weights H⁻¹βγs.
    setting: published
    check: holds
    quantity: endpoints.best_weights
    tolerance: 1e-8
  - id: best_scale
    statement: With noiseless labels, best in span is the interpolator times γ(1 + γq)/(1 + γ²q).
    setting: published
    check: holds
    quantity: endpoints.best_scale
    at: {labels: noiseless labels}
    tolerance: 1e-8
  - id: ends_share_direction
    statement: With noiseless labels, both ends of the frontier are multiples of W⁻¹s.
    setting: published
    check: holds
    quantity: endpoints.directions
    at: {labels: noiseless labels}
    tolerance: 1e-8
  - id: interpolator_lacks_signal
    statement: The interpolator passes on less of the signal than best in span does.
    setting: published
    check: holds
    quantity: endpoints.weak_signal
    under: {labels: noiseless labels}
    condition: Label noise can push the interpolator either way.
    tolerance: 0
  - id: best_ratio_from_error
    statement: With noiseless labels, best in span has training ratio ((γ − 1)R)².
    source: this project
    setting: published
    check: holds
    quantity: endpoints.best_ratio
    at: {labels: noiseless labels}
    tolerance: 1e-8
  - id: exact_law
    statement: Over Gaussian datasets, q is a ratio of independent χ² variables.
    source: this project
    setting: published
    check: holds
    quantity: population.law
    tolerance: 4

  # ---- The article: the frontier
  - id: strictly_convex
    statement: Both errors are strictly convex in the weights.
    setting: published
    check: holds
    quantity: optimality.flat
    under: {shape: no more examples than features}
    condition: Past the number of features, different weights give the same predictor.
    tolerance: 0
  - id: frontier_weights
    statement: The weights that minimise L + λR solve one linear system.
    setting: published
    check: holds
    quantity: optimality.weights
    tolerance: 1e-8
  - id: frontier_monotone
    statement: As λ grows, training error never falls and test error never rises.
    setting: published
    check: holds
    quantity: optimality.monotone
    tolerance: 1e-8
  - id: completed_square
    statement: Any other weights exceed the minimum of L + λR by a positive quadratic form.
    setting: published
    check: holds
    quantity: optimality.square
    tolerance: 1e-8
  - id: frontier_optimal
    statement: No predictor in the span beats the frontier on both errors.
    setting: published
    check: holds
    quantity: optimality.unbeaten
    tolerance: 1e-8
  - id: cap_search
    statement: A search over λ alone finds the lowest test error under any cap.
    setting: published
    check: holds
    quantity: optimality.capped
    tolerance: 1e-8
  - id: zero_cap
    statement: A cap of zero leaves only the interpolator.
    setting: published
    check: holds
    quantity: optimality.zero_cap
    tolerance: 1e-8
  - id: loose_cap
    statement: A cap that admits best in span returns it.
    setting: published
    check: holds
    quantity: optimality.loose_cap
    tolerance: 1e-8

  # ---- The article: stylized data and the Gaussian approximation
  - id: stylized_best
    statement: On stylized data best in span has error 1/(1 + ρ²r).
    setting: published
    check: holds
    quantity: formulas.stylized_best
    tolerance: 1e-8
  - id: stylized_fit
    statement: On stylized data the interpolator has error (1 + 1/r)/(1 + ρ)².
    setting: published
    check: holds
    quantity: formulas.stylized_fit
    tolerance: 1e-8
  - id: stylized_ray
    statement: On stylized data the ray is the frontier.
    setting: published
    check: holds
    quantity: formulas.stylized_ray
    tolerance: 1e-8
  - id: approximate_best
    statement: In the Gaussian approximation best in span has error 1/(1 + γ²q).
    setting: published
    check: holds
    quantity: formulas.approximate_best
    tolerance: 1e-8
  - id: approximate_fit
    statement: In the Gaussian approximation the interpolator has error (1 + q)/(1 + γq)².
    setting: published
    check: holds
    quantity: formulas.approximate_fit
    tolerance: 1e-8
  - id: stylized_matching
    statement: On stylized data train = test has error ((1 + 1/r)/(2ρ + 1 − 1/r))².
    setting: published
    check: holds
    quantity: formulas.stylized_matching
    under: {crowding: n/m ≤ 1 − 2/γ}
    condition: With more examples than that, the point lies beyond best in span.
    tolerance: 1e-8
  - id: approximation_typical
    statement: The approximation with q = n/(d − n) gives the median errors, to within 5%.
    setting: published
    check: holds
    quantity: population.typical
    under: {examples: 100}
    condition: That q is a ratio of means, which is neither the mean of q nor its median. The gap matters only for small n.
    tolerance: 0.05
  - id: span_order
    statement: The γ that best in span needs grows like √r.
    setting: published
    check: holds
    quantity: scaling.root_order
    tolerance: 0.001
  - id: cap_order
    statement: Under a fixed cap on training error, the γ needed grows like r.
    setting: published
    check: holds
    quantity: scaling.cap_order
    tolerance: 0.001
  - id: fit_order
    statement: For train = test and for an exact fit, the γ needed grows like r.
    setting: published
    check: holds
    quantity: scaling.fit_order
    tolerance: 0.001

  # ---- The article: one pass of SGD
  - id: update_rule
    statement: The curves of the pass are those of a gradient step on half of each squared error.
    setting: published
    check: holds
    quantity: updates.rule
    tolerance: 1e-8
  - id: arriving_loss
    statement: An arriving example's loss is an unbiased sample of the test error.
    setting: published
    check: holds
    quantity: updates.arriving
    under: {data: Gaussian data}
    condition: Stylized examples are built to miss the stored nuisance, so their losses fall short.
    tolerance: 4
  - id: gentle_update
    statement: No update raises the loss on its own example.
    setting: published
    check: holds
    quantity: updates.own_loss
    under: {regime: gentle rate with γ ≪ m}
    condition: It takes η‖x‖² ≤ 2, which the gentle rate gives only while nuisance dominates the length of an input.
    tolerance: 0
  - id: median_crossing
    statement: Where the median curve reaches a target is also the median of each dataset's budget.
    source: this project
    setting: published
    check: holds
    quantity: updates.medians
    under: {curve: best in span}
    condition: The two agree for curves that only fall, and the article is right to keep them apart.
    tolerance: 0
  - id: robbins_monro
    statement: Treating each example as a fresh draw goes back to Robbins and Monro (1951).
    setting: published
    check: none
  - id: earlier_work
    statement: Benign misfitting differs from benign underfitting and from earlier negative gaps.
    setting: published
    check: none
