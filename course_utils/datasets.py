"""The course's data, as pandas tables. `data/README.md` credits each real source."""

from __future__ import annotations

from typing import TYPE_CHECKING

from course_utils import practice_data
from course_utils.own_data import from_csv as from_csv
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


def office() -> tuple[DataFrame, DataFrame]:
    """Simulated days in an office building: the training and test rows of the capstone's check.

    The label, `electricity_kwh`, comes last. Week 10 describes the 13 features.
    """
    return _practice_draw(
        "predict_electricity",
        "street_c north_wall_c south_wall_c roof_c badges wifi_devices desks_used lunches "
        "sunshine_h daylight_lux wind_m_s gusts_m_s pressure_hpa electricity_kwh",
    )


def bakery() -> tuple[DataFrame, DataFrame]:
    """Simulated loaves: the training and test rows of the capstone's check.

    The label, `rejected` (1 or 0), comes last. Week 10 describes the 7 features.
    """
    return _practice_draw(
        "predict_rejects",
        "dough_c proving_min protein_pct yeast_days water_ratio oven_c mass_g rejected",
    )


def _practice_draw(exercise: str, columns: str) -> tuple[DataFrame, DataFrame]:
    import pandas

    task = practice_data.task(exercise)
    (X_train, y_train, X_test), y_test = task.cases[0], task.expected[0]
    *features, label = columns.split()
    train, test = (pandas.DataFrame(X, columns=features) for X in (X_train, X_test))
    return train.assign(**{label: y_train}), test.assign(**{label: y_test})


def _read(name: str) -> DataFrame:
    import pandas  # Here, so that `import course_utils` stays quick.

    return pandas.read_csv(DATA / f"{name}.csv")
