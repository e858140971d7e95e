rerun-incomplete: true  # a job that was killed starts again
scheduler: greedy  # the jobs are small and alike, so an optimiser would only add delay
show-failed-logs: true
rerun-triggers: [mtime, params, input]  # code and library versions reach each job through params
