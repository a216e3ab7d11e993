"""A student's CSV file is read rightly, or refused with its line, its value and a remedy."""

import csv
import io
from math import nan

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from course_utils import datasets
from course_utils.paths import DATA
from course_utils.tables import TableError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "mine.csv"

    def read(content, label="y", encoding="utf-8", **options):
        path.write_bytes(content.encode(encoding))
        return datasets.from_csv(str(path), label, **options)

    return read


@pytest.mark.parametrize(
    ("name", "label"),
    [("penguins", "sex"), ("ames_housing", "sale_price"), ("tecator_meat", "fat")],
)
def test_agrees_with_pandas_on_the_courses_files(name, label):
    expected = pandas.read_csv(DATA / f"{name}.csv").dropna(subset=label).reset_index(drop=True)
    X, y = datasets.from_csv(DATA / f"{name}.csv", label=label)
    pandas.testing.assert_frame_equal(X.join(y)[expected.columns], expected, check_dtype=False)


amounts = st.integers(-(10**8), 10**8).map(lambda cents: cents / 100)
towns = st.sampled_from(["Köln", "Bath, Avon", "Ely; Cambs", 'The "Toon"', ""])


@given(
    rows=st.lists(st.tuples(st.none() | amounts, towns, st.none() | amounts), max_size=8),
    separator=st.sampled_from(",;\t"),
    mark=st.sampled_from(".,"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    newline=st.sampled_from(["\n", "\r\n"]),
    titles=st.lists(st.sampled_from(["Price", "Sales, by town", "", "Monday, 2 May"]), max_size=2),
    gap=st.sampled_from([None, [], ["", "", ""]]),
    label=st.sampled_from(["Price", "price", " PRICE "]),
)
def test_every_way_of_saving_gives_the_same_table(
    read, rows, separator, mark, encoding, newline, titles, gap, label
):
    rows = [(1.5, "York", 2.25), *rows]
    file = io.StringIO()
    file.writelines(title + newline for title in titles)
    writer = csv.writer(file, delimiter=separator, lineterminator=newline)
    writer.writerow(["size", "town", "Price"])
    for row in rows:
        writer.writerow(str(v).replace(".", mark) if isinstance(v, float) else v for v in row)
        writer.writerows([] if gap is None else [gap])
    X, y = read(file.getvalue(), label, encoding)
    sizes, places, prices = zip(*(row for row in rows if row[2] is not None))
    assert_array_equal(X["size"], [nan if size is None else size for size in sizes])
    assert tuple(X["town"].fillna("")) == places and tuple(y) == prices


@pytest.mark.parametrize(
    ("cells", "options", "expected"),
    [
        (["1.234", "0.5"], {}, [1.234, 0.5]),
        (["1,234", "0,125"], {}, [1.234, 0.125]),
        (["1.234", "2"], {"decimal": ","}, [1234, 2]),
        (["1.234", "2"], {"decimal": "."}, [1.234, 2]),
        (["1.234,5", "1.234.567"], {}, [1234.5, 1234567]),
        (["1\u202f234,567", "1'000"], {}, [1234.567, 1000]),
        (["−2", "+.5", "1E-3"], {}, [-2, 0.5, 0.001]),
        (["NA", "", "#N/A", "3"], {}, [nan, nan, nan, 3]),
    ],
)
def test_numbers(read, cells, options, expected):
    X, _ = read("x;y\n" + "".join(f"{cell};1\n" for cell in cells), **options)
    assert_array_equal(X["x"], expected)


def test_options_and_the_printed_account(read, capsys):
    text = "day,Code,blank,x,y\n2024-01-05,01,,1,NA\n2024-01-06,02,,2,EU\n2024-01-07,03,,3,\n"
    X, y = read(text, text=["code", "y"], ignore="DAY")
    assert X.to_dict("list") == {"Code": ["01", "02"], "x": [1, 2]} and list(y) == ["NA", "EU"]
    assert capsys.readouterr().out.splitlines() == [
        "Read 2 rows, and left out 1 with no label.",
        "Numbers: x",
        "Text: Code, y",
        "Empty, so left out: blank",
    ]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Title\n\nx;y\n2;1\n1.234;1\n", ["Line 5", "'1.234'", "1.234 or 1234", 'decimal=","']),
        ("x;y\n1.234;0,5\n", ["Line 2", "'1.234'", "decimal="]),
        ('x,y\n"3,750",0.5\n', ["Line 2", "'3,750'", "decimal="]),
        ("x;y\n1,5;1\n2.5;1\n", ["Line 3", "'2.5'", "one mark"]),
        ("x,y\n1,1\nabout 2,1\nlots,1\n", ["Line 3", "'about 2'", "text=['x']"]),
        ("x,y\n12 kg,1\n", ["Line 2", "'12 kg'", "Correct"]),
        ("x,y\n01/02/2024,1\n", ["Line 2", "'01/02/2024'", "ignore=['x']"]),
        ("x,y\n1e999,1\n", ["Line 2", "'1e999'", "Correct"]),
        ("x,y\n1,Yes\n2,yes\n", ["Line 3", "'yes'", "'Yes' on line 2", "text=['y']"]),
        ("x,y\n1,cat\n2,NA\n", ["Line 3", "'NA'", "Empty the cell"]),
        ("x,y\n1,2\n1,5,2\n", ["Line 3", "'1,5,2'", "quote"]),
        ("x,y\n1,2\nSource: me\n", ["Line 3", "'Source: me'", "Delete"]),
        ('y,x\n1,"cat\n2,dog\n', ["Line 2", "cat", "quote"]),
        ("x,y\na,1\nb,2\nTotal,3\n", ["Line 4", "'Total'", "Delete"]),
        (",x,y\n0,1,2\n", ["Line 2", "'0'", "Name or delete"]),
        ("x,Y,y\n1,2,3\n", ["Line 1", "'Y'", "Rename"]),
        ("x,z\n1,2\n", ["'y'", "['x', 'z']"]),
        ("x,y\n", ["No row"]),
        ("", ["No header"]),
    ],
)
def test_anything_unclear_is_named(read, text, parts):
    with pytest.raises(TableError) as error:
        read(text)
    assert all(part in str(error.value) for part in parts), error.value


@pytest.mark.parametrize(
    ("options", "part"),
    [({"ignore": ["z"]}, "'z'"), ({"ignore": ["y"]}, "Keep the label"), ({"decimal": ";"}, "';'")],
)
def test_a_bad_option_is_named(read, options, part):
    with pytest.raises(TableError, match=part):
        read("x,y\n1,2\n", **options)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TableError, match="no file .*absent.csv"):
        datasets.from_csv(tmp_path / "absent.csv", label="y")


def test_an_accent_is_the_same_however_it_is_stored(read):
    _, y = read("x,y\n1,Jos\u00e9\n2,Jose\u0301\n")
    assert list(y) == ["José", "José"]
