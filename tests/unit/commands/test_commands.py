"""`init` and `check`, which need no toolchain."""

import re

import numpy as np
import pandas as pd
import pytest
import yaml
from studies import FORMAT_1, Study

from binormal.config.load import parse_config
from binormal.ingest.dataset import ingest
from binormal.ingest.draft import draft
from binormal.ingest.frames import frame_table
from binormal.resources import ROOT


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path, env={"BINORMAL_CACHE": str(tmp_path / "cache")})


def test_check_shows_what_it_understood_and_init_never_overwrites(study, tmp_path):
    study.passes("init", ".")
    study.edit("config.yaml", "direction: higher", "direction: lower")
    assert "never overwrites" in study.fails("init", ".")
    said = study.passes("check")
    for words in ("59 with diabetes = '1'", "lower values point to disease", "19 values from 88 to 128"):
        assert words in said
    assert "[auc_below_half]" in said
    assert not study.results.exists() and not (tmp_path / "cache").exists()


def test_a_draft_offers_the_columns_and_leaves_the_case_to_the_user(study):
    rows = "".join(f"{n};{n / 2};{'Có' if n % 2 else 'Không'};ghi chú {n}\n".replace(".", ",") for n in range(30))
    (study.folder / "số liệu.csv").write_text("STT;CA 19-9: #1;Bệnh;Note\n" + rows, encoding="utf-8")
    study.passes("init", "new", "--from", "số liệu.csv")
    assert '"Bệnh": "Có" (15), "Không" (15)' in (study.folder / "new/config.yaml").read_text("utf-8")
    assert "outcome.case: this is required" in study.fails("check", "new/config.yaml")
    for key, value in {"column": "Bệnh", "case": "Có", "control": "Không"}.items():
        study.edit("new/config.yaml", f"      {key}:", f"      {key}: {value}")
    said = study.passes("check", "new/config.yaml")
    assert "15 values from 0.5 to 14.5" in said and "STT" not in said


def drafted(**columns):
    text = draft("s", {"file": "s.csv"}, frame_table(pd.DataFrame(columns), None))
    return text, yaml.safe_load(text)["datasets"]["s"]


def test_a_draft_switches_on_only_likely_markers():
    n = np.arange(40)
    columns = {"PatientID": n * 7, "Tuổi": 30 + n, "Sex": n % 2, "Stage": n % 5, "Diagnosis": n % 3, "Days": n * 3}
    text, entry = drafted(**columns, **{"CRP (mg/L)": n / 3})
    assert entry["markers"] == {"CRP (mg/L)": {"direction": "higher", "label": "CRP", "unit": "mg/L"}}
    assert (entry["id"], entry["describe"]) == ("PatientID", ["Tuổi", "Sex"])
    assert 'column:  # probably "Diagnosis"' in text and '# "Stage": {' in text


def test_a_draft_leaves_the_choice_among_many_markers_to_the_user():
    text, entry = drafted(**{f"m{number}": np.arange(40) / (number + 2) for number in range(48)})
    assert entry["markers"] is None and text.count("{direction: higher}") == 48
    assert "# stack: " in text


@pytest.mark.parametrize(
    ("page", "file", "names", "labels"),
    [
        ("walk-through.md", "patients.xlsx", ["Diagnosis", "Age", "Sex"], ["cancer", "benign", "unknown"]),
        ("walk-through.vi.md", "benh-nhan.xlsx", ["Chẩn đoán", "Tuổi", "Giới"], ["ung thư", "lành tính", "chưa rõ"]),
    ],
)
def test_the_walk_through_goes_from_a_raw_file_to_a_ratio_in_a_subgroup(tmp_path, page, file, names, labels):
    n = np.arange(60)
    frame = pd.DataFrame(dict(zip(names, [np.array(labels)[n % 3], 10 + n, n % 2], strict=True)))
    frame = frame.assign(**{"CA 19-9": 5.0 + n**2, "Albumin": 50 - n / 2, "Bilirubin": n * 37 % 100})
    frame.to_excel(tmp_path / file, index=False, startrow=2)
    (tmp_path / "study").mkdir()
    for block in re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL):
        (entry,) = parse_config(block.encode(), page).datasets.values()
        found = ingest(entry, tmp_path / "study")
    kept = frame[(n >= 8) & (frame.Bilirubin > 34) & (n % 3 != 2)]
    (cohort,) = found.cohorts.values()
    assert cohort.sample.values.tolist() == [float(f"{ratio:.12g}") for ratio in kept["CA 19-9"] / kept.Bilirubin]


def test_check_speaks_the_reports_language(study):
    study.passes("init", ".")
    study.edit("config.yaml", "language: en", "language: vi")
    said = study.passes("check")
    assert "phân cách bằng dấu phẩy, tiêu đề ở dòng 1" in said and "19 giá trị từ 88 đến 128" in said
    assert not re.findall(r"\b(?:rows?|with|values|missing|and|the|Warning)\b", said)


@pytest.mark.parametrize(("options", "words"), [([], "match their hashes"), (["--language", "vi"], "khớp với mã băm")])
def test_verify_speaks_the_supplements_language_or_the_one_asked_for(study, options, words):
    assert words in study.passes("verify", FORMAT_1, *options)
