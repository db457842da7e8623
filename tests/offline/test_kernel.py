"""The kernel in WebAssembly is the native one."""

from statistics import fmean

import pytest

from tests.offline.hosts import searches


def test_it_agrees_on_seeded_positions_in_every_variant(built):
    native, web = searches(built)
    assert len(native["values"]) > 50
    for figures in ("values", "odds"):
        assert web[figures] == pytest.approx(native[figures], abs=1e-4)
    # Sums are rounded in another order, and a long search can make a close choice of that.
    for level in ("expert", "master"):
        assert fmean(one == other for one, other in zip(native[level], web[level], strict=True)) >= 0.95
