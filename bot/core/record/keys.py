"""The keys under which a team may have stored something of one supplier."""

from bot.store.store import Store
from pipeline.domain.company_id import SIREN, CompanyId


async def list_record_keys(store: Store, tenant: str, key: str) -> set[str]:
    """A foreign supplier may have had two records before a source linked them."""
    if CompanyId.from_key(key).scheme == SIREN:
        return {key}
    return {key, *await store.memory(tenant).list_linked(key)}
