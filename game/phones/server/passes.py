"""Who is let in: whoever has the secret from the code, and whoever was let in before."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from game.core.errors import RefusedError
from game.core.words import _, ngettext
from game.phones.server import limits
from game.phones.server.limits import Allowance
from game.ui.input.devices import Phone

_SECRET_BYTES = 16
_numbers = count(1)  # No number is used twice, even after phones are switched off and on.


def _new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


@dataclass(eq=False)
class Pass:
    """One phone's right to play, which outlasts its sockets."""

    phone: Phone = field(default_factory=lambda: Phone(next(_numbers)))
    token: str = field(default_factory=_new_secret)
    serial: int = 0  # That of the phone's last gesture, or 0 if it has made none.
    away_since: float | None = None
    allowance: Allowance = field(default_factory=Allowance)


class Passes:
    """The secret and the passes. `forgot` hears of each phone whose pass lapses to make room for another."""

    def __init__(self, forgot: Callable[[Phone], object]) -> None:
        self.secret = _new_secret()
        self._issued: dict[Phone, Pass] = {}
        self._joins = Allowance()  # Without it, a phone could get a fresh allowance with each new pass.
        self._forgot = forgot

    def holding(self, token: str) -> Pass | None:
        return next((each for each in self._all() if _same(each.token, token)), None)

    def admit(self, secret: str, token: str) -> Pass:
        """Return a returning phone's pass or a new phone's. Raises RefusedError for anybody else."""
        if known := self.holding(token):
            return known
        if not _same(self.secret, secret):
            raise RefusedError(_("Scan the code on the television"))
        if not self._joins.spend(limits.JOIN):
            raise RefusedError(_("Too many phones are joining at once. Reload the page."))
        if len(self._issued) >= limits.PHONES:
            self._make_room()
        new = Pass()
        self._issued[new.phone] = new
        return new

    def is_valid(self, phone: Phone) -> bool:
        return phone in self._issued

    def revoke(self, phone: Phone) -> None:
        """Take a phone's pass away, and change the secret, which that phone knows."""
        self.secret = _new_secret()
        self._issued.pop(phone, None)

    def _make_room(self) -> None:
        """Forget the phone that has been away longest, or by preference one that never did anything."""
        if not (away := [each for each in self._all() if each.away_since is not None]):
            raise RefusedError(ngettext("Only {n} phone can join", "Only {n} phones can join", limits.PHONES))
        lapsed = min(away, key=lambda each: (each.serial > 0, each.away_since))
        self._issued.pop(lapsed.phone, None)
        self._forgot(lapsed.phone)

    def _all(self) -> list[Pass]:
        return list(self._issued.values())  # It is a copy because the frames' thread may revoke a pass.


def _same(ours: str, theirs: str) -> bool:
    return secrets.compare_digest(ours.encode(), theirs.encode(errors="replace"))
