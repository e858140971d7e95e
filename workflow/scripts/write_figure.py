from misfit.checksums.plotted import sketch_figure
from misfit.drawing.render import drawn, save_images
from misfit.pipeline.files import write_json
from misfit.pipeline.orders import taking_order
from misfit.pipeline.store import load

with taking_order() as order:
    *images, plotted = order.outputs
    results = {name: load(path) for name, path in order.inputs.items()}
    with drawn(order.details["module"], results) as figure:
        save_images(figure, images)
        write_json(plotted, sketch_figure(figure))
