"""settings → datasets → results → numbers and audit → figures → article → manifest"""

from snakemake.utils import min_version

min_version("9.20")


include: "workflow/rules/common.smk"
include: "workflow/rules/simulate.smk"
include: "workflow/rules/present.smk"


report: "workflow/report/workflow.rst"


rule all:
    default_target: True
    input:
        "results/manifest.sha256",


onstart:
    remove_partial_files()


onsuccess:
    show_audit()
