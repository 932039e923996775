"""Turns a dataset's file and config into one cohort for each marker, or into a list of all its problems."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pandas as pd

from binormal.config.load import in_variation
from binormal.config.schema import Dataset
from binormal.errors import Notice, Problem, UserError, suggestion
from binormal.ingest import categories
from binormal.ingest.associations import association_problems, read_associations
from binormal.ingest.carry import carried
from binormal.ingest.categories import CASE, COMPETING, CONTROL, EXCLUDED, MISSING
from binormal.ingest.columns import ColumnReader, FormulaError, with_value_labels
from binormal.ingest.confirmation import open_questions, published
from binormal.ingest.declared_missing import with_named_codes
from binormal.ingest.doubts import column_notices, explained, marker_notices
from binormal.ingest.formulas import Formulas, placed
from binormal.ingest.frames import frame_table
from binormal.ingest.group_cutoffs import GroupCutoffs
from binormal.ingest.ids import id_doubts, load_with_ids
from binormal.ingest.kind_reading import ReadTest, Side, outcome_reading, test_reading
from binormal.ingest.personal import is_personal
from binormal.ingest.predictors import Predictor, possible_columns
from binormal.ingest.readers import WORKBOOKS, read_table
from binormal.ingest.requirements import LeftOut, design_problems, marker_problems
from binormal.ingest.shapes import joined_sheets, stacked
from binormal.ingest.table import Column, DataTable
from binormal.ingest.validation import HeldOut, held_out_problems, held_out_rows, on_its_own, side_problems
from binormal.ingest.variables import Variable, derived_variable, described_variable
from binormal.labels import label_key, matches
from binormal.stats.arrays import Flags, Floats, Integers
from binormal.stats.cohort import FEWEST, Cohort, Truth
from binormal.stats.sample import Sample


@dataclass(frozen=True)
class Exclusion:
    """The people whom one criterion of `where` left out."""

    name: str
    failed: int
    unknown: int  # they lack a value that it needs


@dataclass(frozen=True)
class Flow:
    """The counts that lead from the rows of the file to the people with an outcome."""

    how: str
    rows_read: int
    people_read: int  # differs from the rows in a frequency table
    excluded: int
    outcome_missing: int
    controls: int
    cases: int
    control_labels: list[str]
    case_labels: list[str]
    criteria: tuple[Exclusion, ...] = ()


@dataclass(frozen=True)
class Ingested:
    """A dataset as it was read. With `validation`, all but `flow` and `held_out` are of the development set."""

    flow: Flow
    people: Cohort  # everyone with an outcome; its sample holds no values
    cohorts: dict[str, Cohort]
    notices: tuple[Notice, ...] = ()
    described: tuple[Variable, ...] = ()  # the columns of Table 1, with a value for each of `people`
    derived: tuple[Variable, ...] = ()
    held_out: HeldOut | None = None
    predictors: tuple[Predictor, ...] = ()  # of `associations`, with a value for each of `people`
    lacking: dict[str, Flags] = field(default_factory=dict)  # for each predictor, of panels too, who has no value
    variations: dict[str, "Ingested"] = field(default_factory=dict)


def ingest(dataset: Dataset, folder: Path, name: str = "") -> Ingested:
    """Reads a dataset. A problem's key starts at the top of the config if `name` is given, else at the dataset."""
    return read_dataset(dataset, folder, name)[0]


def read_dataset(dataset: Dataset, folder: Path, name: str = "") -> tuple[Ingested, ColumnReader]:
    """Reads a dataset, and also gives the reader, which knows the cells that were needed."""
    path = folder / dataset.file

    def load(wanted: list[str]) -> DataTable:
        if not isinstance(dataset.sheet, list):
            return read_table(path, wanted, dataset.sheet, dataset.separator, dataset.encoding, dataset.header_row)
        if path.suffix.lower() not in WORKBOOKS:
            raise UserError(Problem("sheets_need_workbook", key="sheet"))
        return joined_sheets(
            dataset.sheet, wanted, lambda sheet: read_table(path, wanted, sheet, header_row=dataset.header_row)
        )

    return _ingested(dataset, name, load)


