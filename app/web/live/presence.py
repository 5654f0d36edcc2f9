"""Who is connected to the other workers. They say so again and again, so a worker that dies is forgotten."""

from collections.abc import Iterable

# A campaign's id, and a member's or a device's.
Place = tuple[str, str]


class Elsewhere:
    def __init__(self) -> None:
        # For each campaign, worker and member: until when it is believed.
        self._until: dict[str, dict[tuple[str, str], float]] = {}

    def members(self, campaign_id: str) -> set[str]:
        return {member_id for _, member_id in tuple(self._until.get(campaign_id, ()))}

    def add(self, worker_id: str, places: Iterable[Place], until: float) -> set[str]:
        """This and the next two return the campaigns in which someone came or went."""
        changed = set()
        for campaign_id, member_id in places:
            known = self._until.setdefault(campaign_id, {})
            if (worker_id, member_id) not in known:
                changed.add(campaign_id)
            known[worker_id, member_id] = until
        return changed

    def remove(self, worker_id: str, places: Iterable[Place]) -> set[str]:
        return {
            campaign_id
            for campaign_id, member_id in places
            if self._until.get(campaign_id, {}).pop((worker_id, member_id), None)
        }

    def expire(self, now: float) -> set[str]:
        before = self._until
        kept = {key: {who: until for who, until in known.items() if until > now} for key, known in before.items()}
        self._until = {key: known for key, known in kept.items() if known}
        return {key for key, known in kept.items() if len(known) < len(before[key])}
