"""How large and how frequent requests may be."""

from dataclasses import dataclass, field
from threading import Lock
from time import monotonic

MOST_FORM_BYTES = 128 * 2**10
MOST_UPLOAD_BYTES = 2**20  # a spreadsheet of names, or a batch of answers

_MOST_REMEMBERED = 10_000


@dataclass
class RateLimit:
    """Each client may make `burst` requests at once, and earns `per_second` more."""

    burst: int
    per_second: float
    # By client, the least recent first: the requests that they had left, and when.
    _left: dict[str, tuple[float, float]] = field(default_factory=dict)
    _lock: Lock = field(default_factory=Lock)

    def allows(self, client: str) -> bool:
        with self._lock:
            now = monotonic()
            left, then = self._left.pop(client, (self.burst, now))
            left = min(left + (now - then) * self.per_second, self.burst)
            self._left[client] = (left - 1 if left >= 1 else left, now)
            if len(self._left) > _MOST_REMEMBERED:
                del self._left[next(iter(self._left))]
            return left >= 1


@dataclass(frozen=True)
class RateLimits:
    # A class may share one address, so whoever is signed in is counted by themselves.
    people: RateLimit = field(default_factory=lambda: RateLimit(burst=200, per_second=10))
    strangers: RateLimit = field(default_factory=lambda: RateLimit(burst=100, per_second=2))
    engine: RateLimit = field(default_factory=lambda: RateLimit(burst=200, per_second=30))
