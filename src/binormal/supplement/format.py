"""The supplement's format. Every later release must read every format that was ever written."""

from typing import Any

from pydantic import BaseModel

FORMAT = 2
FIRST_COARSE_FORMAT = 2  # before it, the tables were the author's own, and no criterion was withheld
MANIFEST = "manifest.json"
SUMS = "SHA256SUMS"
ARCHIVE, OUT_OF_DATE = "supplement.zip", "OUT_OF_DATE.txt"  # in a folder of results
CONFIG = "config.yaml"
CRATE = "ro-crate-metadata.json"
SOURCE = "source"
RESULTS = "results"
WORKBOOK = f"{RESULTS}/tables/tables.xlsx"
WEB_REPORT = f"{RESULTS}/report.html"


def table_file(table: str) -> str:
    return f"{RESULTS}/tables/{table}.csv"


class DataFile(BaseModel):
    """The author's own file, whether or not an extract of it is in the archive."""

    sha256: str
    bytes: int
    included: bool


class Manifest(BaseModel):
    format: int
    data: dict[str, DataFile]  # by dataset
    versions: dict[str, Any]

    @property
    def release(self) -> str:
        """The version of binormal that wrote the supplement."""
        return str(self.versions.get("binormal"))
