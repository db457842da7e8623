"""A request that is turned down."""


class Refused(Exception):
    """Nothing has changed. The detail is for a person to read, and the status is HTTP's."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status, self.detail = status, detail
