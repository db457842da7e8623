"""What stops a bot, and what a server can refuse it."""


class CannotPlay(Exception):
    """Its message is one line for the user, which names the cause."""


class Refusal(Exception):
    """One of the API's errors that trying again would not mend. Its message is the `detail`."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(detail)
        self.status, self.code = status, code


class Unreachable(Exception):
    """The server did not answer, or is busy."""

    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait
        """The seconds that it asked to be left alone for."""
