"""Where on the pages a problem belongs, how it reads there, and which controls can put it right."""

from dataclasses import dataclass

from binormal.app.folder import CONFIG
from binormal.errors import Problem

# The page that has the field for each key of a dataset. A key with no field is put right in the config's text.
PAGES = {
    "data": ("file", "sheet", "header_row", "separator", "encoding", "decimal", "missing", "stack"),
    "diagnosis": ("outcome",),
    "markers": ("markers",),
    "options": (
        *("derive", "where", "describe", "prevalence", "by", "centre", "covariates", "compare"),
        *("panels", "validation", "id", "repeated", "count", "variations", "columns"),
    ),
}
OF_AN_OUTCOME = ("case", "control", "exclude", "competing", "time", "at")
OF_A_MARKER = (
    *("missing", "words", "levels", "limits", "direction", "models", "unit", "risk", "cutoffs", "readers"),
    *("positive", "negative", "indeterminate"),
)
WITHOUT_A_CONTROL = ("file", "markers")


@dataclass(frozen=True)
class Control:
    name: str  # its words are under app.control
    page: str
    key: str
    value: str  # what the message says to set it to, if anything


@dataclass(frozen=True)
class Placed:
    key: str
    dataset: str
    page: str
    full: str
    short: str  # without the file and the key, for beside the field
    doubt: str  # the name to confirm, if the data may be right as they stand
    marker: str

    def control(self, quoted: str) -> Control | None:
        """The control for what a message has in backticks, such as `id` or `decimal: ","`."""
        name, _, value = quoted.partition(": ")
        base, value = f"datasets.{self.dataset}", "" if value == "true" else value
        if not self.dataset or name in WITHOUT_A_CONTROL:
            return None
        if self.marker and name in OF_A_MARKER:
            page = "options" if name == "cutoffs" else "markers"
            return Control(name, page, f"{base}.markers.{self.marker}.{name}", value)
        if name in OF_AN_OUTCOME and (name != "at" or self.page == "diagnosis"):
            return Control(name, "diagnosis", f"{base}.outcome.{name}", value)
        page = next((page for page, keys in PAGES.items() if name in keys), "")
        return Control(name, page, f"{base}.{name}", value) if page else None


def placed(problem: Problem, markers: dict[str, list[str]], language: str) -> Placed:
    """`markers` has the keys of each dataset's markers, under that dataset's name."""
    key, doubt = problem.key or "", problem.details.get("doubt", "")
    dataset = _named_in(key, "datasets", list(markers))
    marker = _named_in(key, f"datasets.{dataset}.markers", markers.get(dataset, []))
    steps = key.removeprefix(f"datasets.{dataset}.").split(".")
    page = next((page for page, keys in PAGES.items() if dataset and steps[0] in keys), "data" if doubt else "config")
    if steps[0] == "report" or (page == "markers" and "cutoffs" in steps[2:]):
        page = "options"
    if problem.kind == "unknown_key":
        page = "config"
    # A button stands in for the sentence about the key `confirmed`.
    closing = [part for part in problem.details.get("after", ()) if getattr(part, "kind", "") != "or_confirm"]
    details = problem.details | {"after": closing}
    full = Problem(problem.kind, **details).text(language).removeprefix(f"{CONFIG}: ")
    opening = [part for part in details.get("before", ()) if not _names_the_key(part)]
    short = Problem(problem.kind, **details | {"before": opening}).text(language).removeprefix(f"{problem.file}: ")
    return Placed(key, dataset, page, full, short[:1].upper() + short[1:], doubt, marker)


def _named_in(key: str, section: str, names: list[str]) -> str:
    """The entry of a section that a key lies under. A name may itself hold full stops."""
    return max((name for name in names if f"{key}.".startswith(f"{section}.{name}.")), key=len, default="")


def _names_the_key(part: str) -> bool:
    if isinstance(part, Problem):
        return part.kind == "key_path"
    return part == ": " or part.startswith(("datasets.", *(key for keys in PAGES.values() for key in keys)))
