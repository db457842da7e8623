import pytest

from five_towers import cli


def wrapped(cause):
    error = SystemError("returned a result with an exception set")
    error.__cause__ = cause
    return error


@pytest.mark.parametrize(
    ("cause", "raised", "words"),
    [(KeyboardInterrupt(), SystemExit, "130"), (MemoryError(), SystemError, "exception set")],
)
def test_only_ctrl_c_leaves_compiled_code_without_a_traceback(monkeypatch, cause, raised, words):
    def command(**_):
        raise wrapped(wrapped(cause))

    monkeypatch.setattr(cli, "app", command)
    with pytest.raises(raised, match=words):
        cli.main()
