from misfit.checksums.manifest import manifest_text
from misfit.pipeline.files import write_text
from misfit.pipeline.orders import taking_order

with taking_order() as order:
    write_text(order.outputs[0], manifest_text(order.inputs.values()))
