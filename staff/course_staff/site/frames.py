"""An explorer with no kernel: a picture for each position, and the HTML that shows them."""

import json
from html import escape
from itertools import product
from pathlib import Path

from course_utils import explore
from course_utils.explore.engine import HEIGHT, WIDTH, View


def draw_explorer(name: str, folder: Path) -> str:
    """Write the frames under `folder`, and return the explorer's HTML."""
    explorer = explore.all_explorers()[name]
    view, sliders = View(explorer), explorer.controls.values()
    (folder / name).mkdir(parents=True)
    readouts = {}
    for position in product(*(range(len(slider.values)) for slider in sliders)):
        key = "-".join(map(str, position))
        picture, readouts[key] = view.frame(position)
        picture.save(folder / name / f"{key}.webp", quality=60, method=2)

    start = "-".join(map(str, explorer.start))
    controls = "".join(
        f"<label><span>{escape(slider.label)}</span>"
        f'<input type="range" max="{len(slider.values) - 1}" value="{index}" autocomplete="off"'
        f' aria-valuetext="{escape(slider.labels[index])}"'
        f' data-labels="{escape(json.dumps(slider.labels))}">'
        f'<span aria-hidden="true">{escape(slider.labels[index])}</span></label>'
        for slider, index in zip(sliders, explorer.start)
    )
    return (
        f'<div class="explorer" data-readouts="{escape(json.dumps(readouts))}">{controls}'
        f'<img src="{folder.name}/{name}/{start}.webp" width="{WIDTH}" height="{HEIGHT}"'
        f' loading="lazy" alt="{escape(explorer.description)}">'
        f'<p role="status">{escape(readouts[start])}</p>'
        f'<p aria-hidden="true"><i>{escape(explorer.description)}</i></p></div>'
    )
