"""Nothing leaves the machine, and nothing is left in the user's home folder."""

import os
import subprocess
import sys

import pytest
from conftest import ROOT, VERSE, optional

WAYS_IN = {
    "command": ["-m", "nomread", "read", VERSE, "-o", "out", "-f", "alto,pdf,overlay"],
    "library": ["-c", f"import nomread; list(nomread.read({str(VERSE)!r}))"],
    "rapidocr": ["-c", f"import nomread.testing as t; t.check_plugin('rapidocr', {str(VERSE)!r})"],
    "cluster task": ["-c", "import nomread.batch.pools, onnxruntime as o; o.InferenceSession(%r)"],
    "training": ["-c", "import training, onnxruntime as o; o.InferenceSession(%r)"],
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_nothing_is_written_to_an_empty_home_folder(tmp_path, way):
    if way == "rapidocr":
        optional("nomread_rapidocr")
    (home := tmp_path / "home").mkdir()
    # ONNX Runtime also keeps quiet when it takes the machine for a build server, which would hide the fault.
    kept = {key: os.environ[key] for key in ("PATH", "SYSTEMROOT") if key in os.environ}
    folders = dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_CACHE_HOME"), str(home))
    network = repr(str(ROOT / "nomread/models/segmenter.onnx"))
    arguments = [str(argument).replace("%r", network) for argument in WAYS_IN[way]]
    subprocess.run(
        [sys.executable, *arguments], cwd=tmp_path, env=kept | folders | {"PYTHONPATH": str(ROOT)}, check=True
    )
    assert list(home.rglob("*")) == []
