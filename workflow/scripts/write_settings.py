from misfit.pipeline.files import write_json
from misfit.pipeline.orders import taking_order

with taking_order() as order:
    write_json(order.outputs[0], order.details["record"])
