"""Recomputes a stranger's supplement with the installed pipeline, in a scratch folder."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

from binormal.analysis.differences import own_cutoffs
from binormal.config.fields import finite_number
from binormal.config.schema import MOST_BYTES, Config
from binormal.errors import Problem, UserError
from binormal.files import slug
from binormal.labels import unguarded
from binormal.pipeline.comparing import compare_stored
from binormal.pipeline.launch import run_pipeline
from binormal.pipeline.store import load_cohort, load_results
from binormal.pipeline.workspace import Workspace
from binormal.results.lookup import Results, Row
from binormal.results.tables import KEY
from binormal.supplement import authors_files
from binormal.supplement.corrections import as_released
from binormal.supplement.reading import Supplement
from binormal.supplement.verdict import Verdict, judge, with_stored_cutoffs


def rerun(supplement: Supplement, data: Path | None, toolchain: str) -> Verdict:
    """`data` is a folder with the authors' files, for a supplement that withholds them."""
    published = as_released(supplement.config(), supplement.manifest().release)
    with tempfile.TemporaryDirectory(prefix="binormal-rerun-") as scratch:
        folder = Path(scratch).resolve()
        config = _with_data(supplement, published, data, folder).model_copy(update={"toolchain": toolchain})
        extended = with_stored_cutoffs(config, supplement)
        (folder / "config.yaml").write_text(extended.model_dump_json(exclude_none=True), encoding="utf-8")
        workspace = run_pipeline(folder / "config.yaml", options=["tables"])
        return judge(supplement, config, _results(supplement, workspace, extended), partial(load_cohort, workspace))


def _results(supplement: Supplement, workspace: Workspace, config: Config) -> Results:
    """With differences.csv at the supplement's own cut-offs, which are judged in their own tables."""
    results = load_results(workspace, config)
    stored = [
        {name: unguarded(row.get(name) or "") for name in (*KEY, "cutoff")} for row in supplement.rows("accuracy")
    ]

    def source(names: tuple[str, ...], table: str) -> list[Row]:
        if table != "differences" or len(names) > 1 or not config.datasets[names[0]].pairs:
            return results.datasets[names[0]].source(names, table)
        rows = (row | {"cutoff": finite_number(row["cutoff"])} for row in stored if row["dataset"] == names[0])
        return compare_stored(workspace, config, names[0], own_cutoffs(rows)).find(table)

    return Results(config, source)


def _with_data(supplement: Supplement, config: Config, data: Path | None, folder: Path) -> Config:
    """Copies each dataset's file into the folder, under a name of our own, and restores its withheld criteria."""
    files, datasets = supplement.manifest().data, {}
    for name, dataset in config.datasets.items():
        target = folder / f"{slug(name)}.{slug(Path(dataset.file).suffix[1:].lower())}"
        if name not in files:
            raise UserError(Problem("verify_no_dataset", name=name))
        if not files[name].included:
            shutil.copyfile(authors_files.data_file(name, files[name], data), target)
        elif dataset.file in supplement.names and supplement.archive.getinfo(dataset.file).file_size <= MOST_BYTES:
            with supplement.archive.open(dataset.file) as member, target.open("wb") as copy:
                shutil.copyfileobj(member, copy)
        else:
            raise UserError(Problem("verify_no_data", name=dataset.file))
        datasets[name] = authors_files.with_expressions(name, dataset, data).model_copy(update={"file": target.name})
    return config.model_copy(update={"datasets": datasets})
