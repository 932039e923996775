"""Where the files of a run go."""

from dataclasses import dataclass
from pathlib import Path

from binormal.files import subfolder
from binormal.supplement.format import ARCHIVE, OUT_OF_DATE

RESULTS = "results"  # the folder's name beside a config, and in a supplement


@dataclass(frozen=True)
class Workspace:
    """One folder of results. It only names files, and creates none."""

    root: Path

    @classmethod
    def of(cls, config_file: Path, results: Path | None = None) -> "Workspace":
        """The folder that was asked for, or else `results` beside the config."""
        return cls(results.resolve() if results else config_file.parent.resolve() / RESULTS)

    def name_of(self, path: Path) -> str:
        """How receipts refer to a file, so that they still hold when the folder is moved."""
        return path.relative_to(self.root).as_posix()

    @property
    def tables(self) -> Path:
        return self.root / "tables"

    def table(self, name: str) -> Path:
        return self.tables / f"{name}.csv"

    @property
    def workbook(self) -> Path:
        return self.tables / "tables.xlsx"

    @property
    def figures(self) -> Path:
        return self.root / "figures"

    def figure(self, names: tuple[str, ...], name: str) -> Path:
        """The figure's path without its ending."""
        return self.figures / subfolder(*names) / name

    def draws(self, dataset: str, marker: str, model: str, part: str) -> Path:
        file_name = f"{model}.nc" if part == "pooled" else f"{model}.{part}.nc"
        return self.root / "draws" / subfolder(dataset, marker) / file_name

    def document(self, file_name: str) -> Path:
        return self.root / file_name

    @property
    def submission(self) -> Path:
        return self.root / "submission"

    @property
    def supplement(self) -> Path:
        return self.root / ARCHIVE

    @property
    def out_of_date(self) -> Path:
        return self.root / OUT_OF_DATE

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    def log(self, job: str) -> Path:
        return self.logs / f"{job}.log"

    @property
    def work(self) -> Path:
        """What passes between stages. It holds row-level data, and no release promises its format."""
        return self.root / "work"

    @property
    def passed(self) -> Path:
        """The cohorts and rows that one stage passes to the next."""
        return self.work / "passed"

    def cohort(self, *names: str) -> Path:
        return self.passed / "ingest" / subfolder(*names) / "cohort.npz"

    def held_out(self, *names: str) -> Path:
        """The validation set's counterpart of `cohort`, which holds None if there is no such set."""
        return self.cohort(*names).with_name("held-out.npz")

    def predictors(self, dataset: str) -> Path:
        """The values of the predictors of `associations`."""
        return self.cohort(dataset).with_name("predictors.npz")

    def varied(self, dataset: str, number: int) -> Path:
        """The cohorts of one of the dataset's variations."""
        return self.cohort(dataset).with_name(f"variation-{number}.npz")

    def origin(self, dataset: str) -> Path:
        """The hash and size of the file that a dataset was read from."""
        return self.passed / "ingest" / subfolder(dataset) / "origin.json"

    def rows(self, stage: str, names: tuple[str, ...], table: str) -> Path:
        return self.passed / stage / subfolder(*names) / f"{table}.json"

    def sampler_record(self, dataset: str, marker: str, model: str) -> Path:
        return self.rows("sample", (dataset, marker), model)

    def cache_entry(self, stage: str, *names: str) -> Path:
        """The receipt of one marker's share of a job."""
        return self.passed / "cache" / stage / subfolder(*names) / "receipt.json"

    @property
    def receipts(self) -> Path:
        return self.work / "done"

    @property
    def checksums(self) -> Path:
        return self.work / "checksums"

    @property
    def drafts(self) -> Path:
        return self.work / "drafts"

    @property
    def versions(self) -> Path:
        return self.work / "versions.json"

    @property
    def closing(self) -> Path:
        return self.work / "closing.json"

    @property
    def request(self) -> Path:
        return self.work / "request.json"

    @property
    def events(self) -> Path:
        return self.work / "events.jsonl"

    @property
    def lock(self) -> Path:
        return self.work / "run.lock"
