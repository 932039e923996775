"""Gathers a run's results into supplement.zip. Equal results give equal bytes."""

import hashlib
import zipfile
from pathlib import Path

import yaml

from binormal.config.schema import Config
from binormal.files import file_digest, read_json, replacing
from binormal.pipeline import layout
from binormal.pipeline.plan import Plan
from binormal.pipeline.stamps import receipt_files
from binormal.resources import own_files
from binormal.supplement.describe import Description
from binormal.supplement.format import CONFIG, CRATE, FORMAT, MANIFEST, SOURCE, SUMS, DataFile, Manifest

Members = dict[str, Path | bytes]
ALREADY_DENSE = (".nc", ".png", ".pdf", ".docx", ".xlsx")  # deflating these costs seconds and saves little


def write_supplement(plan: Plan) -> None:
    config, members = _shareable(plan.config)
    members |= _results(plan)
    members |= {f"{SOURCE}/{name}": path for path, name in own_files().items()}
    data = {
        name: DataFile(**read_json(layout.origin(name)), included=config.supplement.include_data)
        for name in config.datasets
    }
    manifest = Manifest(format=FORMAT, data=data, versions=read_json(layout.VERSIONS))
    description = Description(config, manifest, read_json(layout.OUTCOME)["date"])
    resolved = config.model_dump(mode="json", exclude_none=True)
    texts = {
        CONFIG: yaml.safe_dump(resolved, allow_unicode=True, sort_keys=False, default_flow_style=None),
        MANIFEST: manifest.model_dump_json(indent=1) + "\n",
        "README.md": description.readme(),
        "CITATION.cff": description.citation(),
    }
    texts[CRATE] = description.crate([*members, *texts, SUMS])
    write_zip(layout.SUPPLEMENT, members | {name: text.encode() for name, text in texts.items()})


def _shareable(config: Config) -> tuple[Config, Members]:
    """The config with no path of the author's in it, and the data if they may be shared."""
    datasets, members = {}, Members()
    for name, dataset in config.datasets.items():
        stem = f"data/{layout.slug(name)}"
        if config.supplement.include_data:
            from binormal.pipeline.store import read_cohort  # not at the top: most supplements need no NumPy
            from binormal.supplement.extract import extract

            cohorts = {key: read_cohort(name, key) for key in dataset.markers}
            members[f"{stem}.csv"], datasets[name] = extract(dataset, read_cohort(name), cohorts, f"{stem}.csv")
        else:
            datasets[name] = dataset.model_copy(update={"file": stem + Path(dataset.file).suffix.lower()})
    return config.model_copy(update={"datasets": datasets}), members


def _results(plan: Plan) -> Members:
    """Only what the pipeline wrote, whatever else a user keeps in results/."""
    made = [path for path in receipt_files(plan.receipts("sample", "figures")) if layout.WORK not in path.parents]
    return {path.as_posix(): path for path in [*plan.deliverables, *made]}


def write_zip(path: Path, members: Members) -> None:
    """With SHA256SUMS, sorted names, and one fixed time and mode."""
    sums = "".join(
        f"{file_digest(content) if isinstance(content, Path) else hashlib.sha256(content).hexdigest()}  {name}\n"
        for name, content in sorted(members.items())
    )
    with replacing(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        for name, content in sorted((members | {SUMS: sums.encode()}).items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            entry.compress_type = zipfile.ZIP_STORED if name.endswith(ALREADY_DENSE) else zipfile.ZIP_DEFLATED
            archive.writestr(entry, content.read_bytes() if isinstance(content, Path) else content)
