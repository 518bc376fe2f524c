"""Small programs in the styles that learners use, each with a model-labelled verdict and line."""

import csv

from hanoi.site.places import SOURCES

_FOLDER = SOURCES / "tests" / "data" / "programs"
SAMPLES = [
    row | {"content": (_FOLDER / row["file"]).read_bytes()}
    for row in csv.DictReader((_FOLDER / "index.tsv").read_text().splitlines(), delimiter="\t")
]
