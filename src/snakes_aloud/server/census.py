"""Counts connections, in all and by address."""

import ipaddress
from collections import Counter

from snakes_aloud.language import Text
from snakes_aloud.narration import online as words


def address_group(host: str) -> str:
    """Who a limit applies to. One IPv6 customer has a whole /64 to pick addresses from."""
    try:
        address = ipaddress.ip_address(host.partition("%")[0])
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


class Census:
    def __init__(self, in_all: int, per_address: int) -> None:
        self._in_all, self._per_address = in_all, per_address
        self._counts: Counter[str] = Counter()
        self._total = 0

    def admit(self, address: str) -> Text | None:
        """Count one more, or else give the reason why not."""
        if self._total >= self._in_all:
            return words.SERVER_FULL(n=self._in_all)
        if self._counts[address] >= self._per_address:
            return words.ADDRESS_FULL(n=self._per_address)
        self._counts[address] += 1
        self._total += 1
        return None

    def release(self, address: str) -> None:
        self._total -= 1
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]
