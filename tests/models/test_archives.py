"""An archive fills its own folder with plain files, or is refused."""

import io
import stat
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.models.stand_in import files, held_by, zipped
from tests.support.damage import damaged
from voice.hearing.engines.registry import VOSK
from voice.models import ModelUnavailable, archives, faults, install_from, installed, unpack

SMALL = files(size=40)
seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def tarred(contents, mode="w:gz", **odd):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for path, data in contents.items():
            member = tarfile.TarInfo(path)
            member.size = len(data)
            for name, value in odd.items():
                setattr(member, name, value)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def install(folder, data):
    (folder / "bundle").write_bytes(data)
    return install_from(folder / "bundle", [VOSK], lambda _: None)


@pytest.mark.parametrize(
    "data",
    [
        zipped(SMALL),
        zipped(SMALL, top=""),
        zipped(SMALL, top="stick/models/vosk/"),
        zipped({path.replace("/", "\\"): data for path, data in SMALL.items()}, top="vosk\\"),
        zipped({"__MACOSX/._x": b"", **{f"v/{path}": d for path, d in SMALL.items()}}, top=""),
        tarred({f"./{path}": data for path, data in SMALL.items()}),
        tarred(SMALL, "w:xz"),
        tarred(SMALL, "w"),
    ],
    ids=["as published", "bare", "deep", "Windows", "macOS", "tar.gz", "tar.xz", "tar"],
)
def test_an_archive_installs_however_it_was_packed(tmp_path, data):
    assert install(tmp_path, data) == [VOSK]
    assert held_by(installed(VOSK)) == SMALL


@pytest.mark.parametrize(
    "pack", [tarred, lambda contents: zipped(contents, "")], ids=["tar", "zip"]
)
@pytest.mark.parametrize("name", ["../out", "a/../../out", "..\\out", ".. /out", "C:out", "{}/out"])
def test_a_path_that_leads_out_is_refused(tmp_path, pack, name):
    (tmp_path / "bundle").write_bytes(pack({name.format(tmp_path): b"x"}))
    (tmp_path / "inside").mkdir()
    with pytest.raises(ModelUnavailable, match="leads out"):
        unpack(tmp_path / "bundle", tmp_path / "inside")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["bundle", "inside"]


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE])
def test_links_and_pipes_in_a_tar_are_refused(tmp_path, kind):
    with pytest.raises(ModelUnavailable, match="only plain files"):
        install(tmp_path, tarred({"am": b""}, type=kind, linkname=str(tmp_path)))


def test_a_link_in_a_zip_is_refused(tmp_path):
    buffer, link = io.BytesIO(), zipfile.ZipInfo("am")
    link.external_attr = stat.S_IFLNK << 16
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(link, str(tmp_path))
    with pytest.raises(ModelUnavailable, match="only plain files"):
        install(tmp_path, buffer.getvalue())


@pytest.mark.parametrize(("limit", "value"), [("MOST_BYTES", 100), ("MOST_FILES", 2)])
def test_an_archive_over_a_limit_is_refused_and_cleared_away(
    tmp_path, models, monkeypatch, limit, value
):
    monkeypatch.setattr(archives, limit, value)
    with pytest.raises(ModelUnavailable, match="holds more than"):
        install(tmp_path, zipped(SMALL))
    assert list(models.rglob("*.mdl")) == []


def test_one_flipped_bit_in_a_compressed_tar_is_noticed(tmp_path):
    data = bytearray(tarred(files()))
    data[len(data) // 2] ^= 1
    with pytest.raises(ModelUnavailable, match="damaged"):
        install(tmp_path, data)


@seeded
@given(data=st.one_of(*map(damaged, (zipped(SMALL), tarred(SMALL, "w:xz"), tarred(SMALL)))))
def test_a_damaged_archive_installs_the_true_files_or_is_refused(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("damaged")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANTERNLESS_MODELS", str(folder / "models"))
        try:
            install(folder, data)
        except ModelUnavailable as refusal:
            assert "bundle" in str(refusal)
            assert faults(VOSK) is None
        else:
            assert held_by(installed(VOSK)) == SMALL


@settings(seeded, max_examples=30)
@given(data=st.data())
def test_a_damaged_manifest_is_a_fault_or_harmless(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("manifest")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANTERNLESS_MODELS", str(folder))
        install(folder, zipped(SMALL))
        path = folder / "vosk" / "lanternless-model.json"
        path.write_bytes(data.draw(damaged(path.read_bytes())))
        assert faults(VOSK) or held_by(installed(VOSK)) == SMALL
        install(folder, zipped(SMALL))
        assert faults(VOSK) == []
