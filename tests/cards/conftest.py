import pytest

from cerb import api


@pytest.fixture
def build(tmp_path):
    """Build one format of a project, and give the output folder."""
    builds = iter(range(100))

    def run(folder, what="cards", profile=None, preset=None, with_=(), **settings):
        out = tmp_path / f"out-{next(builds)}"
        selection = api.select(api.load(folder, profile), preset=preset, with_=with_)
        api.build(selection, out, formats=what, **settings)
        return out

    return run