def ingest_frame(dataset: Dataset, frame: pd.DataFrame, name: str = "") -> Ingested:
    """The same for a DataFrame, which is left as it was. `dataset.file` is only its name in messages."""
    try:
        return _ingested(dataset, name, lambda wanted: frame_table(frame, wanted))[0]
    except UserError as error:
        counting = Problem("frame_rows")
        raise UserError(*(one.followed_by(counting) if one.row else one for one in error.problems)) from None


def named_columns(dataset: Dataset, formulas: Formulas) -> list[str]:
    """Every column that the analysis names, other than as the outcome or the id. A name may be listed several times."""
    design = [
        *filter(None, [dataset.count, dataset.by, dataset.centre]),
        *outcome_reading(dataset).columns(dataset),
        *dataset.covariates,
        *(rule.by or "" for key in dataset.analysed for rule in dataset.marker(key).group_rules),
    ]
    for name, varied in dataset.varied().items():
        design += named_columns(varied, Formulas(varied))
        design += [varied.outcome.column] if "outcome" in dataset.variations[name] else []
    return [*design, *dataset.columns_of(*dataset.markers), *dataset.describe, *formulas.named]


def _wanted_columns(dataset: Dataset, formulas: Formulas) -> list[str]:
    names = [dataset.outcome.column, *filter(None, [dataset.id]), *named_columns(dataset, formulas)]
    names = formulas.file_columns([*names, *dataset.carry, *dataset.value_labels, *possible_columns(dataset)])
    if stack := dataset.stack:
        return [name for name in names if not matches(name, [stack.names, stack.values])] + stack.columns
    return names


def _ingested(dataset: Dataset, name: str, load: Callable[[list[str]], DataTable]) -> tuple[Ingested, ColumnReader]:
    table = None
    try:
        formulas = Formulas(dataset)
        table, ids = load_with_ids(dataset, _wanted_columns(dataset, formulas), load)
        if table.weight and not dataset.unweighted and label_key(dataset.count or "") != label_key(table.weight):
            raise UserError(Problem("case_weights", key="count", column=table.weight))
        table = with_value_labels(
            stacked(with_named_codes(table, dataset), dataset.stack) if dataset.stack else table, dataset
        )
        formulas.check(table.header)
        reading = _Reading(dataset, carried(table, dataset, formulas), formulas, ids)
        found = reading.result()
        variations = {title: _variation(reading, title, varied) for title, varied in dataset.varied().items()}
        return replace(found, variations=variations), reading.reader
    except UserError as error:
        problems = [problem.at(file=dataset.file, key="file") for problem in error.problems]
        if table and table.code_page and not "".join(error.problems).isascii():
            problems[-1] = problems[-1].followed_by(Problem("garbled", code_page=table.code_page))
        raise UserError(*(one.under(f"datasets.{name}") if name else one for one in problems)) from error


def _variation(main: "_Reading", name: str, dataset: Dataset) -> Ingested:
    """Reads the same table again. The main reader is told which cells that needed, for the supplement's sake."""
    try:
        formulas = Formulas(dataset)
        formulas.check(main.table.header)
        reading = _Reading(dataset, main.table, formulas, main.ids)
        found = reading.result()
        _require_impersonal(reading, {one.expression.source for one in main.formulas.conditions})
    except UserError as error:
        raise UserError(*(in_variation(problem, "", name) for problem in error.problems)) from error
    for column, rows in reading.reader.rows_read.items():
        main.reader.rows_read[column] = rows | main.reader.rows_read.get(column, False)
    main.reader.decimals = reading.reader.decimals | main.reader.decimals
    return found


def _require_impersonal(reading: "_Reading", known: set[str]) -> None:
    """A variation is published as it is written, so only the dataset's own formulas may use ids or dates."""
    failed = {one.name: one.failed for one in reading.criteria}
    for formula in (one for one in reading.formulas.conditions if one.expression.source not in known):
        is_dated = any(matches(name, formula.expression.columns) for name in reading.reader.date_orders)
        if is_dated or is_personal(formula.expression.source, reading.dataset.id, failed.get(formula.name)):
            raise UserError(Problem("variation_is_personal"))


