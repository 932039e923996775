"""`init` and `check`, which need no toolchain."""

import pytest
from studies import Study, csv_text, dataset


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


def test_run_names_every_problem_before_it_downloads_anything(study, tmp_path):
    (study.folder / "s.csv").write_text(csv_text([1, 2, "low"], [3, 4]) + "5,maybe\n")
    study.configure(datasets={"a": dataset(), "b": dataset("gone.csv")})
    said = study.fails("run")
    assert all(word in said for word in ("'low' (row 4)", "'maybe' (row 7)", "gone.csv"))
    assert not (tmp_path / "cache").exists()
