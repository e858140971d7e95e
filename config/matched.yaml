# Written by `misfit match`. At this setting the opening dataset is the matched one.
setting:
  gamma: 100.0
  examples: 100
  nuisance: 50000
  seed: 260801032
blocks:  # last example, seed
  - [65, 56760]
  - [100, 57540]
  - [239, 57558]
  - [531, 57567]
