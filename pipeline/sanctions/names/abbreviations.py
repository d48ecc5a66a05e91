"""Words of an organisation's name that are written in full or abbreviated."""

from pipeline.sanctions.names.phrases import Phrases

# The first spelling of a line stands for the others.
_SPELLINGS = """
    united states, united states of america, usa, us, etats unis
    united kingdom, uk, gb, great britain, royaume uni
    united arab emirates, uae, emirats arabes unis
    china, prc, peoples republic of china, chine
    russia, rf, russian federation, federation de russie, russie
    north korea, dprk, rpdc, democratic peoples republic of korea, coree du nord
    south korea, rok, republic of korea, coree du sud
    democratic republic of congo, drc, rdc, dr congo, democratic republic of the congo
    iran, islamic republic of iran, ir iran
    saudi arabia, ksa, kingdom of saudi arabia
    hong kong, hk, hongkong
    new zealand, nz
    british virgin islands, bvi
    european union, eu, union europeenne
    international, intl, int, internationale
    national, natl, nationale, nacional
    bank, banque, banco, banca
    group, grp, groupe, gruppe, grupo, gruppo, gruppa
    holding, holdings, hldg, hldgs
    manufacturing, mfg
    shipping, shpg
    trading, trdg
    technology, technologies, technologie
    industries, inds, ind, industry, industrie
    development, dev
    management, mgmt
    engineering, engg
    services, svcs
    department, dept
    government, govt
    brothers, bros
    saint, st
    mount, mt
    center, centre, ctr
"""
_LINES = [line.strip().split(", ") for line in _SPELLINGS.strip().splitlines()]
_FULL = {spelling: line[0] for line in _LINES for spelling in line}
_SPELLING = Phrases(_FULL)


def spell_out(words: list[str]) -> list[str]:
    """A name that is nothing but an abbreviation stays one."""
    if len(words) < 2 or len(parts := _SPELLING.split(words)) == 1:
        return words
    parts[1::2] = [_FULL[spelling] for spelling in parts[1::2]]
    return "".join(parts).split()
