"""Seeded datasets and the experiments on them, each stored as NetCDF."""


rule experiment:
    input:
        inputs("experiment"),
    output:
        "results/{name}.nc",
    log:
        "results/logs/experiment/{name}.log",
    wildcard_constraints:
        name=names("experiment"),
    params:
        order=order("experiment"),
    threads: 1
    resources:
        mem_mb=memory_mb,
    conda:
        ENVIRONMENT
    shell:
        python("write_result.py")


use rule experiment as dataset with:
    input:
        inputs("dataset"),
    output:
        "results/data/{name}.nc",
    log:
        "results/logs/dataset/{name}.log",
    wildcard_constraints:
        name=names("dataset"),
    params:
        order=order("dataset"),


# A part of an ensemble. Each dataset has its own seed, so the split changes no result.
use rule experiment as shard with:
    input:
        inputs("shard"),
    output:
        "results/shards/{name}.nc",
    log:
        "results/logs/shard/{name}.log",
    wildcard_constraints:
        name=names("shard"),
    params:
        order=order("shard"),
    priority: 1


# Evidence that only the audit reads.
use rule experiment as check with:
    input:
        inputs("check"),
    output:
        "results/checks/{name}.nc",
    log:
        "results/logs/check/{name}.log",
    wildcard_constraints:
        name=names("check"),
    params:
        order=order("check"),


# Any of the above at a claim's own setting, where that is not the setting of the build.
use rule experiment as evidence with:
    input:
        inputs("evidence"),
    output:
        "results/evidence/{name}.nc",
    log:
        "results/logs/evidence/{name}.log",
    wildcard_constraints:
        name=names("evidence"),
    params:
        order=order("evidence"),
