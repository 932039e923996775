"""Opens a stranger's supplement. No name in it ever becomes a path, and nothing in it is run."""

import csv
import hashlib
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from binormal.config.load import parse_config
from binormal.config.schema import Config
from binormal.errors import Problem, UserError
from binormal.supplement.format import ARCHIVE, CONFIG, FORMAT, MANIFEST, OUT_OF_DATE, SUMS, Manifest, table_file

MOST_BYTES = 20_000_000_000  # unpacked; 2,000 markers come to about 10 GB of draws
MOST_RATIO = 200  # of unpacked to packed size, once past MOST_IN_MEMORY
MOST_IN_MEMORY = 20_000_000
SUM = re.compile(r"([0-9a-f]{64}) [ *](.+)")
UNSAFE = re.compile(r"^/|^[A-Za-z]:|\\|(^|/)\.\.(/|$)")


@dataclass(frozen=True)
class Supplement:
    archive: zipfile.ZipFile

    @property
    def names(self) -> list[str]:
        return [name for name in self.archive.namelist() if not name.endswith("/")]

    def read(self, name: str, most_bytes: int = MOST_IN_MEMORY) -> bytes:
        if name not in self.names:
            raise UserError(Problem("verify_not_whole", name=name))
        if self.archive.getinfo(name).file_size > most_bytes:
            raise UserError(Problem("verify_large_member", name=name))
        return self.archive.read(name)

    def digest(self, name: str) -> str | None:
        """A member's SHA-256, or None if it cannot be unpacked."""
        try:
            with self.archive.open(name) as member:
                return hashlib.file_digest(member, "sha256").hexdigest()  # type: ignore[call-overload]
        except (zipfile.BadZipFile, zlib.error, EOFError):
            return None

    def damage(self) -> list[Problem]:
        """Each file that is changed, missing or added."""
        listed, found = {}, []
        for number, line in enumerate(self.read(SUMS).decode(errors="replace").splitlines(), start=1):
            if match := SUM.fullmatch(line):
                listed[match[2]] = match[1]
            else:
                found.append(Problem("verify_line", name=SUMS, line=number))
        present = Counter(self.names)
        found += [
            Problem("verify_changed", name=name)
            for name in listed
            if present[name] and self.digest(name) != listed[name]
        ]
        found += [
            Problem("verify_missing", name=name)
            for name in dict.fromkeys([*listed, CONFIG, MANIFEST])
            if not present[name]
        ]
        found += [Problem("verify_added", name=name) for name in present if name not in listed and name != SUMS]
        return found + [Problem("verify_twice", name=name) for name, count in present.items() if count > 1]

    def manifest(self) -> Manifest:
        try:
            manifest = Manifest.model_validate_json(self.read(MANIFEST))
        except ValidationError as error:
            raise UserError(Problem("verify_manifest", name=MANIFEST)) from error
        if manifest.format > FORMAT:
            raise UserError(Problem("verify_format", format=manifest.format))
        return manifest

    def config(self) -> Config:
        config = parse_config(self.read(CONFIG), f"the supplement's {CONFIG}")
        for dataset in config.datasets.values():
            if UNSAFE.search(dataset.file):
                raise UserError(Problem("verify_file_outside", name=CONFIG, value=dataset.file))
        return config

    def rows(self, table: str) -> Iterator[dict[str, str]]:
        """Those of a result table, or none if the supplement lacks it."""
        return self.table(table_file(table)) if table_file(table) in self.names else iter(())

    def table(self, name: str) -> Iterator[dict[str, str]]:
        with self.archive.open(name) as member:
            yield from csv.DictReader(io.TextIOWrapper(member, "utf-8", "replace", newline=""), restval="")


@contextmanager
def open_supplement(path: Path) -> Iterator[Supplement]:
    """zipfile never unpacks more of a member than its header says, so the headers bound the size."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            size = sum(entry.file_size for entry in entries)
            if size > min(MOST_BYTES, max(5 * MOST_IN_MEMORY, MOST_RATIO * path.stat().st_size)):
                raise UserError(Problem("verify_large", path=str(path), megabytes=round(size / 1e6)))
            for entry in entries:
                if UNSAFE.search(entry.filename):
                    raise UserError(Problem("verify_path_outside", path=str(path), value=entry.filename))
                if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise UserError(Problem("verify_packing", path=str(path), value=entry.filename))
            yield Supplement(archive)
    except (zipfile.BadZipFile, zlib.error, csv.Error, FileNotFoundError, IsADirectoryError) as error:
        raise UserError(Problem("verify_unreadable", path=str(path), reason=str(error))) from error


@contextmanager
def intact_supplement(path: Path) -> Iterator[Supplement]:
    """Refuses a supplement that is damaged or of a newer format. A folder of results stands for its supplement."""
    if path.is_dir():
        if (path / OUT_OF_DATE).exists() or not (path / ARCHIVE).exists():
            raise UserError(Problem("no_current_supplement", folder=str(path)))
        path /= ARCHIVE
    with open_supplement(path) as supplement:
        if damage := supplement.damage():
            raise UserError(*damage)
        supplement.manifest()
        yield supplement
