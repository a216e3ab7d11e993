"""The course's real data, as pandas tables. `data/README.md` credits each source."""

from __future__ import annotations

from typing import TYPE_CHECKING

from course_utils.paths import DATA

if TYPE_CHECKING:
    from pandas import DataFrame


def heights() -> DataFrame:
    """8,005 people: `age_years` (80 means 80 or over), `sex`, `height_cm`, `weight_kg`."""
    return _read("nhanes_height")


def houses() -> DataFrame:
    """2,930 house sales in Ames, Iowa: `sale_price` in US dollars, and 29 features.

    Areas are in square feet. `gr_liv_area` is the living area above ground, `bsmt` stands for
    basement and `unf` for unfinished. Four columns hold text.
    """
    return _read("ames_housing")


def meat() -> DataFrame:
    """215 meat samples: `fat`, `water` and `protein` in percent, and a spectrum.

    `x_001` to `x_100` are the absorbances at 100 wavelengths from 850 to 1050 nm. 22 rows are
    exact repeats of others, so drop them before you split the data.
    """
    return _read("tecator_meat")


def fmri() -> DataFrame:
    """3,360 scans of one person watching motion, 2 s apart.

    `time_s`, `bold` (signal change in percent) and `event` (0 for none, or trial type 1 to 6).
    """
    return _read("fmri_motion")


def penguins() -> DataFrame:
    """344 penguins: `species`, `island`, four body measures, `sex`, `year`. A few are empty."""
    return _read("penguins")


def _read(name: str) -> DataFrame:
    import pandas  # Here, so that `import course_utils` stays quick.

    return pandas.read_csv(DATA / f"{name}.csv")
