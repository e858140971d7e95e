from misfit.article.compose import compose
from misfit.pipeline.files import write_bytes, write_text
from misfit.pipeline.locations import PACKAGE
from misfit.pipeline.orders import taking_order

with taking_order() as order:
    as_html, as_pdf, *linked_code = order.outputs
    page, pdf = compose(order.inputs, order.details["figures"])
    write_text(as_html, page)
    write_bytes(as_pdf, pdf)
    for copy in linked_code:
        write_bytes(copy, (PACKAGE / copy.removeprefix("results/source/")).read_bytes())
