"""What is made from the results alone: numbers, verdicts, figures, the article and the manifest."""


rule numbers:
    input:
        inputs("numbers"),
    output:
        multiext("results/numbers", ".json", ".tex"),
    log:
        "results/logs/numbers.log",
    params:
        order=order("numbers"),
    resources:
        mem_mb=memory_mb,
    conda:
        ENVIRONMENT
    shell:
        python("write_numbers.py")


rule record_settings:
    input:
        inputs("settings"),
    output:
        "results/settings.json",
    log:
        "results/logs/settings.log",
    params:
        order=order("settings"),
    conda:
        ENVIRONMENT
    shell:
        python("write_settings.py")


rule audit:
    input:
        inputs("audit"),
    output:
        multiext("results/audit", ".json", ".md", ".txt", ".nc"),
    log:
        "results/logs/audit.log",
    params:
        order=order("audit"),
    resources:
        mem_mb=memory_mb,
    conda:
        ENVIRONMENT
    shell:
        python("write_audit.py", ledger_path)


rule figure:
    input:
        inputs("figure"),
    output:
        report(
            "figures/{name}.svg",
            caption="../report/figure.rst",
            category="Figures",
            labels={"figure": "{name}"},
        ),
        multiext("figures/{name}", ".pdf", ".png"),
        "results/plotted/{name}.json",
    log:
        "results/logs/figure/{name}.log",
    wildcard_constraints:
        name=names("figure"),
    params:
        order=order("figure"),
        caption=caption,
    resources:
        mem_mb=memory_mb,
    conda:
        ENVIRONMENT
    shell:
        python("write_figure.py")


rule article:
    input:
        inputs("article"),
    output:
        multiext("results/article", ".html", ".pdf"),
        linked_code=plan.orders["article", ""].outputs[2:],
    log:
        "results/logs/article.log",
    params:
        order=order("article"),
    resources:
        mem_mb=memory_mb,
    conda:
        ENVIRONMENT
    shell:
        python("write_article.py")


rule manifest:
    input:
        inputs("manifest"),
    output:
        "results/manifest.sha256",
    log:
        "results/logs/manifest.log",
    params:
        order=order("manifest"),
    resources:
        mem_mb=memory_mb,
    conda:
        ENVIRONMENT
    shell:
        python("write_manifest.py")
