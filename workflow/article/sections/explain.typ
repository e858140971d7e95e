#import "../parts.typ": *

= Why the usual explanations fail <explain>

Most theories of generalisation bound the test error by the training error plus a penalty for
complexity. Penalties are not negative, so such a bound is never below either error. For best in span
on #opening it is at least #n("penalty_bound") (typically #typical("penalty_bound")).
#if v("penalty_bound") > 1 [That is a worse guarantee than predicting zero comes with.] For any
predictor in the span it is at least #n("least_penalty_bound") (typically
#typical("least_penalty_bound")), at the point of the frontier where the
larger error is least.
#if v("least_penalty_bound") > setting("target") [
  So no bound of this form can certify the target here, however clever its penalty.
] else [
  At these settings that meets the target, so such a bound is not ruled out.
]

A budget on the norm does not help a misfit either. Suppose that a guarantee covers every predictor
whose norm and training error are no larger than the misfit's. Zero is shorter and fits better, so
#claim("norm_cannot_certify")[the guarantee covers zero too], and it cannot promise a test error below
one (@certificates).

Fresh data still works, because it asks nothing about the training set.
#if has("validation_examples") [
  A validation set of #budget("validation_examples") is enough to certify the target, more often than
  not.
] else [
  Here, though, best in span is not far enough below the target for a validation set to certify it.
]

#fig(
  "certificates",
  "The lowest possible training-based bound against the number of examples, a norm and training-error budget that contains the zero predictor, and a validation bound.",
)[
  *Certificates,* on #opening. (a) The lowest bound that training error plus any penalty could give.
  (b) Every predictor inside the box shares a guarantee with best in span. (c) An upper confidence
  bound from fresh examples.
]

= The way out <escape>

In the span, a predictor must meet its own stored nuisance. A nonlinear rule can avoid that. Deal
the examples into
three piles, find the best predictor in each pile's span, and answer with the _median_ of the three.
At a training point one pile overshoots. The other two have never seen that point, and they outvote
it. An average would let the overshoot through.

#ruled(
  (1fr, auto, auto, auto),
  ([typical values], [training ratio], [test error], [examples needed]),
  (
    ([best in span], n("escape_unsplit_ratio"), n("escape_unsplit_test"), n("escape_unsplit_examples")),
    ([average of three], n("escape_average_ratio"), n("escape_average_test"), n("escape_average_examples")),
    ([median of three], n("escape_median_ratio"), n("escape_median_test"), n("escape_median_examples")),
    (
      [median of three learners (@rescaling)],
      n("escape_learned_median_ratio"), n("escape_learned_median_test"), n("escape_learned_median_examples"),
    ),
  ),
)

#if v("escape_unsplit_ratio") > 1 and v("escape_median_ratio") < 1 [
  The median escapes the misfit (@median-escape).
] else if v("escape_median_ratio") < 1 [
  At these settings best in span does not misfit, so there is nothing to escape (@median-escape).
] else [
  At these settings the median misfits too (@median-escape).
]
It pays in examples, since it #claim("median_costs_examples")[never predicts better] than best in
span, and it #claim("median_escapes")[can fail] when the piles are too small to outvote anything.

Its test error looks like an integral over three predictions and a label, but there is a closed form.
Write each pile's error on a whitened fresh input $f$ as $chevron.l p_j, f chevron.r$. The three
vectors $p_j$ form a triangle with angles $theta_j$ and area $A$, and

$ R = (sum_j theta_j norm(p_j)^2 - 2 A) / pi + v. $

On one dataset this gives #n("escape_exact_test"). Integrating in four dimensions gives
#n("escape_integrated_test"), with a standard error of #n("escape_integration_error").

#fig(
  "median-escape",
  "Three piles' predictions on the training points, and the training ratio and test error of their median and average against the number of examples.",
)[
  *The median escape.* Medians and bands over independent datasets. They are fewer than those of
  @example-budget, so the budget of best in span can differ a little.
]
