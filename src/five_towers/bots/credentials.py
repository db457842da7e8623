"""The accounts that this user's bots have on one server, in a file that nobody else can read."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from five_towers.bots.errors import CannotPlay


@dataclass
class Login:
    username: str
    password: str
    token: str
    recovery_code: str | None = None
    bots: list[str] = field(default_factory=list)
    """Those that last played as it."""
    guest_token: str | None = None
    """Of the invited guest who brought it back in, and ended in doing so. A command may still give it."""


class Credentials:
    """Every method raises CannotPlay if the file cannot be used."""

    def __init__(self, root: str) -> None:
        self._root = re.sub(r"//(localhost|0\.0\.0\.0)(?=[:/]|$)", "//127.0.0.1", root, count=1)
        readable = re.sub(r"[^\w.]+", "-", self._root.partition("//")[2], flags=re.ASCII)[:60]
        folder = user_data_path("five-towers", appauthor=False) / "bots"
        self.path = folder / f"{readable}-{_digest(self._root)}.json"

    def read(self) -> list[Login]:
        with self._explained():
            try:
                return [Login(**each) for each in json.loads(self.path.read_bytes())["accounts"]]
            except FileNotFoundError:
                return []
            except (ValueError, TypeError, KeyError):
                raise CannotPlay(f"{self.path} is damaged. Mend it, or remove it to start afresh.") from None

    def keep(self, login: Login) -> None:
        """It is known by its password, since its name is not settled until the server has taken it."""
        with self._changing() as logins:
            logins[:] = [other for other in logins if other.password != login.password]
            for other in logins:
                other.bots = [bot for bot in other.bots if bot not in login.bots]
            logins.append(login)

    def forget(self, login: Login) -> None:
        with self._changing() as logins:
            logins[:] = [other for other in logins if other.password != login.password]

    @contextmanager
    def using(self, login: Login) -> Iterator[None]:
        """Two commands on one account would both answer every turn."""
        with self._explained():
            lock = self._lock(_digest(login.username))
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise CannotPlay(
                    f"{login.username} is running on this server already. Give a second bot another --name."
                ) from None
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _changing(self) -> Iterator[list[Login]]:
        with self._explained(), self._lock("file"):
            yield (logins := self.read())
            draft = self.path.with_suffix(".new")
            draft.unlink(missing_ok=True)
            with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                json.dump({"server": self._root, "accounts": list(map(asdict, logins))}, file, indent=2)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)

    def _lock(self, name: str) -> FileLock:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(f".{name}.lock"), mode=0o600)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise CannotPlay(f"Cannot keep the bot's account in {self.path}: {error.strerror}.") from None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
