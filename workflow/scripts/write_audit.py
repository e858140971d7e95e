import sys
from pathlib import Path

from misfit.audit.distributions import distributions
from misfit.audit.ledger import load_ledger
from misfit.audit.reports import markdown, short_table
from misfit.audit.trace import audit, stored_evidence
from misfit.pipeline.files import write_json, write_text
from misfit.pipeline.orders import taking_order
from misfit.pipeline.store import save

with taking_order() as order:
    as_json, as_markdown, as_table, as_netcdf = order.outputs
    ledger = load_ledger(Path(sys.argv[1]))
    verdicts = audit(ledger, order.inputs)
    write_json(as_json, verdicts)
    write_text(as_markdown, markdown(verdicts))
    write_text(as_table, short_table(verdicts))
    save(distributions(ledger, stored_evidence(order.inputs, Path())), as_netcdf)
