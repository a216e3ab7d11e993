"""Put an explorer in a notebook, with core ipywidgets only."""

from base64 import b64encode
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from course_utils.cards import prose
from course_utils.explore.engine import HEIGHT, WIDTH, Explorer, View


def show_widget(explorer: Explorer, view: View) -> None:
    sliders = [
        widgets.SelectionSlider(
            options=control.labels,
            index=index,
            description=control.label,
            style={"description_width": "12em"},
            layout={"width": "44em", "max_width": "98%"},
        )
        for control, index in zip(explorer.controls.values(), explorer.start)
    ]
    image = widgets.Image(format="jpeg", width=WIDTH, layout={"max_width": "98%"})
    readout = widgets.HTML(layout={"min_height": "3.2em", "max_width": f"{WIDTH}px"})

    # No queue builds up in a drag: a slider sends its next position only once this has returned.
    def redraw(change: Any = None) -> None:
        image.value, text = view.jpeg([slider.index for slider in sliders])
        readout.value = f'<div role="status" style="line-height:1.5">{prose(text)}</div>'

    for slider in sliders:
        slider.observe(redraw, "index")
    redraw()
    caption = widgets.HTML(
        f'<div style="line-height:1.4"><i>{prose(explorer.description)}</i></div>',
        layout={"max_width": f"{WIDTH}px"},
    )
    box = widgets.VBox([*sliders, image, readout, caption])
    bundle = {
        "application/vnd.jupyter.widget-view+json": {
            "model_id": box.model_id,
            "version_major": 2,
            "version_minor": 0,
        },
        # For viewers that cannot run widgets.
        "image/jpeg": b64encode(image.value).decode(),
        "text/plain": explorer.description,
    }
    display(bundle, raw=True, metadata={"image/jpeg": {"width": WIDTH, "height": HEIGHT}})