class _Reading:
    """Goes on after a problem wherever it can, so that the user sees all of them at once."""

    def __init__(self, dataset: Dataset, table: DataTable, formulas: Formulas, ids: list[Column]) -> None:
        self.dataset, self.table, self.formulas = dataset, table, formulas
        self.ids = ids  # the columns that are named like an id, when the config names none
        self.reader = ColumnReader(dataset, table, formulas)
        self.problems: list[Problem] = []
        self.counts = np.ones(table.length, int)  # the people that each row stands for
        self.criteria: list[Exclusion] = []
        self.no_outcome = np.zeros(table.length, bool)
        self.excluded = np.zeros(table.length, bool)
        self.outcome_reading = outcome_reading(dataset)
        self.truth: Truth | None = None

    @contextmanager
    def noting(self, key: str) -> Iterator[None]:
        """Keeps any problem for later, under the config key that was being read."""
        try:
            yield
        except FormulaError as error:
            self.problems += error.problems
        except UserError as error:
            self.problems += [problem.under(key) for problem in error.problems]

    def refusal(self) -> UserError:
        """A criterion may be why a group is too small, and a mistyped label why it left out so many."""
        total, left_out = int(self.counts.sum()), sum(one.failed + one.unknown for one in self.criteria)
        after = Problem("after_criteria", remaining=total - left_out, total=total)
        too_few = ("too_few", "no_case_label", "no_control_label", "constant")
        problems = [explained(self.reader, one) for one in self.problems]
        problems = [one.followed_by(after) if left_out and one.kind in too_few else one for one in problems]
        questions = open_questions(self.notices(), self.dataset.confirmed)
        return UserError(*dict.fromkeys(problems + self.reader.unmatched + questions))

    def notices(self) -> list[Notice]:
        """All that has been noticed so far, doubts included."""
        return [*self.table.notices, *column_notices(self.reader)]

    def result(self) -> Ingested:
        dataset, reader = self.dataset, self.reader
        self.select()
        is_case = subject = None
        with self.noting("outcome"):
            is_case, labels = self.outcome()
            reader.notices += id_doubts(self.ids, reader.kept, is_case)
        with self.noting("id"):
            subject = categories.read_ids(reader.column(dataset.id), dataset.repeated) if dataset.id else None
        subject = subject if dataset.repeated else None
        with self.noting("validation"):
            held = held_out_rows(reader, subject)
        columns, levels = self.design_columns()
        sound = not self.problems
        tests = {}
        for key in dataset.analysed:
            with self.noting(dataset.place(key)):
                tests[key] = test_reading(dataset, key).read(reader, key)
        predictors = []
        with self.noting("associations"):
            predictors = read_associations(reader)
        described, derived = self.variables()
        self.check_displays()
        if not sound or is_case is None:
            raise self.refusal()

        source = np.repeat(np.arange(len(is_case)), self.counts[reader.kept])  # each person's row among those kept
        everyone = Sample(np.zeros(len(is_case)), is_case, np.zeros(len(is_case), np.int8), subject=subject)
        controls, cases = everyone.subset(source).sizes
        source, held_source = source[~held[source]], source[held[source]]
        places = np.flatnonzero(reader.kept)[source]  # the same people's rows in the table
        developed = self.side(everyone, source, columns, levels)
        others = self.side(everyone, held_source, {}, {}) if dataset.validation else None
        self.check_sides(developed, others)
        people, (cohorts, held_cohorts) = developed.people, self.cohorts(tests, developed, others)
        held_out = None
        if others:
            held_out = HeldOut(others.people, held_cohorts, tuple(one.take(held_source) for one in described))
            self.problems += held_out_problems(dataset, held_out)
        predictors = [predictor.take(source) for predictor in predictors]
        self.problems += [*design_problems(dataset, people), *association_problems(dataset, predictors, people)]
        if self.problems:
            raise self.refusal()

        flow = Flow(
            how=self.table.how,
            rows_read=self.table.length,
            people_read=int(self.counts.sum()),
            excluded=int(self.counts[self.excluded].sum()),
            outcome_missing=int(self.counts[self.no_outcome].sum()),
            controls=controls,
            cases=cases,
            control_labels=labels[CONTROL],
            case_labels=labels[CASE],
            criteria=tuple(self.criteria),
        )
        notices = self.notices()
        if questions := open_questions(notices, dataset.confirmed):
            raise UserError(*questions)
        return Ingested(
            flow,
            people,
            cohorts,
            notices=published(notices),
            described=tuple(variable.take(source) for variable in described),
            derived=tuple(variable.take(places) for variable in derived),
            held_out=held_out,
            predictors=tuple(predictors),
            lacking={name: lacks[source] for name, lacks in reader.lacks_predictor.items()},
        )

    def select(self) -> None:
        """Applies `where`. Nothing else can be judged until it is known who is in the study."""
        with self.noting("count"):
            self.counts = self.reader.counts(self.dataset.count) if self.dataset.count else self.counts
        for criterion in self.formulas.criteria:
            before = self.reader.kept
            try:
                verdict = self.reader.apply(criterion)
            except FormulaError as error:
                raise UserError(*self.problems, *error.problems) from error
            failed, unknown = (int(self.counts[before & rows].sum()) for rows in (verdict.false, verdict.missing))
            self.criteria.append(Exclusion(criterion.name, failed, unknown))
            if before.any() and not self.reader.kept.any():
                self.problems.append(placed(Problem("nobody_left", failed=failed, unknown=unknown), criterion.key))
                raise self.refusal()

    def outcome(self) -> tuple[Flags, dict[int, list[str]]]:
        """Leaves out the rows of neither group. Gives which of the others are cases, and each group's labels."""
        reader, outcome = self.reader, self.dataset.outcome
        column = reader.column(outcome.column)
        roles = self.outcome_reading.roles(reader)
        in_a_group, before = np.isin(roles, (CONTROL, CASE, COMPETING)), reader.kept
        reader.keep(in_a_group)
        self.truth = self.outcome_reading.read(reader, roles[in_a_group])
        roles[in_a_group & ~reader.kept[before]] = MISSING
        roles[roles == COMPETING], in_a_group = CONTROL, reader.kept[before]
        self.excluded[before], self.no_outcome[before] = roles == EXCLUDED, roles == MISSING
        labels = {role: list(categories.label_counts(column.subset(roles == role))) for role in (CONTROL, CASE)}
        return roles[in_a_group] == CASE, labels

    def design_columns(self) -> tuple[dict[str, Floats], dict[str, list[str]]]:
        dataset, reader, columns, levels = self.dataset, self.reader, {}, {}
        named = {"by": dataset.by, "centre": dataset.centre} | {
            f"covariates.{name}": name for name in dataset.covariates
        }
        for key, name in named.items():
            if not name:
                continue
            with self.noting(key):
                if name in dataset.covariates and dataset.covariates[name].kind != "factor":
                    columns[name] = reader.covariate(name)
                else:
                    columns[name], levels[name] = categories.read_factor(reader.column(name), reader.missing(name))
        return columns, levels

    def variables(self) -> tuple[list[Variable], list[Variable]]:
        described, derived = [], []
        for name in self.dataset.describe:
            with self.noting("describe"):
                described.append(described_variable(self.reader, name))
        for formula in self.formulas.derived:
            with self.noting("derive"):
                derived.append(derived_variable(formula.name, self.reader.derived(formula)))
        return described, derived

    def check_displays(self) -> None:
        known = [*filter(None, self.table.header), *self.dataset.derive]
        for name in self.dataset.columns:
            if not matches(name, known):
                details = {"suggestion": suggestion(name, known), "columns": self.table.describe()}
                self.problems.append(placed(Problem("no_column", column=name, **details), f"columns.{name}"))

    def side(
        self, everyone: Sample, source: Integers, columns: dict[str, Floats], levels: dict[str, list[str]]
    ) -> Side:
        design = {name: values[source] for name, values in columns.items()}
        truth = self.truth.subset(source) if self.truth else None
        people = Cohort(everyone.subset(source), np.arange(len(source)), design, levels, truth=truth)
        people = on_its_own(people) if self.dataset.validation else people
        studies = {
            question: replace(people, sample=replace(people.sample, is_case=is_case))
            for question, is_case in self.outcome_reading.regrouped(self.dataset, people).items()
        }
        return Side(replace(people, regrouped=studies), source)

    def check_sides(self, developed: Side, others: Side | None) -> None:
        """No test can be judged unless the outcome's questions can be put to each side."""
        problems = list(side_problems(developed.people, others.people) if others else [])
        problems = problems or list(self.outcome_reading.problems(self.dataset, developed.people))
        if others and not problems:
            found = self.outcome_reading.problems(self.dataset, others.people)
            problems = [problem.preceded_by(Problem("among_held_out")) for problem in found]
        if problems:
            self.problems += problems
            raise self.refusal()

    def cohorts(
        self, tests: dict[str, ReadTest], developed: Side, others: Side | None
    ) -> tuple[dict[str, Cohort], dict[str, Cohort]]:
        """Gives each test's cohort in the development set, and in any validation set."""
        cohorts, held_out = {}, {}
        for key, test in tests.items():
            with self.noting(self.dataset.place(key)):
                studies = {name: self.study(key, test, developed, name) for name in developed.people.studies}
                cohorts[key] = Cohort.of_studies(studies)
                if others:
                    held = {
                        name: self.with_cutoffs(key, test.held_out(study, others.under(name)), others)
                        for name, study in studies.items()
                    }
                    held_out[key] = Cohort.of_studies(held)
        return cohorts, held_out

    def study(self, key: str, test: ReadTest, developed: Side, question: str) -> Cohort:
        """One test's cohort in one of the outcome's two-group studies. What is noticed of it is noted there."""
        notices = self.reader.notices
        before = len(notices)
        cohort = self.with_cutoffs(key, test.cohort(developed.under(question)), developed)
        if self.dataset.covariates and not self.dataset.covariates_of(key):
            columns = {name: one for name, one in cohort.columns.items() if name not in self.dataset.covariates}
            cohort = replace(cohort, columns=columns)
        notices[before:] = [replace(notice, question=question) for notice in notices[before:]]
        places = np.flatnonzero(self.reader.kept)[developed.source[cohort.row]]
        problems = self.marker_problems(key, cohort, places) if key in self.dataset.markers else []
        self.problems += problems
        if not problems and question == [*developed.people.studies][-1]:  # odd values are the same in each study
            notices += marker_notices(self.dataset, key, cohort.sample, self.table.blank, places)
            notices += test_reading(self.dataset, key).notices(key, cohort)
        return cohort

    def with_cutoffs(self, key: str, cohort: Cohort, side: Side) -> Cohort:
        return replace(cohort, cutoffs=GroupCutoffs(self.reader, self.dataset.marker(key)).of(side.source[cohort.row]))

    def marker_problems(self, key: str, cohort: Cohort, places: Integers) -> list[Problem]:
        """Checks a marker that is a column. `places` are those of the cohort's rows in the table."""
        dataset, left_out = self.dataset, None
        if min(cohort.sample.people) < FEWEST:
            codes, has_value = dataset.missing + dataset.markers[key].missing, self.no_outcome.copy()
            for name in self.formulas.file_columns(dataset.columns_of(key)):
                has_value &= ~categories.empty_cells(self.table.column(name), codes)
            left_out = LeftOut(int(self.excluded.sum()), int(self.no_outcome.sum()), int(has_value.sum()))
        name = self.reader.name_of(dataset.columns_of(key)[0])
        place = Problem("in_column", column=name)
        if dataset.validation:
            place = place.followed_by(Problem("in_development_set"))
        problems = self.outcome_reading.size_problems(dataset, cohort)
        problems = problems or marker_problems(dataset, key, cohort, self.table.blank.rows[places], left_out)
        problems = problems or self.outcome_reading.marker_problems(dataset, cohort)
        return [problem.preceded_by(place).at(column=name).under(f"markers.{key}") for problem in problems]
