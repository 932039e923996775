"""Finds what a supplement withheld, in a folder that its authors supplied: the data, and the criteria."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from binormal.config.load import load_config
from binormal.config.schema import Dataset
from binormal.errors import Problem, UserError
from binormal.files import file_digest
from binormal.report.personal import WITHHELD
from binormal.supplement.format import DataFile
from binormal.supplement.reading import MOST_IN_MEMORY

CONFIG_SUFFIXES = (".yaml", ".yml", ".json")


def data_file(name: str, wanted: DataFile, folder: Path | None) -> Path:
    if folder is None:
        raise UserError(Problem("verify_withheld", name=name))
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.stat().st_size == wanted.bytes and file_digest(path) == wanted.sha256:
            return path
    raise UserError(Problem("verify_no_hash", folder=str(folder), name=name, hash=wanted.sha256))


def with_expressions(name: str, published: Dataset, folder: Path | None) -> Dataset:
    """Takes the withheld expressions from the authors' config, which is known by having all of the others.

    The supplement has no hash of them, since trying every record's number against a hash would give them away.
    """
    if WITHHELD not in _expressions(published):
        return published
    found = {tuple(_expressions(own)): (path, own) for path, own in _datasets(name, folder) if _fits(own, published)}
    if not found:
        raise UserError(Problem("verify_criterion", name=name))
    if len(found) > 1:
        paths = ", ".join(str(path) for path, _ in found.values())
        raise UserError(Problem("verify_two_configs", paths=paths, name=name))
    ((_, own),) = found.values()
    return published.model_copy(update={"where": own.where, "derive": own.derive, "validation": own.validation})


def _expressions(dataset: Dataset) -> list[str]:
    return [*dataset.criteria.values(), *dataset.derive.values(), *filter(None, [dataset.validation])]


def _fits(own: Dataset, published: Dataset) -> bool:
    theirs, shown = _expressions(own), _expressions(published)
    is_alike = list(own.derive) == list(published.derive) and len(theirs) == len(shown) and WITHHELD not in theirs
    return is_alike and all(text in (WITHHELD, original) for text, original in zip(shown, theirs, strict=True))


def _datasets(name: str, folder: Path | None) -> Iterator[tuple[Path, Dataset]]:
    for path in sorted(folder.rglob("*")) if folder else []:
        if path.suffix.lower() in CONFIG_SUFFIXES and path.is_file() and _may_be_config(path):
            with suppress(UserError, KeyError):
                yield path, load_config(path).datasets[name]


def _may_be_config(path: Path) -> bool:
    return path.stat().st_size <= MOST_IN_MEMORY and b"datasets" in path.read_bytes()
