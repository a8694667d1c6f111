"""Who is let in: whoever has the secret from the code, and whoever was let in before."""

import secrets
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
    serial: int = 0  # That of the phone's last gesture.
    allowance: Allowance = field(default_factory=Allowance)


class Passes:
    def __init__(self) -> None:
        self.secret = _new_secret()
        self._issued: dict[Phone, Pass] = {}

    def holding(self, token: str) -> Pass | None:
        return next((each for each in list(self._issued.values()) if _same(each.token, token)), None)

    def admit(self, secret: str, token: str) -> Pass:
        """Return a returning phone's pass or a new phone's. Raises RefusedError for anybody else."""
        if known := self.holding(token):
            return known
        if not _same(self.secret, secret):
            raise RefusedError(_("Scan the code on the television"))
        if len(self._issued) >= limits.PHONES:
            raise RefusedError(ngettext("Only {n} phone can join", "Only {n} phones can join", limits.PHONES))
        new = Pass()
        self._issued[new.phone] = new
        return new

    def is_valid(self, phone: Phone) -> bool:
        return phone in self._issued

    def revoke(self, phone: Phone) -> None:
        """Take a phone's pass away, and change the secret, which that phone knows."""
        self.secret = _new_secret()
        self._issued.pop(phone, None)


def _same(ours: str, theirs: str) -> bool:
    return secrets.compare_digest(ours.encode(), theirs.encode(errors="replace"))
