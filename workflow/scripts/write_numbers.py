from misfit.pipeline.files import write_json, write_text
from misfit.pipeline.numbers import collect_numbers, latex_macros
from misfit.pipeline.orders import taking_order
from misfit.pipeline.store import load

with taking_order() as order:
    as_json, as_latex = order.outputs
    numbers = collect_numbers({path: load(path) for path in order.inputs.values()})
    write_json(as_json, numbers)
    write_text(as_latex, latex_macros(numbers))
