from misfit.pipeline.execute import run_experiment, run_shard
from misfit.pipeline.orders import taking_order
from misfit.pipeline.store import load, save

with taking_order() as order:
    module, setting = order.details["module"], order.details["setting"]
    if "span" in order.details:
        result = run_shard(module, setting, range(*order.details["span"]))
    else:
        inputs = {name: load(path) for name, path in order.inputs.items()}
        shards = [inputs.pop(name) for name in order.details["shards"]]
        result = run_experiment(module, setting, inputs, shards)
    save(result, order.outputs[0])
