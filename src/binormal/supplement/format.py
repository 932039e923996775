"""The supplement's format. Every later release must read every format that was ever written."""

from typing import Any

from pydantic import BaseModel

FORMAT = 1
MANIFEST = "manifest.json"
SUMS = "SHA256SUMS"
CONFIG = "config.yaml"
CRATE = "ro-crate-metadata.json"
SOURCE = "source"


class DataFile(BaseModel):
    """The author's own file, whether or not an extract of it is in the archive."""

    sha256: str
    bytes: int
    included: bool


class Manifest(BaseModel):
    format: int
    data: dict[str, DataFile]  # by dataset
    versions: dict[str, Any]
