"""One row of the dataset, typed and not yet trusted."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, FiniteFloat

from pipeline.sources.reply import Day, Siren, SourceReply

Figure = Annotated[
    FiniteFloat | None, BeforeValidator(lambda v: float(v) if isinstance(v, str) else v)
]


class RawRow(SourceReply):
    """A figure may be null, but not left out: a renamed column must not read as unknown."""

    siren: Siren
    cloture: Day = Field(alias="date_cloture_exercice")
    bilan_type: Literal["C", "S", "K"] = Field(alias="type_bilan")  # full, simplified, group
    confidentiality: str | None
    chiffre_d_affaires: Figure
    marge_brute: Figure
    ebe: Figure
    ebit: Figure
    resultat_net: Figure
    marge_ebe: Figure = None  # left out of recorded years that have no turnover
    liquidite: Figure = Field(alias="ratio_de_liquidite")
    autonomie: Figure = Field(alias="autonomie_financiere")
    endettement: Figure = Field(alias="taux_d_endettement")

    @property
    def sirens(self) -> frozenset[str]:
        return frozenset({self.siren})

    @property
    def confidential(self) -> bool:
        return "confidentiel" in (self.confidentiality or "").lower()
